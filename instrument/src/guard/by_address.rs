//! The last pass, which turns the helpers' bindings into physical pointers.
//!
//! The extras are always reached in that way. Under descriptor buffers and heaps all bindings are, since the reserved
//! set cannot be bound. The shader is then pushed the address of its record, which holds the other addresses.
//! If that address overwrites some of the shader's own push constants, their block becomes a pointer to a copy.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::{AddressingModel, Capability, Decoration, MemoryAccess, Op, StorageClass};
use vksan_glsl_helpers::layout::{BINDING_RECORDS, ROUTE_PUSHED};

use super::ADDRESS_VARIABLES;
use crate::Error;
use crate::analysis::{Chain, is_atomic};
use crate::model::Word;
use crate::module::{Globals, Id, Instruction, Module, Version};

const PHYSICAL: StorageClass = StorageClass::PhysicalStorageBuffer;

/// Where a variable has gone.
#[derive(Clone, Copy)]
enum Home {
    /// To the address that this private variable holds.
    Address(Id),
    /// To this offset in the record's copy of the push constants.
    Pushed(u32),
}

struct Mover<'g> {
    globals: &'g mut Globals,
    homes: FxHashMap<Id, Home>,
    /// The private variable with the record's address.
    record: Id,
    /// The pointers that were made from moved variables.
    moved: FxHashSet<Id>,
    code: Vec<Instruction>,
}

/// Moves the variables of `set` that have an address, and the `displaced` ones. Returns the words that the layer must map.
pub(crate) fn by_address(
    module: &mut Module,
    set: u32,
    displaced: &[(Id, u32)],
) -> Result<Vec<Word>, Error> {
    let Module { globals, functions, .. } = module;
    let known = &*globals;
    let variables = || known.declarations().filter(|d| d.op == Op::Variable);
    // The last of a name is the helpers', even if the shader has one too.
    let named = |name: &str| {
        variables()
            .rfind(|variable| known.name(variable.id).as_deref() == Some(name))
            .map(|variable| variable.id)
    };
    let holders =
        ADDRESS_VARIABLES.iter().filter_map(|&(binding, name)| Some((binding, named(name)?)));
    let holders = FxHashMap::from_iter(holders);
    let record = holders.get(&BINDING_RECORDS).copied().unwrap_or_default();
    let in_set = |set| {
        let is_in_set = move |it: &&Instruction| {
            known.decoration(it.id, Decoration::DescriptorSet) == Some(set)
        };
        variables()
            .filter(is_in_set)
            .filter_map(|it| Some((it, known.decoration(it.id, Decoration::Binding)?)))
    };
    let words = in_set(set.wrapping_add(1)).map(|(_, binding)| Word::of_binding(binding)).collect();
    let moving =
        || in_set(set).filter_map(|(variable, binding)| Some((variable, *holders.get(&binding)?)));
    let own: FxHashMap<_, _> =
        moving().map(|(variable, _)| (variable.id, known.variable_type(variable))).collect();
    let homes = moving().map(|(variable, holder)| (variable.id, Home::Address(holder)));
    let homes = homes
        .chain(displaced.iter().map(|&(variable, offset)| (variable, Home::Pushed(offset))))
        .collect();

    let mut mover = Mover { globals, homes, record, moved: Default::default(), code: Vec::new() };
    for block in functions.iter_mut().flat_map(|function| &mut function.blocks) {
        for instruction in std::mem::take(&mut block.body) {
            mover.instruction(instruction)?;
        }
        block.body = std::mem::take(&mut mover.code);
    }

    globals.require_capability(Capability::PhysicalStorageBufferAddresses);
    if globals.version() < Version(1, 5) {
        globals.require_extension("SPV_KHR_physical_storage_buffer");
    }
    globals.remove_variables(|id| own.contains_key(&id));
    globals.rebuild(|global| {
        match global.op {
            Op::MemoryModel => global.operands[0] = AddressingModel::PhysicalStorageBuffer64 as u32,
            Op::Decorate
                if global.word(1) == Decoration::BufferBlock as u32
                    && own.values().any(|&ty| ty == global.id_at(0)) =>
            {
                global.operands[1] = Decoration::Block as u32;
            }
            _ => {}
        }
        true
    });
    Ok(words)
}

impl Mover<'_> {
    fn instruction(&mut self, mut instruction: Instruction) -> Result<(), Error> {
        let mut pointer = None;
        if !self.globals.is_debug(&instruction) {
            instruction.for_each_id(|at, id| {
                if self.homes.contains_key(&id) || self.moved.contains(&id) {
                    pointer = Some(at);
                }
            });
        }
        if let Some(at) = pointer {
            if let Some(&home) = self.homes.get(&instruction.id_at(at)) {
                instruction.operands[at] = self.pointer_to(instruction.id_at(at), home).0;
            }
            match instruction.op {
                Op::Load => {
                    align(&mut instruction.operands, 1, widest_scalar(self.globals, instruction.ty))
                }
                // Only the helpers write, and only words.
                Op::Store => align(&mut instruction.operands, 2, 4),
                op if is_atomic(op) => {}
                op if op == Op::CopyObject || Chain::of(&instruction).is_some() => {
                    instruction.ty = self.physical(instruction.ty);
                    self.moved.insert(instruction.id);
                }
                _ => return Err(Error::PushConstantsFull),
            }
        }
        self.code.push(instruction);
        Ok(())
    }

    /// The pointer type `ty`, in physical storage.
    fn physical(&mut self, ty: Id) -> Id {
        match self.globals.pointee(ty) {
            Id::NONE => {
                self.globals.intern(Op::TypeUntypedPointerKHR, Id::NONE, &[PHYSICAL as u32])
            }
            pointee => self.globals.pointer_type(PHYSICAL, pointee),
        }
    }

    fn pointer_to(&mut self, variable: Id, home: Home) -> Id {
        let uint = self.globals.uint_type();
        let pair = self.globals.vector_type(uint, 2);
        let address = match home {
            Home::Address(holder) => self.op(Op::Load, pair, &[holder.0]),
            Home::Pushed(offset) => {
                let record = self.op(Op::Load, pair, &[self.record.0]);
                let at = self.globals.uint(4 * ROUTE_PUSHED);
                let (at, ty) = (self.plus(record, at), self.globals.pointer_type(PHYSICAL, uint));
                let pointer = self.op(Op::Bitcast, ty, &[at.0]);
                let distance =
                    self.op(Op::Load, uint, &[pointer.0, MemoryAccess::ALIGNED.bits(), 4]);
                let (copy, offset) = (self.plus(record, distance), self.globals.uint(offset));
                self.plus(copy, offset)
            }
        };
        let ty = self.physical(self.globals.get(variable).map_or(Id::NONE, |variable| variable.ty));
        // A pointer to numbers that are only loaded and stored cannot be the result of a cast.
        if matches!(home, Home::Pushed(_)) && self.globals.has_capability(Capability::Int64) {
            let long = self.globals.intern(Op::TypeInt, Id::NONE, &[64, 0]);
            let address = self.op(Op::Bitcast, long, &[address.0]);
            return self.op(Op::ConvertUToPtr, ty, &[address.0]);
        }
        self.op(Op::Bitcast, ty, &[address.0])
    }

    fn plus(&mut self, address: Id, bytes: Id) -> Id {
        let (uint, boolean) = (self.globals.uint_type(), self.globals.bool_type());
        let (pair, [zero, one]) =
            (self.globals.vector_type(uint, 2), [0, 1].map(|n| self.globals.uint(n)));
        let [low, high] =
            [0, 1].map(|half| self.op(Op::CompositeExtract, uint, &[address.0, half]));
        let low = self.op(Op::IAdd, uint, &[low.0, bytes.0]);
        let carries = self.op(Op::ULessThan, boolean, &[low.0, bytes.0]);
        let carry = self.op(Op::Select, uint, &[carries.0, one.0, zero.0]);
        let high = self.op(Op::IAdd, uint, &[high.0, carry.0]);
        self.op(Op::CompositeConstruct, pair, &[low.0, high.0])
    }

    fn op(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.globals.fresh_id();
        self.code.push(Instruction::new(op, ty, id, operands));
        id
    }
}

/// Adds `Aligned` to the memory operands that begin at `mask`, since physical pointers need it.
fn align(operands: &mut SmallVec<[u32; 4]>, mask: usize, alignment: u32) {
    let aligned = MemoryAccess::ALIGNED.bits();
    operands.resize(operands.len().max(mask + 1), 0);
    if operands[mask] & aligned == 0 {
        operands[mask] |= aligned;
        operands.insert(mask + 1, alignment);
    }
}

/// The size of the widest scalar in `ty`.
fn widest_scalar(globals: &Globals, ty: Id) -> u32 {
    let (mut seen, mut work, mut widest) = (FxHashSet::default(), vec![ty], 1);
    while let Some(ty) = work.pop() {
        let Some(ty) = globals.get(ty).filter(|_| seen.insert(ty)) else { continue };
        match ty.op {
            Op::TypeInt | Op::TypeFloat => widest = widest.max(ty.word(0) / 8),
            Op::TypePointer | Op::TypeUntypedPointerKHR => widest = widest.max(8),
            Op::TypeStruct => work.extend(ty.ids_from(0)),
            _ => work.push(ty.id_at(0)),
        }
    }
    widest
}
