//! The application that `vksan demo` checks. Each frame has two dispatches, and each of them a bug.
//!
//! After editing a shader, run in this folder
//! `glslangValidator -g --target-env vulkan1.1 NAME.comp -o NAME.spv`.

mod gpu;

use anyhow::Result;
use ash::vk;

use gpu::Gpu;

const WORKGROUP: u32 = 64;
const PARTICLE_BYTES: u32 = 32;
const COLOUR_BYTES: u32 = 16;
const MATERIALS: u32 = 4;

pub fn run(frames: u32, fixed: bool) -> Result<()> {
    // The bugs: the particles do not fill their last workgroup, and the material is one too high.
    let (particles, material) = if fixed { (1024, MATERIALS - 1) } else { (1000u32, MATERIALS) };

    let mut gpu = Gpu::open()?;
    let materials = (0..MATERIALS).map(|i| gpu.buffer(&format!("Material {i}"), COLOUR_BYTES));
    let materials = materials.collect::<Result<Vec<_>>>()?;
    let pool = gpu.buffer("Particle pool", particles * PARTICLE_BYTES)?;
    let picture = gpu.buffer("Picture", WORKGROUP * COLOUR_BYTES)?;
    let (set, layout) = gpu.descriptor_set("Scene", &[&materials, &[pool], &[picture]])?;
    let emit = gpu.pipeline("Emit particles", include_bytes!("particles.spv"), layout)?;
    let shade = gpu.pipeline("Shade", include_bytes!("shade.spv"), layout)?;

    let frame = gpu.record("Frame", |device, commands| {
        let compute = vk::PipelineBindPoint::COMPUTE;
        // SAFETY: the command buffer is recording, and everything here was made from its device.
        // The shaders' bugs are contained by the layer, without which `Gpu` does not open.
        unsafe {
            device.cmd_bind_descriptor_sets(commands, compute, layout, 0, &[set], &[]);
            device.labelled(commands, c"Simulate", || {
                device.labelled(commands, c"Emit", || {
                    device.cmd_bind_pipeline(commands, compute, emit);
                    device.cmd_dispatch(commands, particles.div_ceil(WORKGROUP), 1, 1);
                });
            });
            device.labelled(commands, c"Draw", || {
                let stage = vk::ShaderStageFlags::COMPUTE;
                device.cmd_bind_pipeline(commands, compute, shade);
                device.cmd_push_constants(commands, layout, stage, 0, &material.to_ne_bytes());
                device.cmd_dispatch(commands, 1, 1, 1);
            });
        }
    })?;
    (0..frames).try_for_each(|_| gpu.submit_and_wait(frame))
}

#[cfg(test)]
mod tests {
    /// Compiled with `-g`, a module holds the whole text that it was compiled from.
    #[test]
    fn the_spirv_is_compiled_from_the_glsl_beside_it() {
        let shaders: [(&str, &[u8]); 2] = [
            (include_str!("particles.comp"), include_bytes!("particles.spv")),
            (include_str!("shade.comp"), include_bytes!("shade.spv")),
        ];
        for (glsl, spirv) in shaders {
            let text = glsl.replace("\r\n", "\n") + "\0";
            assert!(String::from_utf8_lossy(spirv).contains(&text), "stale SPIR-V for:\n{glsl}");
        }
    }
}
