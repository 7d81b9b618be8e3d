//! The instructions that really use memory or a descriptor, and how.

use serde::Serialize;
use smallvec::{SmallVec, smallvec};
use spirv::{CooperativeMatrixLayout, Op, StorageClass};

use super::{Chain, Context, LaidOut, Path, Root, Term, Trace, is_handle, refers_to_descriptor};
use crate::module::grammar::{is_between, is_extended};
use crate::module::{Globals, Id, Instruction};

/// What an access does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AccessKind {
    /// Reads memory.
    Read,
    /// Writes memory.
    Write,
    /// Is an atomic operation, on memory or on a texel.
    Atomic,
    /// Samples, fetches or reads texels.
    ImageRead,
    /// Writes a texel.
    ImageWrite,
    /// Needs the descriptor, but no memory that it names: a query, a sampler, a trace.
    #[default]
    Use,
}

/// What an access touches, from its pointer on.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    /// Nothing that has an offset.
    Nothing,
    /// One value.
    Value(LaidOut),
    /// A cooperative matrix: `size` bytes at the far end of `rows`.
    CooperativeMatrix {
        /// The distance from the first row to the last.
        rows: Term,
        /// The bytes of one row.
        size: u64,
        /// The bytes that each step of the stride stands for.
        unit: u32,
    },
    /// As many bytes as this value says.
    Bytes(Id),
    /// The texel at this coordinate.
    Texel(Id),
    /// Memory that vksan cannot measure.
    Unknown,
}

/// One use of one pointer or handle by one instruction.
#[derive(Clone, Debug)]
pub struct Access {
    /// The pointer or the handle.
    pub through: Id,
    /// Where that leads. `None` if it could not be followed.
    pub path: Option<Path>,
    /// What is done there.
    pub kind: AccessKind,
    /// How much is touched.
    pub extent: Extent,
}

/// Those of one instruction.
pub type Accesses = SmallVec<[Access; 2]>;

impl Trace {
    /// The accesses of `instruction` to descriptors and device addresses.
    pub fn accesses(&self, context: Context<'_>, instruction: &Instruction) -> Accesses {
        self.accesses_to(context, instruction, false)
    }

    /// The accesses of `instruction` to shared memory. Each path begins at the pointer itself.
    pub(crate) fn shared_accesses(
        &self,
        context: Context<'_>,
        instruction: &Instruction,
    ) -> Accesses {
        self.accesses_to(context, instruction, true)
    }

    #[inline]
    fn accesses_to(
        &self,
        context: Context<'_>,
        instruction: &Instruction,
        is_shared: bool,
    ) -> Accesses {
        use AccessKind::{Atomic, Read, Use, Write};
        let operand = |index| instruction.id_at(index);
        let memory = |index, kind, ty: Id| {
            self.through_pointer(context, (operand(index), is_shared), kind, |path| {
                match path.texel {
                    Some(coordinate) => Extent::Texel(coordinate),
                    None if path.pointee.ty == ty || !ty.is_some() => Extent::Value(path.pointee),
                    None => Extent::Value(ty.into()),
                }
            })
        };
        let pointer = |index, kind, extent| {
            self.through_pointer(context, (operand(index), is_shared), kind, |_| extent)
        };
        let found = match instruction.op {
            Op::Load if is_handle(context.globals, instruction.ty) => None,
            Op::Load => memory(0, Read, instruction.ty),
            Op::Store => memory(0, Write, context.type_of(operand(1))),
            Op::AtomicStore => memory(0, Atomic, context.type_of(operand(3))),
            op if is_atomic(op) => memory(0, Atomic, instruction.ty),
            Op::CopyMemory => {
                let ty = copied_type(context, instruction);
                return memory(1, Read, ty).into_iter().chain(memory(0, Write, ty)).collect();
            }
            Op::CopyMemorySized => {
                let size = Extent::Bytes(operand(2));
                return pointer(1, Read, size).into_iter().chain(pointer(0, Write, size)).collect();
            }
            Op::ArrayLength => pointer(0, Use, Extent::Nothing),
            Op::UntypedArrayLengthKHR => pointer(1, Use, Extent::Nothing),
            Op::CooperativeMatrixLoadKHR => pointer(0, Read, matrix_extent(context, instruction)),
            Op::CooperativeMatrixStoreKHR => pointer(0, Write, matrix_extent(context, instruction)),
            Op::CooperativeMatrixLoadNV
            | Op::CooperativeMatrixLoadTensorNV
            | Op::CooperativeVectorLoadNV => pointer(0, Read, Extent::Unknown),
            Op::CooperativeMatrixStoreNV
            | Op::CooperativeMatrixStoreTensorNV
            | Op::CooperativeVectorStoreNV
            | Op::CooperativeVectorOuterProductAccumulateNV
            | Op::CooperativeVectorReduceSumAccumulateNV => pointer(0, Write, Extent::Unknown),
            Op::CooperativeVectorMatrixMulNV | Op::CooperativeVectorMatrixMulAddNV => {
                pointer(2, Read, Extent::Unknown)
            }
            // `modf` and `frexp` write their second result through a pointer.
            Op::ExtInst
                if instruction.operands.len() == 4 && !context.globals.is_debug(instruction) =>
            {
                memory(3, Write, Id::NONE)
            }
            _ if !is_shared && may_use_handles(instruction) => {
                return self.through_handles(context, instruction);
            }
            _ => None,
        };
        found.into_iter().collect()
    }

    fn through_pointer(
        &self,
        context: Context<'_>,
        (pointer, is_shared): (Id, bool),
        kind: AccessKind,
        extent: impl FnOnce(&Path) -> Extent,
    ) -> Option<Access> {
        let ty = context.type_of(pointer);
        let path = match context.globals.storage_class(ty)? {
            StorageClass::Workgroup if is_shared => {
                Some(Path::at(Root::Join(pointer), context.globals.pointee(ty)))
            }
            _ if is_shared => return None,
            StorageClass::PhysicalStorageBuffer => Some(match self.path(pointer) {
                Some(path) => path.clone(),
                None => Path::at(Root::Address(pointer), context.globals.pointee(ty)),
            }),
            // Loading handles uses none of them, but a heap may hold plain data too.
            StorageClass::UniformConstant => {
                let is_in_heap = |path: &&Path| matches!(path.root, Root::Resource(number) if self.resources[number as usize].heap.is_some());
                Some(self.path(pointer).filter(is_in_heap)?.clone())
            }
            _ if refers_to_descriptor(context.globals, ty) => self.path(pointer).cloned(),
            _ => return None,
        };
        let extent = path.as_ref().map_or(Extent::Unknown, extent);
        Some(Access { through: pointer, path, kind, extent })
    }

    fn through_handles(&self, context: Context<'_>, instruction: &Instruction) -> Accesses {
        let coordinate = Extent::Texel(instruction.id_at(1));
        let (kind, extent) = match instruction.op {
            Op::ImageFetch | Op::ImageRead | Op::ImageSparseFetch | Op::ImageSparseRead => {
                (AccessKind::ImageRead, coordinate)
            }
            Op::ImageWrite => (AccessKind::ImageWrite, coordinate),
            Op::ImageQuerySize
            | Op::ImageQuerySizeLod
            | Op::ImageQueryLod
            | Op::ImageQueryLevels
            | Op::ImageQuerySamples => (AccessKind::Use, Extent::Nothing),
            _ => (AccessKind::ImageRead, Extent::Nothing),
        };
        let mut accesses = smallvec![];
        instruction.for_each_id(|_, handle| {
            let ty = context.type_of(handle);
            if !is_handle(context.globals, ty) {
                return;
            }
            let path = self.path(handle).cloned();
            let is_structure = context.globals.op_of(ty) == Op::TypeAccelerationStructureKHR;
            // One made from an address needs no descriptor.
            if is_structure && path.is_none() {
                return;
            }
            let sampler = path.as_ref().and_then(|path| path.sampler);
            let kind = if is_structure { AccessKind::Use } else { kind };
            accesses.push(Access { through: handle, path, kind, extent });
            if let Some(sampler) = sampler {
                let (path, kind, extent) =
                    (self.path(sampler).cloned(), AccessKind::Use, Extent::Nothing);
                accesses.push(Access { through: sampler, path, kind, extent });
            }
        });
        accesses
    }
}

/// The type that an `OpCopyMemory` moves; one of its pointers may be untyped.
pub(crate) fn copied_type(context: Context<'_>, copy: &Instruction) -> Id {
    let pointee = |index| context.globals.pointee(context.type_of(copy.id_at(index)));
    Some(pointee(0)).filter(|ty| ty.is_some()).unwrap_or_else(|| pointee(1))
}

pub(crate) fn is_atomic(op: Op) -> bool {
    is_between(op, Op::AtomicLoad, Op::AtomicXor)
        || matches!(op, Op::AtomicFAddEXT | Op::AtomicFMinEXT | Op::AtomicFMaxEXT)
}

/// Whether `op` neither uses a pointer or a handle nor lets several meet. Most code is like that.
pub(crate) fn is_inert(op: Op) -> bool {
    (is_between(op, Op::ConvertFToU, Op::FwidthCoarse) && op != Op::Select)
        || is_between(op, Op::VectorExtractDynamic, Op::Transpose)
        || is_between(op, Op::LoopMerge, Op::Switch)
        || matches!(op, Op::Line | Op::Variable | Op::AccessChain | Op::SampledImage | Op::Image)
}

/// Any instruction that is given a handle uses it, but for those that only pass it on.
fn may_use_handles(instruction: &Instruction) -> bool {
    let op = instruction.op;
    let passes_on = matches!(op, Op::Select | Op::Phi | Op::FunctionCall | Op::ReturnValue);
    !is_inert(op) && !is_extended(op) && !passes_on && Chain::of(instruction).is_none()
}

/// The type of the matrix that a load or a store moves, and which operand is its layout. The stride, in pointees, follows that.
pub(crate) fn moved_matrix(context: Context<'_>, instruction: &Instruction) -> (Id, usize) {
    let is_load = instruction.op == Op::CooperativeMatrixLoadKHR;
    if is_load { (instruction.ty, 1) } else { (context.type_of(instruction.id_at(1)), 2) }
}

fn matrix_extent(context: Context<'_>, instruction: &Instruction) -> Extent {
    let (globals, (matrix, layout)) = (context.globals, moved_matrix(context, instruction));
    let measure = || {
        let ty = globals.get(matrix)?;
        let (rows, columns) = (context.constant(ty.id_at(2))?, context.constant(ty.id_at(3))?);
        let order = context.constant(instruction.id_at(layout))?;
        let (lines, length) = match CooperativeMatrixLayout::from_u32(order)? {
            CooperativeMatrixLayout::RowMajorKHR => (rows, columns),
            CooperativeMatrixLayout::ColumnMajorKHR => (columns, rows),
            _ => return None,
        };
        let component = context.size_of(ty.id_at(0))?;
        let pointee = globals.pointee(context.type_of(instruction.id_at(0)));
        let unit = if pointee.is_some() { context.size_of(pointee)? } else { component };
        let stride = unit.checked_mul(lines.checked_sub(1)?.into())?.try_into().ok()?;
        let index = Some(instruction.id_at(layout + 1)).filter(|id| id.is_some())?;
        let size = component.checked_mul(length.into())?;
        let rows = Term { index, stride, is_step: false };
        Some(Extent::CooperativeMatrix { rows, size, unit: unit.try_into().ok()? })
    };
    measure().unwrap_or(Extent::Unknown)
}

/// Whether `instruction` is sure to write to no memory, and to hand no pointer on to what may.
pub(crate) fn only_reads(globals: &Globals, instruction: &Instruction) -> bool {
    let makes_pointer = Chain::of(instruction).is_some();
    instruction.op == Op::Load
        || is_inert(instruction.op)
        || makes_pointer
        || globals.is_debug(instruction)
}
