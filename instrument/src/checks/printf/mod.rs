//! `printf`: replaces each `DebugPrintf` with code that writes a line to the print buffer.
//!
//! It has no faults. Each line identifies its `DebugPrintf` by the index of its site, and these sites come
//! first in the table.

mod emit;
mod format;

use std::sync::Arc;

use self::emit::emit_line;
use crate::Notice;
use crate::host::{Explanation, Host};
use crate::module::{ExtendedSet, Id};
use crate::plan::{Fault, Inspection, Outcome, ShaderCheck, ShaderState, Site};

pub use self::format::Print;

/// What the host keeps of one print.
pub type Rule = Arc<Print>;

#[derive(Default)]
pub(crate) struct Printf {
    sites: Vec<Site<Rule>>,
}

impl ShaderCheck for Printf {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (context, instruction) = (at.context, at.instruction);
        if context.globals.extended_set(instruction) != Some(ExtendedSet::DebugPrintf) {
            return Ok(());
        }
        let (format, word_offset) =
            (context.globals.get(instruction.id_at(2)), instruction.word_offset);
        let format = format.map(|string| string.string_at(0)).unwrap_or_default();
        let types =
            Vec::from_iter(instruction.words_from(3).iter().map(|&it| context.type_of(Id(it))));
        let (print, problem) = Print::read(context.globals, word_offset, format, &types);
        if let Some(problem) = problem {
            let explanation =
                Explanation::warning("VKSAN-printf-format", "bad printf format", [problem]);
            at.shader.notices.push(Notice::Finding { word_offset, explanation });
        }
        let line = print.as_ref().map(|print| (self.sites.len() as u32, print.argument_count()));
        at.shader.has_effects |= line.is_some();
        self.sites.extend(print.map(|print| Site::new(None, word_offset, Arc::new(print))));
        at.step.rewrites.push(Box::new(move |emitter, instruction, _| {
            let (number, count) = line?;
            emit_line(emitter, number, &instruction.words_from(3)[..count]);
            None
        }));
        Ok(())
    }

    fn end(&mut self, _: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
        std::mem::take(&mut self.sites)
    }
}

pub(crate) fn explain(_: Rule, _: &Fault<'_>, _: &mut dyn Host) -> Option<Explanation> {
    None
}
