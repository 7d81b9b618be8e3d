//! How the layer, in any number of processes, tells `vksan run` what it found.
//!
//! A journal is a folder. Entries are lines of JSON, each appended to one file by a single write,
//! and numbers that change often live in a file that every process maps. Nothing is buffered in a
//! process, so a crash loses nothing, and a fault that repeats for hours takes no more room.
//! [`Provisional`] entries are in files of their own, so that they can be withdrawn.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapRaw;
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempPath};

use crate::finding::Finding;
use crate::site::Site;

/// The environment variable that names the journal's folder.
pub const VARIABLE: &str = "VKSAN_JOURNAL";

const ENTRIES: &str = "entries";
const COUNTERS: &str = "counters";
/// Every writer holds a shared lock on this file.
const WRITERS: &str = "writers";
/// A writer that fails removes this file, which it can do even on a full disk.
const INTACT: &str = "intact";
/// How the names of provisional entries begin.
const PROVISIONAL: &str = "provisional-";

const SHADERS: usize = 0;
const SITES: usize = 1;
const COMMANDS: usize = 2;
const TALLIES_TAKEN: usize = 3;
/// From here on come the tallies, each two counters: occurrences and invocations.
const FIRST_TALLY: usize = 4;
const MAX_TALLIES: usize = 1 << 16;
const COUNTER_COUNT: usize = FIRST_TALLY + 2 * MAX_TALLIES;

/// How much was checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checked {
    /// Shaders that were examined, whether or not they needed a check.
    pub shaders: u64,
    /// Checks that were put into them.
    pub sites: u64,
    /// Submitted commands that ran with checks.
    pub commands: u64,
}

/// What the settings of one Vulkan instance chose to check.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Scope {
    /// The names of the checks that are on.
    pub checks: Vec<String>,
    /// What the settings leave out, and why, one phrase each.
    pub left_out: Vec<String>,
}

/// A pair of counters for the repeats of one site.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tally(u16);

/// One line of the journal.
#[derive(Debug, Serialize, Deserialize)]
pub enum Entry {
    /// A process made a Vulkan instance with the layer, and perhaps with the Khronos layer.
    Loaded { process: u32, scope: Scope, has_khronos_layer: bool },
    /// Something that the program's own choices keep from being checked.
    LeftOut { what: String },
    /// A finding. A source file's text comes only with a writer's first finding in it.
    Found { finding: Box<Finding>, suppressed: bool },
    /// From now on this writer only counts the site's findings.
    Repeats { site: Site, suppressed: bool, tally: Tally },
}

/// Entries that count only if their process ends without dropping this.
pub struct Provisional {
    _file: TempPath,
}

struct Counters(MmapRaw);

impl Counters {
    fn open(folder: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).open(folder.join(COUNTERS))?;
        let map = MmapRaw::map_raw(&file)?;
        if map.len() != COUNTER_COUNT * size_of::<u64>() {
            return Err(io::Error::other("it was made by another version of vksan"));
        }
        Ok(Self(map))
    }

    fn all(&self) -> &[AtomicU64] {
        // SAFETY: the map is writable, starts on a page and has this length, as `open` checked.
        // It lives as long as `self`, and every process touches it through atomics alone.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), COUNTER_COUNT) }
    }

    fn tally(&self, tally: Tally) -> [&AtomicU64; 2] {
        [0, 1].map(|half| &self.all()[FIRST_TALLY + 2 * usize::from(tally.0) + half])
    }
}

/// The layer's end of a journal.
pub(crate) struct Writer {
    folder: PathBuf,
    entries: File,
    counters: Counters,
    _lock: File,
}

/// Tells the reader that the journal in `folder` lacks something.
fn admit_loss(folder: &Path) {
    let _ = fs::remove_file(folder.join(INTACT));
}

impl Writer {
    pub(crate) fn open(folder: &Path, scope: Scope) -> io::Result<Self> {
        let open = || {
            let lock = File::open(folder.join(WRITERS))?;
            lock.lock_shared()?;
            let entries = File::options().append(true).open(folder.join(ENTRIES))?;
            let counters = Counters::open(folder)?;
            io::Result::Ok(Self { folder: folder.into(), entries, counters, _lock: lock })
        };
        let writer = open().inspect_err(|_| admit_loss(folder))?;
        let has_khronos_layer = crate::khronos_library::is_loaded();
        writer.append(&Entry::Loaded { process: std::process::id(), scope, has_khronos_layer })?;
        Ok(writer)
    }

    pub(crate) fn append(&self, entry: &Entry) -> io::Result<()> {
        self.write(&self.entries, entry)
    }

    pub(crate) fn add_provisional(&self, entries: &[Entry]) -> io::Result<Provisional> {
        let file = NamedTempFile::with_prefix_in(PROVISIONAL, &self.folder)
            .inspect_err(|_| admit_loss(&self.folder))?;
        self.write(file.as_file(), &entries)?;
        Ok(Provisional { _file: file.into_temp_path() })
    }

    fn write(&self, mut file: &File, entry: &impl Serialize) -> io::Result<()> {
        // The first line feed ends whatever a killed process left unfinished.
        let mut line = vec![b'\n'];
        serde_json::to_writer(&mut line, entry)?;
        line.push(b'\n');
        file.write_all(&line).inspect_err(|_| admit_loss(&self.folder))
    }

    pub(crate) fn add(&self, checked: Checked) {
        let Checked { shaders, sites, commands } = checked;
        for (counter, amount) in [(SHADERS, shaders), (SITES, sites), (COMMANDS, commands)] {
            if amount != 0 {
                self.counters.all()[counter].fetch_add(amount, Relaxed);
            }
        }
    }

    /// A tally for `site`, while there are any left.
    pub(crate) fn start_tally(&self, site: Site, suppressed: bool) -> Option<Tally> {
        let tally =
            Tally(self.counters.all()[TALLIES_TAKEN].fetch_add(1, Relaxed).try_into().ok()?);
        self.append(&Entry::Repeats { site, suppressed, tally }).ok().map(|()| tally)
    }

    pub(crate) fn count(&self, tally: Tally, invocations: u64) {
        let [all_occurrences, all_invocations] = self.counters.tally(tally);
        all_occurrences.fetch_add(1, Relaxed);
        all_invocations.fetch_add(invocations, Relaxed);
    }
}

/// The end of a journal that `vksan run` holds.
pub struct Reader {
    folder: PathBuf,
    entries: BufReader<File>,
    /// The part of the next line that has arrived.
    line: Vec<u8>,
    counters: Counters,
    writers: File,
}

impl Reader {
    /// Starts a journal in an existing folder.
    pub fn create(folder: &Path) -> io::Result<Self> {
        // Real zeros: a store to a hole in the file would crash the application on a full disk.
        fs::write(folder.join(COUNTERS), vec![0; COUNTER_COUNT * size_of::<u64>()])?;
        fs::write(folder.join(ENTRIES), [])?;
        fs::write(folder.join(INTACT), [])?;
        Ok(Self {
            folder: folder.into(),
            entries: BufReader::with_capacity(1 << 16, File::open(folder.join(ENTRIES))?),
            line: Vec::new(),
            counters: Counters::open(folder)?,
            writers: File::create(folder.join(WRITERS))?,
        })
    }

    /// The next entry, or `None` until another has been written whole.
    pub fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        loop {
            self.entries.read_until(b'\n', &mut self.line)?;
            if !self.line.ends_with(b"\n") {
                return Ok(None);
            }
            let entry = (self.line.len() > 1).then(|| serde_json::from_slice(&self.line));
            self.line.clear();
            match entry {
                None => {}
                Some(Ok(entry)) => return Ok(Some(entry)),
                Some(Err(_)) => admit_loss(&self.folder),
            }
        }
    }

    /// The provisional entries that have not been withdrawn.
    pub fn provisional_entries(&self) -> Vec<Entry> {
        // If the folder is gone, the journal is not intact either.
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let files =
            files.filter(|file| file.file_name().to_string_lossy().starts_with(PROVISIONAL));
        // A file is empty or gone if its process was just writing or withdrawing it.
        let read = |file: fs::DirEntry| serde_json::from_slice(&fs::read(file.path()).ok()?).ok();
        files.filter_map::<Vec<Entry>, _>(read).flatten().collect()
    }

    /// Whether every entry that a process meant to write has been read whole.
    pub fn is_intact(&self) -> bool {
        self.line.is_empty() && self.folder.join(INTACT).exists()
    }

    /// The sums over all processes so far.
    pub fn checked(&self) -> Checked {
        let [shaders, sites, commands] =
            [SHADERS, SITES, COMMANDS].map(|counter| self.counters.all()[counter].load(Relaxed));
        Checked { shaders, sites, commands }
    }

    /// The occurrences and invocations that `tally` has counted so far.
    pub fn tally(&self, tally: Tally) -> [u64; 2] {
        self.counters.tally(tally).map(|counter| counter.load(Relaxed))
    }

    /// Whether some process still has a Vulkan instance with the layer.
    pub fn has_writers(&self) -> io::Result<bool> {
        match self.writers.try_lock() {
            Ok(()) => {
                // On Windows this unlocks twice, and under Wine the second time is an error.
                let _ = self.writers.unlock();
                Ok(false)
            }
            Err(TryLockError::WouldBlock) => Ok(true),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}
