//! Everything in `tests/shaders`, compiled in the ways that users compile.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use naga::back::spv;
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use rayon::prelude::*;
use vksan_instrument::analysis::EntryPoint;
use vksan_instrument::module::Module;

use crate::tools;

/// One compiled module.
pub struct Specimen {
    /// The source file and how it was compiled.
    pub name: String,
    pub source: PathBuf,
    pub words: Vec<u32>,
    /// Whether the compiler was asked to embed the source.
    pub has_source: bool,
}

impl Specimen {
    pub fn module(&self) -> Module {
        Module::load(&self.words).unwrap_or_else(|error| panic!("{}: {error}", self.name))
    }

    fn new(source: &Path, how: &str, words: Vec<u32>, has_source: bool) -> Self {
        let name = format!("{} {how}", source.file_name().unwrap().display());
        Self { name, source: source.to_owned(), words, has_source }
    }
}

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/shaders").join(name)
}

fn files(folder: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.filter(|file| is_wanted(file.extension().unwrap().to_str().unwrap())).collect();
    files.sort();
    files
}

/// The digit that follows `label` in a source file.
fn minor_version(text: &str, label: &str) -> Option<usize> {
    text.split_once(label)?.1[..1].parse().ok()
}

/// One module of `tests/shaders/assembly`.
pub fn assembly(name: &str) -> Vec<u32> {
    let text = fs::read_to_string(path("assembly").join(name)).unwrap();
    tools::assemble(&format!("1.{}", minor_version(&text, "; Version: 1.").unwrap()), &text)
}

/// Six modules. Their versions take turns, and start at another one for each `number`.
fn from_glslang(number: usize, source: &Path, language: &[&str]) -> Vec<Specimen> {
    let text = fs::read_to_string(source).unwrap();
    let versions = minor_version(&text, "Needs SPIR-V 1.").unwrap_or(0)..=6;
    let ways = [&[][..], &["-g"], &["-gVS"]].into_iter().flat_map(|g| [(g, false), (g, true)]);
    let compile = |((debug, optimized), minor): ((&[&str], bool), usize)| {
        let version = format!("spirv1.{minor}");
        let options = [language, debug, &["--target-env", &version]].concat();
        let mut words = tools::glslang(source, &options);
        if optimized {
            words = tools::optimize(&words, &["-O"]);
        }
        let how = options.join(" ") + if optimized { " optimised" } else { "" };
        Specimen::new(source, &how, words, !debug.is_empty())
    };
    ways.zip(versions.cycle().skip(number)).map(compile).collect()
}

/// One module for each version, with and without debug information and naga's own bounds checks.
fn from_naga(source: &Path) -> Vec<Specimen> {
    use BoundsCheckPolicy::{ReadZeroSkipWrite, Restrict, Unchecked};
    let text = fs::read_to_string(source).unwrap();
    let module = naga::front::wgsl::parse_str(&text).unwrap();
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
    let info = info.unwrap();
    let compile = |minor: u8| {
        let (debug, optimized) = (minor.is_multiple_of(2), minor % 4 >= 2);
        let policy = [Unchecked, Restrict, ReadZeroSkipWrite][usize::from(minor % 3)];
        let mut options = spv::Options {
            lang_version: (1, minor),
            bounds_check_policies: BoundsCheckPolicies {
                index: policy,
                buffer: policy,
                ..Default::default()
            },
            debug_info: debug.then(|| spv::DebugInfo {
                source_code: &text,
                file_name: source.file_name().unwrap().to_str().unwrap(),
                language: spv::SourceLanguage::WGSL,
            }),
            ..Default::default()
        };
        options.flags.set(spv::WriterFlags::DEBUG, debug);
        let mut words = spv::write_vec(&module, &info, &options, None).unwrap();
        if optimized {
            words = tools::optimize(&words, &["-O"]);
        }
        Specimen::new(source, &format!("1.{minor} {policy:?}"), words, debug)
    };
    (0..=6).map(compile).collect()
}

fn from_slang(file: &Path) -> Specimen {
    let stem = file.with_extension("");
    let how = stem.extension().unwrap().to_str().unwrap();
    let words = tools::words(&fs::read(file).unwrap());
    Specimen::new(&stem.with_extension("slang"), how, words, matches!(how, "source" | "optimized"))
}

pub static CORPUS: LazyLock<Vec<Specimen>> = LazyLock::new(|| {
    let mut corpus = Vec::new();
    for (folder, language) in [("glsl", &[][..]), ("hlsl", &["-D", "-e", "main"])] {
        let sources = files(folder, |extension| extension != "glsl").into_par_iter().enumerate();
        corpus.par_extend(sources.flat_map(|(number, file)| from_glslang(number, &file, language)));
    }
    corpus.extend(files("wgsl", |_| true).iter().flat_map(|source| from_naga(source)));
    corpus.extend(files("slang", |extension| extension == "spv").iter().map(|f| from_slang(f)));
    for source in files("assembly", |_| true) {
        let words = assembly(source.file_name().unwrap().to_str().unwrap());
        corpus.push(Specimen::new(&source, "assembled", words, false));
    }
    save(&corpus);
    corpus
});

/// Leaves the modules in `target/tmp/corpus`, to look at when a test fails and to seed the fuzzers.
fn save(corpus: &[Specimen]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("corpus");
    fs::create_dir_all(&folder).unwrap();
    for Specimen { name, words, .. } in corpus {
        fs::write(folder.join(name.replace(' ', "_") + ".spv"), tools::bytes(words)).unwrap();
    }
}

/// Fails with the complaints of `check` about every specimen, not only the first.
pub fn assert_all(check: impl Fn(&Specimen) -> Result<(), String> + Sync) {
    let complain = |s: &Specimen| Some(format!("{}: {}", s.name, check(s).err()?.trim_end()));
    let complaints: Vec<_> = CORPUS.par_iter().filter_map(complain).collect();
    assert!(complaints.is_empty(), "{} failed:\n{}", complaints.len(), complaints.join("\n"));
}

#[test]
fn it_is_valid() {
    assert_all(|specimen| tools::validate(&specimen.words));
}

#[test]
fn it_covers_every_stage_and_version() {
    let (mut stages, mut versions) = (BTreeSet::new(), BTreeSet::new());
    for module in CORPUS.iter().map(Specimen::module) {
        stages.extend(EntryPoint::all(&module.globals).map(|entry| entry.stage.name()));
        versions.insert(module.globals.version());
    }
    assert_eq!((stages.len(), versions.len()), (14, 7));
}
