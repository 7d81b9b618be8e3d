//! Shader objects, linked or not, and their binaries.

use vksan_tests::ash::ext::shader_object;
use vksan_tests::vk::{
    PipelineBindPoint as Point, ShaderCreateFlagsEXT as Flags, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

const DISPATCH: During = crate::findings::DISPATCH.with_shader_objects();

fn setup() -> Setup {
    Setup::default().features(&[feature::SHADER_OBJECTS, feature::DYNAMIC_RENDERING])
}

/// Makes shader objects for the probe's layout, from each stage's code.
fn create(
    probe: &Probe,
    flags: Flags,
    code_type: vk::ShaderCodeTypeEXT,
    codes: &[(Stage, Vec<u8>)],
) -> Result<Vec<vk::ShaderEXT>, vk::Result> {
    let sets = [probe.set.layout.handle];
    let infos = Vec::from_iter(codes.iter().map(|(stage, code)| {
        let next = match *stage {
            Stage::VERTEX => Stage::FRAGMENT,
            Stage::TASK_EXT => Stage::MESH_EXT,
            _ => Stage::empty(),
        };
        let info = vk::ShaderCreateInfoEXT::default().flags(flags).stage(*stage).next_stage(next);
        let info = info.code_type(code_type).code(code).name(c"main");
        info.set_layouts(&sets).push_constant_ranges(&[Layout::PUSH_CONSTANTS])
    }));
    let created = raw!(probe.gpu.load(shader_object::Device::new).create_shaders(&infos, None));
    let handles = created.map_err(|(_, result)| result)?;
    Ok(handles.into_iter().map(|handle| probe.gpu.own(Ok(handle))).collect())
}

pub fn compile(probe: &Probe, flags: Flags, shaders: &[Shader]) -> Vec<vk::ShaderEXT> {
    let codes = Vec::from_iter(shaders.iter().map(|shader| (shader.stage, shader.bytes())));
    create(probe, flags, vk::ShaderCodeTypeEXT::SPIRV, &codes).unwrap()
}

fn reader(probe: &Probe) -> vk::ShaderEXT {
    compile(probe, Flags::empty(), &[kernel(READER)])[0]
}

fn dispatch<'c, 'g>(
    probe: &Probe,
    c: &'c Commands<'g>,
    shader: vk::ShaderEXT,
    index: u32,
) -> &'c Commands<'g> {
    raw!(probe.gpu.load(shader_object::Device::new).cmd_bind_shaders(
        c.handle,
        &[Stage::COMPUTE],
        &[shader]
    ));
    c.through(Point::COMPUTE, probe.layout).sets(0, &[&probe.set], &[]).push(&[index]).dispatch(1)
}

/// The reader's binary, taken on a device of its own.
fn binary(setup: Setup) -> Result<Vec<u8>, String> {
    let gpu = setup.create()?;
    let shader = reader(&Probe::new(&gpu));
    Ok(raw!(gpu.load(shader_object::Device::new).get_shader_binary_data(shader)).unwrap())
}

fn load(probe: &Probe, binary: Vec<u8>) -> Result<vk::ShaderEXT, vk::Result> {
    Ok(create(probe, Flags::empty(), vk::ShaderCodeTypeEXT::BINARY, &[(Stage::COMPUTE, binary)])?
        [0])
}

/// The state that a pipeline would have brought.
pub fn set_state(api: &shader_object::Device, cb: vk::CommandBuffer, target: &Target) {
    raw!(api.cmd_set_vertex_input(cb, &[], &[]));
    set_plain_state(api, cb, target);
}

#[test]
fn a_compute_shader_takes_turns_with_a_pipeline() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let shader = reader(&probe);
    probe.twins(DISPATCH.overrun(), |c, index| {
        dispatch(&probe, probe.read(c, 0).barrier(), shader, index)
    });
    probe.twins(during("vkCmdDispatch").overrun(), |c, index| {
        probe.read(dispatch(&probe, c, shader, 0).barrier(), index)
    });
}

#[test]
fn graphics_shaders_linked_or_not() {
    let gpu = gpu!(setup());
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    let api = gpu.load(shader_object::Device::new);
    let linked = compile(&probe, Flags::LINK_STAGE, &painters());
    let apart = painters().map(|shader| compile(&probe, Flags::empty(), &[shader])[0]);
    for shaders in [&linked[..], &apart] {
        probe.twins(DRAW.with_shader_objects().overrun(), |c, index| {
            raw!(api.cmd_bind_shaders(c.handle, &[Stage::FRAGMENT], &shaders[1..]));
            raw!(api.cmd_bind_shaders(c.handle, &[Stage::VERTEX], &shaders[..1]));
            c.through(Point::GRAPHICS, probe.layout).sets(0, &[&probe.set], &[]).push(&[index]);
            probe.paint(c, &target, |c| c.raw(|cb| set_state(&api, cb, &target)).draw(3))
        });
    }
}

#[test]
fn printf_takes_turns_with_a_shader_that_does_not_print() {
    let gpu = gpu!(setup().hearing_info());
    let probe = Probe::new(&gpu);
    let printer = compile(&probe, Flags::empty(), &[crate::printf::printer()])[0];
    let turns = [printer, reader(&probe), printer];
    let read = probe.observe(&[], |c| {
        c.each((2..).zip(turns), |c, (index, shader)| dispatch(&probe, c, shader, index).barrier())
    });
    assert_eq!(read, [103]);
    assert_eq!(gpu.lines(), ["line 2", "line 4"]);
}

#[test]
fn a_uniform_buffer_has_its_own_rule() {
    let gpu = gpu!(setup());
    let probe = Probe::with(&gpu, &[uniform(0)]);
    probe.bind_range(0, 16);
    let body = "layout(binding = 0) uniform Data { uvec4 v[2]; } data;
        void main() { result.v[0] = data.v[p.i / 4][p.i % 4]; }";
    let shader = compile(&probe, Flags::empty(), &[kernel(body)])[0];
    probe.twins(DISPATCH.uniform_load(16..20, 16), |c, index| dispatch(&probe, c, shader, index));
}

#[test]
fn a_binary_taken_under_vksan_is_checked_under_vksan() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let shader = load(&probe, binary(setup()).unwrap()).unwrap();
    probe.twins(DISPATCH.overrun(), |c, index| dispatch(&probe, c, shader, index));
}

#[test]
fn a_binary_taken_under_vksan_is_rejected_by_the_driver() {
    let gpu = gpu!(setup().layers(Layers::Core));
    let loaded = load(&Probe::new(&gpu), binary(setup()).unwrap());
    assert_eq!(loaded, Err(vk::Result::INCOMPATIBLE_SHADER_BINARY_EXT));
    assert_eq!(crate::failures::unexplained(&gpu), []);
}

#[test]
fn a_binary_follows_the_settings_of_the_run_that_loads_it() {
    let off = setup().setting(Setting::text("checks", "descriptors"));
    let (gpu, quiet) = (gpu!(setup()), gpu!(off.clone()));
    let probe = Probe::new(&gpu);
    let shader = load(&probe, binary(off).unwrap()).unwrap();
    probe.twins(DISPATCH.overrun(), |c, index| dispatch(&probe, c, shader, index));

    let probe = Probe::new(&quiet);
    let shader = load(&probe, binary(setup()).unwrap()).unwrap();
    assert_eq!(probe.observe(&[], |c| dispatch(&probe, c, shader, 4)).len(), 1);
}

#[test]
fn a_native_binary_runs_unchecked() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let shader = load(&probe, binary(setup().layers(Layers::Native)).unwrap()).unwrap();
    let read =
        probe.observe(&[unchecked()], |c| dispatch(&probe, probe.read(c, 0).barrier(), shader, 3));
    assert_eq!(read, [103]);
}

#[test]
fn the_first_null_handle_of_a_batch_is_that_of_the_damaged_binary() {
    let gpu = gpu!(setup());
    let (probe, whole) = (Probe::new(&gpu), binary(setup()).unwrap());
    let sets = [probe.set.layout.handle];
    let infos = [&whole[..], &whole[..whole.len() / 2]].map(|code| {
        let info = vk::ShaderCreateInfoEXT::default().stage(Stage::COMPUTE).name(c"main");
        let info = info.code_type(vk::ShaderCodeTypeEXT::BINARY).code(code);
        info.set_layouts(&sets).push_constant_ranges(&[Layout::PUSH_CONSTANTS])
    });
    let created = raw!(gpu.load(shader_object::Device::new).create_shaders(&infos, None));
    let (shaders, result) = created.unwrap_err();
    assert_eq!(result, vk::Result::INCOMPATIBLE_SHADER_BINARY_EXT);
    assert_eq!(shaders.iter().position(|&shader| shader == vk::ShaderEXT::null()), Some(1));
    assert_eq!(crate::failures::unexplained(&gpu), []);
    let shader = gpu.own(Ok(shaders[0]));
    probe.twins(DISPATCH.overrun(), |c, index| dispatch(&probe, c, shader, index));
}

/// A quad of one colour that covers the target, which lavapipe gives to its linear rasteriser.
pub fn flat_quad() -> [Shader; 2] {
    let vertex = "void main() {
        int corner = 0x312210 >> 4 * gl_VertexIndex;
        gl_Position = vec4((corner & 1) * 2 - 1, (corner & 2) - 1, 0, 1);
    }";
    let fragment =
        "layout(location = 0) out vec4 colour; void main() { colour = vec4(1, 0, 1, 1); }";
    [shader(Stage::VERTEX, vertex), shader(Stage::FRAGMENT, fragment)]
}

#[test]
fn a_flat_quad_is_drawn() {
    let gpu = gpu!(setup());
    let (probe, api) = (Probe::new(&gpu), gpu.load(shader_object::Device::new));
    let shaders = compile(&probe, Flags::empty(), &flat_quad());
    for format in [vk::Format::R8G8B8A8_UNORM, vk::Format::B8G8R8A8_UNORM] {
        let target = gpu.target_of(format, 64, 64).dynamic();
        gpu.run(|c| {
            raw!(api.cmd_bind_shaders(c.handle, &[Stage::VERTEX, Stage::FRAGMENT], &shaders));
            c.through(Point::GRAPHICS, probe.layout).push(&[0; 4]);
            c.render(&target, |c| c.raw(|cb| set_state(&api, cb, &target)).draw(6))
        });
        assert_eq!(gpu.pixels(&target.image), [0xffff_00ff; 64 * 64]);
    }
}

#[test]
fn a_shader_is_selected_by_its_name() {
    let gpu = gpu!(setup().setting(Setting::text("only_shaders", "Checked")));
    let probe = Probe::new(&gpu);
    let shader = reader(&probe);
    assert_eq!(probe.observe(&[], |c| dispatch(&probe, c, shader, 3)), [103]);
    gpu.name(shader, "Checked");
    probe.twins(DISPATCH.overrun(), |c, index| dispatch(&probe, c, shader, index));
}
