//! The shader that is being planned: what is known of it, its values as expressions, and what is planned so far.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Backing, TableHeader, UNTRACEABLE, UsedDescriptor};
use crate::analysis::{
    CallGraph, Context, EntryPoint, Interval, NeededParts, Numeric, Ranges, Shape, Stage,
    StoredHalves, Trace,
};
use crate::assumptions::Assumed;
use crate::guard::{Assertion, Emitter, Expr, Exprs, Kept, Node, Plan};
use crate::model::{Heaps, Model};
use crate::module::{Block, DenseMap, Function, Id, Instruction, functions_by_id};
use crate::{Bindings, Judged, Notice, Options};

/// A helper, and its arguments.
pub(crate) type HelperCall = (&'static str, Vec<Expr>);

/// What the planner and all checks share.
pub(crate) struct ShaderState<'a> {
    pub context: Context<'a>,
    pub options: &'a Options,
    pub trace: &'a Trace,
    /// Those that are kept; the layer keeps one.
    pub entry_points: &'a [EntryPoint],

    pub calls: &'a CallGraph,
    pub bindings: &'a Bindings,
    pub model: Option<&'a Model>,
    /// `None` if the host can judge nothing for this shader.
    pub judged: Option<&'a Judged>,
    /// The function and the block that are being planned.
    pub function: Id,
    pub block: Option<&'a Block>,
    pub exprs: &'a Exprs,
    pub plan: Plan,
    pub table: TableHeader,
    pub assumed: Assumed,
    pub notices: Vec<Notice>,
    /// Whether it writes to a buffer or an image even if nothing faults.
    pub has_effects: bool,
    /// What helpers have said in this block, since anything wrote or synchronised.
    pub answers: FxHashMap<HelperCall, Expr>,
    pub(super) functions_by_id: FxHashMap<Id, &'a Function>,
    /// For a value, an earlier one that is known to equal it.
    pub(super) equals: DenseMap<Id>,
    pub counting: Counting,
    /// The descriptor of the access that is being planned, once a check has asked for it.
    pub(super) descriptor: Option<UsedDescriptor>,
    /// What one check leaves for a later one.
    pub shared: Vec<Rc<dyn std::any::Any>>,
    check_names: Vec<&'static str>,
    /// These two are built when they are first needed.
    ranges: Option<Ranges<'a>>,
    needed_parts: Option<NeededParts>,
}

/// What decides the counters, besides the steps.
#[derive(Default)]
pub(crate) struct Counting {
    /// How many assertions there are. Until the batches are made, a site has its assertion's number for a counter.
    pub numbers: u32,
    /// The counters that helpers write to themselves. They come first, and no assertion has their numbers.
    pub direct: u32,
    /// The assertions that extensions make. They are written out when the invocation ends.
    pub of_extensions: Vec<Assertion>,
    /// The blocks at whose end an extension may leave the function, or stay for ever.
    pub early_exits: FxHashSet<Id>,
    /// The functions that may never return.
    pub endless: Vec<Id>,
}

impl<'a> ShaderState<'a> {
    pub fn new(
        context: Context<'a>,
        (trace, exprs): (&'a Trace, &'a Exprs),
        (entry_points, calls): (&'a [EntryPoint], &'a CallGraph),
        bindings: &'a Bindings,
        (options, check_names): (&'a Options, Vec<&'static str>),
    ) -> Self {
        let mut blocks = context.functions.iter().flat_map(|function| &function.blocks);
        let has_looping_helpers = entry_points.iter().all(|it| it.stage == Stage::Fragment)
            && blocks.any(|block| block.loop_merge().is_some());
        let halves = StoredHalves::new(context);
        let backing = |it| Some(Backing::of(options.model.as_ref()?, context.globals, it));
        let backings = trace.resources.iter().map_while(backing).collect();
        let table =
            TableHeader { resources: trace.resources.clone(), backings, ..Default::default() };
        Self {
            context,
            options,
            trace,
            entry_points,
            calls,
            bindings,
            model: options.model.as_ref(),
            judged: None,
            function: Id::NONE,
            block: None,
            exprs,
            plan: Plan { halves, has_looping_helpers, ..Plan::default() },
            table,
            assumed: Assumed::default(),
            notices: Vec::new(),
            has_effects: false,
            answers: FxHashMap::default(),
            functions_by_id: functions_by_id(context.functions),
            equals: DenseMap::new(context.globals.bound()),
            counting: Counting::default(),
            descriptor: None,
            shared: Vec::new(),
            check_names,
            ranges: None,
            needed_parts: None,
        }
    }

    /// Whether the check that users call `name` is on.
    pub fn runs(&self, name: &str) -> bool {
        self.check_names.contains(&name)
    }

    /// The heaps, if its descriptors are in those.
    pub fn heaps(&self) -> Option<&'a Heaps> {
        self.model?.heaps()
    }

    /// Whether it has all the sites that `max_sites` allows.
    pub fn is_full(&self) -> bool {
        self.options.max_sites.is_some_and(|most| self.table.accesses >= most)
    }

    /// Says that `instruction` runs without a check.
    pub fn unchecked(&mut self, instruction: &Instruction, why: &'static str) {
        self.table.loses_writes |= why == UNTRACEABLE;
        for notice in &mut self.notices {
            if let Notice::Unchecked { count, reason, .. } = notice
                && *reason == why
            {
                return *count += 1;
            }
        }
        let word_offset = instruction.word_offset;
        self.notices.insert(0, Notice::Unchecked { word_offset, count: 1, reason: why });
    }

    /// Says what a check cannot see in this shader, though the shader may well be valid.
    pub fn leave_out(&mut self, what: &'static str) {
        if let Err(at) = self.table.left_out.binary_search(&what) {
            self.table.left_out.insert(at, what);
        }
    }

    /// An assertion with a counter of its own. It keeps those of `values` that are not constants.
    pub fn assertion(&mut self, holds: Expr, values: &[Expr], is_contained: bool) -> Assertion {
        self.counting.numbers += 1;
        let (number, values) = (self.counting.numbers - 1, self.kept(values));
        Assertion { number, holds, values, is_contained }
    }

    pub(super) fn kept(&self, values: &[Expr]) -> Kept {
        let mut varying = values.iter().filter(|&&value| self.exprs.as_number(value).is_none());
        std::array::from_fn(|_| varying.next().copied())
    }

    /// The value of code that a check emits itself. If it `is_invariant`, it can be hoisted.
    pub fn custom(
        &mut self,
        is_invariant: bool,
        emit: impl Fn(&mut Emitter<'_>) -> Id + 'static,
    ) -> Expr {
        let number = self.plan.customs.len() as u32;
        self.plan.customs.push(Rc::new(emit));
        self.exprs.make(Node::Custom { number, is_invariant })
    }

    /// Which parts of each loaded value are needed.
    pub fn needed_parts(&mut self) -> &NeededParts {
        let (context, known) = (self.context, self.needed_parts.take());
        let parts = known.unwrap_or_else(|| NeededParts::new(context, &self.ranges().locals));
        self.needed_parts.insert(parts)
    }

    /// The first value of the block that is known to equal `id`.
    pub fn earliest(&self, id: Id) -> Id {
        self.equals.get(id.0).copied().unwrap_or(id)
    }

    /// An integer of the shader's.
    pub fn value(&self, id: Id) -> Expr {
        let id = self.earliest(id);
        match self.context.layouts.constants.signed(id) {
            Some(number) if number >> 32 == 0 || number >> 31 == -1 => {
                self.exprs.number(number as u32)
            }
            _ => self.exprs.make(Node::Value(id)),
        }
    }

    pub fn ranges(&mut self) -> &mut Ranges<'a> {
        self.ranges.get_or_insert_with(|| Ranges::new(self.context, self.entry_points))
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

    /// Whether all of `conditions` hold, and the `values` of the first that does not.
    pub fn first_fault<const N: usize>(
        &self,
        conditions: &[Expr],
        values: impl Fn(u32) -> [Expr; N],
    ) -> (Expr, [Expr; N]) {
        let exprs = self.exprs;
        let (mut all, mut chosen) = (Expr::TRUE, None);
        for (place, &holds) in
            conditions.iter().enumerate().rev().filter(|&(_, &it)| it != Expr::TRUE)
        {
            let own = values(place as u32);
            all = exprs.and(holds, all);
            chosen = Some(chosen.map_or(own, |later: [Expr; N]| {
                std::array::from_fn(|at| exprs.select(holds, later[at], own[at]))
            }));
        }
        (all, chosen.unwrap_or([Expr::ZERO; N]))
    }

    /// The shape of a value, if it is a scalar or a vector.
    pub fn shape(&self, id: Id) -> Option<Shape> {
        Shape::of(self.context.globals, self.context.type_of(id))
    }

    /// A component of a vector, or a scalar, as [`Node::Bits`] has it: the low word and the high.
    /// The high one is zero for a type of up to 32 bits.
    pub fn halves(&self, id: Id, component: u32) -> [Expr; 2] {
        let exprs = self.exprs;
        let (id, constants) = (self.earliest(id), &self.context.layouts.constants);
        let Some(Shape { numeric, width, .. }) = self.shape(id) else {
            return [Expr::ZERO; 2];
        };
        let component_of = || constants.components(id)?.get(component as usize).copied();
        let known =
            constants.unsigned(id).or_else(component_of).and_then(|bits| match (numeric, width) {
                (Numeric::Float, 16) => None,
                (Numeric::Signed, ..32) => {
                    constants.signed_component(id, component).map(|it| it as u64)
                }
                _ => Some(bits),
            });
        [0, 1].map(|half| match known {
            _ if half == 1 && width < 64 => Expr::ZERO,
            Some(bits) => exprs.number((bits >> (32 * half)) as u32),
            None => exprs.make(Node::Bits(id, component, half)),
        })
    }

    pub fn is_signed(&self, id: Id) -> bool {
        self.context.globals.get(self.context.type_of(id)).is_some_and(|ty| ty.word(1) != 0)
    }
}
