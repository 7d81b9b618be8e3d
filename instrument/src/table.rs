//! What the layer asks of a shader's sites, for which it takes the checks' own rules.

use crate::checks::Rule;
use crate::checks::printf::Print;
use crate::guard::Invocation;
use crate::host::{Explanation, Host, Values};
use crate::plan::{Site, Table};

/// All that is needed to read what an instrumented shader wrote.
pub type SiteTable = Table<Rule>;

impl SiteTable {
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
