//! Follows what the application binds and pushes.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use ash::vk::{self, ShaderStageFlags as Stages};
use rustc_hash::FxHashMap;

use super::state::{Compute, Recorder};
use crate::context::debug_output::ObjectId;
use crate::descriptors::descriptor::Run;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::record::action::BindPoint;
use crate::record::bind_point::Choice;
use crate::record::bound_buffers::DescriptorBuffer;
use crate::record::bound_heaps::BoundHeaps;
use crate::record::bound_sets::Target;
use crate::record::objects::Objects;
use crate::resources::resource::Resource;
use crate::shaders::program::Program;

impl Recorder {
    /// Comes before the application binds a heap or pushes data, which undoes the other models' state.
    pub fn heaps(&mut self) -> &mut BoundHeaps {
        self.points.iter_mut().for_each(|bound| bound.sets.clear());
        self.push_constants.clear();
        self.buffers.bind([]);
        &mut self.heaps
    }

    /// Comes before the application changes that other state, which undoes the heaps.
    fn leave_heaps(&mut self) {
        self.heaps.clear();
        self.buffers.restore(&self.recording.storage.driver, self.recording.handle);
    }

    pub fn begin_subpass(&mut self) {
        self.points.iter_mut().for_each(|bound| bound.sets.forget_reserved());
    }

    pub fn bind_buffers(&mut self, buffers: impl Iterator<Item = DescriptorBuffer>) {
        self.heaps.clear();
        self.buffers.bind(buffers);
    }

    pub fn bind_pipeline(
        &mut self,
        point: BindPoint,
        handle: vk::Pipeline,
        program: Option<Arc<Program>>,
    ) {
        if point == BindPoint::COMPUTE {
            self.compute = Compute::Pipeline(handle);
        }
        let bound = &mut self.points[point.0];
        bound.set_program(program);
        bound.choice = Some(Choice::OWN);
        bound.shader_objects.clear();
    }

    pub fn bind_shader(
        &mut self,
        stage: Stages,
        handle: vk::ShaderEXT,
        program: Option<Arc<Program>>,
    ) {
        if stage == Stages::COMPUTE {
            self.compute = Compute::Shader(handle);
        }
        for point in BindPoint::with(stage) {
            let bound = &mut self.points[point.0];
            bound.set_program(None);
            bound.choice.take_if(|choice| *choice != Choice::OWN);
            bound.shader_objects.retain(|(other, _)| *other != stage);
            bound.shader_objects.extend(program.clone().map(|program| (stage, program)));
        }
    }

    pub fn bind_sets(
        &mut self,
        objects: &Objects,
        point: BindPoint,
        layout: vk::PipelineLayout,
        first: u32,
        sets: &[vk::DescriptorSet],
        offsets: &[u32],
    ) {
        self.leave_heaps();
        let Some(layout) = cached(&mut self.layouts, objects, layout) else { return };
        let (bound, kept) = (&mut self.points[point.0].sets, &mut self.recording.dynamic_offsets);
        let mut from = kept.len() as u32;
        kept.extend(offsets.iter().copied());
        for (number, &handle) in (first..).zip(sets) {
            let Some(set) = objects.sets.summary(handle) else {
                bound.unbind(layout, number);
                continue;
            };
            let to = from.saturating_add(set.dynamic_count).min(kept.len() as u32);
            bound.bind(layout, number, handle, set, (std::mem::replace(&mut from, to), to));
        }
    }

    pub fn bind_descriptor_buffers(
        &mut self,
        objects: &Objects,
        point: BindPoint,
        layout: vk::PipelineLayout,
        sets: impl Iterator<Item = (u32, Option<(u32, u64)>)>,
    ) {
        self.leave_heaps();
        if let Some(layout) = cached(&mut self.layouts, objects, layout) {
            sets.for_each(|(number, place)| {
                self.points[point.0].sets.bind_buffer(layout, number, place)
            });
        }
    }

    /// Comes before the application's push is passed on.
    pub fn push_descriptors<'r>(
        &mut self,
        objects: &Objects,
        (point, layout, set): (BindPoint, vk::PipelineLayout, u32),
        runs: impl Iterator<Item = Run<'r>>,
        find: impl Fn(ObjectId) -> Option<Arc<Resource>>,
    ) {
        self.leave_heaps();
        if let Some(layout) = cached(&mut self.layouts, objects, layout) {
            self.points[point.0].sets.push(
                Target::new(point, &self.recording),
                layout,
                set,
                runs,
                find,
            );
        }
    }

    /// Repeats the application's last push, without the descriptors of destroyed resources.
    pub fn push_survivors(&mut self, (point, layout, set): (BindPoint, vk::PipelineLayout, u32)) {
        if let Some(layout) = self.layouts.get(&layout) {
            self.points[point.0].sets.push_again(Target::new(point, &self.recording), layout, set);
        }
    }

    /// Returns the stages that the push must name in the extended layout.
    pub fn push_constants(
        &mut self,
        objects: &Objects,
        layout: vk::PipelineLayout,
        stages: Stages,
        offset: u32,
        bytes: &[u8],
    ) -> Stages {
        self.leave_heaps();
        let Some(layout) = cached(&mut self.layouts, objects, layout) else { return stages };
        let stages = layout.stages_to_push(stages, offset);
        self.push_constants.keep(layout, stages, offset, bytes);
        stages
    }

    /// Keeps a layout alive for a command whose hooks run later. The application may destroy it at once.
    #[inline]
    pub fn keep_layout(&mut self, objects: &Objects, layout: vk::PipelineLayout) {
        cached(&mut self.layouts, objects, layout);
    }
}

fn cached<'a>(
    cache: &'a mut FxHashMap<vk::PipelineLayout, Arc<PipelineLayout>>,
    objects: &Objects,
    handle: vk::PipelineLayout,
) -> Option<&'a Arc<PipelineLayout>> {
    Some(match cache.entry(handle) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(objects.layouts.get(handle)?),
    })
}
