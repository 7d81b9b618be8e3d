//! Brings functions and variables of a library module into another module.
//!
//! Only what is asked for comes, with all that it refers to, and each thing
//! comes once. The library is SPIR-V 1.0 in the GLSL memory model, and is
//! adapted to the version and the memory model of its new home.

use rspirv::grammar::OperandKind;
use rustc_hash::FxHashMap;
use spirv::{Capability, Decoration, Op, Scope, StorageClass};

use super::{
    Block, Decorated, Function, Globals, Id, Instruction, Module, Section, Version, grammar,
};

pub(crate) struct Linker<'l> {
    library: &'l Module,
    /// The descriptor set that the library's bindings move to.
    set: u32,
    /// The values of the library's specialisation constants, by constant id.
    constants: Vec<(u32, u32)>,
    linked: FxHashMap<Id, Id>,
    functions: Vec<Function>,
    /// Functions that are linked in place of others.
    substitutes: FxHashMap<Id, Id>,
}

impl<'l> Linker<'l> {
    pub fn new(library: &'l Module, set: u32, constants: Vec<(u32, u32)>) -> Self {
        let (linked, functions, substitutes) = Default::default();
        Self { library, set, constants, linked, functions, substitutes }
    }

    /// Gives more constants their values, before anything that uses them is linked.
    pub fn define(&mut self, constants: &[(u32, u32)]) {
        self.constants.extend(constants);
    }

    /// Links the function `other` wherever `name` is asked for, from now on.
    pub fn substitute(&mut self, name: &str, other: &str) {
        self.substitutes.insert(self.find(name), self.find(other));
    }

    fn find(&self, name: &str) -> Id {
        // glslang appends the signature to a function's name.
        let is_wanted = |i: &&Instruction| {
            let bytes = i.words_from(1).iter().flat_map(|word| word.to_le_bytes());
            i.op == Op::Name && bytes.take_while(|byte| !b"(\0".contains(byte)).eq(name.bytes())
        };
        let named = self.library.globals.section(Section::Names).iter().find(is_wanted);
        named.expect("the helpers define every name that is linked").id_at(0)
    }

    /// Whether the library's function or global variable `name` has been linked.
    pub fn has(&self, name: &str) -> bool {
        self.linked.contains_key(&self.find(name))
    }

    /// The id, in `home`, of the library's function or global variable `name`.
    ///
    /// # Panics
    /// If the library has no such thing.
    pub fn link(&mut self, home: &mut Globals, name: &str) -> Id {
        let library = self.library;
        if self.linked.is_empty() {
            for capability in library.globals.section(Section::Capabilities) {
                if let Some(c) = Capability::from_u32(capability.word(0)) {
                    home.require_capability(c);
                }
            }
            for extension in library.globals.section(Section::Extensions) {
                home.require_extension(&extension.string_at(0));
            }
        }
        let id = self.map(home, self.find(name));
        if home.name(id).is_none() {
            home.push(Instruction::statement(Op::Name, &[id.0]).with_string(name));
        }
        id
    }

    /// The functions that were linked.
    pub fn finish(self) -> Vec<Function> {
        self.functions
    }

    fn map(&mut self, home: &mut Globals, id: Id) -> Id {
        if !id.is_some() {
            return id;
        }
        let id = self.substitutes.get(&id).copied().unwrap_or(id);
        if let Some(&linked) = self.linked.get(&id) {
            return linked;
        }
        let library = self.library;
        let linked = match library.globals.get(id) {
            Some(global) => self.global(home, global),
            None => home.fresh_id(),
        };
        self.linked.insert(id, linked);
        if let Some(function) = library.functions.iter().find(|function| function.id == id) {
            let function = self.function(home, function);
            self.functions.push(function);
        }
        linked
    }

    fn global(&mut self, home: &mut Globals, global: &Instruction) -> Id {
        let library = &self.library.globals;
        if global.op == Op::ExtInstImport {
            return home.import(&global.string_at(0));
        }
        if let Some(constant_id) = library.decoration(global.id, Decoration::SpecId) {
            let given = self.constants.iter().find(|(id, _)| *id == constant_id);
            return home.uint(given.map_or(global.word(0), |(_, value)| *value));
        }
        let ty = self.map(home, global.ty);
        let mut operands = global.map_ids(|id| self.map(home, id)).operands;

        // `BufferBlock` is gone from SPIR-V 1.4, and `StorageBuffer` needs an extension before 1.3.
        let has_storage_class = home.version() >= Version(1, 3);
        if has_storage_class
            && matches!(global.op, Op::TypePointer | Op::Variable)
            && operands[0] == StorageClass::Uniform as u32
        {
            operands[0] = StorageClass::StorageBuffer as u32;
        }

        let members = if global.op == Op::TypeStruct { 0..operands.len() as u32 } else { 0..0 };
        let members = std::iter::once(None).chain(members.map(Some));
        let decorations: Vec<_> = members
            .flat_map(|m| library.decorations(Decorated(global.id, m)).map(move |words| (m, words)))
            .collect();
        if decorations.is_empty() && !matches!(global.op, Op::Variable | Op::Undef) {
            return home.intern(global.op, ty, &operands);
        }
        let id = home.declare(global.op, ty, &operands);
        for (member, words) in decorations {
            let target = Decorated(id, member);
            match Decoration::from_u32(words[0]) {
                Some(Decoration::DescriptorSet) => {
                    home.decorate(target, Decoration::DescriptorSet, &[self.set])
                }
                Some(Decoration::BufferBlock) if has_storage_class => {
                    home.decorate(target, Decoration::Block, &[])
                }
                Some(decoration) => home.decorate(target, decoration, &words[1..]),
                None => {}
            }
        }
        id
    }

    fn function(&mut self, home: &mut Globals, function: &Function) -> Function {
        let head = function.head.iter().map(|i| self.instruction(home, i)).collect();
        let blocks = function.blocks.iter().map(|block| Block {
            leading: Vec::new(),
            label: self.map(home, block.label),
            body: block.body.iter().map(|i| self.instruction(home, i)).collect(),
        });
        let blocks = blocks.collect();
        Function { id: self.map(home, function.id), head, blocks, tail: Vec::new() }
    }

    fn instruction(&mut self, home: &mut Globals, original: &Instruction) -> Instruction {
        debug_assert!(original.op != Op::Switch, "the labels of cases are not mapped");
        let mut instruction = original.map_ids(|id| self.map(home, id));
        instruction.ty = self.map(home, original.ty);
        instruction.id = self.map(home, original.id);
        instruction.word_offset = 0;
        // Device scope is an optional feature under the Vulkan memory model
        // (VUID-RuntimeSpirv-vulkanMemoryModel-06265).
        if home.has_vulkan_memory_model()
            && let Some(scope) = grammar::position_of(original.op, OperandKind::IdScope)
            && self.library.globals.get(original.id_at(scope)).map(|scope| scope.word(0))
                == Some(Scope::Device as u32)
        {
            instruction.operands[scope] = home.uint(Scope::QueueFamily as u32).0;
        }
        instruction
    }
}
