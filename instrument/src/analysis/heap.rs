//! Follows pointers into descriptor heaps, up to where they are taken for a descriptor or for data.
//!
//! A heap has no variables, so each way in which one is indexed becomes a resource of its own.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{BuiltIn, Decoration, Op, StorageClass};

use super::{
    Chain, Context, Declared, HeapOffset, LaidOut, Offset, Path, Resource, ResourceKind, Root,
    Term, is_handle,
};
use crate::module::{Decorated, Id, Instruction};

/// Chains on chains that add up to more indices than this are not followed.
const MAX_TERMS: usize = 16;

#[derive(Clone)]
struct Pointer {
    heap: Id,
    pointee: LaidOut,
    offset: u32,
    terms: SmallVec<[Term; 2]>,
}

#[derive(Default)]
pub(crate) struct HeapPointers {
    pointers: FxHashMap<Id, Pointer>,
    numbers: FxHashMap<(Id, ResourceKind, HeapOffset), u32>,
}

impl HeapPointers {
    /// `None` if the module uses no heap directly, or the sizes of descriptors are not known.
    pub fn new(context: Context<'_>) -> Option<Self> {
        let is_heap = |variable: &&Instruction| {
            let built_in = context.globals.built_in(variable.id);
            variable.op == Op::UntypedVariableKHR
                && matches!(built_in, Some(BuiltIn::ResourceHeapEXT | BuiltIn::SamplerHeapEXT))
        };
        context.layouts.constants.descriptor_sizes?;
        let heaps = context.globals.declarations().filter(is_heap);
        let start =
            |heap| Pointer { heap, pointee: LaidOut::default(), offset: 0, terms: SmallVec::new() };
        let pointers: FxHashMap<_, _> = heaps.map(|heap| (heap.id, start(heap.id))).collect();
        (!pointers.is_empty()).then(|| Self { pointers, ..Self::default() })
    }

    /// The value that `instruction` shows to lead to a resource, and its path. New resources are added.
    pub fn follow(
        &mut self,
        context: Context<'_>,
        instruction: &Instruction,
        resources: &mut Vec<Resource>,
    ) -> Option<(Id, Path)> {
        let globals = context.globals;
        let from = |operand| self.pointers.get(&instruction.id_at(operand)).cloned();
        let (pointer, element, texel) = match instruction.op {
            Op::Load | Op::BufferPointerEXT => {
                let is_load = instruction.op == Op::Load;
                let element =
                    if is_load { instruction.ty } else { globals.pointee(instruction.ty) };
                (from(0)?, element, None)
            }
            Op::UntypedImageTexelPointerEXT => {
                (from(1)?, instruction.id_at(0), Some(instruction.id_at(2)))
            }
            op => {
                let pointer = match Chain::of(instruction) {
                    Some(chain) => from(chain.base)?.extended(context, &chain, instruction)?,
                    None if op == Op::CopyObject => from(0)?,
                    None => return None,
                };
                self.pointers.insert(instruction.id, pointer);
                return None;
            }
        };
        let Pointer { heap, pointee, offset, mut terms } = pointer;
        let is_in_sampler_heap = context.globals.built_in(heap) == Some(BuiltIn::SamplerHeapEXT);
        let mut number = |element, kind, at: HeapOffset, declared| {
            *self.numbers.entry((element, kind, at.clone())).or_insert_with(|| {
                let name = globals.name(element).or_else(|| globals.name(heap));
                resources.push(Resource {
                    variable: heap,
                    element,
                    name: name.unwrap_or_else(|| heap.to_string()),
                    set: u32::MAX,
                    binding: 0,
                    kind,
                    declared,
                    heap: Some(at),
                });
                resources.len() as u32 - 1
            })
        };
        if instruction.op == Op::Load && !is_handle(globals, element) {
            let at = HeapOffset { is_in_sampler_heap, is_data: true, ..HeapOffset::default() };
            let root =
                Root::Resource(number(Id::NONE, ResourceKind::UniformBuffer, at, Declared::One));
            let offset = Some(Offset { constant: offset.into(), terms });
            let path = Path { offset, pointee, ..Path::at(root, element) };
            return Some((instruction.id_at(0), path));
        }
        let kind = match (instruction.op, globals.storage_class(instruction.ty)) {
            (Op::BufferPointerEXT, Some(StorageClass::Uniform)) => ResourceKind::UniformBuffer,
            (Op::BufferPointerEXT, _) => ResourceKind::StorageBuffer,
            _ => ResourceKind::of(globals, StorageClass::UniformConstant, element)?,
        };
        let last = terms.pop();
        let terms = terms.iter().map(|term| (term.index, term.stride)).collect();
        let stride = last.map_or(0, |term| term.stride);
        let at = HeapOffset { is_in_sampler_heap, is_data: false, offset, terms, stride };
        let declared = last.map_or(Declared::One, |_| Declared::Unsized);
        let root = Root::Resource(number(element, kind, at, declared));
        let descriptor_index = last.map(|term| term.index);
        Some((instruction.id, Path { descriptor_index, texel, ..Path::at(root, element) }))
    }
}

impl Pointer {
    fn extended(
        mut self,
        context: Context<'_>,
        chain: &Chain,
        instruction: &Instruction,
    ) -> Option<Self> {
        let Context { globals, layouts, .. } = context;
        // Sizes of descriptors are constants of the device, so layouts in a heap may be given by ids.
        let given = |target: Decorated, literal, by_id| {
            let by_id = || layouts.constants.u32(Id(globals.decoration(target, by_id)?));
            globals.decoration(target, literal).or_else(by_id)
        };
        let stride_of =
            |ty: Id| given(ty.into(), Decoration::ArrayStride, Decoration::ArrayStrideIdEXT);
        if chain.base == 1 && self.pointee.ty != instruction.id_at(0) {
            self.pointee = instruction.id_at(0).into();
        }
        // A step may go backwards, which the checks of descriptors do not allow for.
        if chain.steps {
            return None;
        }
        for index in instruction.ids_from(chain.base + 1) {
            let ty = globals.get(self.pointee.ty)?;
            if ty.op == Op::TypeStruct {
                let number = layouts.constants.u32(index)?;
                let offset =
                    given((ty.id, number).into(), Decoration::Offset, Decoration::OffsetIdEXT)?;
                self.offset = self.offset.checked_add(offset)?;
                let member = layouts.member(globals, ty.id, number).map(|(member, _)| member);
                self.pointee = member.unwrap_or(ty.id_at(number as usize).into());
            } else {
                let elements =
                    layouts.elements(globals, self.pointee).map(|e| (e.element, e.stride));
                let (element, stride) =
                    elements.or_else(|| Some((ty.id_at(0).into(), stride_of(ty.id)?)))?;
                self.terms.push(Term { index, stride, is_step: false });
                self.pointee = element;
            }
        }
        (self.terms.len() <= MAX_TERMS).then_some(self)
    }
}
