//! The layer copies the arguments of every command. Those that Vulkan ignores may be garbage.

use std::ptr::dangling;

use vksan_tests::ash::ext::multi_draw;
use vksan_tests::ash::khr::push_descriptor;
use vksan_tests::vk::{CommandBufferLevel as Level, DescriptorType as Type, Handle};
use vksan_tests::*;

use crate::findings::DISPATCH;
use crate::probe::*;

#[test]
fn a_primary_ignores_its_inheritance() {
    let gpu = gpu!();
    let (probe, c) = (Probe::new(&gpu), gpu.commands(Level::PRIMARY));
    let info = vk::CommandBufferBeginInfo { p_inheritance_info: dangling(), ..Default::default() };
    raw!(gpu.begin_command_buffer(c.handle, &info)).unwrap();
    gpu.finish(&[probe.read(&c, 3).barrier().end()]);
    assert_eq!(probe.result.words()[0], 103);
}

#[test]
fn a_secondary_outside_a_pass_ignores_the_pass_that_it_inherits() {
    let gpu = gpu!();
    let (probe, secondary) = (Probe::new(&gpu), gpu.commands(Level::SECONDARY));
    let inherited = vk::CommandBufferInheritanceInfo::default()
        .render_pass(Handle::from_raw(0xbad))
        .framebuffer(Handle::from_raw(0xbad));
    let info = vk::CommandBufferBeginInfo::default().inheritance_info(&inherited);
    raw!(gpu.begin_command_buffer(secondary.handle, &info)).unwrap();
    probe.read(&secondary, 3).end();
    gpu.run(|c| c.raw(|cb| raw!(gpu.cmd_execute_commands(cb, &[secondary.handle]))));
    assert_eq!(probe.result.words()[0], 103);
}

#[test]
fn a_push_ignores_what_its_descriptor_type_does_not_use() {
    let gpu = gpu!(PUSH_DESCRIPTORS);
    let (probe, api) = (Probe::new(&gpu), gpu.load(push_descriptor::Device::new));
    let pushed = gpu.push_set_layout(&[storage(0), storage(1), Binding::new(2, Type::SAMPLER)]);
    let pipeline = gpu.compute(gpu.layout(&[&pushed]), &kernel(READER));
    let garbage = vk::WriteDescriptorSet {
        dst_set: Handle::from_raw(0xbad),
        p_image_info: dangling(),
        p_buffer_info: dangling(),
        p_texel_buffer_view: dangling(),
        ..Default::default()
    };
    let buffers = [(probe.data, 16), (probe.result, vk::WHOLE_SIZE)].map(|(buffer, range)| {
        [vk::DescriptorBufferInfo { buffer: buffer.handle, offset: 0, range }]
    });
    let sampler = vk::DescriptorImageInfo::default().image_view(Handle::from_raw(0xbad));
    let sampler = [sampler.sampler(gpu.sampler())];
    let writes = [
        garbage.descriptor_type(Type::STORAGE_BUFFER).buffer_info(&buffers[0]),
        garbage.descriptor_type(Type::STORAGE_BUFFER).buffer_info(&buffers[1]).dst_binding(1),
        garbage.descriptor_type(Type::SAMPLER).image_info(&sampler).dst_binding(2),
    ];
    probe.twins(DISPATCH.overrun(), |c, index| {
        let (point, layout) = (pipeline.bind_point, pipeline.layout.handle);
        raw!(api.cmd_push_descriptor_set(c.handle, point, layout, 0, &writes));
        c.bind(&pipeline, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn a_multi_draw_ignores_the_gaps_of_its_stride_and_an_empty_array() {
    let gpu = gpu!(MULTI_DRAW);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let (painter, api) = (probe.painter(&target), gpu.load(multi_draw::Device::new));
    // Only the second draw has a triangle.
    let (draws, draw) = ([0_u32, 2, 0, 0, 0, 3], api.fp().cmd_draw_multi_ext);
    gpu.run(|c| {
        c.render(&target, |c| {
            c.bind(&painter, &[&probe.set]).push(&[3]);
            c.raw(|cb| raw!(draw(cb, 0, dangling(), 1, 0, 16)))
                .raw(|cb| raw!(draw(cb, 2, draws.as_ptr().cast(), 1, 0, 16)))
        })
    });
    assert_eq!(gpu.pixels(&target.image)[0], 103);
}
