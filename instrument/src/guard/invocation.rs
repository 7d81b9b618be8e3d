//! The words that name an invocation: how a shader gathers them, and how they read.

use spirv::{BuiltIn, Capability, Decoration, Op, StorageClass};
use vksan_glsl_helpers::layout::INVOCATION_WORDS;

use super::{Builder, Emitter};
use crate::analysis::Stage;
use crate::module::Id;

/// The words of an invocation.
pub type Invocation = [u32; INVOCATION_WORDS as usize];

/// Stands for a `PrimitiveId` that was not read.
const NO_PRIMITIVE: u32 = u32::MAX;

/// The built-ins of a stage, each with the number of its components that are kept.
fn built_ins(stage: Stage) -> &'static [(BuiltIn, u32)] {
    match stage {
        Stage::Vertex => &[(BuiltIn::VertexIndex, 1), (BuiltIn::InstanceIndex, 1)],
        Stage::TessellationControl | Stage::Geometry => {
            &[(BuiltIn::InvocationId, 1), (BuiltIn::PrimitiveId, 1)]
        }
        Stage::TessellationEvaluation => &[(BuiltIn::PrimitiveId, 1), (BuiltIn::TessCoord, 2)],
        Stage::Fragment => &[(BuiltIn::FragCoord, 2)],
        Stage::Compute | Stage::Task | Stage::Mesh => &[(BuiltIn::GlobalInvocationId, 3)],
        _ => &[(BuiltIn::LaunchIdKHR, 3)],
    }
}

impl Stage {
    /// An invocation in the terms of this stage.
    pub fn describe(self, [a, b, c, _]: Invocation) -> String {
        let (name, real) = (self.name(), f32::from_bits);
        match self {
            Self::Vertex => format!("vertex {} of instance {b}", a as i32),
            Self::TessellationControl | Self::Geometry => {
                format!("{name} invocation {a} of primitive {b}")
            }
            Self::TessellationEvaluation => {
                let of =
                    if a == NO_PRIMITIVE { String::new() } else { format!(" of primitive {a}") };
                format!("{name}{of} at ({:?}, {:?})", real(b), real(c))
            }
            Self::Fragment => format!("fragment ({:?}, {:?})", real(a), real(b)),
            Self::Compute | Self::Task | Self::Mesh => format!("{name} invocation ({a}, {b}, {c})"),
            _ => format!("ray launch ({a}, {b}, {c})"),
        }
    }
}

impl Emitter<'_> {
    pub fn is_not_helper(&mut self) -> Id {
        let code = &mut self.code;
        let boolean = code.boolean;
        let is_helper = if code.globals.has_capability(Capability::DemoteToHelperInvocation) {
            code.op(Op::IsHelperInvocationEXT, boolean, &[])
        } else {
            let variable = *self.is_helper.get_or_insert_with(|| code.private(boolean));
            code.load(boolean, variable)
        };
        code.not(is_helper)
    }

    /// The value of type `ty` that `emit` gives. A helper invocation skips that code, and has `other`.
    pub fn unless_helper(&mut self, ty: Id, other: Id, emit: impl FnOnce(&mut Self) -> Id) -> Id {
        let takes_part = self.is_not_helper();
        let selection = self.code.begin_if(takes_part, Some(other));
        let value = emit(self);
        self.code.end_if_giving(selection, value, ty)
    }

    /// The words that name this invocation. Those that are left out mean nothing.
    pub fn invocation(&mut self) -> Vec<Id> {
        if let Some(entry_point) = &mut self.entry_point {
            let stage = (entry_point.stage, self.options.may_add_primitive_id);
            return gather(&mut self.code, stage, &mut entry_point.interface);
        }
        let (variable, ty) =
            (self.helper("vksan_invocation"), self.code.uint_vector(INVOCATION_WORDS));
        let words = self.code.load(ty, variable);
        (0..INVOCATION_WORDS).map(|word| self.code.extract(self.code.uint, words, word)).collect()
    }

    /// Keeps them for code that does not know its entry point.
    pub fn keep_invocation(&mut self, stage: Stage, interface: &mut Vec<Id>) {
        let mut words =
            gather(&mut self.code, (stage, self.options.may_add_primitive_id), interface);
        words.resize(INVOCATION_WORDS as usize, self.code.globals.uint(0));
        let ty = self.code.uint_vector(INVOCATION_WORDS);
        let words = self.code.construct(ty, &words);
        self.set_helper("vksan_invocation", words);
    }
}

/// Reads the invocation of `stage`. Variables that it had to declare join `interface`.
fn gather(
    code: &mut Builder<'_>,
    (stage, may_add_primitive_id): (Stage, bool),
    interface: &mut Vec<Id>,
) -> Vec<Id> {
    let mut words = Vec::new();
    for &(built_in, kept) in built_ins(stage) {
        let may_be_added = may_add_primitive_id
            || (stage, built_in) != (Stage::TessellationEvaluation, BuiltIn::PrimitiveId);
        if !may_be_added && find(code, built_in, interface).is_none() {
            words.push(code.globals.uint(NO_PRIMITIVE));
            continue;
        }
        let (value, ty) = read(code, built_in, interface);
        let (scalar, count) = code.globals.components(ty);
        for index in 0..kept {
            let word = if count > 1 { code.extract(scalar, value, index) } else { value };
            words.push(if scalar == code.uint { word } else { code.bitcast(code.uint, word) });
        }
    }
    words
}

/// Reads a built-in that is one integer.
pub(crate) fn read_built_in(
    code: &mut Builder<'_>,
    built_in: BuiltIn,
    interface: &mut Vec<Id>,
) -> Id {
    let (value, ty) = read(code, built_in, interface);
    if ty == code.uint { value } else { code.bitcast(code.uint, value) }
}

/// Whether a fragment shader's invocation began as a helper.
pub(crate) fn read_is_helper(code: &mut Builder<'_>, interface: &mut Vec<Id>) -> Id {
    read(code, BuiltIn::HelperInvocation, interface).0
}

/// A built-in's value, and its type.
fn read(code: &mut Builder<'_>, built_in: BuiltIn, interface: &mut Vec<Id>) -> (Id, Id) {
    let (pointer, ty) =
        find(code, built_in, interface).unwrap_or_else(|| declare(code, built_in, interface));
    (code.load(ty, pointer), ty)
}

/// An entry point may have each built-in once, as a variable or as a member of a block.
fn find(code: &mut Builder<'_>, built_in: BuiltIn, interface: &[Id]) -> Option<(Id, Id)> {
    for &id in interface {
        let globals = &*code.globals;
        let Some(variable) = globals.get(id).filter(|it| it.word(0) == StorageClass::Input as u32)
        else {
            continue;
        };
        let ty = globals.variable_type(variable);
        if globals.built_in(id) == Some(built_in) {
            return Some((id, ty));
        }
        let members = globals.get_as(ty, Op::TypeStruct).into_iter().flat_map(|it| it.ids_from(0));
        let found = members.zip(0..).find(|&(_, at)| globals.built_in((ty, at)) == Some(built_in));
        if let Some((member, index)) = found {
            return Some((code.member((StorageClass::Input, member), id, index), member));
        }
    }
    None
}

fn declare(code: &mut Builder<'_>, built_in: BuiltIn, interface: &mut Vec<Id>) -> (Id, Id) {
    let (scalar, count) = match built_in {
        BuiltIn::FragCoord => (code.globals.float_type(), 4),
        BuiltIn::HelperInvocation => (code.boolean, 1),
        BuiltIn::TessCoord => (code.globals.float_type(), 3),
        BuiltIn::GlobalInvocationId | BuiltIn::LaunchIdKHR => (code.uint, 3),
        _ => (code.uint, 1),
    };
    let ty = code.globals.vector_type(scalar, count);
    let variable = code.globals.variable(StorageClass::Input, ty);
    code.globals.decorate(variable, Decoration::BuiltIn, &[built_in as u32]);
    interface.push(variable);
    (variable, ty)
}
