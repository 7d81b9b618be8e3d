//! Reads what the layer writes for `vksan run`.

use vksan_report::journal::{self, Entry, Reader};

/// What `vksan run` would know if this process were killed now.
pub struct Journal {
    pub reader: Reader,
    _folder: tempfile::TempDir,
}

impl Journal {
    /// Only for a test in its own process.
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // SAFETY: no other thread is using the environment yet.
        unsafe { std::env::set_var(journal::VARIABLE, folder.path()) };
        Self { reader: Reader::create(folder.path()).unwrap(), _folder: folder }
    }

    /// The findings since the last call.
    pub fn news(&mut self) -> Vec<String> {
        texts(std::iter::from_fn(|| self.reader.next_entry().unwrap()))
    }

    /// What was said to be left out since the last call.
    pub fn left_out(&mut self) -> Vec<String> {
        let what = |entry| if let Entry::LeftOut { what } = entry { Some(what) } else { None };
        std::iter::from_fn(|| self.reader.next_entry().unwrap()).filter_map(what).collect()
    }

    pub fn provisional(&self) -> String {
        texts(self.reader.provisional_entries()).concat()
    }
}

fn texts(entries: impl IntoIterator<Item = Entry>) -> Vec<String> {
    let text = |entry| match entry {
        Entry::Found { finding, .. } => Some(finding.text()),
        _ => None,
    };
    entries.into_iter().filter_map(text).collect()
}
