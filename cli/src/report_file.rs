//! The files that a run writes. Each is tried before the program starts, so that a slip of the
//! finger does not cost a long run.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use vksan_report::summary::Summary;

/// A report, in the format that its name asks for.
#[derive(Clone)]
pub struct ReportFile {
    pub path: PathBuf,
    render: fn(&Summary, &mut File) -> io::Result<()>,
}

impl ReportFile {
    pub fn from_name(path: PathBuf) -> Result<Self, &'static str> {
        let name = path.to_string_lossy().to_lowercase();
        let render = match name.rsplit_once('.') {
            Some((stem, "json")) if stem.ends_with(".sarif") => Summary::write_sarif,
            Some((_, "sarif")) => Summary::write_sarif,
            Some((_, "json")) => Summary::write_json,
            Some((_, "html" | "htm")) => Summary::write_html,
            _ => return Err("the name must end in .html, .json or .sarif"),
        };
        Ok(Self { path, render })
    }

    pub fn write(&self, summary: &Summary) -> Result<()> {
        let written =
            File::create(&self.path).and_then(|mut file| (self.render)(summary, &mut file));
        written.with_context(|| cannot_write(&self.path))
    }
}

/// Makes the folder of `path`, and fails unless the file can be written. Its content is left alone.
pub fn prepare(path: &Path) -> Result<()> {
    let try_out = || {
        ensure!(!path.is_dir(), "it is a folder");
        let existed = path.symlink_metadata().is_ok();
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::options().create(true).append(true).open(path)?;
        if !existed {
            fs::remove_file(path)?;
        }
        Ok(())
    };
    try_out().with_context(|| cannot_write(path))
}

/// Whether two paths name one file, which need not exist yet.
pub fn same_file(one: &Path, other: &Path) -> bool {
    let absolute = |path| std::path::absolute(path).ok();
    same_file::is_same_file(one, other).unwrap_or_else(|_| absolute(one) == absolute(other))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
