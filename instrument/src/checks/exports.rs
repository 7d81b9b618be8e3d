//! `exports`: no NaN and no infinity leaves a shader as a position, a colour or a texel.
//!
//! Shaders use their outputs as variables, so a store is judged only if it is still the last one
//! when the invocation ends or emits a vertex. Until then, registers keep its place and its value.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;
use smallvec::SmallVec;
use spirv::{BuiltIn, Decoration, Op, StorageClass};

use super::fault::{Explanation, Fault, Host};
use super::floats::Float;
use super::operands::Inspection;
use super::translator::Translator;
use crate::analysis::place::Place;
use crate::analysis::{EntryPoint, Numeric, Stage};
use crate::guard::expr::{Expr, Node, Register};
use crate::module::{Decorated, Id, Instruction};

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

/// The stores of a module by word offset, found when they are first needed.
#[derive(Default)]
pub(crate) struct Exports(Option<BTreeMap<u32, Export>>);

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    let (instruction, entry_points) = (at.instruction, at.translator.entry_points);
    let ends = |entry: &EntryPoint| entry.function == at.function && entry.stage != Stage::Geometry;
    match instruction.op {
        Op::ImageWrite => texel(at),
        Op::Store => with_exports(at, |at, all| {
            all.get(&instruction.word_offset).into_iter().for_each(|export| store(at, export))
        }),
        Op::Return if !entry_points.iter().any(ends) => {}
        Op::Return | Op::EmitVertex | Op::EmitStreamVertex => with_exports(at, |at, all| {
            all.iter().for_each(|(&offset, export)| judge(at, offset, export))
        }),
        _ => {}
    }
    Ok(())
}

fn with_exports(
    at: &mut Inspection<'_, '_, Rule>,
    act: impl FnOnce(&mut Inspection<'_, '_, Rule>, &BTreeMap<u32, Export>),
) {
    let all = at.exports.0.take().unwrap_or_else(|| {
        let mut registers = FxHashMap::default();
        let code = at.translator.functions.iter().flat_map(|function| function.instructions());
        let stores = code.filter(|instruction| instruction.op == Op::Store);
        stores
            .filter_map(|store| {
                Some((store.word_offset, Export::of(at.translator, store, &mut registers)?))
            })
            .collect()
    });
    act(at, &all);
    at.exports.0 = Some(all);
}

impl Export {
    fn of(
        translator: &mut Translator<'_>,
        store: &Instruction,
        registers: &mut FxHashMap<(Id, Vec<u32>, u32), [Register; 2]>,
    ) -> Option<Self> {
        let (context, globals) = (translator.context, translator.context.globals);
        if globals.storage_class(context.type_of(store.id_at(0))) != Some(StorageClass::Output) {
            return None;
        }
        let count = single_floats(translator, store.id_at(1))?;
        let place = Place::of(context, store.id_at(0));
        let owner =
            translator.entry_points.iter().find(|entry| entry.interface.contains(&place.root))?;
        let number = |index| context.layouts.constants.u32(index);
        let members = place.subscripts.iter().map(|it| Decorated(it.ty, number(it.index)));
        let built_in = members
            .chain([place.root.into()])
            .find_map(|it| globals.decoration(it, Decoration::BuiltIn));
        let rule = match built_in {
            Some(built_in) => (built_in == BuiltIn::Position as u32).then_some(Rule::Position)?,
            None => (owner.stage == Stage::Fragment).then_some(Rule::Colour)?,
        };
        let (outer, first) = match place.subscripts.split_last() {
            Some((last, outer)) if globals.op_of(last.ty) == Op::TypeVector => {
                (outer, number(last.index))
            }
            _ => (&place.subscripts[..], Some(0)),
        };
        let path =
            outer.iter().map(|subscript| number(subscript.index)).collect::<Option<Vec<_>>>();
        let is_own =
            first.is_some() && !matches!(owner.stage, Stage::Mesh | Stage::TessellationControl);
        let first = first.filter(|&first| first < 4).unwrap_or(0);
        let mut export = Self {
            rule,
            name: place.name(context, outer.len()),
            components: first..first + count,
            registers: SmallVec::new(),
        };
        if let Some(path) = path.filter(|_| is_own) {
            export.registers.extend(export.components.clone().map(|component| {
                let new = || [(); 2].map(|()| translator.exprs.register());
                *registers.entry((place.root, path.clone(), component)).or_insert_with(new)
            }));
        }
        Some(export)
    }
}

/// How many components `value` has, if they are floats of up to 32 bits.
fn single_floats(translator: &Translator<'_>, value: Id) -> Option<u32> {
    let shape = translator.shape(value)?;
    (shape.numeric == Numeric::Float && shape.width <= 32).then_some(shape.count)
}

/// Whether all of `bits` are finite or `excused`, and the component and the bits of the first that is not.
fn are_finite(
    translator: &mut Translator<'_>,
    first: u32,
    lanes: &[(Expr, Expr)],
) -> (Expr, [Expr; 2]) {
    let exprs = &mut translator.exprs;
    let each = lanes.iter().map(|&(bits, excused)| {
        let is_finite = Float::single(exprs, bits).is_finite(exprs);
        exprs.or(excused, is_finite)
    });
    let each: SmallVec<[Expr; 4]> = each.collect();
    translator.first_fault(&each, |translator, lane| {
        [translator.exprs.number(first + lane), lanes[lane as usize].0]
    })
}

/// The components of `value`, none of which is excused.
fn lanes_of(translator: &mut Translator<'_>, value: Id) -> SmallVec<[(Expr, Expr); 4]> {
    let (count, never) =
        (single_floats(translator, value).unwrap_or(0), translator.exprs.truth(false));
    (0..count).map(|lane| (translator.halves(value, lane)[0], never)).collect()
}

fn texel(at: &mut Inspection<'_, '_, Rule>) {
    let lanes = lanes_of(at.translator, at.instruction.id_at(2));
    let (holds, values) = are_finite(at.translator, 0, &lanes);
    if let Some(access) = at.accesses.first() {
        at.require_of(access, Rule::Texel, holds, values);
    }
}

fn store(at: &mut Inspection<'_, '_, Rule>, export: &Export) {
    let (lanes, offset) =
        (lanes_of(at.translator, at.instruction.id_at(1)), at.instruction.word_offset);
    if export.registers.is_empty() {
        return require(at, offset, export, &lanes);
    }
    let own = at.translator.exprs.number(offset);
    for (&[writer, value], (bits, _)) in export.registers.iter().zip(lanes) {
        at.step.sets.extend([(writer, own), (value, bits)]);
    }
}

fn judge(at: &mut Inspection<'_, '_, Rule>, offset: u32, export: &Export) {
    let (exprs, now) = (&mut at.translator.exprs, at.instruction.word_offset);
    let lanes = export.registers.iter().map(|registers| {
        let [writer, bits] = registers.map(|register| exprs.make(Node::Register(register, now)));
        at.step.reads.extend([writer, bits]);
        let is_last = exprs.apply(Op::IEqual, writer, offset);
        (bits, exprs.not(is_last))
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
    let (holds, [component, bits]) = are_finite(at.translator, export.components.start, lanes);
    let zero = at.translator.exprs.number(0);
    let demand = at.require(export.rule, holds, &[zero, zero, component, bits]);
    (demand.word_offset, demand.name) = (offset, export.name.clone());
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
