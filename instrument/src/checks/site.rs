//! The table that turns the numbers a shader writes back into words.

use serde::Serialize;
use vksan_glsl_helpers::layout::{FAULT_VALUES, FIT_LAYOUT};

use super::fault::{Explanation, Explanations, Fault, Host, Values};
use super::printf::Print;
use super::shared::SharedTable;
use super::stored::{Backing, RESOURCE_BITS};
use crate::analysis::{AccessKind, Resource};
use crate::check_set::Check;
use crate::guard::Invocation;

/// Declares [`Rule`] from rows of a [`Check`] and the module that has its `Rule` and its `explain`.
macro_rules! rules {
    ($($check:ident $module:ident;)+) => {
        /// What a site requires.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(tag = "check", rename_all = "kebab-case")]
        pub enum Rule {
            $(#[doc = concat!("A rule of [`Check::", stringify!($check), "`].")]
            $check(super::$module::Rule),)+
        }

        impl Rule {
            /// The check that it belongs to.
            pub fn check(self) -> Check {
                match self {
                    $(Self::$check(_) => Check::$check,)+
                }
            }

            fn explain(self, fault: &Fault<'_>, host: &mut dyn Host) -> Explanations {
                match self {
                    $(Self::$check(rule) => super::$module::explain(rule, fault, host).into(),)+
                }
            }
        }

        $(impl From<super::$module::Rule> for Rule {
            fn from(rule: super::$module::Rule) -> Self {
                Self::$check(rule)
            }
        })+
    };
}

rules! {
    Descriptors descriptors;
    Buffers buffers;
    Addresses addresses;
    Arrays arrays;
    DescriptorUse descriptor_use;
    Vertices vertices;
    Mesh mesh;
    Rays rays;
    Races races;
    Uninitialised uninitialised;
    Arithmetic arithmetic;
    Texels texels;
    Nonuniform nonuniform;
    Exports exports;
    Loops loops;
    Members members;
    Robust robust;
}

impl Rule {
    /// Whether Vulkan allows what it finds under this `id`.
    fn is_warning(self, id: &str) -> bool {
        match self {
            Self::DescriptorUse(_) => id == super::formats::WRONG_FORMAT,
            Self::Uninitialised(_)
            | Self::Races(super::races::Rule::Shadow)
            | Self::Arithmetic(_)
            | Self::Texels(_)
            | Self::Exports(_)
            | Self::Loops(_)
            | Self::Robust(_) => true,
            Self::Mesh(rule) => {
                rule == super::mesh::Rule::Element { output: super::mesh::Output::PerVertex }
            }
            Self::Members(rule) => !matches!(rule, super::members::Rule::Index(_)),
            _ => false,
        }
    }
}

/// One rule at one instruction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Site {
    /// The counter that its faults go to. Sites that can only fail together share one.
    pub counter: u32,
    /// Where the instruction is in the original module.
    pub word_offset: u32,
    /// What the instruction does.
    pub access: AccessKind,
    /// What must hold.
    #[serde(flatten)]
    pub rule: Rule,
    /// The places in [`SiteTable::resources`] of those that it may reach.
    pub resources: Vec<u32>,
    /// The name of the member, for a block that has no name of its own in the source.
    pub name: Option<String>,
    /// The values of a fault that are the same every time.
    pub constants: [Option<u32>; FAULT_VALUES as usize],
}

/// All that is needed to read what an instrumented shader wrote.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SiteTable {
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
    /// The sites, ordered by counter.
    pub sites: Vec<Site>,
    /// The prints, by number.
    pub(crate) prints: Vec<Print>,
    /// Its shared memory, if that has a shadow.
    #[serde(skip_serializing_if = "SharedTable::is_empty")]
    pub shared: SharedTable,
    /// A bit for each descriptor set in whose buffers it marks what it writes.
    #[serde(skip)]
    pub(crate) marked_sets: u32,
    /// A bit for each descriptor set with a sampler that it compares with an image.
    #[serde(skip)]
    pub(crate) sampler_sets: u32,
    /// What its checks cannot see, though it may well be valid.
    #[serde(skip)]
    pub left_out: Vec<&'static str>,
    /// Whether it may write to a buffer without marking that.
    #[serde(skip)]
    pub loses_writes: bool,
}

/// JSON readers lose the low bits of a number this large.
fn hexadecimal<S: serde::Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{id:016x}"))
}

impl SiteTable {
    /// The size of all its counters, in words.
    pub fn words(&self) -> u32 {
        self.counters * vksan_glsl_helpers::layout::COUNTER_WORDS
    }

    /// A bit for each descriptor set whose table the shader uses.
    pub fn descriptor_sets(&self) -> u32 {
        let numbers = self.sites.iter().flat_map(|site| &site.resources);
        let sets = numbers.map(|&number| self.resources[number as usize].set);
        sets.fold(self.marked_sets | self.sampler_sets, |bits, set| bits | 1u32.unbounded_shl(set))
    }

    /// How many `printf` instructions write lines.
    pub fn print_count(&self) -> usize {
        self.prints.len()
    }

    /// The one that a line names by `number`.
    pub fn print(&self, number: u32) -> Option<&Print> {
        self.prints.get(number as usize)
    }

    /// The sites whose faults go to `counter`.
    pub fn sites_of(&self, counter: u32) -> &[Site] {
        let from = self.sites.partition_point(|site| site.counter < counter);
        let length = self.sites[from..].partition_point(|site| site.counter == counter);
        &self.sites[from..from + length]
    }

    /// A bit for each location of a vertex input that is checked.
    pub fn vertex_locations(&self) -> u64 {
        let of = |site: &Site| if let Rule::Vertices(input) = site.rule { input.bits() } else { 0 };
        self.sites.iter().map(of).fold(0, |all, bits| all | bits)
    }

    /// Whether the shader looks at the layouts of images.
    pub fn uses_layouts(&self) -> bool {
        let needs =
            |rule| matches!(rule, Rule::DescriptorUse(rule) if rule.needs & FIT_LAYOUT != 0);
        self.sites.iter().any(|site| needs(site.rule))
    }

    /// A fault at `site` in words, with the values that an invocation `kept`.
    /// One for each rule that it broke: none if what the host knows shows that it is no fault.
    pub fn explain(
        &self,
        site: &Site,
        invocation: Invocation,
        kept: Values,
        host: &mut dyn Host,
    ) -> Vec<Explanation> {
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
        let fault = Fault {
            access: site.access,
            resources,
            name,
            values,
            backing,
            entry,
            invocation,
            shared: &self.shared,
        };
        let mut all = site.rule.explain(&fault, host).0;
        all.iter_mut().for_each(|it| it.is_warning = site.rule.is_warning(&it.id));
        all
    }
}
