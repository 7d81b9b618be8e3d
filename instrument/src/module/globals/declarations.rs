//! Types, constants and global variables: finding, sharing and making them.

use smallvec::SmallVec;
use spirv::{MemoryModel, Op, StorageClass};

use super::Globals;
use crate::module::{Decorated, Id, Instruction, Section};

impl Globals {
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

    /// The types, constants and global variables.
    pub fn declarations(&self) -> std::slice::Iter<'_, Instruction> {
        self.section(Section::Declarations).iter()
    }

    /// The global variables in `class`, typed or not.
    pub fn variables(&self, class: StorageClass) -> impl Iterator<Item = &Instruction> {
        self.declarations().filter(move |it| it.is_variable() && it.word(0) == class as u32)
    }

    /// The global that defines `id`, if it has this opcode.
    pub fn get_as(&self, id: Id, op: Op) -> Option<&Instruction> {
        self.get(id).filter(|global| global.op == op)
    }

    /// The components of a vector type, and how many it has. Any other type is one of itself.
    pub fn components(&self, ty: Id) -> (Id, u32) {
        self.get_as(ty, Op::TypeVector).map_or((ty, 1), |vector| (vector.id_at(0), vector.word(1)))
    }

    /// What is left of `ty` when all `containers` are taken off it.
    pub fn innermost(&self, mut ty: Id, containers: &[Op]) -> Id {
        while let Some(outer) = self.get(ty).filter(|it| containers.contains(&it.op)) {
            ty = outer.id_at(0);
        }
        ty
    }

    /// The image type that `ty` is or holds.
    pub fn image_of(&self, ty: Id) -> Option<&Instruction> {
        self.get_as(self.innermost(ty, &[Op::TypeSampledImage]), Op::TypeImage)
    }

    /// Whether `ty` is a struct, an array or a matrix.
    pub fn is_aggregate(&self, ty: Id) -> bool {
        matches!(self.op_of(ty), Op::TypeStruct | Op::TypeArray | Op::TypeMatrix)
    }

    /// Whether the module has the Vulkan memory model.
    pub fn has_vulkan_memory_model(&self) -> bool {
        self.section(Section::MemoryModel)
            .first()
            .is_some_and(|it| it.word(1) == MemoryModel::Vulkan as u32)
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

    /// The storage class of a pointer type, typed or not.
    pub fn storage_class(&self, pointer_type: Id) -> Option<StorageClass> {
        let ty = self.get(pointer_type)?;
        matches!(ty.op, Op::TypePointer | Op::TypeUntypedPointerKHR)
            .then(|| StorageClass::from_u32(ty.word(0)))?
    }

    /// What a typed pointer type points to, else [`Id::NONE`].
    pub fn pointee(&self, pointer_type: Id) -> Id {
        self.get_as(pointer_type, Op::TypePointer).map_or(Id::NONE, |ty| ty.id_at(1))
    }

    /// The type of what a variable holds, typed or not.
    pub fn variable_type(&self, variable: &Instruction) -> Id {
        match variable.op {
            Op::UntypedVariableKHR => variable.id_at(1),
            _ => self.pointee(variable.ty),
        }
    }

    /// Whether nothing but its operands tells `declaration` from another.
    pub(super) fn is_plain(&self, declaration: &Instruction) -> bool {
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
}
