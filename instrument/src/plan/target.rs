//! From a traced path to expressions: which descriptor it leads to, and what its slot holds.

use vksan_glsl_helpers::layout::{RECORD_SETS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_INVALID};

use super::{ShaderState, Target, UNMEASURABLE, UNTRACEABLE, UsedDescriptor};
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
    ) -> Result<Option<(&'p Path, UsedDescriptor)>, &'static str> {
        let path = access.path.as_ref().ok_or(UNTRACEABLE)?;
        if self.descriptor.is_none() && !matches!(path.root, Root::Address(_)) {
            let target = self.target(path)?;
            let (slot, is_inside) = (self.slot(&target), self.is_inside(path, &target));
            let (is_assumed, exprs) = (self.assume(path, SLOT_INVALID + 1, 0), &mut self.exprs);
            let is_valid =
                if is_assumed { exprs.truth(true) } else { exprs.less(SLOT_INVALID, slot) };
            let is_usable = exprs.and(is_inside, is_valid);
            let resource = self.trace.candidates(&path.root)[0] as usize;
            self.descriptor = Some(UsedDescriptor {
                target,
                resource,
                is_inside,
                is_valid,
                is_usable,
                is_assumed,
            });
        }
        Ok(self.descriptor.map(|descriptor| (path, descriptor)))
    }

    /// Whether the index of `path` is below the count of its descriptors.
    pub fn is_inside(&mut self, path: &Path, target: &Target) -> Expr {
        // A runtime array in a heap has no count.
        if self.exprs.as_number(target.count) == Some(u32::MAX) {
            return self.exprs.truth(true);
        }
        let is_single = |&number: &u32| {
            let resource = &self.trace.resources[number as usize];
            let binding = self.bindings.get(&(resource.set, resource.binding));
            resource.declared == Declared::One && binding.is_some_and(|it| it.count > Some(0))
        };
        let meets_no_array =
            self.model.is_none() && self.trace.candidates(&path.root).iter().all(is_single);
        match meets_no_array
            || path.descriptor_index.is_some_and(|index| self.is_below(index, target.count))
        {
            true => self.exprs.truth(true),
            false => self.exprs.less(target.index, target.count),
        }
    }

    /// The descriptor at the end of `path`, or why it cannot be checked.
    pub fn target(&mut self, path: &Path) -> Result<Target, &'static str> {
        if let (Some(model), Root::Resource(number)) = (self.model, path.root) {
            return self.target_in_memory(model, number, path.descriptor_index);
        }
        let mut target = match path.root {
            Root::Resource(number) => {
                let table = self.table_of(number);
                self.binding_in(number, table)?
            }
            Root::Join(join) if !self.trace.candidates(&path.root).is_empty() => {
                let [resource, slots, count, index, more] =
                    Field::ALL.map(|field| self.exprs.make(Node::Carried(join, field)));
                let is_combined = self.kind_of(path) == Some(ResourceKind::CombinedImageSampler);
                let has_heaps = self.model.is_some_and(|model| model.heaps().is_some());
                Target {
                    resource,
                    slots,
                    count,
                    index,
                    word: None,
                    offset: self.exprs.number(u32::MAX),
                    formats: self.exprs.add(more, SET_UNTRACKED),
                    sampler_lacks: (is_combined && has_heaps).then_some(more),
                }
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
    fn table_of(&mut self, number: u32) -> Expr {
        let resource = &self.trace.resources[number as usize];
        let table = self.exprs.record(RECORD_SETS.saturating_add(resource.set));
        if !self.plan.has_looping_helpers || resource.declared == Declared::One {
            return table;
        }
        // The address of the tables is computed where they are first read, which must be on entry.
        // Their first word is zero.
        let first = self.exprs.number(0);
        let zero = self.exprs.table(first);
        let table = self.exprs.add(table, zero);
        self.exprs.hoist(table)
    }

    /// The first descriptor of a resource whose set has `table`.
    pub(super) fn binding_in(&mut self, number: u32, table: Expr) -> Result<Target, &'static str> {
        let resource = &self.trace.resources[number as usize];
        let binding = self
            .bindings
            .get(&(resource.set, resource.binding))
            .ok_or("the layout lacks its binding, or lists it twice")?;
        let exprs = &mut self.exprs;

        let mut count = match binding.count {
            Some(count) => exprs.number(count),
            None => {
                let at = exprs.add(table, SET_VARIABLE_COUNT);
                exprs.table(at)
            }
        };
        if let Declared::Array(declared) = resource.declared {
            let is_fewer = exprs.less(declared, count);
            count = exprs.select(is_fewer, declared, count);
        }
        let slots = exprs.add(table, binding.first_slot);
        Ok(Target {
            resource: exprs.number(number),
            slots,
            count: exprs.hoist(count),
            index: exprs.number(0),
            word: None,
            offset: exprs.number(u32::MAX),
            formats: exprs.subtract(table, binding.first_slot),
            sampler_lacks: None,
        })
    }

    fn kind_of(&self, path: &Path) -> Option<ResourceKind> {
        let &first = self.trace.candidates(&path.root).first()?;
        Some(self.trace.resources[first as usize].kind)
    }

    /// The index of `path` into its array of descriptors, if that varies and may be outside.
    pub fn clamp(&mut self, path: &Path) -> Option<Clamp> {
        let (id, target) = (path.descriptor_index?, self.target(path).ok()?);
        let (index, mut is_inside) = (target.index, self.is_inside(path, &target));
        let slot = self.slot(&target);
        if self.model.is_some() {
            // The array may reach past its descriptor buffer or its heap.
            let is_valid = self.exprs.less(SLOT_INVALID, slot);
            is_inside = self.exprs.and(is_inside, is_valid);
        }
        let clamped = self.exprs.select(is_inside, index, 0);
        (self.exprs.as_number(index).is_none() && clamped != index).then_some(Clamp { id, clamped })
    }

    /// The slot of `target`. It means nothing unless the index is below the count.
    pub fn slot(&mut self, target: &Target) -> Expr {
        let at = self.exprs.add(target.slots, target.index);
        target.word.unwrap_or_else(|| self.exprs.table(at))
    }

    /// The format word of `target`. It means nothing unless the descriptor is valid.
    pub fn format(&mut self, target: &Target) -> Expr {
        let at = self.exprs.subtract(target.formats, target.index);
        self.exprs.table(at)
    }

    /// The member that `path` leads into, if its block has no name of its own in the source.
    pub fn member_name(&self, path: &Path) -> Option<String> {
        let (globals, trace) = (self.context.globals, self.trace);
        let &[only] = trace.candidates(&path.root) else { return None };
        let is_anonymous = globals.name(trace.resources[only as usize].variable).is_none();
        path.member.filter(|_| is_anonymous).and_then(|member| globals.name(member))
    }

    /// The fields that stand for `path` at a join.
    pub fn carried(&mut self, path: &Path) -> Result<Carried, &'static str> {
        let Target { resource, slots, count, index, formats, sampler_lacks, .. } =
            self.target(path)?;
        // Either passes every check if it is zero, as in a join that is not known.
        let has_format = self.kind_of(path).is_some_and(ResourceKind::has_format_word);
        let formats = has_format.then(|| self.exprs.subtract(formats, SET_UNTRACKED));
        if let Some(more) = formats.or(sampler_lacks) {
            return Ok([resource, slots, count, index, more]);
        }
        let distance = self.distance(path).ok_or(UNMEASURABLE)?;
        let reach = self.exprs.number(u32::MAX);
        let (total, is_true) = self.total(&distance, reach);
        Ok([resource, slots, count, index, self.exprs.select(is_true, total, LOST_OFFSET)])
    }

    /// Fields that pass every check.
    pub fn carried_unknown(&mut self) -> Carried {
        [u32::MAX, SET_UNTRACKED, u32::MAX, 0, 0].map(|number| self.exprs.number(number))
    }
}
