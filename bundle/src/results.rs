//! What is known of a run so far. The file is kept up to date, since the machine may go down.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use vksan_runner::process::{Ended, Ending};

use crate::device::Device;
use crate::environment::Environment;
use crate::summary;

const BETWEEN_SAVES: Duration = Duration::from_secs(2);

/// From the best to the worst.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    /// With the reason.
    Skipped(String),
    /// It is risky, and was not asked for.
    LeftOut,
    NotReached,
    Running,
    /// It lost its device beside other tests, with this output.
    PassedAlone {
        output: String,
    },
    Failed {
        how: String,
        output: String,
    },
}

impl Verdict {
    /// For a process that did not exit with success.
    pub fn of_trouble(ended: &Ended) -> Option<Self> {
        let how = ended.trouble()?;
        let failed = Self::Failed { how, output: ended.output.clone() };
        Some(if ended.ending == Ending::CutShort { Self::NotReached } else { failed })
    }

    /// For `output` that says what the driver lacks, as the kit words it.
    pub fn of_lack(output: &str) -> Option<Self> {
        vksan_runner::test_program::lack(output).map(|lack| Self::Skipped(lack.into()))
    }
}

/// A test, or a kind of work.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// What makes it a rerun.
    pub variables: BTreeMap<String, String>,
    pub verdict: Verdict,
}

impl Case {
    pub fn title(&self) -> String {
        let variables = self.variables.iter().map(|(name, value)| format!(" with {name}={value}"));
        self.name.clone() + &String::from_iter(variables)
    }
}

pub struct Results {
    pub start: Instant,
    pub versions: String,
    /// All of them, and the place of the chosen one.
    pub devices: Option<(Vec<Device>, usize)>,
    pub tests: Vec<Case>,
    pub kinds: Vec<Case>,
    /// The lines of the benchmark's table.
    pub table: Vec<String>,
    pub ending: Option<String>,
    saved: Instant,
}

impl Results {
    pub fn worst(&self) -> Option<&Verdict> {
        self.tests.iter().chain(&self.kinds).map(|case| &case.verdict).max()
    }
}

pub struct ResultFile {
    path: PathBuf,
    results: Mutex<Results>,
}

impl ResultFile {
    pub fn create(path: &Path, environment: &Environment, start: Instant) -> Result<Self> {
        let is_other = fs::symlink_metadata(path).is_ok_and(|found| !found.is_file());
        ensure!(!is_other, "{} is not a plain file", path.display());
        let results = Results {
            start,
            versions: environment.read("versions.txt")?,
            devices: None,
            tests: vec![],
            kinds: vec![],
            table: vec![],
            ending: None,
            saved: start,
        };
        let file = Self { path: path.into(), results: Mutex::new(results) };
        file.save().map(|()| file)
    }

    pub fn edit<T>(&self, change: impl FnOnce(&mut Results) -> T) -> T {
        change(&mut self.results.lock().unwrap())
    }

    /// Replaces the file whole, and returns when it is on the disk.
    pub fn save(&self) -> Result<()> {
        let draft = self.path.with_added_extension("partial");
        let write = |results: &mut Results| {
            let mut file = File::create(&draft)?;
            file.write_all(summary::document(results).as_bytes())?;
            file.sync_all()?;
            results.saved = Instant::now();
            fs::rename(&draft, &self.path)
        };
        self.edit(write).with_context(|| {
            format!("cannot write {}; --output chooses another file", self.path.display())
        })
    }

    pub fn save_if_stale(&self) -> Result<()> {
        let is_stale = self.edit(|results| results.saved.elapsed() > BETWEEN_SAVES);
        if is_stale { self.save() } else { Ok(()) }
    }

    pub fn finish(self, ending: String) -> Result<Results> {
        self.edit(|results| results.ending = Some(ending));
        self.save()?;
        Ok(self.results.into_inner().unwrap())
    }
}
