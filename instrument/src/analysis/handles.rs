//! Recognises the types of handles, such as images and samplers, and of pointers to what a descriptor backs.

use spirv::{Decoration, Op, StorageClass};

use crate::module::{Globals, Id, Instruction};

/// Whether values of `ty` are handles of images, samplers and the like.
pub(crate) fn is_handle(globals: &Globals, ty: Id) -> bool {
    matches!(
        globals.op_of(ty),
        Op::TypeImage
            | Op::TypeSampler
            | Op::TypeSampledImage
            | Op::TypeAccelerationStructureKHR
            | Op::TypeTensorARM
    )
}

/// Whether values of `ty` are handles, or pointers to what descriptors back.
pub(crate) fn refers_to_descriptor(globals: &Globals, ty: Id) -> bool {
    use StorageClass::{Image, StorageBuffer, Uniform, UniformConstant};
    match globals.storage_class(ty) {
        Some(class) => matches!(class, Uniform | StorageBuffer | UniformConstant | Image),
        None => is_handle(globals, ty),
    }
}

pub(crate) fn is_descriptor_array(globals: &Globals, ty: &Instruction) -> bool {
    matches!(ty.op, Op::TypeArray | Op::TypeRuntimeArray)
        && (is_handle(globals, ty.id_at(0)) || is_block(globals, ty.id_at(0)))
}

pub(crate) fn is_block(globals: &Globals, ty: Id) -> bool {
    globals.op_of(ty) == Op::TypeStruct
        && (globals.is_decorated(ty, Decoration::Block)
            || globals.is_decorated(ty, Decoration::BufferBlock))
}
