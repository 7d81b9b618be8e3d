//! The stages of one pipeline, with modules of instrumented code in place of the application's.

use std::sync::Arc;

use ash::vk::{self, PipelineCreateFlags2KHR as Flags};

use super::description::{Description, Stage};
use super::sources::StageSource;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::device::Device;
use crate::ffi::{ChainCopy, Valid};
use crate::hooks::stages;
use crate::shaders::forms::{Assumed, Form};
use crate::shaders::mappings::{self, Mapping};
use crate::shaders::preparation::{self, Request};
use crate::shaders::shader::CheckedShader;

pub struct Instrumented<'a> {
    device: &'a Device,
    given: &'a [Valid<Stage>],
    /// They point into `self`.
    pub stages: Vec<Stage>,
    pub checked: Vec<Arc<CheckedShader>>,
    pub assumed: Vec<Arc<Assumed>>,
    form: Form,
    /// Whether another form was made before, so that the application's modules may be gone.
    is_again: bool,
    /// Whether a stage runs as it is, and may read the bytes that the address of a record takes.
    pub blocks_address: bool,
    /// Why some stage runs as it is, if that is still to be said.
    pub why_unchecked: Option<&'static str>,
    /// The places of the stages whose modules are the layer's.
    replaced: Vec<usize>,
    chains: Vec<(ChainCopy<'a>, Vec<Mapping>)>,
}

impl<'a> Instrumented<'a> {
    /// The application's own stages.
    pub fn new(device: &'a Device, given: &'a [Valid<Stage>], form: Form, is_again: bool) -> Self {
        let (checked, assumed, blocks_address, why_unchecked, replaced, chains) =
            Default::default();
        Self {
            device,
            given,
            stages: given.iter().map(Valid::raw).collect(),
            checked,
            assumed,
            form,
            is_again,
            blocks_address,
            why_unchecked,
            replaced,
            chains,
        }
    }

    pub fn is_changed(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn give_up(&mut self, why: &'static str) {
        (self.why_unchecked, self.blocks_address) = (Some(why), true);
    }

    pub fn add_checks(
        &mut self,
        description: &Description<'_>,
        sources: &[StageSource],
        layout: &PipelineLayout,
    ) {
        let mut tasks = self
            .stages
            .iter()
            .zip(sources)
            .filter(|(own, _)| own.stage == vk::ShaderStageFlags::TASK_EXT);
        let has_payload =
            tasks.any(|(_, source)| source.code.as_ref().is_none_or(|code| code.has_payload()));
        for (place, source) in sources.iter().enumerate() {
            if let Err(why) = self.replace((place, source), description, layout, has_payload) {
                self.give_up(why);
            }
        }
    }

    /// Gives a module of its own code to each stage that still names the application's.
    pub fn renew_modules(&mut self, sources: &[StageSource]) -> Option<()> {
        for (place, source) in sources.iter().enumerate() {
            if !self.replaced.contains(&place) {
                let code = source.code.as_ref()?;
                let has_info = self.device.driver.capabilities.non_semantic_info;
                let stripped = (!has_info).then(|| code.without_non_semantic()).flatten();
                self.set_code(place, stripped.as_deref().unwrap_or(&code.words)).ok()?;
            }
        }
        Some(())
    }

    /// A module takes precedence over code in the chain, so that stays where it is.
    fn set_code(&mut self, place: usize, code: &[u32]) -> Result<(), &'static str> {
        let info = vk::ShaderModuleCreateInfo::default().code(code);
        // SAFETY: the code is the application's, or is made from that.
        let module = unsafe { self.device.driver.vk.create_shader_module(&info, None) };
        self.stages[place].module = module.map_err(|_| stages::REFUSED)?;
        self.replaced.push(place);
        Ok(())
    }

    fn replace(
        &mut self,
        (place, source): (usize, &StageSource),
        description: &Description<'_>,
        layout: &PipelineLayout,
        has_payload: bool,
    ) -> Result<(), &'static str> {
        let (device, stage) = (self.device, &self.given[place]);
        let code = source.code.clone().ok_or("their code was not given")?;
        let given = mappings::given(stage.chain());
        let has_buffers = description.flags.contains(Flags::DESCRIPTOR_BUFFER_EXT);
        let request = Request {
            model: stages::model(device, layout, has_buffers, (stage.chain(), &given))?,
            code,
            stage: stage.stage,
            entry_point: stage.name().to_string_lossy().into_owned(),
            name: source.name.clone(),
            specialization: stages::specialization(stages::constants(stage.specialization_info())),
            layout,
            robust: preparation::robustness(
                &device.driver,
                stage.find().or_else(|| description.chain.find()),
            ),
            skipped_geometry: vksan_instrument::SkippedGeometry {
                triangles: description.flags.contains(Flags::RAY_TRACING_SKIP_TRIANGLES),
                boxes: description.flags.contains(Flags::RAY_TRACING_SKIP_AABBS),
            },
            allow_early_fragment_tests: description.allow_early_fragment_tests,
            lacks_payload: stage.stage == vk::ShaderStageFlags::MESH_EXT && !has_payload,
            form: self.form,
            is_again: self.is_again,
        };
        let prepared = stages::prepare(device, request)?;
        self.blocks_address |= prepared.blocks_address;
        let Some(code) = prepared.code else {
            self.assumed.extend(prepared.assumed);
            return Ok(());
        };
        self.set_code(place, &code)?;
        self.assumed.extend(prepared.assumed);
        self.checked.extend(prepared.checked);
        if layout.is_for_heaps {
            let list = prepared.mappings.applied(given);
            let (chain, _) = self.chains.push_mut((mappings::replaced(stage.chain(), &list), list));
            self.stages[place].p_next = chain.head();
        }
        Ok(())
    }
}

impl Drop for Instrumented<'_> {
    fn drop(&mut self) {
        for &place in &self.replaced {
            // SAFETY: it is ours, and a pipeline needs it only while it is being created.
            unsafe { self.device.driver.vk.destroy_shader_module(self.stages[place].module, None) };
        }
    }
}
