//! From a traced path to expressions: which descriptor it leads to, and what its slot holds.

use vksan_glsl_helpers::layout::{RECORD_SETS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_INVALID};

use super::{Outcome, ShaderState, Target, UNMEASURABLE, UNTRACEABLE, UsedDescriptor};
use crate::analysis::{Access, Declared, Path, ResourceKind, Root};
use crate::guard::{Carried, Clamp, Expr, Field, Node};

/// An offset that no buffer reaches, and that no later step brings back into one.
const LOST_OFFSET: u32 = 0xc000_0000;

impl ShaderState<'_> {
    /// The path and the descriptor of the access that the step [`access`](super::ShaderCheck::access)
    /// was given. `None` if it goes through a device address.
    pub fn descriptor<'p>(
        &mut self,
        access: &'p Access,
    ) -> Outcome<Option<(&'p Path, UsedDescriptor)>> {
        let path = access.path.as_ref().ok_or(UNTRACEABLE)?;
        if self.descriptor.is_none() && !matches!(path.root, Root::Address(_)) {
            let target = self.target(path)?;
            let (slot, is_inside) = (self.slot(&target), self.is_inside(path, &target));
            let (is_assumed, exprs) = (self.assume(path, SLOT_INVALID + 1, 0), self.exprs);
            let is_valid = if is_assumed { Expr::TRUE } else { exprs.less(SLOT_INVALID, slot) };
            let is_usable = exprs.and(is_inside, is_valid);
            let resource = self.trace.candidates(&path.root)[0] as usize;
            let used =
                UsedDescriptor { target, resource, is_inside, is_valid, is_usable, is_assumed };
            self.descriptor = Some(used);
        }
        Ok(self.descriptor.map(|descriptor| (path, descriptor)))
    }

    /// Whether the index of `path` is below the count of its descriptors.
    pub fn is_inside(&mut self, path: &Path, target: &Target) -> Expr {
        let exprs = self.exprs;
        // A runtime array in a heap has no count.
        if exprs.as_number(target.count) == Some(u32::MAX) {
            return Expr::TRUE;
        }
        let is_single = |&number: &u32| {
            let resource = &self.trace.resources[number as usize];
            let binding = self.bindings.get(&(resource.set, resource.binding));
            resource.declared == Declared::One && binding.is_some_and(|it| it.count > Some(0))
        };
        let meets_no_array =
            self.model.is_none() && self.trace.candidates(&path.root).iter().all(is_single);
        let is_proved = meets_no_array
            || path.descriptor_index.is_some_and(|index| self.is_below(index, target.count));
        if is_proved { Expr::TRUE } else { exprs.less(target.index, target.count) }
    }

    /// The descriptor at the end of `path`, or why it cannot be checked.
    pub fn target(&mut self, path: &Path) -> Outcome<Target> {
        if let (Some(model), Root::Resource(number)) = (self.model, path.root) {
            return self.target_in_memory(model, number, path.descriptor_index);
        }
        let mut target = match path.root {
            Root::Resource(number) => self.binding_in(number, self.table_of(number))?,
            Root::Join(join) if !self.trace.candidates(&path.root).is_empty() => {
                let [known @ .., more] =
                    Field::ALL.map(|it| self.exprs.make(Node::Carried(join, it)));
                let is_combined = self.kind_of(path) == Some(ResourceKind::CombinedImageSampler);
                let sampler_lacks = (is_combined && self.heaps().is_some()).then_some(more);
                let formats = self.exprs.add(more, SET_UNTRACKED);
                Target { sampler_lacks, ..Target::new(known, formats, self.exprs) }
            }
            _ => return Err(UNTRACEABLE),
        };
        if let Some(index) = path.descriptor_index {
            if let Some(model) = self.model {
                return self.target_among(model, self.trace.candidates(&path.root), target, index);
            }
            target.index = self.value(index);
        }
        Ok(target)
    }

    /// The place of the table of a resource's set.
    fn table_of(&self, number: u32) -> Expr {
        let (exprs, resource) = (self.exprs, &self.trace.resources[number as usize]);
        let table = exprs.record(RECORD_SETS.saturating_add(resource.set));
        if !self.plan.has_looping_helpers || resource.declared == Declared::One {
            return table;
        }
        // The address of the tables is computed where they are first read, which must be on entry.
        // Their first word is zero.
        exprs.hoist(exprs.add(table, exprs.table(0)))
    }

    /// The first descriptor of a resource whose set has `table`.
    pub(super) fn binding_in(&self, number: u32, table: Expr) -> Outcome<Target> {
        let resource = &self.trace.resources[number as usize];
        let binding = self.bindings.get(&(resource.set, resource.binding));
        let binding = binding.ok_or("the layout lacks its binding, or lists it twice")?;
        let exprs = self.exprs;

        let mut count = match binding.count {
            Some(count) => exprs.number(count),
            None => exprs.table(exprs.add(table, SET_VARIABLE_COUNT)),
        };
        if let Declared::Array(declared) = resource.declared {
            count = exprs.min(declared, count);
        }
        let slots = exprs.add(table, binding.first_slot);
        let known = [exprs.number(number), slots, exprs.hoist(count), Expr::ZERO];
        Ok(Target::new(known, exprs.subtract(table, binding.first_slot), exprs))
    }

    fn kind_of(&self, path: &Path) -> Option<ResourceKind> {
        let &first = self.trace.candidates(&path.root).first()?;
        Some(self.trace.resources[first as usize].kind)
    }

    /// The index of `path` into its array of descriptors, if that varies and may be outside.
    pub fn clamp(&mut self, path: &Path) -> Option<Clamp> {
        let (id, target, exprs) = (path.descriptor_index?, self.target(path).ok()?, self.exprs);
        let (index, mut is_inside) = (target.index, self.is_inside(path, &target));
        let slot = self.slot(&target);
        if self.model.is_some() {
            // The array may reach past its descriptor buffer or its heap.
            is_inside = exprs.and(is_inside, exprs.less(SLOT_INVALID, slot));
        }
        let clamped = exprs.select(is_inside, index, 0);
        (exprs.as_number(index).is_none() && clamped != index).then_some(Clamp { id, clamped })
    }

    /// The slot of `target`. It means nothing unless the index is below the count.
    pub fn slot(&self, target: &Target) -> Expr {
        let at = self.exprs.add(target.slots, target.index);
        target.word.unwrap_or_else(|| self.exprs.table(at))
    }

    /// The format word of `target`. It means nothing unless the descriptor is valid.
    pub fn format(&self, target: &Target) -> Expr {
        self.exprs.table(self.exprs.subtract(target.formats, target.index))
    }

    /// The member that `path` leads into, if its block has no name of its own in the source.
    pub fn member_name(&self, path: &Path) -> Option<String> {
        let (globals, trace) = (self.context.globals, self.trace);
        let &[only] = trace.candidates(&path.root) else { return None };
        let is_anonymous = globals.name(trace.resources[only as usize].variable).is_none();
        path.member.filter(|_| is_anonymous).and_then(|member| globals.name(member))
    }

    /// The fields that stand for `path` at a join.
    pub fn carried(&mut self, path: &Path) -> Outcome<Carried> {
        let Target { resource, slots, count, index, formats, sampler_lacks, .. } =
            self.target(path)?;
        // Either passes every check if it is zero, as in a join that is not known.
        let has_format = self.kind_of(path).is_some_and(ResourceKind::has_format_word);
        let formats = has_format.then(|| self.exprs.subtract(formats, SET_UNTRACKED));
        if let Some(more) = formats.or(sampler_lacks) {
            return Ok([resource, slots, count, index, more]);
        }
        let distance = self.distance(path).ok_or(UNMEASURABLE)?;
        let (total, is_true) = self.total(&distance, self.exprs.number(u32::MAX));
        Ok([resource, slots, count, index, self.exprs.select(is_true, total, LOST_OFFSET)])
    }

    /// Fields that pass every check.
    pub fn carried_unknown(&self) -> Carried {
        [u32::MAX, SET_UNTRACKED, u32::MAX, 0, 0].map(|number| self.exprs.number(number))
    }
}
