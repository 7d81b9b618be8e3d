//! The ids that findings had in earlier releases, which suppressions and filters may still name.

use crate::finding::Finding;

/// How an id ends today, words by which the finding is told from others of that id, and its former
/// id. One that begins with `-` is the end of the same command's.
const RENAMED: [(&str, &str, &str); 8] = [
    ("-None-12472", "` (set ", "VKSAN-heap-descriptor"),
    ("-None-12472", "(sampler heap)", "VUID-RuntimeSpirv-Result-11340"),
    ("-None-12472", "(resource heap)", "VUID-RuntimeSpirv-Result-11339"),
    ("-None-12472", "(resource heap)", "VUID-RuntimeSpirv-Result-11341"),
    ("-None-12472", "(resource heap)", "VUID-RuntimeSpirv-Result-11342"),
    ("-None-12472", "(resource heap)", "VUID-RuntimeSpirv-Image-11379"),
    ("-None-11304", "", "-None-11305"),
    ("-None-11309", "load past the end of a uniform buffer", "-None-11398"),
];

impl Finding {
    /// Its id, and those that it has had.
    pub(crate) fn ids(&self) -> impl Iterator<Item = String> {
        let former = RENAMED.iter().filter_map(|&(end, words, former)| {
            let command = self.id.strip_suffix(end)?;
            let says = self.notes.iter().chain([&self.title]).any(|text| text.contains(words));
            says.then(|| [if former.starts_with('-') { command } else { "" }, former].concat())
        });
        std::iter::once(self.id.clone()).chain(former)
    }
}
