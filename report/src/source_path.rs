//! How a report or a baseline names a source file, so that it serves every checkout and system.

use std::path::Path;

/// `file` with forward slashes, and relative to `folder` if it is below that.
pub(crate) fn portable(file: &str, folder: &Path) -> String {
    let [file, folder] = [file, &folder.to_string_lossy()].map(|path| {
        let path = path.replace('\\', "/");
        // The forms of Windows for long paths, which a compiler gets from a canonical path.
        let path = path.strip_prefix("//?/UNC").map(|rest| format!("/{rest}")).unwrap_or(path);
        path.strip_prefix("//?/").map(String::from).unwrap_or(path)
    });
    let mut rest = Path::new(&file).components();
    let is_below = Path::new(&folder).components().all(|part| {
        rest.next().is_some_and(|own| {
            own == part || (cfg!(windows) && own.as_os_str().eq_ignore_ascii_case(part))
        })
    });
    if is_below { rest.as_path().to_string_lossy().into() } else { file }
}

#[test]
fn paths_of_windows() {
    let named = |file| portable(file, Path::new(r"C:\Work\game"));
    assert_eq!(named(r"C:\Work\game\shaders\a.comp"), "shaders/a.comp");
    assert_eq!(named(r"\\?\C:\Work\game\a.comp"), "a.comp");
    assert_eq!(named(r"C:\Work\game2\a.comp"), "C:/Work/game2/a.comp");
    assert_eq!(named(r"\\?\UNC\server\share\a.comp"), "//server/share/a.comp");
    assert_eq!(named("c:/work/GAME/a.comp") == "a.comp", cfg!(windows));
}
