//! One run of a program under the layer: its environment, and its findings as they come.

use std::ffi::{OsStr, OsString};
use std::process::{Command, ExitStatus};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use vksan_manifest::LAYER_NAME;
use vksan_report::journal::{self, Entry, Reader};
use vksan_report::summary::{Collector, Summary};
use vksan_report::{ReporterOptions, is_elevated};

use crate::core_validation::CoreValidation;
use crate::installation::Installation;
use crate::layer_files::{self, LIBRARY, MANIFEST};
use crate::program::CannotStart;
use crate::vulkan::KHRONOS_LAYER;
use crate::{signals, terminal};

/// How often the journal is read.
const POLL: Duration = Duration::from_millis(10);
/// How long other processes get to end, before vksan says that it waits or heeds an interrupt.
const GRACE_POLLS: u64 = 100;
/// Findings are printed in pieces of about this many bytes.
const CHUNK: usize = 1 << 16;

const NO_CORE: &str = "the Khronos layer did not load in the program, so --core checked nothing \
                       there (VK_LOADER_DEBUG=layer says why)";

const ELEVATED: &str = "\
vksan runs as administrator, so the Vulkan loader takes only layers that are installed for the whole \
machine, and this version of vksan is not. Run `vksan install` here first, or use a terminal that is \
not elevated";

/// A copy of the layer and a journal, in a folder that lasts as long as the run.
pub struct Session {
    journal: Reader,
    core: Option<CoreValidation>,
    /// Whether some process had our layer without the Khronos layer that `core` asks for.
    lacked_core: bool,
    collector: Collector,
    reporting: ReporterOptions,
    /// Last, because Windows cannot remove files that are open.
    folder: TempDir,
}

impl Session {
    /// `core` puts the Khronos layer above ours.
    pub fn new(reporting: ReporterOptions, core: bool) -> Result<Self> {
        ensure!(!is_elevated() || Installation::of_machine()?.is_current()?, ELEVATED);
        let folder = TempDir::with_prefix("vksan-").context("cannot make a temporary folder")?;
        let library = folder.path().join(LIBRARY);
        layer_files::write_library(&library)?;
        layer_files::write_manifest(&folder.path().join(MANIFEST), &library)?;
        Ok(Self {
            journal: Reader::create(folder.path()).context("cannot start the journal")?,
            core: core.then(|| CoreValidation::start(folder.path())).transpose()?,
            lacked_core: false,
            collector: Collector::new(reporting.log_limit),
            reporting,
            folder,
        })
    }

    /// Runs `program`, and any process of its that goes on using the layer, to the end.
    pub fn run(mut self, mut program: Command) -> Result<(Summary, ExitStatus)> {
        self.configure(&mut program)?;
        let mut child = program.spawn().map_err(|error| {
            let cannot_start = CannotStart(program.get_program().into(), error.kind());
            anyhow::Error::new(error).context(cannot_start)
        })?;
        signals::pass_to(child.id())?;
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || {
            let status = child.wait();
            signals::stop_passing();
            sender.send(status)
        });
        let status = loop {
            self.print_news()?;
            if let Ok(status) = ended.recv_timeout(POLL) {
                break status?;
            }
        };
        self.wait_for_stragglers()?;
        // Twice, for the message that the Khronos layer's log holds back.
        self.print_news()?;
        self.print_news()?;
        self.print(self.journal.provisional_entries())?;

        let words = [program.get_program()].into_iter().chain(program.get_args());
        let collected = self.collector.finish(&self.journal);
        let summary = Summary {
            command: words.map(|word| word.to_string_lossy().into()).collect(),
            folder: env::current_dir().unwrap_or_default(),
            exit_status: exit_code(status),
            incomplete: collected.incomplete.or(self.lacked_core.then_some(NO_CORE)),
            ..collected
        };
        Ok((summary, status))
    }

    fn configure(&self, program: &mut Command) -> Result<()> {
        let folder = self.folder.path();
        program.env(journal::VARIABLE, folder);
        // The file itself, since on Windows the loader can search only folders named in ASCII.
        let manifest = OsString::from(folder.join(MANIFEST));
        // The loader ignores VK_ADD_LAYER_PATH while VK_LAYER_PATH is set.
        let overridden = env::var_os("VK_LAYER_PATH").map(|_| "VK_LAYER_PATH");
        for variable in ["VK_ADD_LAYER_PATH"].into_iter().chain(overridden) {
            // The loader knows no quotes, which on Windows would hide a separator.
            ensure!(
                env::split_paths(&manifest).count() == 1,
                "cannot add the temporary folder {} to {variable}: its name has a separator",
                folder.display()
            );
            let paths = [manifest.clone()].into_iter().chain(list(variable));
            program.env(variable, env::join_paths(paths)?);
        }

        // The first layer is nearest to the application.
        let mut layers = list("VK_INSTANCE_LAYERS");
        if !layers.contains(&LAYER_NAME.into()) {
            layers.push(LAYER_NAME.into());
        }
        if let Some(core) = &self.core {
            let khronos = OsStr::new(KHRONOS_LAYER.to_str()?);
            layers.retain(|layer| layer != khronos);
            layers.insert(0, khronos.into());
            core.configure(program);
        }
        program.env("VK_INSTANCE_LAYERS", env::join_paths(layers)?);
        Ok(())
    }

    /// A launcher may end before the program that it started.
    fn wait_for_stragglers(&mut self) -> Result<()> {
        let mut polls = 0;
        while self.journal.has_writers()? && (polls < GRACE_POLLS || !signals::interrupted()) {
            polls += 1;
            if polls == GRACE_POLLS && !signals::interrupted() {
                terminal::note(
                    "waiting for a process that still uses Vulkan; Ctrl-C stops waiting",
                );
            }
            self.print_news()?;
            thread::sleep(POLL);
        }
        Ok(())
    }

    fn print_news(&mut self) -> Result<()> {
        let core = self.core.as_mut().map(CoreValidation::findings).transpose()?;
        let core = core.into_iter().flatten().map(|finding| Entry::Found {
            suppressed: self.reporting.suppresses(&finding),
            finding: Box::new(finding),
        });
        self.print(core.collect())
    }

    /// Takes in and prints what the journal has, and then `others`.
    fn print(&mut self, others: Vec<Entry>) -> Result<()> {
        let (mut text, mut others) = (String::new(), others.into_iter());
        while let Some(entry) = self.journal.next_entry()?.or_else(|| others.next()) {
            self.lacked_core |= self.core.is_some()
                && matches!(entry, Entry::Loaded { has_khronos_layer: false, .. });
            if let Some(news) = self.collector.add(entry) {
                text += &news.finding.coloured_text();
                text +=
                    if news.last { "\n   = further repeats are only counted\n\n" } else { "\n\n" };
            }
            if text.len() > CHUNK {
                terminal::write(&std::mem::take(&mut text));
            }
        }
        if !text.is_empty() {
            terminal::write(&text);
        }
        Ok(())
    }
}

/// The items of one of the loader's variables.
fn list(variable: &str) -> Vec<OsString> {
    let value = env::var_os(variable).unwrap_or_default();
    env::split_paths(&value).map(OsString::from).filter(|item| !item.is_empty()).collect()
}

fn exit_code(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(crate::FAILED)
}
