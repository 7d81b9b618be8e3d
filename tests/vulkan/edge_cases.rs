//! Valid programs at the edges of what the guard and the layouts rewrite.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::vk::{GraphicsPipelineLibraryFlagsEXT as Part, PipelineCreateFlags as Flags};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

#[test]
fn the_fragment_library_has_the_shorter_layout() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    if gpu!(Setup::default().layers(Layers::Native)).limits.max_bound_descriptor_sets == 4 {
        return skip("a descriptor set to spare, which vksan needs for independent sets");
    }
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let [for_fragment, for_vertex] = [Stage::FRAGMENT, Stage::VERTEX].map(|stages| {
        gpu.set(&gpu.set_layout(&[Binding { stages, ..storage(0) }]), &[probe.window()])
    });
    let independent = |sets: &[vk::DescriptorSetLayout]| {
        let info = vk::PipelineLayoutCreateInfo::default()
            .flags(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT);
        let info = info.set_layouts(sets).push_constant_ranges(&[Layout::PUSH_CONSTANTS]);
        Layout { handle: gpu.own(raw!(gpu.create_pipeline_layout(&info, None))) }
    };
    let (first, second) = (for_fragment.layout.handle, for_vertex.layout.handle);
    let data = "layout(set = 1, binding = 0) readonly buffer Data { uint v[]; } data;";
    let cover = COVER.replace("0, 1)", "0, data.v[0] / 100)");
    let vertex = shader(Stage::VERTEX, &format!("{data} {cover}"));
    let fragment = shader(Stage::FRAGMENT, FRAGMENT_READER);
    let library = |layout, part, shaders: &[&Shader]| {
        let mut part = vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(part);
        let made = gpu.describe_graphics(layout, &target, shaders, |info| {
            gpu.graphics_from(info.flags(Flags::LIBRARY_KHR).push_next(&mut part))
        });
        made.handle
    };
    let none = Layout { handle: vk::PipelineLayout::null() };
    let parts = [
        library(none, Part::VERTEX_INPUT_INTERFACE, &[]),
        library(independent(&[first]), Part::FRAGMENT_SHADER, &[&fragment]),
        library(
            independent(&[Default::default(), second]),
            Part::PRE_RASTERIZATION_SHADERS,
            &[&vertex],
        ),
        library(none, Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
    ];
    let mut libraries = vk::PipelineLibraryCreateInfoKHR::default().libraries(&parts);
    let info =
        vk::GraphicsPipelineCreateInfo::default().layout(independent(&[first, second]).handle);
    let pipeline = gpu.graphics_from(info.push_next(&mut libraries));
    probe.twins(DRAW.overrun(), |c, index| {
        probe.paint(c, &target, |c| {
            c.bind(&pipeline, &[&for_fragment, &for_vertex]).push(&[index]).draw(3)
        })
    });
}

#[test]
fn printing_a_pointer_is_no_access() {
    // The line goes to standard output.
    in_own_process(&[], || {
        let gpu = gpu!(DEVICE_ADDRESS);
        let probe = Probe::new(&gpu);
        let pipeline = probe.pipeline(&Shader::compute(
            r#"#extension GL_EXT_buffer_reference : require
            #extension GL_EXT_debug_printf : require
            layout(buffer_reference) buffer Block { uint word; };
            layout(push_constant) uniform Push { Block to; } p;
            void main() { debugPrintfEXT("%p", p.to); }"#,
        ));
        gpu.run(|c| c.bind(&pipeline, &[]).push(&[0, 0]).dispatch(1));
        gpu.expect(&[]);
    });
}
