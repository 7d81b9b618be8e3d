//! How a shader finds its record and reads push data under descriptor buffers and heaps.

use spirv::{Decoration, Op, StorageClass};
use vksan_glsl_helpers::layout::{
    BINDING_ADDRESSED, BINDING_COUNTERS, BINDING_PRINT, BINDING_RECORDS, BINDING_TABLES,
};

use super::Emitter;
use crate::module::Id;

/// The helpers' bindings, each with the variable that holds its address.
pub(crate) const ADDRESS_VARIABLES: [(u32, &str); 5] = [
    (BINDING_RECORDS, "vksan_record_address"),
    (BINDING_TABLES, "vksan_tables_address"),
    (BINDING_COUNTERS, "vksan_counters_address"),
    (BINDING_PRINT, "vksan_print_address"),
    (BINDING_ADDRESSED, "vksan_any_address"),
];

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
    }

    /// Names the variables for addresses that the helpers use, so that the last pass finds them.
    pub fn name_addresses(&mut self) {
        for (_, name) in ADDRESS_VARIABLES {
            if self.linker.has(name) {
                self.helper(name);
            }
        }
    }
}
