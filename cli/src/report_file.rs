//! The files that a run writes. Each is tried before the program starts, so that a slip of the
//! finger does not cost a long run.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use vksan_report::summary::Summary;

/// A report, in the format that its name asks for.
#[derive(Clone)]
pub struct ReportFile {
    pub path: PathBuf,
    render: fn(&Summary) -> String,
}

impl ReportFile {
    pub fn from_name(path: PathBuf) -> Result<Self, &'static str> {
        let name = path.to_string_lossy().to_lowercase();
        let render = match name.rsplit_once('.') {
            Some((stem, "json")) if stem.ends_with(".sarif") => Summary::sarif,
            Some((_, "sarif")) => Summary::sarif,
            Some((_, "json")) => Summary::json,
            Some((_, "html" | "htm")) => Summary::html,
            _ => return Err("the name must end in .html, .json or .sarif"),
        };
        Ok(Self { path, render })
    }

    pub fn write(&self, summary: &Summary) -> Result<()> {
        fs::write(&self.path, (self.render)(summary)).with_context(|| cannot_write(&self.path))
    }
}

/// Makes the folder of `path`, and fails unless the file can be written. Its content is left alone.
pub fn prepare(path: &Path) -> Result<()> {
    let try_out = || {
        ensure!(!path.is_dir(), "it is a folder");
        let existed = path.symlink_metadata().is_ok();
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::File::options().create(true).append(true).open(path)?;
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
