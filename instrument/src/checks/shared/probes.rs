//! The calls that keep the shadow at each access and barrier, and what their answers must be.

use spirv::Op;
use vksan_glsl_helpers::layout::ARRIVAL_BITS;

use super::barriers::Barrier;
use super::matrices::Lines;
use super::naming::{Selector, Way};
use super::places::Place;
use super::{Region, SharedMemory, Touch};
use crate::analysis::{Context, Placed};
use crate::checks::operands::Inspection;
use crate::checks::translator::Translator;
use crate::checks::{races, uninitialised};
use crate::guard::expr::{Expr, Field, Node};
use crate::guard::plan::Carried;
use crate::module::Id;

/// A cell in no region, which no later step brings back into one.
const LOST_CELL: u32 = 0xc000_0000;
/// How many variables a finding chooses among.
const MAX_WAYS: usize = 16;

const RACE: [&str; 3] = ["vksan_race_cell", "vksan_race_cells", "vksan_race_lines"];
const UNWRITTEN: [&str; 3] =
    ["vksan_unwritten_cell", "vksan_unwritten_cells", "vksan_unwritten_lines"];
const MARK: [&str; 3] = ["vksan_mark_cell", "vksan_mark_cells", "vksan_mark_lines"];

/// Holds a rule of either check that has a shadow.
pub(crate) trait SharedRule: From<races::Rule> + From<uninitialised::Rule> {}
impl<R: From<races::Rule> + From<uninitialised::Rule>> SharedRule for R {}

pub(crate) fn inspect<R: SharedRule>(at: &mut Inspection<'_, '_, R>) -> Result<(), &'static str> {
    let Some(mut memory) = at.translator.shared.take() else { return Ok(()) };
    let mut result = Ok(());
    if let Some(barrier) = memory.barriers.of(at.instruction) {
        memory.barrier(at, barrier);
    } else if at.instruction.op == Op::EmitMeshTasksEXT {
        at.step.calls.extend(memory.shadow.farewell(&mut at.translator.exprs));
    }
    for touch in memory.touches.remove(&at.instruction.word_offset).unwrap_or_default() {
        result = touch.unchecked.map_or(result, Err);
        memory.access(at, &touch);
    }
    at.translator.shared = Some(memory);
    result
}

/// What [`UNWRITTEN`] would say of one cell. An unrolled loop reads many, and so they share the load of their bits.
fn ask_fixed_cell<R>(at: &mut Inspection<'_, '_, R>, cell: u32) -> (Expr, Expr) {
    let word = at.translator.exprs.number(cell / u32::BITS);
    let (missing, _) = at.ask_any([("vksan_unwritten_bits", vec![word])], &[]);
    let exprs = &mut at.translator.exprs;
    let own = exprs.mask(missing, 1 << (cell % u32::BITS));
    (exprs.number(cell + 1), exprs.apply(Op::IEqual, own, 0))
}

impl SharedMemory<'_> {
    fn barrier<R: SharedRule>(&mut self, at: &mut Inspection<'_, '_, R>, barrier: Barrier) {
        let is_counted = self.finds_races && barrier.is_workgroup;
        let has_clock = self.has_clocks && barrier.orders && !barrier.is_workgroup;
        let needs_fences = (self.shadow.pool.is_some() || !barrier.has_semantics)
            && (barrier.orders || is_counted);
        self.barriers_seen += 1;
        let weight = at.translator.exprs.number((self.barriers_seen << ARRIVAL_BITS) + 1);
        if is_counted {
            at.tell("vksan_arrive", &[weight]);
        } else if has_clock {
            at.tell("vksan_offer_time", &[]);
        }
        if needs_fences {
            at.tell("vksan_shadow_fence", &[]);
        }
        let before = at.step.calls.len();
        if needs_fences {
            at.tell("vksan_shadow_fence", &[]);
        }
        if is_counted {
            let arrived = at.ask("vksan_depart", &[weight]);
            let holds = at.translator.exprs.apply(Op::IEqual, arrived, 0);
            at.require(races::Rule::Barrier, holds, &[arrived]);
            if barrier.orders && self.shadow.has_races {
                at.tell("vksan_next_epoch", &[]);
            }
        } else if has_clock {
            at.tell("vksan_take_time", &[]);
        }
        at.step.calls[before..].iter_mut().for_each(|call| call.follows = true);
    }

    fn access<R: SharedRule>(&mut self, at: &mut Inspection<'_, '_, R>, touch: &Touch) {
        let Some((place, region)) = self.locate(touch.pointer) else { return };
        let has_bits = self.has_bits(region);
        let Some(end) = touch.runs.last().filter(|_| has_bits || touch.race_site.is_some()) else {
            return;
        };
        let ways = self.ways(at.translator.context, place, region);
        let (cell, mut is_inside) = self.cell(at.translator, place, region, end.end);
        let mut shape = Vec::new();
        if let Some(Lines { count, length, stride, unit }) = touch.lines {
            let (stride, exprs) = (at.translator.value(stride), &mut at.translator.exprs);
            let step = exprs.multiply(stride, unit / region.grain);
            let last = exprs.multiply(step, count - 1);
            let last = exprs.add(last, cell);
            let end = exprs.add(last, length / region.grain);
            // A longer stride could wrap round.
            let longest = (region.size / unit.max(1)).checked_div(count - 1).unwrap_or(u32::MAX);
            let fits =
                [exprs.at_most(stride, longest), exprs.at_most(end, region.size / region.grain)];
            is_inside = fits.into_iter().fold(is_inside, |all, fits| exprs.and(all, fits));
            shape = vec![exprs.number(count), step];
        }
        let exprs = &mut at.translator.exprs;
        // For each run, which of the helpers for a cell, for several and for lines, and its arguments.
        let spans: Vec<_> = (touch.runs.iter())
            .map(|run| {
                let first =
                    exprs.add(cell, region.first_cell.wrapping_add(run.start / region.grain));
                let count = (run.end - run.start) / region.grain;
                let span = [exprs.select(is_inside, first, 0), exprs.select(is_inside, count, 0)];
                let form = if shape.is_empty() { usize::from(count > 1) } else { 2 };
                (form, [&span[..], &shape].concat())
            })
            .collect();
        let access = self.table.ways.len() as u32;
        self.table.ways.push(ways);

        let questions = |helpers: [&'static str; 3], kind: Option<Expr>| {
            spans.iter().map(move |(form, span)| (helpers[*form], [span, kind.as_slice()].concat()))
        };
        if let Some(site) = touch.race_site {
            // An access that repeats another has the same rivals, and they meet the other's token.
            let [kind, site] = [touch.kind, site].map(|number| at.translator.exprs.number(number));
            let (answer, holds) = at.ask_any(questions(RACE, Some(kind)), &[site]);
            let rule = races::Rule::Race { access_number: access };
            at.require(rule, holds, &[answer]).access = touch.access;
        }
        if has_bits && touch.effect.reads {
            let number = |value| at.translator.exprs.as_number(value);
            let (first, holds) = match &spans[..] {
                [(0, span)] if let (Some(cell), Some(1)) = (number(span[0]), number(span[1])) => {
                    ask_fixed_cell(at, cell)
                }
                _ => at.ask_any(questions(UNWRITTEN, None), &[]),
            };
            let rule = uninitialised::Rule::Shared { access_number: access };
            at.require(rule, holds, &[first]).access = touch.access;
        }
        for (form, span) in spans.iter().filter(|_| has_bits && touch.effect.writes) {
            at.tell(MARK[*form], span);
        }
    }

    fn locate(&self, pointer: Id) -> Option<(&Place, &Region)> {
        let place = self.places.get(pointer)?;
        Some((place, self.regions.get(&self.places.region(place.root)?).filter(|r| r.grain > 0)?))
    }

    /// The cell of `place` in its region, and whether `size` from there on is what the source names.
    fn cell(
        &self,
        translator: &mut Translator<'_>,
        place: &Place,
        region: &Region,
        size: u32,
    ) -> (Expr, Expr) {
        let start = self.variable_starts.get(&place.root);
        let root = match start {
            Some(start) => translator.exprs.number(start / region.grain),
            None => translator.exprs.make(Node::Carried(place.root, Field::Offset)),
        };
        let mut cell = translator.exprs.add(root, place.offset / region.grain);
        let mut is_inside = translator.exprs.truth(true);
        for index in &place.indices {
            let (value, exprs) = (translator.value(index.value), &mut translator.exprs);
            let cells = exprs.multiply(value, index.stride / region.grain);
            cell = exprs.add(cell, cells);
            if let Some(length) = index.length {
                let is_below = exprs.less(value, length);
                is_inside = exprs.and(is_inside, is_below);
            }
        }
        if start.is_none() || place.selectors.is_none() || self.places.is_explicit {
            let last = region.size.checked_sub(size).map(|last| last / region.grain + 1);
            let fits = translator.exprs.less(cell, last.unwrap_or(0));
            is_inside = translator.exprs.and(is_inside, fits);
        }
        (cell, is_inside)
    }

    /// The variables that `place` may be in, and the way into each as far as it is known.
    fn ways(&self, context: Context<'_>, place: &Place, region: &Region) -> Vec<Way> {
        let globals = context.globals;
        let is_direct = self.variable_starts.contains_key(&place.root);
        let variables = region.variables.iter().filter(|(id, _)| !is_direct || *id == place.root);
        let way = |&(variable, start): &(Id, u32)| {
            let whole = globals.get(variable).map_or(Id::NONE, |v| globals.variable_type(v));
            let (mut selectors, mut inner) = match place.selectors.as_ref().filter(|_| is_direct) {
                Some(selectors) => (selectors.clone(), place.pointee),
                None => (Vec::new(), Placed::from(whole)),
            };
            while let Some(elements) = self.places.ruler.elements(inner)
                && (globals.op_of(inner.ty) == Op::TypeArray || region.grain <= elements.stride)
            {
                selectors.push(Selector::Element { stride: elements.stride });
                inner = elements.element;
            }
            let name = globals.name(variable).or_else(|| globals.name(whole));
            Way {
                name: name.unwrap_or(variable.to_string()),
                first_cell: region.first_cell + start / region.grain,
                grain: region.grain,
                selectors,
            }
        };
        variables.take(MAX_WAYS).map(way).collect()
    }

    /// Whether pointers into shared memory meet in `join`.
    pub fn has_join(&self, join: Id) -> bool {
        self.places.region(join).is_some()
    }
}

impl Translator<'_> {
    /// The fields that stand for a pointer into shared memory at a join.
    pub fn carried_cell(&mut self, pointer: Id) -> Carried {
        let (memory, mut offset) = (self.shared.take(), self.exprs.number(LOST_CELL));
        if let Some(memory) = &memory
            && let Some((place, region)) = memory.locate(pointer)
        {
            let (cell, is_inside) = memory.cell(self, place, region, 0);
            offset = self.exprs.select(is_inside, cell, offset);
        }
        self.shared = memory;
        Field::ALL.map(|field| if field == Field::Offset { offset } else { self.exprs.number(0) })
    }
}
