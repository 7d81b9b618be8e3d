//! The instructions before the functions, and the indexes that are kept of them.
//!
//! Declarations and annotations are only ever appended, so the indexes into
//! them stay true.

mod annotations;
mod declarations;
mod extended_instructions;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::{Capability, Op};

use super::{
    Decorated, DenseMap, ExtendedSet, Id, Instruction, MAX_ID_BOUND, PORTABLE_ID_BOUND, Section,
};

/// A version of SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u8, pub u8);

type Attached = FxHashMap<Decorated, SmallVec<[u32; 4]>>;
type Declaration = (Op, Id, SmallVec<[u32; 4]>);

/// Everything before the first function.
#[derive(Clone, Debug, Default)]
pub struct Globals {
    /// Magic, version, generator, bound, schema.
    header: [u32; 5],
    sections: [Vec<Instruction>; Section::Declarations as usize + 1],
    defined: DenseMap<(Section, u32)>,
    sets: FxHashMap<Id, ExtendedSet>,
    names: FxHashMap<Decorated, u32>,
    /// The places of the annotations on each target.
    annotations: Attached,
    /// The ids of the groups that each target is in.
    groups: Attached,
    most_decorations: usize,
    capabilities: FxHashSet<u32>,
    extensions: FxHashSet<String>,
    /// Undecorated types and constants, which any code may share.
    reusable: FxHashMap<Declaration, Id>,
    /// A quicker way to the constants that guards ask for most.
    uints: FxHashMap<u32, Id>,
    /// Ids below the bound that nothing has, for when the bound cannot grow.
    gaps: Vec<Range<u32>>,
}

impl Globals {
    pub(super) fn new(header: [u32; 5]) -> Self {
        Self { header, defined: DenseMap::new(header[3].min(MAX_ID_BOUND)), ..Self::default() }
    }

    pub(super) fn write(&self, words: &mut Vec<u32>) {
        words.extend(self.header);
        self.instructions().for_each(|instruction| instruction.write(words));
    }

    /// The module's version.
    pub fn version(&self) -> Version {
        let [_, major, minor, _] = self.header[1].to_be_bytes();
        Version(major, minor)
    }

    /// Raises the version to at least this. Up to 1.3, a later one asks nothing more of a module.
    pub fn require_version(&mut self, Version(major, minor): Version) {
        self.header[1] = self.header[1].max(u32::from_be_bytes([0, major, minor, 0]));
    }

    /// One more than the greatest id.
    pub fn bound(&self) -> u32 {
        self.header[3]
    }

    /// Notes the ids that are not `defined`, unless the bound has plenty of room to grow.
    pub(super) fn find_gaps(&mut self, defined: &[bool]) {
        if self.bound() < PORTABLE_ID_BOUND / 4 {
            return;
        }
        let mut start = 1;
        for run in defined[1..].chunk_by(bool::eq) {
            let end = start + run.len() as u32;
            self.gaps.extend((!run[0]).then_some(start..end));
            start = end;
        }
    }

    /// An id that nothing has yet.
    pub fn fresh_id(&mut self) -> Id {
        while self.bound() >= PORTABLE_ID_BOUND
            && let Some(gap) = self.gaps.last_mut()
        {
            match gap.next() {
                Some(id) => return Id(id),
                None => drop(self.gaps.pop()),
            }
        }
        self.header[3] += 1;
        Id(self.header[3] - 1)
    }

    /// The instructions of one section.
    pub fn section(&self, section: Section) -> &[Instruction] {
        &self.sections[section as usize]
    }

    /// The instructions of every section.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.sections.iter().flatten()
    }

    /// The entry points and their execution modes, which nothing indexes.
    pub fn entry_points_mut(&mut self) -> (&mut Vec<Instruction>, &mut Vec<Instruction>) {
        let (before, after) = self.sections.split_at_mut(Section::ExecutionModes as usize);
        (&mut before[Section::EntryPoints as usize], &mut after[0])
    }

    /// Makes the sections anew from what `edit` keeps, as it leaves it.
    pub(crate) fn rebuild(&mut self, mut edit: impl FnMut(&mut Instruction) -> bool) {
        let old = std::mem::replace(self, Self::new(self.header));
        for mut instruction in old.sections.into_iter().flatten() {
            if edit(&mut instruction) {
                self.push(instruction);
            }
        }
    }

    /// Appends `instruction` to its section.
    pub fn push(&mut self, instruction: Instruction) {
        let section = Section::of(instruction.op).unwrap_or_default();
        let position = self.section(section).len() as u32;
        let (id, first) = (instruction.id, instruction.id_at(0));
        let most = &mut self.most_decorations;
        match instruction.op {
            Op::Capability => {
                self.capabilities.insert(instruction.word(0));
            }
            Op::Extension => {
                self.extensions.insert(instruction.string_at(0));
            }
            Op::ExtInstImport => {
                self.sets.insert(id, ExtendedSet::named(&instruction.string_at(0)));
            }
            Op::Name => {
                self.names.insert(first.into(), position);
            }
            Op::MemberName => {
                self.names.insert((first, instruction.word(1)).into(), position);
            }
            Op::Decorate | Op::DecorateId | Op::DecorateString => {
                attach(&mut self.annotations, first.into(), position, most);
            }
            Op::MemberDecorate | Op::MemberDecorateString | Op::MemberDecorateIdEXT => {
                let member = (first, instruction.word(1)).into();
                attach(&mut self.annotations, member, position, most);
            }
            Op::GroupDecorate => {
                for &target in instruction.words_from(1) {
                    attach(&mut self.groups, Id(target).into(), first.0, most);
                }
            }
            Op::GroupMemberDecorate => {
                for &[target, member] in instruction.words_from(1).as_chunks().0 {
                    attach(&mut self.groups, (Id(target), member).into(), first.0, most);
                }
            }
            op if is_shareable(op) && self.is_plain(&instruction) => {
                self.reusable
                    .entry((op, instruction.ty, instruction.operands.clone()))
                    .or_insert(id);
            }
            _ => {}
        }
        if id.is_some() {
            self.defined.insert(id.0, (section, position));
        }
        self.sections[section as usize].push(instruction);
    }

    /// The most decorations, or groups, that any one target has.
    pub(super) fn most_decorations(&self) -> usize {
        self.most_decorations
    }

    /// The instruction that defines `id`, if it is global.
    #[inline]
    pub fn get(&self, id: Id) -> Option<&Instruction> {
        let &(section, position) = self.defined.get(id.0)?;
        self.section(section).get(position as usize)
    }

    /// The opcode that defines `id`; `Nop` if it is not global.
    pub fn op_of(&self, id: Id) -> Op {
        self.get(id).map_or(Op::Nop, |instruction| instruction.op)
    }

    /// Whether the module declares `capability`.
    pub fn has_capability(&self, capability: Capability) -> bool {
        self.capabilities.contains(&(capability as u32))
    }

    /// Declares `capability`, once.
    pub fn require_capability(&mut self, capability: Capability) {
        if !self.has_capability(capability) {
            self.push(Instruction::statement(Op::Capability, &[capability as u32]));
        }
    }

    /// Declares an extension, once.
    pub fn require_extension(&mut self, name: &str) {
        if !self.extensions.contains(name) {
            self.push(Instruction::statement(Op::Extension, &[]).with_string(name));
        }
    }

    /// Removes variables that no function uses, with their names, decorations and places in interfaces.
    pub(crate) fn remove_variables(&mut self, is_gone: impl Fn(Id) -> bool) {
        self.rebuild(|global| match global.op {
            Op::EntryPoint => {
                let interface = Vec::from_iter(global.operands.drain(global.after_string(2)..));
                global.operands.extend(interface.into_iter().filter(|&id| !is_gone(Id(id))));
                true
            }
            Op::Decorate | Op::Name => !is_gone(global.id_at(0)),
            _ => !is_gone(global.id),
        });
    }
}

fn attach(lists: &mut Attached, target: Decorated, item: u32, longest: &mut usize) {
    let list = lists.entry(target).or_default();
    list.push(item);
    *longest = list.len().max(*longest);
}

fn is_shareable(op: Op) -> bool {
    use Op::{Constant, ConstantComposite, ConstantFalse, ConstantNull, ConstantTrue};
    (op.is_type() && op != Op::TypeForwardPointer)
        || matches!(op, Constant | ConstantTrue | ConstantFalse | ConstantNull | ConstantComposite)
}
