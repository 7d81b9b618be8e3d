//! All that a pipeline is made from besides its create info. It is kept if another form may be needed.

use std::sync::Arc;

use super::description::{Description, Stage};
use crate::context::kept::KeptObject;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::device::Device;
use crate::ffi::Valid;
use crate::ffi::vk::{self, Handle};
use crate::hooks::stages;
use crate::shaders::forms::Form;
use crate::shaders::program::Program;
use crate::shaders::shader::Code;

/// The code of a stage, and its name.
#[derive(Clone)]
pub struct StageSource {
    pub code: Option<Arc<Code>>,
    pub name: Option<String>,
}

pub struct Sources {
    pub stages: Vec<StageSource>,
    /// The libraries that have a layout.
    pub libraries: Vec<Arc<Program>>,
    /// The other libraries, which have no shaders.
    pub interfaces: Vec<Arc<KeptObject>>,
    pub layout: Option<Arc<PipelineLayout>>,
    /// Whether it has pre-rasterisation stages of its own.
    has_early_stages: bool,
}

impl Sources {
    pub fn of(device: &Device, description: &Description<'_>) -> Self {
        let source = |stage: &Valid<Stage>| {
            let code = |info: &Valid<vk::ShaderModuleCreateInfo<'_>>| {
                Code::new(info.code().into(), stages::is_marked(stage.chain()))
            };
            StageSource {
                code: device.modules.get(stage.module).or_else(|| stage.find().map(code)),
                name: device
                    .driver
                    .debug
                    .name(stage.module)
                    .or_else(|| stages::chained_name(stage.chain())),
            }
        };
        let libraries: Vec<_> = description
            .libraries
            .iter()
            .filter_map(|&library| device.pipelines.get(library))
            .collect();
        let layout = match description.flags.contains(vk::PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT)
        {
            true => Some(device.heap_layout.clone()),
            // A pipeline that only links may give no layout of its own.
            false => device.objects.layouts.get(description.layout).or_else(|| {
                let layouts = libraries.iter().map(|library| &library.layout);
                layouts.max_by_key(|layout| layout.sets.iter().flatten().count()).cloned()
            }),
        };
        let others =
            description.libraries.iter().filter(|&&own| device.pipelines.get(own).is_none());
        let interfaces = others.filter_map(|&own| device.kept.get(own.into())).collect();
        Self {
            stages: description.stages.iter().map(source).collect(),
            libraries,
            interfaces,
            layout,
            has_early_stages: description
                .parts
                .contains(vk::GraphicsPipelineLibraryFlagsEXT::PRE_RASTERIZATION_SHADERS),
        }
    }

    /// The descriptor sets of the stages before the rasteriser, a bit each.
    pub fn early_sets(&self) -> u32 {
        let libraries = self.libraries.iter().filter(|library| !library.object.is_fragment_part);
        let own = self.layout.iter().filter(|_| self.has_early_stages);
        libraries
            .map(|library| &library.layout)
            .chain(own)
            .fold(0, |sets, layout| sets | layout.real_sets())
    }

    /// Of those, the ones where `library`, if it is a fragment library, has an empty set of the layer's.
    pub fn sets_to_leave(&self, library: &Program) -> u32 {
        if library.object.is_fragment_part {
            library.layout.filled_among(self.early_sets())
        } else {
            0
        }
    }

    /// The libraries in `form`, and the handles of all that is to be linked.
    pub fn libraries_in(&self, form: Form) -> Option<(Vec<Arc<Program>>, Vec<vk::Pipeline>)> {
        let in_form =
            |library: &Arc<Program>| match (self.sets_to_leave(library), &library.object.forms) {
                (sets @ 1.., Some((forms, _))) => forms.leaving(form, sets),
                _ => library.in_form(form).ok().cloned(),
            };
        let programs: Vec<_> = self.libraries.iter().map(in_form).collect::<Option<_>>()?;
        let interfaces = self.interfaces.iter().map(|kept| kept.id.1);
        let handles = programs.iter().map(|program| program.object.handle).chain(interfaces);
        let handles = handles.map(vk::Pipeline::from_raw).collect();
        Some((programs, handles))
    }

    pub fn has_transform_feedback(&self) -> bool {
        self.stages.iter().flat_map(|stage| &stage.code).any(|code| code.has_transform_feedback())
            || self.libraries.iter().any(|library| library.object.has_transform_feedback)
    }
}
