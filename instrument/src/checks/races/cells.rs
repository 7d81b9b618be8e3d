//! The cells of shared memory that an access touches, as expressions, and the updates of the shadow that
//! `races` and `uninitialised` both need.

use spirv::Op;

use super::matrices::Lines;
use super::naming::{Selector, VariablePath, Variables};
use super::positions::Position;
use super::setup::POOL_COUNTER;
use super::shadow::{Region, Shadow, SharedAccess};
use crate::analysis::{Context, LaidOut};
use crate::guard::{Carried, Expr, Field, Node};
use crate::host::Explanation;
use crate::module::{Id, Instruction};
use crate::plan::{HelperCall, Inspection, ShaderState, Site};

/// A cell in no region, which no later step brings back into one.
const LOST_CELL: u32 = 0xc000_0000;
/// How many variables a finding chooses among.
const MAX_VARIABLES: usize = 16;

/// The cells of one access.
pub(crate) struct Cells {
    /// For each run: whether it is a cell (0), several (1) or the lines of a matrix (2), and the arguments that say which.
    spans: Vec<(usize, Vec<Expr>)>,
    pub variables: Variables,
}

impl Cells {
    /// For each run, a call of the one of `helpers` that suits it.
    pub fn calls(&self, helpers: [&'static str; 3], more: &[Expr]) -> Vec<HelperCall> {
        self.spans.iter().map(|(form, span)| (helpers[*form], [span, more].concat())).collect()
    }
}

impl Shadow {
    /// What the shadow needs at each instruction, whichever checks use it. Only one of them calls this.
    pub fn keep_up<R>(&self, at: &mut Inspection<'_, '_, R>) {
        let instruction = at.instruction;
        if let Some(barrier) = self.barriers.get(&instruction.word_offset)
            && (self.setup.pool.is_some() || !barrier.has_semantics)
            && (barrier.orders || (self.finds_races && barrier.is_workgroup))
        {
            at.tell("vksan_shadow_fence", &[]);
            at.tell("vksan_shadow_fence", &[]).follows = true;
        } else if instruction.op == Op::EmitMeshTasksEXT
            && let Some(arguments) = self.setup.leaving(at.exprs)
        {
            at.tell("vksan_leave_slot", &arguments);
        }
        if let Some(reason) = self.accesses_of(instruction).iter().rev().find_map(|it| it.unchecked)
        {
            at.shader.unchecked(instruction, reason);
        }
        let is_live = |join| self.positions.region(join).is_some();
        at.shader.carry((instruction, at.step), is_live, |shader, it| self.carried(shader, it));
    }

    /// The site of the workgroups that get no slot, if there is a pool.
    pub fn pool_site<R>(&self, rule: R) -> Option<Site<R>> {
        let first = self.accesses.keys().next().copied().unwrap_or(0);
        let site = Site { constants: [Some(0); _], ..Site::new(Some(POOL_COUNTER), first, rule) };
        self.setup.pool.is_some().then_some(site)
    }

    /// How a fault at that site reads.
    pub fn explain_pool() -> Explanation {
        let title = "some workgroups ran without checks of shared memory";
        let note = "too many ran at once whose shadows do not fit in shared memory";
        Explanation::warning("VKSAN-unchecked", title, [note.into()])
    }

    pub fn accesses_of(&self, instruction: &Instruction) -> &[SharedAccess] {
        self.accesses.get(&instruction.word_offset).map_or(&[], |all| all)
    }

    /// Whether the cells of `access` have bits that say if they were written.
    pub fn has_written_bits(&self, access: &SharedAccess) -> bool {
        self.locate(access.pointer).is_some_and(|(_, region)| self.has_bits(region))
    }

    /// `None` if it is not known which `access` touches.
    pub fn cells(&self, shader: &mut ShaderState<'_>, access: &SharedAccess) -> Option<Cells> {
        let ((position, region), end) = (self.locate(access.pointer)?, access.runs.last()?);
        let (cell, mut is_inside) = self.cell(shader, position, region, end.end);
        let mut shape = Vec::new();
        if let Some(Lines { count, length, stride, unit }) = access.lines {
            let (stride, exprs) = (shader.value(stride), shader.exprs);
            let step = exprs.multiply(stride, unit / region.grain);
            let last = exprs.add(exprs.multiply(step, count - 1), cell);
            let end = exprs.add(last, length / region.grain);
            // A longer stride could wrap round.
            let longest = (region.size / unit.max(1)).checked_div(count - 1).unwrap_or(u32::MAX);
            let fits =
                [exprs.at_most(stride, longest), exprs.at_most(end, region.size / region.grain)];
            is_inside = fits.into_iter().fold(is_inside, |all, fits| exprs.and(all, fits));
            shape = vec![exprs.number(count), step];
        }
        let exprs = shader.exprs;

        let spans: Vec<_> = (access.runs.iter())
            .map(|run| {
                let first =
                    exprs.add(cell, region.first_cell.wrapping_add(run.start / region.grain));
                let count = (run.end - run.start) / region.grain;
                let span = [exprs.select(is_inside, first, 0), exprs.select(is_inside, count, 0)];
                let form = if shape.is_empty() { usize::from(count > 1) } else { 2 };
                (form, [&span[..], &shape].concat())
            })
            .collect();
        Some(Cells { spans, variables: self.variables(shader.context, position, region) })
    }

    /// The fields that stand for a pointer into shared memory at a join.
    fn carried(&self, shader: &mut ShaderState<'_>, pointer: Id) -> Carried {
        let mut offset = shader.exprs.number(LOST_CELL);
        if let Some((position, region)) = self.locate(pointer) {
            let (cell, is_inside) = self.cell(shader, position, region, 0);
            offset = shader.exprs.select(is_inside, cell, offset);
        }
        Field::ALL.map(|field| if field == Field::Offset { offset } else { Expr::ZERO })
    }

    fn locate(&self, pointer: Id) -> Option<(&Position, &Region)> {
        let position = self.positions.get(pointer)?;
        let region = self.regions.get(&self.positions.region(position.root)?)?;
        (region.grain > 0).then_some((position, region))
    }

    /// The cell of `position` in its region, and whether `size` from there on is what the source names.
    fn cell(
        &self,
        shader: &ShaderState<'_>,
        position: &Position,
        region: &Region,
        size: u32,
    ) -> (Expr, Expr) {
        let exprs = shader.exprs;
        let start = self.variable_starts.get(&position.root);
        let root = match start {
            Some(start) => exprs.number(start / region.grain),
            None => exprs.make(Node::Carried(position.root, Field::Offset)),
        };
        let mut cell = exprs.add(root, position.offset / region.grain);
        let mut is_inside = Expr::TRUE;
        for index in &position.indices {
            let value = shader.value(index.value);
            cell = exprs.add(cell, exprs.multiply(value, index.stride / region.grain));
            if let Some(length) = index.length {
                is_inside = exprs.and(is_inside, exprs.less(value, length));
            }
        }
        if start.is_none() || position.selectors.is_none() || self.positions.is_explicit {
            let last = region.size.checked_sub(size).map(|last| last / region.grain + 1);
            is_inside = exprs.and(is_inside, exprs.less(cell, last.unwrap_or(0)));
        }
        (cell, is_inside)
    }

    /// The variables that `position` may be in, and the way into each as far as it is known.
    fn variables(&self, context: Context<'_>, position: &Position, region: &Region) -> Variables {
        let globals = context.globals;
        let is_direct = self.variable_starts.contains_key(&position.root);
        let variables =
            region.variables.iter().filter(|(id, _)| !is_direct || *id == position.root);
        let path = |&(variable, start): &(Id, u32)| {
            let whole = globals.get(variable).map_or(Id::NONE, |v| globals.variable_type(v));
            let (mut selectors, mut inner) = match position.selectors.as_ref().filter(|_| is_direct)
            {
                Some(selectors) => (selectors.clone(), position.pointee),
                None => (Vec::new(), LaidOut::from(whole)),
            };
            while let Some(elements) = self.positions.ruler(context).elements(inner)
                && (globals.op_of(inner.ty) == Op::TypeArray || region.grain <= elements.stride)
            {
                selectors.push(Selector::Element { stride: elements.stride });
                inner = elements.element;
            }
            let name = globals.name(variable).or_else(|| globals.name(whole));
            let (name, grain) = (name.unwrap_or(variable.to_string()), region.grain);
            VariablePath { name, first_cell: region.first_cell + start / grain, grain, selectors }
        };
        Variables(variables.take(MAX_VARIABLES).map(path).collect())
    }
}
