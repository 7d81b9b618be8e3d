//! The sections before the functions, and the table of types and constants.
//!
//! Declarations and annotations are only ever appended, so the indexes into
//! them stay true.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::{Capability, Decoration, GlslStd450Op, Op, StorageClass};

use super::MAX_ID_BOUND;
use super::instruction::{Id, Instruction, decode_string};
use crate::dense_map::DenseMap;

/// The number of `DebugLine` in [`ExtendedSet::ShaderDebugInfo`].
pub(crate) const DEBUG_LINE: u32 = 103;

/// A version of SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u8, pub u8);

/// The parts of a module before its functions, in order.
#[allow(missing_docs, reason = "named as in the logical layout")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    Sources,
    Names,
    Processes,
    Annotations,
    /// Types, constants and global variables.
    Declarations,
}

impl Section {
    /// The section for `op`, unless it is one that functions may hold.
    pub fn of(op: Op) -> Option<Self> {
        Some(match op {
            Op::Capability => Self::Capabilities,
            Op::Extension => Self::Extensions,
            Op::ExtInstImport => Self::Imports,
            Op::MemoryModel | Op::SamplerImageAddressingModeNV => Self::MemoryModel,
            Op::EntryPoint => Self::EntryPoints,
            Op::ExecutionMode | Op::ExecutionModeId => Self::ExecutionModes,
            Op::String | Op::Source | Op::SourceContinued | Op::SourceExtension => Self::Sources,
            Op::Name | Op::MemberName => Self::Names,
            Op::ModuleProcessed => Self::Processes,
            Op::ConstantStringAMDX | Op::SpecConstantStringAMDX => Self::Declarations,
            _ if op.is_annotation() => Self::Annotations,
            _ if op.is_type() || op.is_constant() => Self::Declarations,
            _ => return None,
        })
    }
}

/// The extended instruction sets that vksan tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtendedSet {
    /// `NonSemantic.Shader.DebugInfo.100`, whose numbers are ids of constants.
    ShaderDebugInfo,
    /// `OpenCL.DebugInfo.100`, whose numbers are literals.
    OpenClDebugInfo,
    /// `DebugInfo`, the forerunner of both.
    DebugInfo,
    /// `NonSemantic.DebugPrintf`.
    DebugPrintf,
    /// Any other set that a driver may ignore.
    OtherNonSemantic,
    /// `GLSL.std.450`.
    Glsl,
    /// Any other set that computes something.
    Semantic,
}

impl ExtendedSet {
    fn named(name: &str) -> Self {
        match name {
            "OpenCL.DebugInfo.100" => Self::OpenClDebugInfo,
            "GLSL.std.450" => Self::Glsl,
            "DebugInfo" => Self::DebugInfo,
            "NonSemantic.DebugPrintf" => Self::DebugPrintf,
            _ if name.starts_with("NonSemantic.Shader.DebugInfo.") => Self::ShaderDebugInfo,
            _ if name.starts_with("NonSemantic.") => Self::OtherNonSemantic,
            _ => Self::Semantic,
        }
    }

    /// Whether its instructions compute something.
    pub fn is_semantic(self) -> bool {
        matches!(self, Self::Glsl | Self::Semantic)
    }

    /// Whether it is one of the three sets of debug information.
    pub fn is_debug_info(self) -> bool {
        matches!(self, Self::ShaderDebugInfo | Self::OpenClDebugInfo | Self::DebugInfo)
    }
}

/// What a decoration or a name is on: an id, or one member of a struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decorated(pub Id, pub Option<u32>);

impl From<Id> for Decorated {
    fn from(id: Id) -> Self {
        Self(id, None)
    }
}

impl From<(Id, u32)> for Decorated {
    fn from((id, member): (Id, u32)) -> Self {
        Self(id, Some(member))
    }
}

/// A longer debug name is cut, because it is copied to wherever it is used.
const MAX_NAME_WORDS: usize = 256;

type Attached = FxHashMap<Decorated, SmallVec<[u32; 4]>>;
type Shape = (Op, Id, SmallVec<[u32; 4]>);

/// Everything before the first function.
#[derive(Clone, Debug)]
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
    reusable: FxHashMap<Shape, Id>,
    /// A quicker way to the constants that guards ask for most.
    uints: FxHashMap<u32, Id>,
}

impl Globals {
    pub(super) fn new(header: [u32; 5]) -> Self {
        Self {
            header,
            sections: Default::default(),
            defined: DenseMap::new(header[3].min(MAX_ID_BOUND)),
            sets: Default::default(),
            names: Default::default(),
            annotations: Default::default(),
            groups: Default::default(),
            most_decorations: 0,
            capabilities: Default::default(),
            extensions: Default::default(),
            reusable: Default::default(),
            uints: Default::default(),
        }
    }

    pub(super) fn header(&self) -> [u32; 5] {
        self.header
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

    /// An id that nothing has yet.
    pub fn fresh_id(&mut self) -> Id {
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
        let section = Section::of(instruction.op).unwrap_or(Section::Declarations);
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

    /// Whether nothing but its operands tells `declaration` from another.
    fn is_plain(&self, declaration: &Instruction) -> bool {
        let id = declaration.id;
        let bare = |target: Decorated| self.decorations(target).next().is_none();
        match declaration.op {
            // SPIR-V forbids a second one of these, whatever is on the first.
            Op::TypeVoid | Op::TypeBool | Op::TypeInt | Op::TypeFloat | Op::TypeVector => true,
            Op::TypeStruct => {
                let mut members = 0..declaration.operands.len() as u32;
                bare(id.into()) && members.all(|member| bare((id, member).into()))
            }
            _ => bare(id.into()),
        }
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

    /// The set that `instruction` is from, if it is an extended instruction.
    pub fn extended_set(&self, instruction: &Instruction) -> Option<ExtendedSet> {
        super::grammar::is_extended(instruction.op)
            .then(|| self.sets.get(&instruction.id_at(0)).copied())?
    }

    /// The function of `GLSL.std.450` that `instruction` is.
    pub fn glsl_op(&self, instruction: &Instruction) -> Option<GlslStd450Op> {
        (self.extended_set(instruction)? == ExtendedSet::Glsl)
            .then(|| GlslStd450Op::from_u32(instruction.word(1)))?
    }

    /// Whether `instruction` only describes the program, and computes nothing.
    pub fn is_debug(&self, instruction: &Instruction) -> bool {
        matches!(instruction.op, Op::Line | Op::NoLine)
            || self.extended_set(instruction).is_some_and(|set| !set.is_semantic())
    }

    /// Whether `instruction` gives a source line to those after it.
    pub fn is_line(&self, instruction: &Instruction) -> bool {
        instruction.op == Op::Line
            || (self.extended_set(instruction) == Some(ExtendedSet::ShaderDebugInfo)
                && instruction.word(1) == DEBUG_LINE)
    }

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

    /// The id of an extended instruction set, which is imported if need be.
    pub fn import(&mut self, name: &str) -> Id {
        if let Some(import) = self.section(Section::Imports).iter().find(|i| i.string_at(0) == name)
        {
            return import.id;
        }
        let id = self.fresh_id();
        self.push(Instruction::new(Op::ExtInstImport, Id::NONE, id, &[]).with_string(name));
        id
    }

    /// An undecorated type or constant: the module's own if it has one, else a new one.
    pub fn intern(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        if let Some(&id) = self.reusable.get(&(op, ty, SmallVec::from_slice(operands))) {
            return id;
        }
        let id = self.fresh_id();
        self.push(Instruction::new(op, ty, id, operands));
        id
    }

    /// A new declaration that [`Self::intern`] never hands out, so it may be decorated.
    pub fn declare(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.fresh_id();
        let declarations = &mut self.sections[Section::Declarations as usize];
        self.defined.insert(id.0, (Section::Declarations, declarations.len() as u32));
        declarations.push(Instruction::new(op, ty, id, operands));
        id
    }

    /// `OpTypeVoid`.
    pub fn void_type(&mut self) -> Id {
        self.intern(Op::TypeVoid, Id::NONE, &[])
    }

    /// `OpTypeBool`.
    pub fn bool_type(&mut self) -> Id {
        self.intern(Op::TypeBool, Id::NONE, &[])
    }

    /// The unsigned integer of 32 bits.
    pub fn uint_type(&mut self) -> Id {
        self.intern(Op::TypeInt, Id::NONE, &[32, 0])
    }

    /// The float of 32 bits.
    pub fn float_type(&mut self) -> Id {
        self.intern(Op::TypeFloat, Id::NONE, &[32])
    }

    /// A vector of `count` components; the component itself for a count of one.
    pub fn vector_type(&mut self, component: Id, count: u32) -> Id {
        if count == 1 {
            component
        } else {
            self.intern(Op::TypeVector, Id::NONE, &[component.0, count])
        }
    }

    /// A pointer type.
    pub fn pointer_type(&mut self, class: StorageClass, pointee: Id) -> Id {
        self.intern(Op::TypePointer, Id::NONE, &[class as u32, pointee.0])
    }

    /// An unsigned constant of 32 bits.
    pub fn uint(&mut self, value: u32) -> Id {
        if let Some(&id) = self.uints.get(&value) {
            return id;
        }
        let ty = self.uint_type();
        let id = self.intern(Op::Constant, ty, &[value]);
        self.uints.insert(value, id);
        id
    }

    /// A boolean constant.
    pub fn boolean(&mut self, value: bool) -> Id {
        let ty = self.bool_type();
        self.intern(if value { Op::ConstantTrue } else { Op::ConstantFalse }, ty, &[])
    }

    /// A new global variable.
    pub fn variable(&mut self, class: StorageClass, ty: Id) -> Id {
        let pointer = self.pointer_type(class, ty);
        self.declare(Op::Variable, pointer, &[class as u32])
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

    /// The storage class of a pointer type, typed or not.
    pub fn storage_class(&self, pointer_type: Id) -> Option<StorageClass> {
        let ty = self.get(pointer_type)?;
        matches!(ty.op, Op::TypePointer | Op::TypeUntypedPointerKHR)
            .then(|| StorageClass::from_u32(ty.word(0)))?
    }

    /// What a typed pointer type points to, else [`Id::NONE`].
    pub fn pointee(&self, pointer_type: Id) -> Id {
        self.get(pointer_type)
            .filter(|ty| ty.op == Op::TypePointer)
            .map_or(Id::NONE, |ty| ty.id_at(1))
    }

    /// The type of what a variable holds, typed or not.
    pub fn variable_type(&self, variable: &Instruction) -> Id {
        match variable.op {
            Op::UntypedVariableKHR => variable.id_at(1),
            _ => self.pointee(variable.ty),
        }
    }
}

fn attach(lists: &mut Attached, target: Decorated, item: u32, longest: &mut usize) {
    let list = lists.entry(target).or_default();
    list.push(item);
    *longest = list.len().max(*longest);
}

fn is_shareable(op: Op) -> bool {
    (op.is_type() && op != Op::TypeForwardPointer)
        || matches!(
            op,
            Op::Constant
                | Op::ConstantTrue
                | Op::ConstantFalse
                | Op::ConstantNull
                | Op::ConstantComposite
        )
}
