//! Copies files from conda environments into a bundle, with the libraries that they need, and the
//! licences of their packages.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use serde::Deserialize;

use super::elf;
use crate::workspace::succeed;

/// Debian's copy. The packages of GCC's libraries have only the exception to it.
const GPL: &str = "/usr/share/common-licenses/GPL-3";

/// A record in `conda-meta`.
#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    #[serde(default)]
    license: String,
    files: Vec<String>,
    /// In the installer's cache.
    #[serde(default)]
    extracted_package_dir: PathBuf,
}

pub struct Copier<'a> {
    root: &'a Path,
    /// The packages that something was copied from, each with its environment.
    used: BTreeMap<String, (Package, PathBuf)>,
}

impl<'a> Copier<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self { root, used: BTreeMap::new() }
    }

    pub fn text(&mut self, prefix: &Path, file: &str, folder: &str) -> Result<()> {
        self.note(prefix, file)?;
        self.copy_into(&prefix.join(file), folder)
    }

    /// Copies `file` to `folder`, and to `libraries` what it needs and the bundle's `lib` lacks.
    pub fn binary(
        &mut self,
        prefix: &Path,
        file: &str,
        folder: &str,
        libraries: &str,
    ) -> Result<()> {
        let source = prefix.join(file);
        self.note(prefix, file)?;
        elf::copy(&source, &self.root.join(folder).join(source.file_name().unwrap_or_default()))?;
        for name in elf::needed(&source)? {
            if !["lib", libraries].iter().any(|folder| self.root.join(folder).join(&name).exists())
            {
                self.binary(prefix, &format!("lib/{name}"), libraries, libraries)?;
            }
        }
        Ok(())
    }

    /// Copies the licences, and returns a line for each package.
    pub fn finish(self) -> Result<String> {
        let mut lines = String::new();
        for (name, (package, prefix)) in &self.used {
            lines += &format!("{name} {}: {}\n", package.version, package.license);
            let installed = package.files.iter().filter(|file| file.starts_with("share/licenses/"));
            let mut texts = Vec::from_iter(installed.map(|file| prefix.join(file)));
            let cached = fs::read_dir(package.extracted_package_dir.join("info/licenses"));
            texts.extend(cached.into_iter().flatten().flatten().map(|entry| entry.path()));
            let is_gpl = package.license.starts_with("GPL-3.0");
            texts.extend(Some(PathBuf::from(GPL)).filter(|text| is_gpl && text.exists()));
            if texts.is_empty() {
                eprintln!("warning: the installer has kept no text of the licence of {name}");
            }
            for text in texts {
                self.copy_into(&text, &format!("licences/{name}"))?;
            }
        }
        Ok(lines)
    }

    fn copy_into(&self, source: &Path, folder: &str) -> Result<()> {
        let folder = self.root.join(folder);
        fs::create_dir_all(&folder)?;
        succeed(Command::new("cp").arg("-RL").args([source, &folder]))
    }

    fn note(&mut self, prefix: &Path, file: &str) -> Result<()> {
        for record in fs::read_dir(prefix.join("conda-meta"))? {
            let record = record?.path();
            if record.extension().is_some_and(|extension| extension == "json") {
                let package: Package = serde_json::from_slice(&fs::read(record)?)?;
                if package.files.iter().any(|own| own == file) {
                    self.used.insert(package.name.clone(), (package, prefix.into()));
                    return Ok(());
                }
            }
        }
        bail!("no package in {} has {file}", prefix.display())
    }
}
