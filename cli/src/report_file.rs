//! The files that a run writes. Each is tried before the program starts, so that a slip of the
//! finger does not cost a long run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use vksan_report::summary::Summary;
use vksan_report::{INTERNAL, SETTINGS, Suppressions};

use crate::replacement::{Lock, folder_of, replace};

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
        replace(&self.path, |file| (self.render)(summary, file))
            .with_context(|| cannot_write(&self.path))
    }
}

/// Adds the run's findings to the suppressions at `path`, and returns how many were new.
pub fn extend_baseline(path: &Path, summary: &Summary) -> Result<usize> {
    let findings = summary.findings.iter().map(|distinct| &distinct.finding);
    let findings = findings.filter(|finding| ![SETTINGS, INTERNAL].contains(&&*finding.id));
    // Where no lock can be had, a single run must still work.
    let _lock = Lock::take(path).ok();
    let (text, added) = Suppressions::extended_text(path, findings, &summary.folder)?;
    replace(path, |file| file.write_all(text.as_bytes())).with_context(|| cannot_write(path))?;
    Ok(added)
}

/// Makes the folder of `path`, and fails unless the file can be written. Its content is left alone.
pub fn prepare(path: &Path) -> Result<()> {
    let try_out = || {
        ensure!(!path.is_dir(), "it is a folder");
        fs::create_dir_all(folder_of(path))?;
        // Not by making and removing the file itself, which another run may have written meanwhile.
        match path.exists() {
            true => File::options().append(true).open(path)?,
            false => tempfile::tempfile_in(folder_of(path))?,
        };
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
