//! The shadow of shared memory, which `races` and `uninitialised` both keep: which accesses need
//! it, how it is laid out, and where it lives.
//!
//! Each region of shared memory is cut into *cells*, as large as they can be without any access
//! touching only part of one. The shadow has a bit for each cell that may be read unwritten, and
//! tokens for each that may be raced for.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use num_integer::gcd;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::{Capability, Op, StorageClass};
use vksan_glsl_helpers::layout::*;

use super::barriers::{Barrier, Barriers};
use super::intervals::{Starts, find_starts};
use super::matrices::Lines;
use super::naming::Tokens;
use super::positions::{Position, Positions};
use super::room::{find_mailbox, spare_bytes};
use super::setup::{POOL_COUNTER, Setup};
use crate::Options;
use crate::analysis::{
    Access, AccessKind, Context, EntryPoint, Extent, MemoryEffect, NeededParts, Runs,
};
use crate::module::{Id, Instruction, Version};
use crate::plan::ShaderState;

/// With more, a token would have too few bits for time.
const MAX_RACE_SITES: usize = 1 << 13;
const MAX_INVOCATIONS: u32 = 1 << (ARRIVAL_BITS - 1);
/// With subgroup clocks, the bits of time that count workgroup barriers.
const FEW_EPOCH_BITS: u32 = 3;

const UNKNOWN_SIZE: &str = "shared memory is checked for one entry point at a time, with known sizes, up to 2,048 invocations";
const UNMEASURABLE: &str = "it is not known which shared memory each invocation accesses";
const HANDED_OVER: &str = "races are not looked for where atomics may order shared memory";
const SPLIT_BARRIER: &str = "shared memory is not followed across a split barrier";
const TOO_MANY: &str = "too many accesses to shared memory may race";
const NO_ROOM: &str = "there is no room for a shadow of shared memory";

/// One access to shared memory.
pub(crate) struct SharedAccess {
    pub pointer: Id,
    pub action: AccessKind,
    pub effect: MemoryEffect,
    /// One of the kinds of a token.
    pub kind: u32,
    /// From the pointer on.
    pub runs: Runs,
    /// For a cooperative matrix, whose one run is its first line.
    pub(super) lines: Option<Lines>,
    starts: Starts,
    pub race_site: Option<u32>,
    pub unchecked: Option<&'static str>,
}

#[derive(Default)]
pub(crate) struct Region {
    /// Its variables, and where each begins.
    pub variables: Vec<(Id, u32)>,
    pub size: u32,
    /// The size of a cell.
    pub grain: u32,
    pub first_cell: u32,
    /// The starts of its accesses of each kind.
    starts: [Starts; 4],
    pub is_read: bool,
    /// It begins as zeros, or has writes that are not followed.
    pub is_written_unseen: bool,
    pub has_tokens: bool,
}

/// What is known of a shader's shared memory.
#[derive(Default)]
pub(crate) struct Shadow {
    pub(super) positions: Positions,
    /// Both by word offset.
    pub(super) barriers: FxHashMap<u32, Barrier>,
    pub(super) accesses: BTreeMap<u32, SmallVec<[SharedAccess; 1]>>,
    pub(super) regions: BTreeMap<Id, Region>,
    /// Where each variable begins in its region.
    pub(super) variable_starts: FxHashMap<Id, u32>,
    pub(super) finds_races: bool,
    finds_unwritten: bool,
    pub(super) has_clocks: bool,
    pub(super) setup: Setup,
    pub(super) tokens: Tokens,
}

impl Shadow {
    /// Plans the shadow, if anything needs one, and leaves it among what the checks share.
    pub fn begin(shader: &mut ShaderState<'_>) -> Option<Rc<Self>> {
        let shadow = Self::new(shader).map_err(|(at, reason)| shader.unchecked(at, reason));
        let shadow = Rc::new(shadow.ok()??);
        if shadow.setup.pool.is_some() {
            (shader.counting.direct, shader.counting.numbers) =
                (POOL_COUNTER + 1, POOL_COUNTER + 1);
        }
        shader.plan.extensions.push(Box::new(shadow.setup.clone()));
        shader.shared.push(shadow.clone());
        Some(shadow)
    }

    /// `None` if nothing needs a shadow. Fails with the first instruction that would, and the reason.
    fn new<'a>(
        shader: &mut ShaderState<'a>,
    ) -> Result<Option<Self>, (&'a Instruction, &'static str)> {
        let ShaderState { context, trace, calls, entry_points, .. } = *shader;
        let (globals, barriers) = (context.globals, Barriers::new(context));
        let finds_races = shader.runs("races");

        let is_counted =
            |i: &Instruction| finds_races && barriers.of(i).is_some_and(|b| b.is_workgroup);
        let is_access = |i: &Instruction| !trace.shared_accesses(context, i).is_empty();
        let Some(first) = context.code().find(|i| is_access(i) || is_counted(i)) else {
            return Ok(None);
        };
        if !entry_points.iter().any(|entry_point| entry_point.stage.has_workgroups()) {
            return Ok(None);
        }
        // A token's time counts whole barriers, so it cannot place an access between two halves.
        if finds_races && context.code().any(Instruction::is_split_barrier) {
            return Err((first, SPLIT_BARRIER));
        }
        let [entry_point] = entry_points else { return Err((first, UNKNOWN_SIZE)) };
        let workgroup_size = (entry_point.workgroup_size(globals, &context.layouts.constants))
            .filter(|size| {
                let count = size.iter().try_fold(1u32, |all, &length| all.checked_mul(length));
                count.is_some_and(|count| (1..=MAX_INVOCATIONS).contains(&count))
            })
            .ok_or((first, UNKNOWN_SIZE))?;
        let barrier_at = |it: &Instruction| Some((it.word_offset, barriers.of(it)?));
        let mut shadow = Self {
            positions: Positions::new(context),
            barriers: context.code().filter_map(barrier_at).collect(),
            finds_races: finds_races && workgroup_size != [1; 3],
            finds_unwritten: shader.runs("uninitialised"),
            tokens: Tokens { workgroup_size, ..Tokens::default() },
            ..Self::default()
        };
        shadow.gather_regions(context).ok_or((first, UNKNOWN_SIZE))?;

        let divides = |it: &_| barriers.of(it).is_some_and(|it| it.is_workgroup && it.orders);
        let is_wanted = |it: &_| barriers.is_fence(it) || is_access(it);
        let starts = find_starts(context, (calls, entry_point.function), divides, is_wanted);
        let (mut atomics, mut handed_over, needed) = (0, 0, shader.needed_parts());
        for instruction in context.code() {
            let Some(&starts) = starts.get(&instruction.word_offset) else { continue };
            for access in trace.shared_accesses(context, instruction) {
                if access.kind == AccessKind::Atomic {
                    atomics |= starts;
                    handed_over |= if barriers.hands_over(instruction) { starts } else { 0 };
                }
                let access = shadow.measure(context, (instruction, &access), needed, starts);
                shadow.accesses.entry(instruction.word_offset).or_default().push(access);
            }
        }
        for fence in
            context.functions.iter().flat_map(|function| barriers.lone_fences(function, is_access))
        {
            handed_over |= atomics & starts.get(&fence.word_offset).copied().unwrap_or(0);
        }
        shadow.choose_race_sites(handed_over);
        if shadow.tokens.race_sites.is_empty()
            && !shadow.regions.values().any(|region| shadow.has_bits(region))
            && !(shadow.finds_races && context.code().any(is_counted))
        {
            let mut accesses = shadow.accesses.iter();
            let gap = accesses.find_map(|(&at, accesses)| Some((at, accesses[0].unchecked?)));
            let gap = gap
                .and_then(|(at, why)| Some((context.code().find(|i| i.word_offset == at)?, why)));
            return gap.map_or(Ok(None), Err);
        }
        shadow.has_clocks = !shadow.tokens.race_sites.is_empty()
            && shadow.barriers.values().any(|it| !it.is_workgroup && it.orders);
        let knows_subgroups = globals.version() >= Version(1, 3)
            || globals.has_capability(Capability::GroupNonUniform);
        if shadow.has_clocks && !knows_subgroups {
            return Err((first, "its subgroup barriers are in SPIR-V older than 1.3"));
        }
        shadow.lay_out(shader, entry_point).ok_or((first, NO_ROOM))?;
        if shadow.setup.pool.is_some() && handed_over != 0 {
            // Those atomics do not order the pool.
            shadow.finds_unwritten = false;
        }
        Ok(Some(shadow))
    }

    fn gather_regions(&mut self, context: Context<'_>) -> Option<()> {
        for variable in context.globals.variables(StorageClass::Workgroup) {
            let ty = context.globals.variable_type(variable);
            let size = self.positions.ruler(context).size(ty.into())?;
            let region = self.regions.entry(self.positions.region(variable.id)?).or_default();
            let start = if self.positions.is_explicit { 0 } else { region.size };
            region.variables.push((variable.id, start));
            region.size = region.size.max(start.checked_add(size)?);
            region.grain = gcd(region.grain, start);
            let initialiser = if variable.op == Op::Variable { 1 } else { 2 };
            region.is_written_unseen |=
                variable.id_at(initialiser).is_some() || self.positions.has_strays;
            self.variable_starts.insert(variable.id, start);
        }
        for pointer in &self.positions.joined {
            let position = self.positions.get(*pointer)?;
            if let Some(region) = self.regions.get_mut(&self.positions.region(position.root)?) {
                region.cut_at(position);
            }
        }
        Some(())
    }

    fn measure(
        &mut self,
        context: Context<'_>,
        (instruction, access): (&Instruction, &Access),
        needed: &NeededParts,
        starts: Starts,
    ) -> SharedAccess {
        let effect = MemoryEffect::of(instruction, access.kind, needed);
        let kind = match (access.kind, effect.writes) {
            (AccessKind::Atomic, false) => KIND_ATOMIC_LOAD,
            (AccessKind::Atomic, true) => KIND_ATOMIC,
            (_, false) => KIND_READ,
            (_, true) => KIND_WRITE,
        };
        let (position, ruler) = (self.positions.get(access.through), self.positions.ruler(context));
        let lines =
            position.and_then(|position| Lines::of(&ruler, position, (instruction, access)));
        let runs = position.and_then(|position| match access.extent {
            Extent::Value(value) => {
                let is_declared = value.ty == position.pointee.ty;
                let parts = needed.of(instruction.id).filter(|_| !effect.writes);
                ruler.runs(if is_declared { position.pointee } else { value }, parts)
            }
            _ => lines.map(|lines| std::iter::once(0..lines.length).collect()),
        });
        let name = position.and_then(|position| self.positions.region(position.root));
        let mut unchecked = Some(UNMEASURABLE);
        match (position, name.and_then(|name| self.regions.get_mut(&name)), &runs) {
            (Some(position), Some(region), Some(runs)) => {
                region.cut_at(position);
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
        let (pointer, action, race_site) = (access.through, access.kind, None);
        SharedAccess { pointer, action, effect, kind, runs, lines, starts, race_site, unchecked }
    }

    /// Numbers the accesses that may run between the same barriers as one that conflicts with them.
    fn choose_race_sites(&mut self, handed_over: Starts) {
        for (&word_offset, accesses) in self.accesses.iter_mut().filter(|_| self.finds_races) {
            for access in accesses.iter_mut().filter(|access| !access.runs.is_empty()) {
                let name =
                    self.positions.get(access.pointer).and_then(|p| self.positions.region(p.root));
                let Some(region) = name.and_then(|name| self.regions.get_mut(&name)) else {
                    continue;
                };
                let mut conflicting = (0..4).filter(|other| access.kind | other == KIND_WRITE);
                let sites = &mut self.tokens.race_sites;
                if conflicting.all(|other| region.starts[other as usize] & access.starts == 0) {
                    continue;
                } else if access.starts & handed_over != 0 {
                    access.unchecked = Some(HANDED_OVER);
                } else if sites.len() == MAX_RACE_SITES {
                    access.unchecked = Some(TOO_MANY);
                } else {
                    (access.race_site, region.has_tokens) = (Some(sites.len() as u32), true);
                    sites.push((word_offset, access.action));
                }
            }
        }
    }

    pub(super) fn has_bits(&self, region: &Region) -> bool {
        self.finds_unwritten && region.is_read && !region.is_written_unseen
    }

    /// Numbers the cells, those with tokens first, and finds the shadow a home.
    fn lay_out(&mut self, shader: &ShaderState<'_>, entry_point: &EntryPoint) -> Option<()> {
        let ShaderState { context, options, .. } = *shader;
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
        let invocations = self.tokens.invocations();
        let bits_for = |count: u32| count.next_power_of_two().ilog2();
        self.tokens.who_shift = bits_for(self.tokens.race_sites.len() as u32);
        self.tokens.kind_shift = self.tokens.who_shift + bits_for(invocations);
        self.tokens.cells_with_tokens = ends[0];
        let (clock_bits, token_words, each) = match self.has_clocks {
            true => (30 - self.tokens.kind_shift - FEW_EPOCH_BITS, 4, invocations),
            false => (0, 2, 0),
        };
        let tokens = SHADOW_BITS + cells.div_ceil(32);
        let clocks = tokens + ends[0] * token_words;
        let words = clocks + 2 * each;
        self.setup = Setup {
            constants: vec![
                (CONSTANT_INVOCATIONS, invocations),
                (CONSTANT_SHADOW_WORDS, words),
                (CONSTANT_WHO_SHIFT, self.tokens.who_shift),
                (CONSTANT_KIND_SHIFT, self.tokens.kind_shift),
                (CONSTANT_CLOCK_BITS, clock_bits),
                (CONSTANT_TOKENS, tokens),
                (CONSTANT_CLOCKS, clocks),
                (CONSTANT_SUBGROUPS, clocks + each),
            ],
            has_subgroups: self.has_clocks,
            has_matrices: self.accesses.values().flatten().any(|access| access.lines.is_some()),
            has_races: !self.tokens.race_sites.is_empty(),
            pool: None,
        };

        let spare = spare_bytes(context, entry_point.stage, options.shared_bytes);
        let fits = !self.positions.is_explicit && spare.is_some_and(|spare| 4 * words <= spare);
        if fits && !self.may_overrun(shader) {
            return Some(());
        }
        let positions =
            self.accesses.values().flatten().filter_map(|it| self.positions.get(it.pointer));
        let touched =
            FxHashSet::from_iter(positions.filter_map(|it| self.positions.region(it.root)));
        let is_listed = |id: &Id| {
            context.globals.version() < Version(1, 4) || entry_point.interface.contains(id)
        };
        let regions = touched.iter().filter_map(|name| self.regions.get(name));
        let variables = regions.flat_map(|region| &region.variables).map(|&(id, _)| id);
        let variables = BTreeSet::from_iter(variables.filter(is_listed));
        let mailbox = find_mailbox(context, variables);
        let units = words.div_ceil(POOL_UNIT_WORDS).next_power_of_two();
        let Some(mailbox) = mailbox.filter(|_| units <= 32 && options.has_addresses) else {
            return fits.then_some(());
        };
        let most = if mailbox.shape.width < 16 { i8::MAX as u32 } else { POOL_UNITS };
        let slots = most.min(POOL_UNITS / units);
        self.setup.constants.extend([(CONSTANT_SLOT_UNITS, units), (CONSTANT_SLOTS, slots)]);
        self.setup.pool = Some(mailbox);
        Some(())
    }

    /// Whether a faulty store could land in a shadow that is in shared memory.
    fn may_overrun(&self, shader: &ShaderState<'_>) -> bool {
        let Options { safe_mode, max_sites, .. } = *shader.options;
        let is_contained = safe_mode && shader.runs("arrays") && max_sites.is_none();
        let mut writes = self.accesses.values().flatten().filter(|access| access.effect.writes);
        writes.any(|access| match self.positions.get(access.pointer) {
            Some(position)
                if !access.runs.is_empty()
                    && access.lines.is_none()
                    && self.variable_starts.contains_key(&position.root) =>
            {
                position.indices.iter().any(|index| !is_contained || index.length.is_none())
            }
            _ => true,
        })
    }
}

impl Region {
    /// Makes the cells small enough that `position` is always at the start of one.
    fn cut_at(&mut self, position: &Position) {
        let strides = position.indices.iter().map(|index| index.stride);
        self.grain = strides.chain([position.offset]).fold(self.grain, gcd);
    }
}
