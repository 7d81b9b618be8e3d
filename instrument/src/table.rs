//! The table of a shader's sites, and what the layer asks of it.

use serde::Serialize;

use crate::checks::Rule;
use crate::checks::printf::Print;
use crate::guard::Invocation;
use crate::host::{Explanation, Host, Values};
use crate::plan::{Site, TableHeader};

/// All that is needed to read what an instrumented shader wrote.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SiteTable {
    /// What is the same for all sites.
    #[serde(flatten)]
    pub header: TableHeader,
    /// The sites, ordered by counter.
    pub sites: Vec<Site<Rule>>,
}

impl std::ops::Deref for SiteTable {
    type Target = TableHeader;

    fn deref(&self) -> &TableHeader {
        &self.header
    }
}

impl SiteTable {
    /// A bit for each descriptor set whose table the shader uses.
    pub fn descriptor_sets(&self) -> u32 {
        let numbers = self.sites.iter().flat_map(|site| &site.resources);
        let sets = numbers.map(|&number| self.resources[number as usize].set);
        sets.fold(self.other_sets, |bits, set| bits | 1u32.unbounded_shl(set))
    }

    /// The sites whose faults go to `counter`.
    pub fn sites_of(&self, counter: u32) -> &[Site<Rule>] {
        let from = self.sites.partition_point(|site| site.counter < Some(counter));
        let length = self.sites[from..].partition_point(|site| site.counter == Some(counter));
        &self.sites[from..from + length]
    }

    /// A fault at `site` in words, with the values that an invocation `kept`.
    /// One for each rule that it broke: none if what the host knows shows that it is no fault.
    pub fn explain(
        &self,
        site: &Site<Rule>,
        invocation: Invocation,
        kept: Values,
        host: &mut dyn Host,
    ) -> Vec<Explanation> {
        site.rule.clone().explain(&self.fault(site, invocation, kept), host)
    }

    /// How many `printf` instructions write lines.
    pub fn print_count(&self) -> usize {
        (0..).map_while(|number| self.print(number)).count()
    }

    /// The one that a line names by `number`.
    pub fn print(&self, number: u32) -> Option<&Print> {
        if let Rule::Printf(print) = &self.sites.get(number as usize)?.rule {
            Some(print)
        } else {
            None
        }
    }

    /// A bit for each location of a vertex input that is checked.
    pub fn vertex_locations(&self) -> u64 {
        let of = |rule: &Rule| if let Rule::Vertices(input) = rule { input.bits() } else { 0 };
        self.sites.iter().fold(0, |all, site| all | of(&site.rule))
    }

    /// Whether the shader looks at the layouts of images.
    pub fn uses_layouts(&self) -> bool {
        self.sites
            .iter()
            .any(|site| matches!(site.rule, Rule::DescriptorUse(it) if it.uses_layout()))
    }
}
