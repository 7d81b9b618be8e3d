//! Which value each load of a function's own scalar or vector gives.
//!
//! Unoptimised code keeps every value in a variable. This sees such code in SSA form, without changing it:
//! where stores meet, it makes up an id for a phi. A parameter counts as a phi of all callers' arguments, and
//! the result of a call as a phi of all returned values.

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use super::{BlockNumber, Chain, Context, Flow, Shape, only_reads};
use crate::module::{DenseMap, Id, Instruction, functions_by_id};

/// For each instruction, how many edges the merges may have. Real code has fewer than one.
/// Variables past that are not followed.
const MAX_EDGES_PER_INSTRUCTION: usize = 16;

/// The end of a block, or the edge from there `towards` one successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub block: BlockNumber,
    pub towards: Option<BlockNumber>,
}

impl Point {
    pub fn within(block: BlockNumber) -> Self {
        Self { block, towards: None }
    }
}

/// What a load gives: a value, or one component of it.
#[derive(Clone, Copy)]
pub(crate) struct LoadedValue {
    pub value: Id,
    pub component: Option<u32>,
}

pub(crate) struct Locals<'a> {
    pub flow: Flow<'a>,
    /// The values that meet in each merge, and where each comes from. [`Id::NONE`] may be anything.
    /// A function's id stands for its result, and a pointer parameter's for what it first points to.
    pub merges: FxHashMap<Id, Vec<(Id, Point)>>,
    /// Values in variables that an instruction reads or changes in a way that is not followed.
    pub leaks: Vec<(Id, &'a Instruction)>,
    sources: DenseMap<LoadedValue>,
    /// The pointers to variables: which variable, and which part.
    pointers: DenseMap<(usize, Part)>,
    /// How many of the variables are followed.
    followed: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    Component(u32),
    Unknown,
}

/// A variable, or a parameter that points to one.
struct Variable {
    initial: Id,
    /// The blocks that may change it.
    writers: Vec<BlockNumber>,
}

/// What each variable holds during a walk down the dominators.
struct Holdings {
    values: Vec<Id>,
    /// The block that changed a variable, and the value before.
    history: Vec<(BlockNumber, usize, Id)>,
}

impl Holdings {
    fn set(&mut self, block: BlockNumber, variable: usize, value: Id) -> Id {
        let old = std::mem::replace(&mut self.values[variable], value);
        self.history.push((block, variable, old));
        old
    }
}

impl<'a> Locals<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let bound = context.globals.bound();
        let mut locals = Self {
            flow: Flow::new(context),
            merges: FxHashMap::default(),
            leaks: Vec::new(),
            sources: DenseMap::new(bound),
            pointers: DenseMap::new(bound),
            followed: 0,
        };
        let mut variables = locals.find_variables(context);
        let phis = locals.place_phis(&mut variables, bound);
        locals.follow(context, &variables, &phis);
        locals
    }

    /// What `load` gives, if that is known.
    pub fn source(&self, load: Id) -> Option<LoadedValue> {
        self.sources.get(load.0).copied()
    }

    /// Whether `store` only hands its value on to the loads that have it as their source.
    pub fn is_followed(&self, store: &Instruction) -> bool {
        self.pointee(store.word(0)).is_some_and(|(_, part)| part == Part::Whole)
    }

    fn pointee(&self, pointer: u32) -> Option<(usize, Part)> {
        self.pointers.get(pointer).copied().filter(|&(variable, _)| variable < self.followed)
    }

    fn find_variables(&mut self, context: Context<'_>) -> Vec<Variable> {
        let (globals, mut variables) = (context.globals, Vec::<Variable>::new());
        for (number, node) in self.flow.nodes.iter().enumerate() {
            let parameters = (node.dominator == number).then(|| node.function.parameters());
            for instruction in parameters.into_iter().flatten().chain(&node.block.body) {
                let Instruction { op, ty, id, .. } = *instruction;
                if !matches!(op, Op::Variable | Op::FunctionParameter) {
                    if let Some(derived) = self.derived(context, instruction) {
                        self.pointers.insert(id.0, derived);
                    }
                    self.for_each_written(context, instruction, |variable, _| {
                        let writers = &mut variables[variable].writers;
                        writers.extend((writers.last() != Some(&number)).then_some(number));
                    });
                } else if globals.storage_class(ty) == Some(StorageClass::Function)
                    && Shape::of(globals, globals.pointee(ty)).is_some()
                {
                    let initial = if op == Op::Variable { instruction.id_at(1) } else { id };
                    self.pointers.insert(id.0, (variables.len(), Part::Whole));
                    variables.push(Variable { initial, writers: Vec::new() });
                }
            }
        }
        variables
    }

    /// What `instruction` points to, if it makes one pointer from another.
    fn derived(&self, context: Context<'_>, instruction: &Instruction) -> Option<(usize, Part)> {
        let base = match Chain::of(instruction) {
            Some(chain) => chain.base,
            None => (instruction.op == Op::CopyObject).then_some(0)?,
        };
        let &(variable, part) = self.pointers.get(instruction.word(base))?;
        let part = match (base, instruction.words_from(base + 1)) {
            (0, []) => part,
            (0, &[index]) if part == Part::Whole => {
                context.constant(Id(index)).map_or(Part::Unknown, Part::Component)
            }
            _ => Part::Unknown,
        };
        Some((variable, part))
    }

    /// Calls `visit` with each variable that `instruction` may change, and the new value if it is known.
    fn for_each_written(
        &self,
        context: Context<'_>,
        instruction: &Instruction,
        mut visit: impl FnMut(usize, Id),
    ) {
        match instruction.op {
            Op::Store => match self.pointers.get(instruction.word(0)) {
                Some(&(variable, Part::Whole)) => visit(variable, instruction.id_at(1)),
                Some(&(variable, _)) => visit(variable, Id::NONE),
                None => {}
            },
            _ if only_reads(context.globals, instruction) => {}
            _ => instruction.for_each_id(|_, id| {
                if let Some(&(variable, _)) = self.pointers.get(id.0) {
                    visit(variable, Id::NONE);
                }
            }),
        }
    }

    /// For each block, the variables whose stores meet there, with ids from `next` on.
    fn place_phis(&mut self, variables: &mut [Variable], mut next: u32) -> Vec<Vec<(usize, Id)>> {
        let (nodes, frontiers) = (&self.flow.nodes, self.flow.frontiers());
        let instructions: usize = nodes.iter().map(|node| node.block.body.len()).sum();
        let mut budget = MAX_EDGES_PER_INSTRUCTION * instructions;
        let mut phis = vec![Vec::<(usize, Id)>::new(); nodes.len()];
        for (variable, Variable { writers, .. }) in variables.iter_mut().enumerate() {
            while let Some(block) = writers.pop().filter(|_| budget > 0) {
                for &meeting in &frontiers[block] {
                    budget = budget.saturating_sub(1);
                    if phis[meeting].last().is_none_or(|&(last, _)| last != variable) {
                        budget = budget.saturating_sub(nodes[meeting].predecessors.len());
                        phis[meeting].push((variable, Id(next)));
                        next += 1;
                        writers.push(meeting);
                    }
                }
            }
            self.followed += usize::from(budget > 0);
        }
        phis
    }

    fn follow(&mut self, context: Context<'a>, variables: &[Variable], phis: &[Vec<(usize, Id)>]) {
        let by_id = functions_by_id(context.functions);
        let values = variables.iter().map(|variable| variable.initial).collect();
        let mut held = Holdings { values, history: Vec::new() };
        for number in self.flow.downwards() {
            while let Some((_, variable, old)) =
                held.history.pop_if(|&mut (block, ..)| !self.flow.dominates(block, number))
            {
                held.values[variable] = old;
            }
            for &(variable, phi) in &phis[number] {
                held.set(number, variable, phi);
            }
            let (block, here) = (self.flow.nodes[number].block, Point::within(number));
            for instruction in &block.body {
                match instruction.op {
                    Op::Load => {
                        if let Some(pointee) = self.pointee(instruction.word(0)) {
                            self.load(instruction, pointee, number, &mut held);
                        }
                    }
                    Op::Phi => {
                        let edges = instruction.operands.as_chunks().0.iter();
                        let incoming = edges.filter_map(|&[value, from]| {
                            let block = self.flow.number(Id(from))?;
                            Some((Id(value), Point { block, towards: Some(number) }))
                        });
                        self.merges.insert(instruction.id, incoming.collect());
                    }
                    Op::ReturnValue => {
                        let result = self.merges.entry(self.flow.nodes[number].function.id);
                        result.or_default().push((instruction.id_at(0), here));
                    }
                    Op::FunctionCall => {
                        let callee = by_id.get(&instruction.id_at(0));
                        let parameters = callee.into_iter().flat_map(|callee| callee.parameters());
                        for (parameter, &argument) in parameters.zip(instruction.words_from(1)) {
                            let value = match self.pointee(argument) {
                                Some((variable, Part::Whole)) => held.values[variable],
                                _ if Shape::of(context.globals, parameter.ty).is_none() => Id::NONE,
                                _ => Id(argument),
                            };
                            self.merges.entry(parameter.id).or_default().push((value, here));
                        }
                    }
                    _ => {}
                }
                let mut leaks = std::mem::take(&mut self.leaks);
                self.for_each_written(context, instruction, |variable, value| {
                    let old = held.set(number, variable, value);
                    leaks.extend((old.is_some() && !value.is_some()).then_some((old, instruction)));
                });
                self.leaks = leaks;
            }
            for &next in &self.flow.nodes[number].successors {
                for &(variable, phi) in &phis[next] {
                    let edge = Point { block: number, towards: Some(next) };
                    self.merges.entry(phi).or_default().push((held.values[variable], edge));
                }
            }
        }
    }

    fn load(
        &mut self,
        load: &'a Instruction,
        (variable, part): (usize, Part),
        block: BlockNumber,
        held: &mut Holdings,
    ) {
        let component = match (part, held.values[variable]) {
            // Later loads at least give the same.
            (Part::Whole, Id::NONE) => {
                held.set(block, variable, load.id);
                return;
            }
            (_, Id::NONE) => return,
            (Part::Unknown, value) => return self.leaks.push((value, load)),
            (Part::Whole, _) => None,
            (Part::Component(component), _) => Some(component),
        };
        self.sources.insert(load.id.0, LoadedValue { value: held.values[variable], component });
    }
}
