//! NaNs and infinities that leave a shader.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::probe::*;

const X: &str = "float x = intBitsToFloat(p.i);";

fn not_finite(note: &str) -> Expected {
    warning("VKSAN-export-not-finite").says(note)
}

/// Draws one pixel with `x` as a float, and gives its bits.
#[track_caller]
fn draw(probe: &Probe, shaders: &[&Shader], x: f32, findings: &[Expected]) -> u32 {
    let target = probe.gpu.target_of(vk::Format::R32_SFLOAT, 1, 1);
    let pipeline = probe.gpu.graphics(probe.layout, &target, shaders);
    probe.observe(findings, |c| {
        probe.paint(c, &target, |c| c.bind(&pipeline, &[&probe.set]).push(&[x.to_bits()]).draw(3))
    })[0]
}

fn painters(statements: &str) -> impl Iterator<Item = Shader> {
    let body = format!("layout(location = 0) out vec4 colour; void main() {{ {X}\n{statements} }}");
    flavours(Stage::FRAGMENT, &body)
}

#[test]
fn a_colour_is_reported_and_still_written() {
    let gpu = gpu!(checking("exports"));
    let (probe, vertex) = (Probe::new(&gpu), shader(Stage::VERTEX, COVER));
    for fragment in painters("colour = vec4(x, 0, 0, x);\ncolour.a = 1;") {
        assert_eq!(draw(&probe, &[&vertex, &fragment], f32::MAX, &[]), f32::MAX.to_bits());
        let finding = not_finite("wrote inf to component 0 of `colour`").omits("colour.a = 1");
        assert_eq!(
            draw(&probe, &[&vertex, &fragment], f32::INFINITY, &[finding]),
            f32::INFINITY.to_bits()
        );
    }
}

#[test]
fn a_colour_that_is_replaced_or_discarded_is_not_reported() {
    let gpu = gpu!(checking("exports"));
    let (probe, vertex) = (Probe::new(&gpu), shader(Stage::VERTEX, COVER));
    for cure in ["colour.g = 0;", "discard;"] {
        for fragment in painters(&format!("colour = vec4(0, x, 0, 0); if (isnan(colour.g)) {cure}"))
        {
            draw(&probe, &[&vertex, &fragment], f32::NAN, &[]);
        }
    }
}

#[test]
fn a_position_is_judged_when_its_vertex_is_done() {
    let gpu = gpu!(checking("exports").features(&[feature::GEOMETRY]));
    let (probe, fragment) = (Probe::new(&gpu), painters("colour = vec4(1);").next().unwrap());
    let finding = not_finite("wrote NaN to component 2 of `gl_Position`");
    let flipped =
        format!("void main() {{ {X} gl_Position = vec4(0, 0, x, 1); gl_Position.y *= -1; }}");
    for vertex in flavours(Stage::VERTEX, &flipped) {
        draw(&probe, &[&vertex, &fragment], 0.5, &[]);
        draw(&probe, &[&vertex, &fragment], f32::NAN, &[finding.clone().says("and 2 more")]);
    }
    let points = format!(
        "layout(triangles) in; layout(points, max_vertices = 2) out;
        void main() {{ {X} gl_Position = vec4(0, 0, x, 1); EmitVertex(); gl_Position = vec4(1); EmitVertex(); }}"
    );
    let shaders = [&shader(Stage::VERTEX, COVER), &shader(Stage::GEOMETRY, &points), &fragment];
    draw(&probe, &shaders, 0.5, &[]);
    draw(&probe, &shaders, f32::NAN, &[finding]);
}

#[test]
fn a_texel_is_judged_when_it_is_stored() {
    let gpu = gpu!(checking("exports"));
    let probe = Probe::with(&gpu, &[Binding::new(0, vk::DescriptorType::STORAGE_IMAGE)]);
    let mut info = Image::describe(vk::Format::R32_SFLOAT, 1, 1);
    info.usage |= vk::ImageUsageFlags::STORAGE;
    probe.write(0, &[gpu.image(&info, [0; 4]).alone()]);
    let body = format!(
        "layout(binding = 0, r32f) uniform image2D heat; void main() {{ {X} imageStore(heat, ivec2(0), vec4(x)); }}"
    );
    for pipeline in probe.kernels(&body) {
        probe.run(&pipeline, f32::MIN.to_bits() as i32, &[]);
        probe.run(
            &pipeline,
            f32::NEG_INFINITY.to_bits() as i32,
            &[not_finite("-inf to component 0 of a texel of `heat`")],
        );
    }
}
