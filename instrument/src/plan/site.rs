//! A site, and what else the host needs to turn the numbers that a shader writes back into a fault.

use serde::Serialize;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use super::{Backing, Fault, RESOURCE_BITS};
use crate::analysis::{AccessKind, Resource};
use crate::guard::Invocation;
use crate::host::Values;

/// One rule at one instruction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Site<R> {
    /// The counter that its faults go to. Sites that can only fail together share one.
    /// `None` if it has no faults, and the check's own code names it by its place in the table.
    pub counter: Option<u32>,
    /// Where the instruction is in the original module.
    pub word_offset: u32,
    /// What the instruction does.
    pub access: AccessKind,
    /// What must hold.
    #[serde(flatten)]
    pub rule: R,
    /// The places in [`TableHeader::resources`] of those that it may reach.
    pub resources: Vec<u32>,
    /// The name of the member, for a block that has no name of its own in the source.
    pub name: Option<String>,
    /// The values of a fault that are the same every time.
    pub constants: [Option<u32>; FAULT_VALUES as usize],
}

/// What the host knows of an instrumented shader, besides its sites.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TableHeader {
    /// The id that the shader looks for in its command's directory.
    #[serde(serialize_with = "hexadecimal")]
    pub shader_id: u64,
    /// Which of a record's parts for stages it reads instead.
    #[serde(skip)]
    pub stage_word: Option<u32>,
    /// How many counters it needs. The last says that a loop was left after a fault.
    pub counters: u32,
    /// How many accesses are checked, by the shader or by the host.
    pub accesses: u32,
    /// The module's resources.
    pub resources: Vec<Resource>,
    /// What backs each of them. Empty under descriptor sets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub backings: Vec<Backing>,

    /// A bit for each descriptor set whose table it uses, though no site may name a resource there.
    #[serde(skip)]
    pub(crate) other_sets: u32,
    /// What its checks cannot see, though it may well be valid.
    #[serde(skip)]
    pub left_out: Vec<&'static str>,
    /// Whether it may write to a buffer in a way that vksan cannot follow.
    #[serde(skip)]
    pub loses_writes: bool,
}

/// JSON readers lose the low bits of a number this large.
fn hexadecimal<S: serde::Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{id:016x}"))
}

impl<R> Site<R> {
    pub(crate) fn new(counter: Option<u32>, word_offset: u32, rule: R) -> Self {
        let (access, resources, name, constants) = Default::default();
        Self { counter, word_offset, access, rule, resources, name, constants }
    }

    pub(crate) fn map<Wider>(self, widen: fn(R) -> Wider) -> Site<Wider> {
        let Self { counter, word_offset, access, rule, resources, name, constants } = self;
        Site { counter, word_offset, access, rule: widen(rule), resources, name, constants }
    }
}

impl TableHeader {
    /// The size of all its counters, in words.
    pub fn words(&self) -> u32 {
        self.counters * vksan_glsl_helpers::layout::COUNTER_WORDS
    }

    /// The fault at `site` for which an invocation `kept` these values.
    pub(crate) fn fault<'t, R>(
        &'t self,
        site: &'t Site<R>,
        who: Invocation,
        kept: Values,
    ) -> Fault<'t> {
        let mut kept = kept.into_iter();
        let values = site.constants.map(|constant| constant.or_else(|| kept.next()).unwrap_or(0));
        // What comes from the device is not trusted to be in range.
        let has_entry = !self.backings.is_empty() && self.resources.len() <= 1 << RESOURCE_BITS;
        let entry = has_entry.then(|| values[0] >> RESOURCE_BITS);
        let number = values[0] - (entry.unwrap_or(0) << RESOURCE_BITS);
        let reached = Some(number).filter(|number| site.resources.contains(number));
        let numbers = reached.as_ref().map_or(&site.resources[..], std::slice::from_ref);
        let resources = numbers.iter().map(|&number| &self.resources[number as usize]).collect();
        let backing = numbers.first().and_then(|&number| self.backings.get(number as usize));
        let (name, backing) = (site.name.as_deref(), backing.copied().unwrap_or_default());
        Fault { access: site.access, resources, name, values, backing, entry, invocation: who }
    }
}
