//! Types, decorations and constants, as reflection shows them to a reader or a tool.

use std::fmt::{self, Debug};

use serde::Serialize;
use spirv::{BuiltIn, Decoration, Dim, ImageFormat, Op};

use super::Context;
use crate::module::grammar::takes_ids;
use crate::module::{Decorated, Id, Instruction, decode_string};

/// A type's name spells out this many levels of arrays and pointers. Pointers can form a cycle.
const MAX_NAME_DEPTH: u32 = 16;

/// The value of a constant, or an operand of a decoration or an execution mode.
#[allow(missing_docs, reason = "named by type")]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Literal {
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(String),
}

/// A decoration or an execution mode.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attribute {
    /// Its name in SPIR-V.
    pub name: String,
    /// Its operands. An id is replaced by its value where that is known.
    pub operands: Vec<Literal>,
}

/// The type of a variable or a member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TypeName {
    /// The type in words, such as `vec4<f32>[8]`.
    pub name: String,
    /// The [`StructLayout::id`] of the struct that it is, is an array of, or points to.
    #[serde(rename = "struct")]
    pub structure: Option<u32>,
}

/// A struct type.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StructLayout {
    /// Its id in the module.
    pub id: u32,
    /// Its name, else its id.
    pub name: String,
    /// Bytes up to the end of its last member, where a runtime array counts as empty. `None` if it
    /// has no explicit layout.
    pub size: Option<u64>,
    /// Its own decorations.
    pub decorations: Vec<Attribute>,
    /// Its members, in order.
    pub members: Vec<Member>,
}

/// A member of a struct.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Member {
    /// Its name, else its number.
    pub name: String,
    /// Its type.
    #[serde(rename = "type")]
    pub ty: TypeName,
    /// Bytes from the start of the struct.
    pub offset: Option<u32>,
    /// Its bytes, without tail padding. `None` for a runtime array.
    pub size: Option<u64>,
    /// Bytes from one element to the next, if it is an array.
    pub array_stride: Option<u32>,
    /// Its decorations, which include the layout of a matrix.
    pub decorations: Vec<Attribute>,
}

/// What a shader declares of an image.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ImageType {
    /// `1D`, `2D`, `3D`, `Cube`, `Buffer` or `SubpassData`.
    pub dimension: String,
    /// Whether it has layers.
    pub arrayed: bool,
    /// Whether it has several samples a texel.
    pub multisampled: bool,
    /// The type of a texel's components.
    pub component: String,
    /// Its format, unless that is left open.
    pub format: Option<String>,
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Unsigned(value) => write!(f, "{value}"),
            Self::Signed(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Text(value) => f.write_str(value),
        }
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.operands.iter().try_for_each(|operand| write!(f, " {operand}"))
    }
}

/// The name of an enumerant, or its number if it is newer than the grammar.
pub(crate) fn enumerant<T: Debug>(known: fn(u32) -> Option<T>, word: u32) -> String {
    known(word).map_or_else(|| word.to_string(), |name| format!("{name:?}"))
}

impl Context<'_> {
    /// The value of a scalar constant.
    pub(super) fn literal(&self, id: Id) -> Option<Literal> {
        let constants = &self.layouts.constants;
        let (ty, bits) = (self.globals.get(self.type_of(id))?, constants.unsigned(id)?);
        Some(match (ty.op, &ty.operands[..]) {
            (Op::TypeBool, _) => Literal::Bool(bits != 0),
            (Op::TypeInt, [_, 1]) => Literal::Signed(constants.signed(id)?),
            (Op::TypeInt, _) => Literal::Unsigned(bits),
            // By way of text, so that 0.1 does not become 0.10000000149.
            (_, [32]) => Literal::Float(f32::from_bits(bits as u32).to_string().parse().ok()?),
            (_, [64]) => Literal::Float(f64::from_bits(bits)),
            _ => Literal::Text(format!("{bits:#x}")),
        })
    }

    /// The operands that follow the name of a decoration or a mode in an instruction `op`.
    pub(super) fn operands(&self, op: Op, words: &[u32]) -> Vec<Literal> {
        let of_id = |&id| self.literal(Id(id)).unwrap_or_else(|| Literal::Text(Id(id).to_string()));
        match op {
            _ if takes_ids(op) => words.iter().map(of_id).collect(),
            Op::DecorateString | Op::MemberDecorateString => {
                vec![Literal::Text(decode_string(words))]
            }
            _ => words.iter().map(|&word| Literal::Unsigned(word.into())).collect(),
        }
    }

    pub(super) fn decorations(&self, target: impl Into<Decorated>) -> Vec<Attribute> {
        let describe = |(op, words): (Op, &[u32])| {
            let (&which, operands) = words.split_first()?;
            let operands = match (Decoration::from_u32(which), operands) {
                (Some(Decoration::BuiltIn), &[word]) => {
                    vec![Literal::Text(enumerant(BuiltIn::from_u32, word))]
                }
                _ => self.operands(op, operands),
            };
            Some(Attribute { name: enumerant(Decoration::from_u32, which), operands })
        };
        self.globals.annotations_of(target.into()).filter_map(describe).collect()
    }

    /// The name of a variable or a type, else its id.
    pub(super) fn name(&self, id: Id) -> String {
        self.globals.name(id).unwrap_or_else(|| id.to_string())
    }

    pub(super) fn member_name(&self, structure: Id, index: u32) -> String {
        self.globals.name((structure, index)).unwrap_or_else(|| index.to_string())
    }

    pub(super) fn type_name(&self, ty: Id) -> TypeName {
        let mut structure = None;
        TypeName { name: self.spell(ty, MAX_NAME_DEPTH, &mut structure), structure }
    }

    fn spell(&self, id: Id, depth: u32, structure: &mut Option<u32>) -> String {
        let Some(ty) = self.globals.get(id).filter(|_| depth > 0) else { return id.to_string() };
        let mut part = |index| self.spell(ty.id_at(index), depth - 1, structure);
        let length = || self.literal(ty.id_at(1)).map_or("?".into(), |n| n.to_string());
        match ty.op {
            Op::TypeBool => "bool".into(),
            Op::TypeInt => format!("{}{}", if ty.word(1) == 0 { 'u' } else { 'i' }, ty.word(0)),
            Op::TypeFloat if ty.operands.len() == 1 => format!("f{}", ty.word(0)),
            Op::TypeFloat => enumerant(spirv::FPEncoding::from_u32, ty.word(1)),
            Op::TypeVector => format!("vec{}<{}>", ty.word(1), part(0)),
            Op::TypeVectorIdEXT => format!("vec{}<{}>", length(), part(0)),
            Op::TypeMatrix => format!("mat{}x{}", ty.word(1), part(0).trim_start_matches("vec")),
            Op::TypeArray | Op::TypeRuntimeArray => {
                // As in C, the outermost length comes first.
                let mut name = part(0);
                let inner = name.rfind(['>', '*']).unwrap_or(0);
                let at = name[inner..].find('[').map_or(name.len(), |at| inner + at);
                let length = if ty.op == Op::TypeArray { length() } else { String::new() };
                name.insert_str(at, &format!("[{length}]"));
                name
            }
            Op::TypePointer => part(1) + "*",
            Op::TypeUntypedPointerKHR => "void*".into(),
            Op::TypeStruct => {
                *structure = Some(id.0);
                self.name(id)
            }
            Op::TypeSampledImage => format!("sampled {}", part(0)),
            Op::TypeImage => {
                let flag = |index, name| if ty.word(index) != 0 { name } else { "" };
                format!("image{}{}{}<{}>", dimension(ty), flag(4, "MS"), flag(3, "Array"), part(0))
            }
            Op::TypeSampler => "sampler".into(),
            Op::TypeAccelerationStructureKHR => "acceleration structure".into(),
            op => format!("{op:?}").trim_start_matches("Type").into(),
        }
    }

    /// The image that values of `ty` are or hold.
    pub(super) fn image_type(&self, ty: Id) -> Option<ImageType> {
        self.globals.image_of(ty).map(|image| ImageType {
            dimension: dimension(image),
            arrayed: image.word(3) != 0,
            multisampled: image.word(4) != 0,
            component: self.type_name(image.id_at(0)).name,
            format: (image.word(6) != 0).then(|| enumerant(ImageFormat::from_u32, image.word(6))),
        })
    }

    pub(super) fn struct_layout(&self, structure: &Instruction) -> StructLayout {
        let Context { globals, layouts, .. } = *self;
        let id = structure.id;
        let member = |(index, &ty): (u32, &u32)| {
            let laid_out = layouts.member(globals, id, index);
            let is_array = matches!(globals.op_of(Id(ty)), Op::TypeArray | Op::TypeRuntimeArray);
            Member {
                name: self.member_name(id, index),
                ty: self.type_name(Id(ty)),
                offset: laid_out.map(|(_, offset)| offset),
                size: laid_out.and_then(|(laid_out, _)| layouts.size(globals, laid_out)),
                array_stride: globals
                    .decoration(Id(ty), Decoration::ArrayStride)
                    .filter(|_| is_array),
                decorations: self.decorations((id, index)),
            }
        };
        let members: Vec<_> = (0..).zip(&structure.operands).map(member).collect();
        let size = members.iter().zip(&structure.operands).try_fold(0, |size, (member, &ty)| {
            let is_open = globals.op_of(Id(ty)) == Op::TypeRuntimeArray;
            let own = if is_open { 0 } else { member.size? };
            Some(own.checked_add(member.offset?.into())?.max(size))
        });
        let decorations = self.decorations(id);
        StructLayout { id: id.0, name: self.name(id), size, decorations, members }
    }
}

fn dimension(image: &Instruction) -> String {
    enumerant(Dim::from_u32, image.word(1)).trim_start_matches("Dim").into()
}
