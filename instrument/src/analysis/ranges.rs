//! The interval that an integer lies in at a place in the code, so that checks can be left out.
//!
//! It works backwards from the question, through arithmetic, built-ins, variables, parameters and
//! the conditions of the branches on the way. A loop's counter is guessed to move one way from its
//! start, and the guess stands if one more turn stays inside it. What is not proved is any value.
//!
//! It is built at the first question, so a shader with no varying index never pays for it. A wrong
//! answer could only lose a check, never change a valid shader.

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, ExecutionMode, GlslStd450Op as Glsl, Op};

use super::{
    Conditions, Context, EntryPoint, Interval, Locals, Point, Scalar, Shape, Stage, between,
    original,
};
use crate::module::{Id, Instruction};

/// How far back, and through how many values, one question is followed.
const MAX_DEPTH: u32 = 48;
const MAX_STEPS: u32 = 1024;
/// Vulkan's greatest `subgroupSize`.
const MAX_SUBGROUP: i128 = 128;

/// A value at a point, or a merge, which is the same everywhere.
type Question = (Scalar, Option<Point>);

/// A bit for each guess that an answer rests on, by the depth at which the guess was made.
type Guesses = u64;

pub(crate) struct Ranges<'a> {
    pub locals: Locals<'a>,
    context: Context<'a>,
    entry_points: &'a [EntryPoint],
    conditions: Conditions,
    built_ins: FxHashMap<Scalar, Option<Interval>>,
    answers: FxHashMap<Question, (Interval, Guesses)>,
    /// The answers that rest on a guess, oldest first.
    provisional: Vec<Question>,
    /// The guesses that the answer being worked out has used so far.
    used: Guesses,
    depth: u32,
    steps: u32,
}

impl<'a> Ranges<'a> {
    pub fn new(context: Context<'a>, entry_points: &'a [EntryPoint]) -> Self {
        let locals = Locals::new(context);
        let conditions = Conditions::new(context, &locals);
        let (built_ins, answers, provisional, used, depth, steps) = Default::default();
        Self {
            locals,
            context,
            entry_points,
            conditions,
            built_ins,
            answers,
            provisional,
            used,
            depth,
            steps,
        }
    }

    /// One component of an integer, in the block with this label.
    pub fn of(&mut self, id: Id, component: u32, label: Id) -> Interval {
        self.steps = 0;
        match self.locals.flow.number(label) {
            Some(block) => self.operand(id, component, Point::within(block)),
            None => Interval::any(self.width(id)),
        }
    }

    /// How many of an integer's lowest bits are sure to be zero.
    pub fn low_zeros(&mut self, id: Id) -> u32 {
        self.steps = 0;
        self.zeros_of((id, 0), &mut Vec::new())
    }

    /// A merge that is `open` already adds nothing to what its other values say.
    fn zeros_of(&mut self, scalar: Scalar, open: &mut Vec<Id>) -> u32 {
        const ALL: u32 = u64::BITS;
        let (id, component) = original(self.context, &self.locals, scalar);
        let constants = &self.context.layouts.constants;
        if let Some(number) = constants.signed_component(id, component) {
            return number.trailing_zeros();
        }
        if open.contains(&id) {
            return ALL;
        }
        if self.steps == MAX_STEPS || open.len() == MAX_DEPTH as usize {
            return 0;
        }
        self.steps += 1;
        open.push(id);
        let incoming =
            self.locals.merges.get(&id).map(|all| Vec::from_iter(all.iter().map(|it| it.0)));
        let definition = self.context.definitions.get(id);
        let mut of = |id| self.zeros_of((id, component), open);
        let zeros = match (incoming, definition.map(|it| (it.op, it.id_at(0), it.id_at(1)))) {
            (Some(incoming), _) => incoming.into_iter().map(of).min().unwrap_or(0),
            (_, Some((Op::IAdd | Op::ISub | Op::BitwiseOr, a, b))) => of(a).min(of(b)),
            (_, Some((Op::IMul, a, b))) => of(a) + of(b),
            (_, Some((Op::BitwiseAnd, a, b))) => of(a).max(of(b)),
            (_, Some((Op::ShiftLeftLogical, a, b))) => {
                of(a) + constants.u32(b).unwrap_or(0).min(ALL)
            }
            _ => 0,
        };
        open.pop();
        zeros.min(ALL)
    }

    fn width(&self, id: Id) -> u32 {
        let shape = Shape::of(self.context.globals, self.context.type_of(id));
        shape.filter(|shape| shape.is_integer()).map_or(64, |shape| shape.width)
    }

    fn operand(&mut self, id: Id, component: u32, point: Point) -> Interval {
        self.at((id, component), self.width(id), point)
    }

    fn at(&mut self, scalar: Scalar, width: u32, point: Point) -> Interval {
        let scalar = original(self.context, &self.locals, scalar);
        if let Some(number) = self.context.layouts.constants.signed_component(scalar.0, scalar.1) {
            return between(number.into(), number.into()).fitted(width);
        }
        self.answer((scalar, Some(point)), width, |ranges| {
            let mut interval = ranges.defined(scalar, width, point).fitted(width);
            for condition in ranges.conditions.at(&ranges.locals.flow, scalar, point) {
                let other = ranges.at(condition.other, width, Point::within(condition.from));
                interval = condition.narrow(interval, other, width);
            }
            interval
        })
    }

    fn answer(
        &mut self,
        question: Question,
        width: u32,
        work_out: impl FnOnce(&mut Self) -> Interval,
    ) -> Interval {
        if let Some(&(interval, guesses)) = self.answers.get(&question) {
            self.used |= guesses;
            return interval.fitted(width);
        }
        if self.depth == MAX_DEPTH || self.steps == MAX_STEPS {
            return Interval::any(width);
        }
        (self.depth, self.steps) = (self.depth + 1, self.steps + 1);
        let outer = std::mem::take(&mut self.used);
        let interval = work_out(self);
        self.depth -= 1;
        // An answer that was cut short would spoil later questions.
        if self.steps < MAX_STEPS {
            self.remember(question, interval, self.used);
        }
        self.used |= outer;
        interval
    }

    fn remember(&mut self, question: Question, interval: Interval, guesses: Guesses) {
        self.answers.insert(question, (interval, guesses));
        self.provisional.extend((guesses != 0).then_some(question));
    }

    /// What follows from how `scalar` is made. Its operands are taken at `point`, where more is
    /// known of them: in SSA form they cannot have changed since.
    fn defined(&mut self, scalar @ (id, component): Scalar, width: u32, point: Point) -> Interval {
        let definition = self.context.definitions.get(id);
        let merge = definition.filter(|it| it.op == Op::FunctionCall).map_or(id, |it| it.id_at(0));
        if self.locals.merges.contains_key(&merge) {
            let merge = (merge, component);
            return self.answer((merge, None), width, |ranges| ranges.merged(merge, width));
        }
        let computed = match definition {
            Some(instruction) => self.computed(instruction, component, width, point),
            None => self.built_in(scalar),
        };
        computed.unwrap_or(Interval::any(width))
    }

    fn computed(
        &mut self,
        instruction: &Instruction,
        component: u32,
        width: u32,
        point: Point,
    ) -> Option<Interval> {
        use Glsl::{SClamp, SMax, SMin, UClamp, UMax, UMin};
        let (context, first_width) = (self.context, self.width(instruction.id_at(0)));
        let mut operand = |at| self.operand(instruction.id_at(at), component, point);
        let extreme = |op, a, b| Interval::extreme(op, a, b, width).fitted(width);
        Some(match instruction.op {
            op @ (Op::IAdd
            | Op::ISub
            | Op::IMul
            | Op::UDiv
            | Op::SDiv
            | Op::UMod
            | Op::SRem
            | Op::SMod
            | Op::ShiftLeftLogical
            | Op::ShiftRightLogical
            | Op::ShiftRightArithmetic
            | Op::BitwiseAnd
            | Op::BitwiseOr
            | Op::BitwiseXor) => {
                // The second is the mask, the divisor or the step, and says the most.
                let b = operand(1);
                Interval::binary(op, operand(0), b, width)
            }
            Op::SNegate => Interval::binary(Op::ISub, between(0, 0), operand(0), width),
            Op::SConvert => operand(0),
            Op::UConvert => operand(0).unsigned(first_width),
            Op::Select => operand(1).union(operand(2)),
            Op::BitCount => between(0, first_width.into()),
            Op::GroupNonUniformBallotBitCount => between(0, MAX_SUBGROUP),
            Op::BitFieldUExtract => {
                let count = context.constant(instruction.id_at(2))?;
                between(0, (1 << count.min(width)) - 1)
            }
            _ => match context.globals.glsl_op(instruction)? {
                op @ (UMin | SMin | UMax | SMax) => extreme(op, operand(3), operand(2)),
                UClamp => extreme(UMin, operand(4), extreme(UMax, operand(3), operand(2))),
                SClamp => extreme(SMin, operand(4), extreme(SMax, operand(3), operand(2))),
                Glsl::SAbs => {
                    let Interval { low, high } = operand(2);
                    between(0, high.max(-low))
                }
                Glsl::FindILsb | Glsl::FindSMsb | Glsl::FindUMsb => between(-1, 63),
                _ => return None,
            },
        })
    }

    fn merged(&mut self, merge: Scalar, width: u32) -> Interval {
        let any = Interval::any(width);
        let incoming = &self.locals.merges[&merge.0];
        if incoming.len() > MAX_STEPS as usize {
            return any;
        }
        let goes_back = |(_, edge): &(Id, Point)| edge.towards.is_some_and(|to| to <= edge.block);
        let (back, forward): (Vec<_>, Vec<_>) = incoming.iter().copied().partition(goes_back);
        let union = |ranges: &mut Self, edges: &[(Id, Point)]| {
            let each = edges.iter().map(|&(value, edge)| ranges.at((value, merge.1), width, edge));
            each.reduce(Interval::union).unwrap_or(any)
        };
        let start = union(self, &forward);
        if back.is_empty() || start == any {
            return start;
        }
        let mut after_a_turn = |guess| self.guessing(merge, guess, |ranges| union(ranges, &back));
        let widest = start.union(after_a_turn(any));
        let guesses = [between(start.low, widest.high), between(widest.low, start.high)];
        let proved = guesses.into_iter().filter(|&guess| guess != widest).find_map(|guess| {
            Some(start.union(after_a_turn(guess))).filter(|&next| guess.covers(next))
        });
        proved.unwrap_or(widest)
    }

    /// The result of `work_out` if `merge` lies in `guess`. What rests on that is forgotten again.
    fn guessing(
        &mut self,
        merge: Scalar,
        guess: Interval,
        work_out: impl FnOnce(&mut Self) -> Interval,
    ) -> Interval {
        let (bit, mark) = (1 << self.depth, self.provisional.len());
        self.remember((merge, None), guess, bit);
        let result = work_out(self);
        for question in self.provisional.split_off(mark) {
            match self.answers.get(&question) {
                Some((_, guesses)) if guesses & bit == 0 => self.provisional.push(question),
                _ => _ = self.answers.remove(&question),
            }
        }
        self.used &= !bit;
        result
    }

    fn built_in(&mut self, scalar @ (variable, component): Scalar) -> Option<Interval> {
        let Context { globals, layouts, .. } = self.context;
        let built_in = globals.built_in(variable)?;
        let within = |entry_point: &EntryPoint| {
            let size =
                || Some(entry_point.workgroup_size(globals, &layouts.constants)?.map(i128::from));
            let invocations = || size().map(|size| size.iter().product());
            let mode = |mode| entry_point.mode(globals, mode).map(i128::from);
            let (low, end): (_, i128) = match (built_in, entry_point.stage) {
                (BuiltIn::LocalInvocationId, _) => (0, *size()?.get(component as usize)?),
                (BuiltIn::LocalInvocationIndex | BuiltIn::SubgroupId, _) => (0, invocations()?),
                (BuiltIn::NumSubgroups, _) => (1, invocations()? + 1),
                (BuiltIn::SubgroupLocalInvocationId, _) => (0, MAX_SUBGROUP),
                (BuiltIn::SubgroupSize, _) => (1, MAX_SUBGROUP + 1),
                (BuiltIn::InvocationId, Stage::Geometry) => (0, mode(ExecutionMode::Invocations)?),
                (BuiltIn::InvocationId, _) => (0, mode(ExecutionMode::OutputVertices)?),
                _ => return None,
            };
            (low < end).then(|| between(low, end - 1))
        };
        let users = self.entry_points.iter().filter(|user| user.interface.contains(&variable));
        let of_all = || users.map(within).reduce(|a, b| Some(a?.union(b?))).flatten();
        *self.built_ins.entry(scalar).or_insert_with(of_all)
    }
}
