//! Removes what a driver without `VK_KHR_shader_non_semantic_info` refuses.

use rustc_hash::FxHashSet;
use spirv::Op;

use super::grammar::is_extended;
use super::{Id, Instruction, Module, Section};

const EXTENSIONS: [&str; 2] = ["SPV_KHR_non_semantic_info", "SPV_KHR_relaxed_extended_instruction"];

fn is_its_set(i: &Instruction) -> bool {
    i.op == Op::ExtInstImport && i.string_at(0).starts_with("NonSemantic.")
}

fn is_its_extension(i: &Instruction) -> bool {
    i.op == Op::Extension && EXTENSIONS.contains(&i.string_at(0).as_str())
}

impl Module {
    /// Whether there is anything for [`Self::strip_non_semantic`] to remove.
    pub fn has_non_semantic(&self) -> bool {
        self.globals.section(Section::Imports).iter().any(is_its_set)
            || self.globals.section(Section::Extensions).iter().any(is_its_extension)
    }

    /// Removes every `NonSemantic.` instruction set. Returns whether anything changed.
    pub fn strip_non_semantic(&mut self) -> bool {
        if !self.has_non_semantic() {
            return false;
        }
        let imports = self.globals.section(Section::Imports).iter();
        let sets: FxHashSet<Id> = imports.filter(|i| is_its_set(i)).map(|i| i.id).collect();
        let mut removed = sets.clone();
        let mut keep = |instruction: &Instruction| {
            let goes = is_extended(instruction.op) && sets.contains(&instruction.id_at(0));
            if goes {
                removed.insert(instruction.id);
            }
            !goes
        };
        for function in &mut self.functions {
            let blocks = function.blocks.iter_mut().flat_map(|b| [&mut b.leading, &mut b.body]);
            for list in blocks.chain([&mut function.head, &mut function.tail]) {
                list.retain(&mut keep);
            }
        }
        self.trailing.retain(&mut keep);
        self.globals.rebuild(|global| keep(global));
        self.globals.rebuild(|global| {
            let describes =
                matches!(Section::of(global.op), Some(Section::Names | Section::Annotations));
            let subject = if describes { global.id_at(0) } else { global.id };
            !removed.contains(&subject) && !is_its_extension(global)
        });
        true
    }
}
