//! What shaders do under descriptor buffers and heaps to find their record and their descriptors.

use spirv::{Decoration, Op, StorageClass};

use super::Emitter;
use crate::module::Id;

impl Emitter<'_> {
    /// A word of push data or of the shader record, through a block that the layer maps onto it.
    /// So the shader's own blocks stay as they are.
    pub fn mapped_word(&mut self, binding: u32) -> Id {
        let (uint, globals) = (self.code.uint, &mut *self.code.globals);
        let variable = *self.mapped.entry(binding).or_insert_with(|| {
            let block = globals.declare(Op::TypeStruct, Id::NONE, &[uint.0]);
            globals.decorate(block, Decoration::Block, &[]);
            globals.decorate((block, 0), Decoration::Offset, &[0]);
            let variable = globals.variable(StorageClass::Uniform, block);
            globals.decorate(
                variable,
                Decoration::DescriptorSet,
                &[self.options.descriptor_set.wrapping_add(1)],
            );
            globals.decorate(variable, Decoration::Binding, &[binding]);
            variable
        });
        let (ty, first) = (globals.pointer_type(StorageClass::Uniform, uint), globals.uint(0));
        let pointer = self.code.op(Op::AccessChain, ty, &[variable.0, first.0]);
        self.code.load(uint, pointer)
    }

    /// Makes the helpers' buffers those of the record at `address`.
    pub fn follow_route(&mut self, address: [Id; 2]) {
        let void = self.code.globals.void_type();
        self.call_helper(void, "vksan_follow_route", &address);
        // Linking them by name lets the last pass find them.
        for name in [
            "vksan_chunk_address",
            "vksan_tables_address",
            "vksan_print_address",
            "vksan_any_address",
        ] {
            self.helper(name);
        }
    }
}
