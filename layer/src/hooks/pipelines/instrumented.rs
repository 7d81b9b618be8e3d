//! The stages of one pipeline, with modules of instrumented code in place of the application's.

use std::sync::Arc;

use ash::vk::{self, PipelineCreateFlags2KHR as Flags};

use super::description::{Description, Stage};
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::device::Device;
use crate::hooks::stages;
use crate::shaders::mappings::{self, Remapped};
use crate::shaders::preparation::{self, Request};
use crate::shaders::shader::CheckedShader;
use crate::vulkan::{chain, text};

pub struct Instrumented<'a> {
    device: &'a Device,
    /// They point into `self`.
    pub stages: Vec<Stage<'a>>,
    pub checked: Vec<Arc<CheckedShader>>,
    /// Whether a stage runs as it is, and may read the bytes that the address of a record takes.
    pub blocks_address: bool,
    /// Why some stage runs as it is, if that is still to be said.
    pub why_unchecked: Option<&'static str>,
    modules: Vec<vk::ShaderModule>,
    chains: Vec<Remapped>,
}

impl<'a> Instrumented<'a> {
    /// The application's own stages.
    pub fn new(device: &'a Device, stages: &[Stage<'a>]) -> Self {
        let (checked, blocks_address, why_unchecked, modules, chains) = Default::default();
        Self {
            device,
            stages: stages.to_vec(),
            checked,
            blocks_address,
            why_unchecked,
            modules,
            chains,
        }
    }

    pub fn is_changed(&self) -> bool {
        !self.modules.is_empty()
    }

    pub fn give_up(&mut self, why: &'static str) {
        (self.why_unchecked, self.blocks_address) = (Some(why), true);
    }

    /// # Safety
    /// `description` is of a valid create info, and has these stages.
    pub unsafe fn add_checks(&mut self, description: &Description<'_>, layout: &PipelineLayout) {
        for place in 0..self.stages.len() {
            // SAFETY: as the caller promises.
            if let Err(why) = unsafe { self.replace(place, description, layout) } {
                self.give_up(why);
            }
        }
    }

    /// A module takes precedence over code in the chain, so that stays where it is.
    unsafe fn replace(
        &mut self,
        place: usize,
        description: &Description<'_>,
        layout: &PipelineLayout,
    ) -> Result<(), &'static str> {
        let (device, stage) = (self.device, &mut self.stages[place]);
        // SAFETY: the stage is valid.
        unsafe {
            let chained = || {
                chain::find::<vk::ShaderModuleCreateInfo<'_>>(stage.p_next)
                    .map(|info| stages::keep_code(info.p_code, info.code_size, stage.p_next))
            };
            let code = device
                .modules
                .get(stage.module)
                .or_else(chained)
                .ok_or("their code was not given")?;
            let given = mappings::given(stage.p_next).unwrap_or_default();
            let has_buffers = description.flags.contains(Flags::DESCRIPTOR_BUFFER_EXT);
            let request = Request {
                model: stages::model(device, layout, has_buffers, given)?,
                code,
                stage: stage.stage,
                entry_point: text(stage.p_name).into_owned(),
                name: device
                    .driver
                    .voice
                    .name(stage.module)
                    .or_else(|| stages::chained_name(stage.p_next)),
                specialization: stages::specialization(stages::constants(
                    stage.p_specialization_info,
                )),
                layout,
                robust: preparation::robustness(
                    &device.driver,
                    chain::find(stage.p_next).or_else(|| chain::find(description.next)),
                ),
                skipped_geometry: vksan_instrument::SkippedGeometry {
                    triangles: description.flags.contains(Flags::RAY_TRACING_SKIP_TRIANGLES),
                    boxes: description.flags.contains(Flags::RAY_TRACING_SKIP_AABBS),
                },
                allow_early_fragment_tests: description.allow_early_fragment_tests,
            };
            let prepared = stages::prepare(device, request)?;
            self.blocks_address |= prepared.blocks_address;
            let Some(code) = prepared.code else { return Ok(()) };
            let info = vk::ShaderModuleCreateInfo::default().code(&code);
            stage.module =
                device.driver.vk.create_shader_module(&info, None).map_err(|_| stages::REFUSED)?;
            self.modules.push(stage.module);
            self.checked.extend(prepared.checked);
            if layout.is_for_heaps {
                let chain = Remapped::new(stage.p_next, prepared.mappings.applied(given));
                stage.p_next = chain.next;
                self.chains.push(chain);
            }
            Ok(())
        }
    }
}

impl Drop for Instrumented<'_> {
    fn drop(&mut self) {
        for &module in &self.modules {
            // SAFETY: it is ours, and a pipeline needs it only while it is being created.
            unsafe { self.device.driver.vk.destroy_shader_module(module, None) };
        }
    }
}
