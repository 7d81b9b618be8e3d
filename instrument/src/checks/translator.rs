//! Turns the shader's values into expressions, with what is known of them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use spirv::Op;

use super::assumed::Assumed;
use super::mesh::Count;
use super::operands::Question;
use super::shared::SharedMemory;
use crate::analysis::interval::Interval;
use crate::analysis::parts::NeededParts;
use crate::analysis::ranges::Ranges;
use crate::analysis::{Context, EntryPoint, Numeric, Shape, Stage, Trace};
use crate::dense_map::DenseMap;
use crate::guard::expr::{Expr, Exprs, Node};
use crate::guard::plan::Query;
use crate::model::Model;
use crate::module::{Block, Function, Id};
use crate::options::{Bindings, Judged};

/// Builds expressions from the shader's values.
pub(crate) struct Translator<'a> {
    pub context: Context<'a>,
    pub trace: &'a Trace,
    /// Those that are kept; the layer keeps one.
    pub entry_points: &'a [EntryPoint],
    pub exprs: Exprs,
    /// Only for `races` and `uninitialised`.
    pub shared: Option<SharedMemory<'a>>,
    pub needed: NeededParts,
    pub marked_sets: u32,
    pub sampler_sets: u32,
    /// What a check cannot see in this shader, though the shader may well be valid.
    pub left_out: BTreeSet<&'static str>,
    /// Worked out when `mesh` first needs them.
    pub mesh_counts: Option<[Count; 2]>,
    /// What helpers have said in this block, since anything wrote or synchronised.
    pub answers: FxHashMap<Question, Expr>,
    /// The functions that the entry points reach, and the block that is being planned.
    pub functions: &'a [&'a Function],
    pub block: Option<&'a Block>,
    pub queries: Vec<Query>,
    /// Built when it is first needed.
    ranges: Option<Ranges<'a>>,
    pub bindings: &'a Bindings,
    pub model: Option<&'a Model>,
    pub judged: Option<&'a Judged>,
    /// See [`Plan::has_looping_helpers`](crate::guard::plan::Plan::has_looping_helpers).
    pub has_looping_helpers: bool,
    pub assumed: Assumed,
    /// For a value, an earlier one that is known to equal it.
    pub equals: DenseMap<Id>,
}

impl<'a> Translator<'a> {
    pub fn new(
        context: Context<'a>,
        trace: &'a Trace,
        functions: &'a [&'a Function],
        entry_points: &'a [EntryPoint],
        bindings: &'a Bindings,
    ) -> Self {
        let mut merges = functions.iter().flat_map(|it| &it.blocks).filter_map(Block::merge);
        Self {
            has_looping_helpers: entry_points.iter().all(|it| it.stage == Stage::Fragment)
                && merges.any(|merge| merge.op == Op::LoopMerge),
            context,
            entry_points,
            trace,
            exprs: Exprs::default(),
            shared: None,
            needed: NeededParts::default(),
            marked_sets: 0,
            sampler_sets: 0,
            left_out: BTreeSet::new(),
            mesh_counts: None,
            answers: FxHashMap::default(),
            functions,
            block: None,
            queries: Vec::new(),
            ranges: None,
            bindings,
            model: None,
            judged: None,
            assumed: Assumed::default(),
            equals: DenseMap::new(context.globals.bound()),
        }
    }

    pub fn earliest(&self, id: Id) -> Id {
        self.equals.get(id.0).copied().unwrap_or(id)
    }

    /// An integer of the shader's.
    pub fn value(&mut self, id: Id) -> Expr {
        let id = self.earliest(id);
        match self.context.layouts.constants.signed(id) {
            Some(number) if number >> 32 == 0 || number >> 31 == -1 => {
                self.exprs.number(number as u32)
            }
            _ => self.exprs.make(Node::Value(id)),
        }
    }

    pub fn ranges(&mut self) -> &mut Ranges<'a> {
        self.ranges
            .get_or_insert_with(|| Ranges::new(self.context, self.functions, self.entry_points))
    }

    /// What a component of an integer can be in the current block.
    pub fn range(&mut self, id: Id, component: u32) -> Interval {
        if let Some(number) = self.context.layouts.constants.signed_component(id, component) {
            return Interval { low: number.into(), high: number.into() };
        }
        let label = self.block.map_or(Id::NONE, |block| block.label);
        self.ranges().of(id, component, label)
    }

    /// Whether `index` is proved to be from zero up to, but not including, `end`.
    pub fn is_below(&mut self, index: Id, end: Expr) -> bool {
        self.exprs.as_number(end).is_some_and(|end| self.range(index, 0).is_below(end))
    }

    /// The answer of an image, which is a vector if it has several words.
    pub fn query(&mut self, query: Query) -> Expr {
        self.queries.push(query);
        self.exprs.make(Node::Query(self.queries.len() as u32 - 1))
    }

    /// Whether all of `conditions` hold, and the `values` of the first that does not.
    pub fn first_fault<const N: usize>(
        &mut self,
        conditions: &[Expr],
        mut values: impl FnMut(&mut Self, u32) -> [Expr; N],
    ) -> (Expr, [Expr; N]) {
        let always = self.exprs.truth(true);
        let (mut all, mut chosen) = (always, None);
        for (place, &holds) in conditions.iter().enumerate().rev().filter(|&(_, &it)| it != always)
        {
            let own = values(self, place as u32);
            all = self.exprs.and(holds, all);
            chosen = Some(chosen.map_or(own, |later: [Expr; N]| {
                std::array::from_fn(|at| self.exprs.select(holds, later[at], own[at]))
            }));
        }
        (all, chosen.unwrap_or([self.exprs.number(0); N]))
    }

    /// The shape of a value, if it is a scalar or a vector.
    pub fn shape(&self, id: Id) -> Option<Shape> {
        Shape::of(self.context.globals, self.context.type_of(id))
    }

    /// A component of a vector, or a scalar, as [`Node::Bits`] has it: the low word and the high.
    /// The high one is zero for a type of up to 32 bits.
    pub fn halves(&mut self, id: Id, component: u32) -> [Expr; 2] {
        let (id, constants) = (self.earliest(id), &self.context.layouts.constants);
        let Some(Shape { numeric, width, .. }) = self.shape(id) else {
            return [self.exprs.number(0); 2];
        };
        let known = constants
            .unsigned(id)
            .or_else(|| constants.components(id)?.get(component as usize).copied())
            .and_then(|bits| match (numeric, width) {
                (Numeric::Float, 16) => None,
                (Numeric::Signed, ..32) => {
                    Some(((bits << (64 - width)) as i64 >> (64 - width)) as u64)
                }
                _ => Some(bits),
            });
        [0, 1].map(|half| match known {
            _ if half == 1 && width < 64 => self.exprs.number(0),
            Some(bits) => self.exprs.number((bits >> (32 * half)) as u32),
            None => self.exprs.make(Node::Bits(id, component, half)),
        })
    }

    pub fn is_signed(&self, id: Id) -> bool {
        self.context.globals.get(self.context.type_of(id)).is_some_and(|ty| ty.word(1) != 0)
    }
}
