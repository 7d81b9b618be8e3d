//! Rewriting 8,000 small sets through a template, twice, so that each descriptor changes each time.

use std::mem::offset_of;

use vksan_tests::vk::{self, DescriptorType as Type};
use vksan_tests::{Descriptor, raw};

use crate::scenes::objects::Objects;
use crate::trial::{Sample, Trial, repeat};

/// What the template reads.
struct Data {
    uniforms: vk::DescriptorBufferInfo,
    texture: vk::DescriptorImageInfo,
}

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[]);
    let scene = Objects::new(trial, &gpu);
    let entries = [
        (0, Type::UNIFORM_BUFFER, offset_of!(Data, uniforms)),
        (1, Type::COMBINED_IMAGE_SAMPLER, offset_of!(Data, texture)),
    ];
    let entries = entries.map(|(binding, ty, offset)| {
        let entry = vk::DescriptorUpdateTemplateEntry::default().descriptor_type(ty);
        entry.dst_binding(binding).descriptor_count(1).offset(offset)
    });
    let info = vk::DescriptorUpdateTemplateCreateInfo::default()
        .descriptor_update_entries(&entries)
        .descriptor_set_layout(scene.each.handle);
    let template = gpu.own(raw!(gpu.create_descriptor_update_template(&info, None)));
    let all = Vec::from_iter(scene.descriptors.iter().map(|descriptors| match *descriptors {
        [Descriptor::Buffer(uniforms), Descriptor::Image(texture)] => Data { uniforms, texture },
        _ => unreachable!("an object has uniforms and a texture"),
    }));
    let seconds = repeat(|| {
        for shift in [1, 0] {
            for (&set, data) in scene.sets.iter().zip(all.iter().cycle().skip(shift)) {
                let data = std::ptr::from_ref(data).cast();
                raw!(gpu.update_descriptor_set_with_template(set, template, data));
            }
        }
    });
    let commands = scene.commands();
    scene.record(&commands);
    gpu.finish(&[&commands]);
    let sample = Sample::new(seconds, &scene.pixels());
    scene.confirm_checked(trial);
    sample
}
