//! Merges the sources of settings: the environment outweighs the file, and that the application.

use std::collections::HashSet;
use std::env;
use std::path::PathBuf;
use std::sync::Arc;

use vksan_instrument::Check;
use vksan_report::{Suppressions, journal};

use crate::khronos;
use crate::settings::{Settings, TABLE};
use crate::sources::{Assignment, Sources};
use crate::spelling::meant;

/// Every key, in the order in which those of one source take effect.
fn keys() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|setting| setting.key).chain(khronos::KEYS.iter().map(|(key, _)| *key))
}

impl Settings {
    /// This process's settings, and warnings about those that were ignored. `api` holds the keys
    /// and values that the application addressed to the layer.
    pub fn load(api: &[(String, Vec<String>)]) -> (Settings, Vec<String>) {
        let mut warnings = Vec::new();
        let journal = env::var_os(journal::VARIABLE).map(Into::into);
        let (settings, more) = Self::merge(&Sources::read(api, &mut warnings), journal);
        warnings.extend(more);
        (settings, warnings)
    }

    /// The settings that `sources` add up to, and warnings about those that were ignored.
    pub fn from_sources(sources: &Sources) -> (Settings, Vec<String>) {
        Self::merge(sources, None)
    }

    fn merge(sources: &Sources, journal: Option<PathBuf>) -> (Settings, Vec<String>) {
        let mut warnings = Vec::new();
        let mut known = Vec::new();
        for assignment in sources.assignments(&mut warnings) {
            let Assignment { key, origin, .. } = &assignment;
            match keys().position(|known| known == key) {
                Some(row) => known.push((row, assignment)),
                None => {
                    let advice = match meant(key, keys()) {
                        Some(meant) => format!("did you mean `{}`?", origin.spell(meant)),
                        None => "if a newer Khronos layer has it, it has no effect here".into(),
                    };
                    let (key, place) = (origin.spell(key), origin.place());
                    warnings.push(format!("`{key}` {place} is not a setting; {advice}"));
                }
            }
        }

        // Not every effect can be undone, so only the strongest good value of a key is applied.
        let mut settled = HashSet::new();
        let mut chosen = Vec::new();
        for (row, assignment) in known.into_iter().rev() {
            if settled.contains(&row) {
                continue;
            }
            let Assignment { key, origin, .. } = &assignment;
            if let Err(cause) = Settings::default().apply(row, &assignment) {
                let key = origin.spell(key);
                warnings.push(format!("`{key}` {} is ignored: {cause}", origin.place()));
            } else {
                settled.insert(row);
                chosen.push((row, assignment));
            }
        }
        chosen.sort_by_key(|(row, Assignment { origin, given, .. })| {
            let theirs = row.checked_sub(TABLE.len());
            (origin.strength(), theirs.map(|row| khronos::KEYS[row].1.turn(*given)), *row)
        });
        let mut settings = Settings::default();
        settings.indirect.journal = journal;
        if chosen.iter().any(|(_, assignment)| assignment.key == "checks") {
            settings.indirect.decided.extend(Check::ALL);
        }
        warnings.extend(chosen.iter().filter_map(|(row, a)| settings.apply(*row, a).err()));
        khronos::finish(&mut settings, &mut warnings);

        match settings.suppress.as_deref().map(Suppressions::load) {
            Some(Ok(suppressions)) => settings.indirect.suppressions = Arc::new(suppressions),
            Some(Err(error)) => warnings.push(error.to_string()),
            None => {}
        }
        (settings, warnings)
    }

    /// `row` is a position in [`keys`].
    fn apply(&mut self, row: usize, assignment: &Assignment) -> Result<(), String> {
        match TABLE.get(row) {
            Some(setting) => setting.apply(self, assignment.given),
            None => khronos::KEYS[row - TABLE.len()].1.apply(self, assignment.given),
        }
    }
}
