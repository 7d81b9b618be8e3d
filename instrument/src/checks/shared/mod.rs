//! The shadow of shared memory, which `races` and `uninitialised` both keep: which accesses need
//! it, how it is laid out, and where it lives.
//!
//! Each region of shared memory is cut into *cells*, as large as they can be without any access
//! touching only part of one. The shadow has a bit for each cell that may be read unwritten, and
//! tokens for each that may be raced for.

mod barriers;
mod intervals;
mod matrices;
mod naming;
mod places;
mod probes;
mod room;

use std::collections::BTreeMap;

pub use naming::SharedTable;
pub(crate) use probes::inspect;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::{Capability, Op, StorageClass};
use vksan_glsl_helpers::layout::*;

use self::barriers::Barriers;
use self::intervals::Starts;
use self::matrices::Lines;
use self::places::{Place, Places};
use super::footprint::Runs;
use super::uninitialised::Effect;
use crate::analysis::parts::NeededParts;
use crate::analysis::{Access, AccessKind, CallGraph, Context, EntryPoint, Extent, Trace};
use crate::check_set::Check;
use crate::guard::plan::{Pool, Shadow};
use crate::module::{Function, Id, Instruction, Version};
use crate::options::Options;

/// With more, a token would have too few bits for time.
const MAX_RACE_SITES: usize = 1 << 13;
const MAX_INVOCATIONS: u32 = 1 << (ARRIVAL_BITS - 1);
/// With subgroup clocks, the bits of time that count workgroup barriers.
const FEW_EPOCH_BITS: u32 = 3;

const UNKNOWN_SIZE: &str = "shared memory is checked for one entry point at a time, with known sizes, up to 2,048 invocations";
const UNMEASURABLE: &str = "it is not known which shared memory each invocation touches";
const HANDED_OVER: &str = "races are not looked for where atomics may order shared memory";
const TOO_MANY: &str = "too many accesses to shared memory may race";
const NO_ROOM: &str = "there is no room for a shadow of shared memory";

/// One access to shared memory.
struct Touch {
    pointer: Id,
    access: AccessKind,
    effect: Effect,
    /// One of the kinds of a token.
    kind: u32,
    /// From the pointer on.
    runs: Runs,
    /// For a cooperative matrix, whose one run is its first line.
    lines: Option<Lines>,
    starts: Starts,
    race_site: Option<u32>,
    unchecked: Option<&'static str>,
}

#[derive(Default)]
struct Region {
    /// Its variables, and where each begins.
    variables: Vec<(Id, u32)>,
    size: u32,
    /// The size of a cell.
    grain: u32,
    first_cell: u32,
    /// The starts of its accesses of each kind.
    starts: [Starts; 4],
    is_read: bool,
    /// It begins as zeros, or has writes that are not followed.
    is_written_unseen: bool,
    has_tokens: bool,
}

/// What is known of a shader's shared memory.
pub(crate) struct SharedMemory<'a> {
    places: Places<'a>,
    barriers: Barriers<'a>,
    touches: BTreeMap<u32, SmallVec<[Touch; 1]>>,
    regions: BTreeMap<Id, Region>,
    /// The region of each variable, and where in it that begins.
    variable_starts: FxHashMap<Id, u32>,
    finds_races: bool,
    finds_unwritten: bool,
    has_clocks: bool,
    barriers_seen: u32,
    pub shadow: Shadow,
    pub table: SharedTable,
}

impl<'a> SharedMemory<'a> {
    /// `None` if nothing needs a shadow. Fails with the first instruction that would, and the reason.
    pub fn new<'f>(
        (context, trace): (Context<'a>, &Trace),
        (functions, calls, entry_points): (&[&'f Function], &CallGraph, &[EntryPoint]),
        needed: &NeededParts,
        options: &Options,
    ) -> Result<Option<Self>, (&'f Instruction, &'static str)> {
        let (globals, barriers) = (context.globals, Barriers::new(context, functions));
        let finds_races = options.checks.contains(Check::Races);
        let instructions = || functions.iter().flat_map(|function| function.instructions());
        let is_counted =
            |i: &Instruction| finds_races && barriers.of(i).is_some_and(|b| b.is_workgroup);
        let is_access = |i: &Instruction| !trace.shared_accesses(context, i).is_empty();
        let Some(first) = instructions().find(|i| is_access(i) || is_counted(i)) else {
            return Ok(None);
        };
        if !entry_points.iter().any(|entry_point| entry_point.stage.has_workgroups()) {
            return Ok(None);
        }
        let [entry_point] = entry_points else { return Err((first, UNKNOWN_SIZE)) };
        let workgroup_size = (entry_point.workgroup_size(globals, &context.layouts.constants))
            .filter(|size| {
                let count = size.iter().try_fold(1u32, |all, &length| all.checked_mul(length));
                count.is_some_and(|count| (1..=MAX_INVOCATIONS).contains(&count))
            })
            .ok_or((first, UNKNOWN_SIZE))?;
        let mut memory = Self {
            places: Places::new(context, functions),
            barriers,
            touches: BTreeMap::new(),
            regions: BTreeMap::new(),
            variable_starts: FxHashMap::default(),
            finds_races: finds_races && workgroup_size != [1; 3],
            finds_unwritten: options.checks.contains(Check::Uninitialised),
            has_clocks: false,
            barriers_seen: 0,
            shadow: Shadow::default(),
            table: SharedTable { workgroup_size, ..SharedTable::default() },
        };
        memory.gather_regions(context).ok_or((first, UNKNOWN_SIZE))?;

        let starts = intervals::starts(
            context,
            (functions, calls, entry_point.function),
            |i| barriers.of(i).is_some_and(|barrier| barrier.is_workgroup && barrier.orders),
            |i| barriers.is_fence(i) || is_access(i),
        );
        let (mut atomics, mut handed_over) = (0, 0);
        for instruction in instructions() {
            let Some(&starts) = starts.get(&instruction.word_offset) else { continue };
            for access in trace.shared_accesses(context, instruction) {
                if access.kind == AccessKind::Atomic {
                    atomics |= starts;
                    handed_over |= if barriers.hands_over(instruction) { starts } else { 0 };
                }
                let touch = memory.touch(context, (instruction, &access), needed, starts);
                memory.touches.entry(instruction.word_offset).or_default().push(touch);
            }
        }
        for fence in functions.iter().flat_map(|function| barriers.lone_fences(function, is_access))
        {
            handed_over |= atomics & starts.get(&fence.word_offset).copied().unwrap_or(0);
        }
        memory.choose_race_sites(handed_over);
        if memory.table.race_sites.is_empty()
            && !memory.regions.values().any(|region| memory.has_bits(region))
            && !(memory.finds_races && instructions().any(is_counted))
        {
            let mut touches = memory.touches.iter();
            let gap = touches.find_map(|(&at, touches)| Some((at, touches[0].unchecked?)));
            let gap = gap
                .and_then(|(at, why)| Some((instructions().find(|i| i.word_offset == at)?, why)));
            return gap.map_or(Ok(None), Err);
        }
        memory.has_clocks = !memory.table.race_sites.is_empty()
            && instructions().any(|i| barriers.of(i).is_some_and(|b| !b.is_workgroup && b.orders));
        let knows_subgroups = globals.version() >= Version(1, 3)
            || globals.has_capability(Capability::GroupNonUniform);
        if memory.has_clocks && !knows_subgroups {
            return Err((first, "its subgroup barriers are in SPIR-V older than 1.3"));
        }
        memory.lay_out(context, entry_point, options).ok_or((first, NO_ROOM))?;
        if memory.shadow.pool.is_some() && handed_over != 0 {
            // Those atomics do not order the pool.
            memory.finds_unwritten = false;
        }
        Ok(Some(memory))
    }

    fn gather_regions(&mut self, context: Context<'_>) -> Option<()> {
        for variable in places::variables(context.globals, StorageClass::Workgroup) {
            let size = self.places.ruler.size(context.globals.variable_type(variable).into())?;
            let region = self.regions.entry(self.places.region(variable.id)?).or_default();
            let start = if self.places.is_explicit { 0 } else { region.size };
            region.variables.push((variable.id, start));
            region.size = region.size.max(start.checked_add(size)?);
            region.grain = gcd(region.grain, start);
            let initialiser = if variable.op == Op::Variable { 1 } else { 2 };
            region.is_written_unseen |=
                variable.id_at(initialiser).is_some() || self.places.has_strays;
            self.variable_starts.insert(variable.id, start);
        }
        for pointer in &self.places.joined {
            let place = self.places.get(*pointer)?;
            if let Some(region) = self.regions.get_mut(&self.places.region(place.root)?) {
                region.cut_at(place);
            }
        }
        Some(())
    }

    fn touch(
        &mut self,
        context: Context<'_>,
        (instruction, access): (&Instruction, &Access),
        needed: &NeededParts,
        starts: Starts,
    ) -> Touch {
        let effect = Effect::of(instruction, access.kind, needed);
        let kind = match (access.kind, effect.writes) {
            (AccessKind::Atomic, false) => KIND_ATOMIC_LOAD,
            (AccessKind::Atomic, true) => KIND_ATOMIC,
            (_, false) => KIND_READ,
            (_, true) => KIND_WRITE,
        };
        let place = self.places.get(access.through);
        let lines = place
            .and_then(|place| Lines::of(context, &self.places.ruler, place, (instruction, access)));
        let runs = place.and_then(|place| match access.extent {
            Extent::Value(value) => {
                let is_declared = value.ty == place.pointee.ty;
                let parts = needed.of(instruction.id).filter(|_| !effect.writes);
                self.places.ruler.runs(if is_declared { place.pointee } else { value }, parts)
            }
            _ => lines.map(|lines| std::iter::once(0..lines.length).collect()),
        });
        let name = place.and_then(|place| self.places.region(place.root));
        let mut unchecked = Some(UNMEASURABLE);
        match (place, name.and_then(|name| self.regions.get_mut(&name)), &runs) {
            (Some(place), Some(region), Some(runs)) => {
                region.cut_at(place);
                let ends = runs.iter().flat_map(|run| [run.start, run.end]);
                region.grain = ends.chain(lines.map(|lines| lines.unit)).fold(region.grain, gcd);
                region.starts[kind as usize] |= starts;
                region.is_read |= effect.reads;
                unchecked = None;
            }
            (_, Some(region), _) => region.is_written_unseen |= effect.writes,
            _ => self.regions.values_mut().for_each(|r| r.is_written_unseen |= effect.writes),
        }
        let runs = runs.filter(|_| unchecked.is_none()).unwrap_or_default();
        let (pointer, access) = (access.through, access.kind);
        Touch { pointer, access, effect, kind, runs, lines, starts, race_site: None, unchecked }
    }

    /// Numbers the accesses that may run between the same barriers as one that conflicts with them.
    fn choose_race_sites(&mut self, handed_over: Starts) {
        for (&word_offset, touches) in self.touches.iter_mut().filter(|_| self.finds_races) {
            for touch in touches.iter_mut().filter(|touch| !touch.runs.is_empty()) {
                let name = self.places.get(touch.pointer).and_then(|p| self.places.region(p.root));
                let Some(region) = name.and_then(|name| self.regions.get_mut(&name)) else {
                    continue;
                };
                let conflicting = (0..4).filter(|other| touch.kind | other == KIND_WRITE);
                let sites = &mut self.table.race_sites;
                if conflicting
                    .into_iter()
                    .all(|other| region.starts[other as usize] & touch.starts == 0)
                {
                    continue;
                } else if touch.starts & handed_over != 0 {
                    touch.unchecked = Some(HANDED_OVER);
                } else if sites.len() == MAX_RACE_SITES {
                    touch.unchecked = Some(TOO_MANY);
                } else {
                    (touch.race_site, region.has_tokens) = (Some(sites.len() as u32), true);
                    sites.push((word_offset, touch.access));
                }
            }
        }
    }

    fn has_bits(&self, region: &Region) -> bool {
        self.finds_unwritten && region.is_read && !region.is_written_unseen
    }

    /// Numbers the cells, those with tokens first, and finds the shadow a home.
    fn lay_out(
        &mut self,
        context: Context<'_>,
        entry_point: &EntryPoint,
        options: &Options,
    ) -> Option<()> {
        let mut ends = [0u32; 2];
        let mut cells = 0u32;
        for (end, has_tokens) in ends.iter_mut().zip([true, false]) {
            for region in
                self.regions.values_mut().filter(|r| r.has_tokens == has_tokens && r.grain > 0)
            {
                region.first_cell = cells;
                cells = cells.checked_add(region.size.div_ceil(region.grain))?;
            }
            *end = cells;
        }
        if cells >> CELL_BITS != 0 {
            return None;
        }
        let invocations = self.table.invocations();
        let bits_for = |count: u32| count.next_power_of_two().ilog2();
        self.table.who_shift = bits_for(self.table.race_sites.len() as u32);
        self.table.kind_shift = self.table.who_shift + bits_for(invocations);
        self.table.cells_with_tokens = ends[0];
        let (clock_bits, token_words, each) = match self.has_clocks {
            true => (30 - self.table.kind_shift - FEW_EPOCH_BITS, 4, invocations),
            false => (0, 2, 0),
        };
        let tokens = SHADOW_BITS + cells.div_ceil(32);
        let clocks = tokens + ends[0] * token_words;
        let words = clocks + 2 * each;
        self.shadow = Shadow {
            constants: vec![
                (CONSTANT_INVOCATIONS, invocations),
                (CONSTANT_SHADOW_WORDS, words),
                (CONSTANT_WHO_SHIFT, self.table.who_shift),
                (CONSTANT_KIND_SHIFT, self.table.kind_shift),
                (CONSTANT_CLOCK_BITS, clock_bits),
                (CONSTANT_TOKENS, tokens),
                (CONSTANT_CLOCKS, clocks),
                (CONSTANT_SUBGROUPS, clocks + each),
            ],
            has_subgroups: self.has_clocks,
            has_matrices: self.touches.values().flatten().any(|touch| touch.lines.is_some()),
            has_races: !self.table.race_sites.is_empty(),
            pool: None,
        };

        let spare = room::spare_bytes(context, entry_point.stage, options.shared_bytes);
        let fits = !self.places.is_explicit && spare.is_some_and(|spare| 4 * words <= spare);
        if fits && !self.may_overrun(options) {
            return Some(());
        }
        let touched: FxHashSet<_> =
            self.touched_places().filter_map(|p| self.places.region(p.root)).collect();
        let variables = touched.iter().filter_map(|name| self.regions.get(name));
        let mut variables: Vec<_> =
            variables.flat_map(|region| &region.variables).map(|&(id, _)| id).collect();
        variables.retain(|id| {
            context.globals.version() < Version(1, 4) || entry_point.interface.contains(id)
        });
        variables.sort_unstable();
        let lender =
            room::lender(context, variables.iter().filter_map(|&id| context.globals.get(id)));
        let units = words.div_ceil(POOL_UNIT_WORDS).next_power_of_two();
        let Some(lender) = lender.filter(|_| units <= 32) else { return fits.then_some(()) };
        let slots = (POOL_UNITS / units).min(if lender.shape.width < 16 {
            i8::MAX as u32
        } else {
            POOL_UNITS
        });
        self.shadow.constants.extend([(CONSTANT_SLOT_UNITS, units), (CONSTANT_SLOTS, slots)]);
        self.shadow.pool = Some(Pool { lender, counter: 0 });
        Some(())
    }

    fn touched_places(&self) -> impl Iterator<Item = &Place> {
        self.touches.values().flatten().filter_map(|touch| self.places.get(touch.pointer))
    }

    /// Whether a faulty store could land in a shadow that is in shared memory.
    fn may_overrun(&self, options: &Options) -> bool {
        let is_contained = options.safe_mode
            && options.checks.contains(Check::Arrays)
            && options.max_sites.is_none();
        let mut writes = self.touches.values().flatten().filter(|touch| touch.effect.writes);
        writes.any(|touch| match self.places.get(touch.pointer) {
            Some(place)
                if !touch.runs.is_empty()
                    && touch.lines.is_none()
                    && self.variable_starts.contains_key(&place.root) =>
            {
                place.indices.iter().any(|index| !is_contained || index.length.is_none())
            }
            _ => true,
        })
    }

    /// The counters that come first: one for a workgroup without a slot.
    pub fn counters(&self) -> u32 {
        u32::from(self.shadow.pool.is_some())
    }

    /// Where the first access or barrier is.
    pub fn word_offset(&self) -> u32 {
        self.touches.keys().next().copied().unwrap_or(0)
    }
}

impl Region {
    /// Makes the cells small enough that `place` is always at the start of one.
    fn cut_at(&mut self, place: &Place) {
        let strides = place.indices.iter().map(|index| index.stride);
        self.grain = strides.chain([place.offset]).fold(self.grain, gcd);
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
