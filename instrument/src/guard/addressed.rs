//! How a shader finds its record and reads push data under descriptor buffers and heaps.

use spirv::{Decoration, Op, StorageClass};

use super::Emitter;
use crate::module::Id;

/// The helpers' variables that hold the addresses of the record, the tables, the print buffer and any other memory.
pub(crate) const ADDRESS_VARIABLES: [&str; 4] =
    ["vksan_chunk_address", "vksan_tables_address", "vksan_print_address", "vksan_any_address"];

impl Emitter<'_> {
    /// A word of push data or of the shader record, through a block that the layer maps onto it.
    /// So the shader's own blocks stay as they are.
    pub fn mapped_word(&mut self, binding: u32) -> Id {
        let (uint, globals) = (self.code.uint, &mut *self.code.globals);
        let set = self.options.descriptor_set.wrapping_add(1);
        let variable = *self.mapped.entry(binding).or_insert_with(|| {
            let block = globals.declare(Op::TypeStruct, Id::NONE, &[uint.0]);
            globals.decorate(block, Decoration::Block, &[]);
            globals.decorate((block, 0), Decoration::Offset, &[0]);
            let variable = globals.variable(StorageClass::Uniform, block);
            globals.decorate(variable, Decoration::DescriptorSet, &[set]);
            globals.decorate(variable, Decoration::Binding, &[binding]);
            variable
        });
        let pointer = self.code.member((StorageClass::Uniform, uint), variable, 0);
        self.code.load(uint, pointer)
    }

    /// Makes the helpers' buffers those of the record at `address`.
    pub fn follow_route(&mut self, address: [Id; 2]) {
        self.run_helper("vksan_follow_route", &address);
        // Linking them by name lets the last pass find them.
        ADDRESS_VARIABLES.into_iter().for_each(|name| _ = self.helper(name));
    }
}
