//! `exports`: no NaN and no infinity leaves a shader as a position, a colour or a texel.
//!
//! Shaders use their outputs as variables, so a store is judged only if it is still the last one
//! when the invocation ends or emits a vertex. Until then, registers keep its place and its value.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;
use smallvec::SmallVec;
use spirv::{BuiltIn, Decoration, Op, StorageClass};

use crate::analysis::{EntryPoint, Lvalue, Numeric, Stage};
use crate::guard::{Expr, Node, Register};
use crate::host::{Explanation, Host};
use crate::module::{Decorated, Id, Instruction};
use crate::plan::{Fault, Float, Inspection, Outcome, ShaderCheck, ShaderState};

/// What must be finite. A fault's last values are the component and its bits.
#[allow(missing_docs, reason = "named for where the value goes")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    Position,
    Colour,
    Texel,
}

/// A store to a position or a colour.
struct Export {
    rule: Rule,
    name: Option<String>,
    /// The components that it writes.
    components: std::ops::Range<u32>,
    /// For each: who wrote it last, and what. None if the store is judged at once.
    registers: SmallVec<[[Register; 2]; 4]>,
}

#[derive(Default)]
pub(crate) struct Exports {
    /// The stores to positions and colours, by word offset.
    stores: BTreeMap<u32, Export>,
}

impl ShaderCheck for Exports {
    type Rule = Rule;

    fn begin(&mut self, shader: &mut ShaderState<'_>) {
        let (context, mut registers) = (shader.context, FxHashMap::default());
        for store in context.code().filter(|instruction| instruction.op == Op::Store) {
            let export = Export::of(shader, store, &mut registers);
            self.stores.extend(export.map(|export| (store.word_offset, export)));
        }
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (instruction, entry_points) = (at.instruction, at.shader.entry_points);
        let function = at.shader.function;
        let ends =
            |entry: &EntryPoint| entry.function == function && entry.stage != Stage::Geometry;
        match instruction.op {
            Op::ImageWrite => texel(at),
            Op::Store if let Some(export) = self.stores.get(&instruction.word_offset) => {
                store(at, export)
            }
            Op::Return if !entry_points.iter().any(ends) => {}
            Op::Return | Op::EmitVertex | Op::EmitStreamVertex => {
                self.stores.iter().for_each(|(&offset, export)| judge(at, offset, export))
            }
            _ => {}
        }
        Ok(())
    }
}

impl Export {
    fn of(
        shader: &mut ShaderState<'_>,
        store: &Instruction,
        registers: &mut FxHashMap<(Id, Vec<u32>, u32), [Register; 2]>,
    ) -> Option<Self> {
        let (context, globals) = (shader.context, shader.context.globals);
        if context.class_of(store.id_at(0)) != Some(StorageClass::Output) {
            return None;
        }
        let count = single_floats(shader, store.id_at(1))?;
        let lvalue = Lvalue::of(context, store.id_at(0));
        let owner =
            shader.entry_points.iter().find(|entry| entry.interface.contains(&lvalue.root))?;
        let number = |index| context.constant(index);
        let members = lvalue.subscripts.iter().map(|it| Decorated(it.ty, number(it.index)));
        let built_in = members
            .chain([lvalue.root.into()])
            .find_map(|it| globals.decoration(it, Decoration::BuiltIn));
        let rule = match built_in {
            Some(built_in) => (built_in == BuiltIn::Position as u32).then_some(Rule::Position)?,
            None => (owner.stage == Stage::Fragment).then_some(Rule::Colour)?,
        };
        let (outer, first) = match lvalue.subscripts.split_last() {
            Some((last, outer)) if globals.op_of(last.ty) == Op::TypeVector => {
                (outer, number(last.index))
            }
            _ => (&lvalue.subscripts[..], Some(0)),
        };
        let path =
            outer.iter().map(|subscript| number(subscript.index)).collect::<Option<Vec<_>>>();
        let is_own =
            first.is_some() && !matches!(owner.stage, Stage::Mesh | Stage::TessellationControl);
        let first = first.filter(|&first| first < 4).unwrap_or(0);
        let mut export = Self {
            rule,
            name: lvalue.name(context, outer.len()),
            components: first..first + count,
            registers: SmallVec::new(),
        };
        if let Some(path) = path.filter(|_| is_own) {
            export.registers.extend(export.components.clone().map(|component| {
                let new = || [(); 2].map(|()| shader.exprs.register());
                *registers.entry((lvalue.root, path.clone(), component)).or_insert_with(new)
            }));
        }
        Some(export)
    }
}

/// How many components `value` has, if they are floats of up to 32 bits.
fn single_floats(shader: &ShaderState<'_>, value: Id) -> Option<u32> {
    let shape = shader.shape(value)?;
    (shape.numeric == Numeric::Float && shape.width <= 32).then_some(shape.count)
}

/// Whether all of `bits` are finite or `excused`, and the component and the bits of the first that is not.
fn are_finite(shader: &ShaderState<'_>, first: u32, lanes: &[(Expr, Expr)]) -> (Expr, [Expr; 2]) {
    let exprs = shader.exprs;
    let each = lanes.iter().map(|&(bits, excused)| {
        let is_finite = Float::single(exprs, bits).is_finite();
        exprs.or(excused, is_finite)
    });
    let each: SmallVec<[Expr; 4]> = each.collect();
    shader.first_fault(&each, |lane| [shader.exprs.number(first + lane), lanes[lane as usize].0])
}

/// The components of `value`, none of which is excused.
fn lanes_of(shader: &mut ShaderState<'_>, value: Id) -> SmallVec<[(Expr, Expr); 4]> {
    let count = single_floats(shader, value).unwrap_or(0);
    (0..count).map(|lane| (shader.halves(value, lane)[0], Expr::FALSE)).collect()
}

fn texel(at: &mut Inspection<'_, '_, Rule>) {
    let lanes = lanes_of(at.shader, at.instruction.id_at(2));
    let (holds, values) = are_finite(at.shader, 0, &lanes);
    if let Some(access) = at.accesses.first() {
        at.require_of(access, Rule::Texel, holds, values);
    }
}

fn store(at: &mut Inspection<'_, '_, Rule>, export: &Export) {
    let (lanes, offset) =
        (lanes_of(at.shader, at.instruction.id_at(1)), at.instruction.word_offset);
    if export.registers.is_empty() {
        return require(at, offset, export, &lanes);
    }
    let own = at.exprs.number(offset);
    for (&[writer, value], (bits, _)) in export.registers.iter().zip(lanes) {
        at.step.sets.extend([(writer, own), (value, bits)]);
    }
}

fn judge(at: &mut Inspection<'_, '_, Rule>, offset: u32, export: &Export) {
    let (exprs, now) = (at.exprs, at.instruction.word_offset);
    let lanes = export.registers.iter().map(|registers| {
        let [writer, bits] = registers.map(|register| exprs.make(Node::Register(register, now)));
        at.step.reads.extend([writer, bits]);
        (bits, exprs.not(exprs.equal(writer, offset)))
    });
    let lanes: SmallVec<[_; 4]> = lanes.collect();
    require(at, offset, export, &lanes);
}

fn require(
    at: &mut Inspection<'_, '_, Rule>,
    offset: u32,
    export: &Export,
    lanes: &[(Expr, Expr)],
) {
    let (holds, [component, bits]) = are_finite(at.shader, export.components.start, lanes);
    let requirement = at.require(export.rule, holds, &[Expr::ZERO, Expr::ZERO, component, bits]);
    (requirement.word_offset, requirement.name) = (offset, export.name.clone());
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let noun = match rule {
        Rule::Position => "a position",
        Rule::Colour => "a colour",
        Rule::Texel => "a storage image",
    };
    let subject = match (rule, fault.name) {
        (Rule::Texel, _) => format!("a texel of {}", fault.subject(true)),
        (_, Some(name)) => format!("`{name}`"),
        (_, None) => noun.into(),
    };
    let [.., component, bits] = fault.values;
    let note = format!("wrote {:?} to component {component} of {subject}", f32::from_bits(bits));
    let title = format!("NaN or infinity written to {noun}");
    Explanation::warning("VKSAN-export-not-finite", title, [note])
}
