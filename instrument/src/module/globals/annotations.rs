//! The names and decorations of ids and of members.

use spirv::{BuiltIn, Decoration, Op};

use super::Globals;
use crate::module::{Decorated, Id, Instruction, Section, decode_string};

/// A longer debug name is cut, because it is copied to wherever it is used.
const MAX_NAME_WORDS: usize = 256;

impl Globals {
    /// The debug name of `target`, unless that is missing or empty.
    pub fn name(&self, target: impl Into<Decorated>) -> Option<String> {
        let target = target.into();
        let instruction = &self.section(Section::Names)[*self.names.get(&target)? as usize];
        let words = instruction.words_from(1 + usize::from(target.1.is_some()));
        Some(decode_string(&words[..words.len().min(MAX_NAME_WORDS)])).filter(|n| !n.is_empty())
    }

    pub(crate) fn annotations_of(&self, target: Decorated) -> impl Iterator<Item = (Op, &[u32])> {
        let groups = self.groups.get(&target).into_iter().flatten().map(|&group| Id(group).into());
        std::iter::once(target).chain(groups).flat_map(move |holder: Decorated| {
            self.annotations.get(&holder).into_iter().flatten().map(move |&position| {
                let annotation = &self.section(Section::Annotations)[position as usize];
                (annotation.op, annotation.words_from(1 + usize::from(holder.1.is_some())))
            })
        })
    }

    /// The decorations of `target`, those of its groups too: the number of each, then its operands.
    pub fn decorations(&self, target: impl Into<Decorated>) -> impl Iterator<Item = &[u32]> {
        self.annotations_of(target.into()).map(|(_, words)| words)
    }

    /// The first operand of a decoration of `target`, or 0 for one that takes none.
    pub fn decoration(&self, target: impl Into<Decorated>, which: Decoration) -> Option<u32> {
        let words =
            self.decorations(target).find(|words| words.first() == Some(&(which as u32)))?;
        Some(words.get(1).copied().unwrap_or(0))
    }

    /// The built-in that `target` is.
    pub fn built_in(&self, target: impl Into<Decorated>) -> Option<BuiltIn> {
        BuiltIn::from_u32(self.decoration(target, Decoration::BuiltIn)?)
    }

    /// Whether `target` has a decoration.
    pub fn is_decorated(&self, target: impl Into<Decorated>, which: Decoration) -> bool {
        self.decoration(target, which).is_some()
    }

    /// Decorates `target`, which must not have come from [`Self::intern`].
    pub fn decorate(&mut self, target: impl Into<Decorated>, which: Decoration, operands: &[u32]) {
        self.annotate(Op::Decorate, target.into(), &[&[which as u32], operands].concat());
    }

    fn annotate(&mut self, op: Op, Decorated(id, member): Decorated, words: &[u32]) {
        let op = if op == Op::Decorate && member.is_some() { Op::MemberDecorate } else { op };
        let mut annotation = Instruction::statement(op, &[id.0]);
        annotation.operands.extend(member.into_iter().chain(words.iter().copied()));
        self.push(annotation);
    }

    /// Gives `to` the decorations that `from` has.
    pub fn copy_decorations(&mut self, from: impl Into<Decorated>, to: impl Into<Decorated>) {
        let (from, to) = (from.into(), to.into());
        if !self.annotations.contains_key(&from) && !self.groups.contains_key(&from) {
            return;
        }
        let copies: Vec<_> = self.annotations_of(from).map(|(op, w)| (op, w.to_vec())).collect();
        copies.into_iter().for_each(|(op, words)| self.annotate(op, to, &words));
    }
}
