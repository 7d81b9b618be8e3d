//! Versions, feature chains, several devices, unknown structures and reused handles.

use std::sync::Arc;

use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::descriptor_arrays::BUFFERS;
use crate::findings::*;
use crate::probe::*;

/// Runs compute, vertex and fragment twins that need nothing beyond Vulkan 1.0.
#[track_caller]
fn is_checked(gpu: &Gpu) {
    let (probe, target) = (Probe::new(gpu), gpu.target(1, 1));
    let bare = |stage, body: &str| Flavour::Bare.glsl(stage, &source(stage, body));
    probe.dispatch_twins(&probe.pipeline(&bare(Stage::COMPUTE, READER)));
    let vertex = bare(Stage::VERTEX, &COVER.replace("0, 1)", "data.v[0] / 1000.0, 1)"));
    probe.draw_twins(
        &target,
        &gpu.graphics(probe.layout, &target, &[&vertex, &bare(Stage::FRAGMENT, FRAGMENT_READER)]),
    );
}

fn device_with<'a>(
    adjust: impl FnOnce(vk::DeviceCreateInfo<'a>) -> vk::DeviceCreateInfo<'a>,
) -> Gpu {
    Setup::default().create_on(Arc::new(Instance::new(&Setup::default())), adjust).unwrap()
}

#[test]
fn vulkan_1_0_to_1_3_with_no_feature() {
    for minor in 0..=3 {
        println!("Vulkan 1.{minor}");
        is_checked(&gpu!(Setup::default().vulkan(minor)));
    }
}

#[test]
fn vulkan_1_4_with_no_feature() {
    is_checked(&gpu!(Setup::default().vulkan(4)));
}

#[test]
fn stages_that_the_device_cannot_store_from_run_unchecked() {
    let gpu = gpu!(Setup::default().disguised());
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    probe.dispatch_twins(probe.reader());
    let paint = |pipeline: Pipeline, finding| {
        probe.observe(&[finding], |c| {
            probe.paint(c, &target, |c| c.bind(&pipeline, &[&probe.set]).push(&[3]).draw(3))
        })
    };
    assert_eq!(paint(probe.painter(&target), unchecked().says("fragment")), [103]);

    let vertex = shader(Stage::VERTEX, &COVER.replace("0, 1)", "data.v[p.i] / 1000.0, 1)"));
    let shaders = [&vertex, &shader(Stage::FRAGMENT, crate::stages::BLANK)];
    let finding = unchecked().says("vertex");
    assert_eq!(paint(gpu.graphics(probe.layout, &target, &shaders), finding), [1]);
}

#[test]
fn features_through_the_old_pointer_are_kept_and_not_written_to() {
    // In read-only memory, where a write would crash.
    static FEATURES: vk::PhysicalDeviceFeatures = {
        // SAFETY: the structure is all `Bool32`, and zero is false.
        let none = unsafe { std::mem::zeroed() };
        vk::PhysicalDeviceFeatures {
            shader_storage_buffer_array_dynamic_indexing: vk::TRUE,
            ..none
        }
    };
    let gpu = device_with(|info| info.enabled_features(&FEATURES));
    is_checked(&gpu);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    assert_eq!(
        probe.run(&probe.pipeline(&kernel(&BUFFERS.replace("all[]", "all[4]"))), 3, &[]),
        [103]
    );
}

#[test]
fn features_2_at_either_end_of_a_chain_are_not_written_to() {
    for first in [false, true] {
        let mut core = vk::PhysicalDeviceFeatures2::default();
        let mut newer = vk::PhysicalDeviceVulkan12Features::default().timeline_semaphore(true);
        let gpu = device_with(|info| match first {
            true => info.push_next(&mut newer).push_next(&mut core),
            false => info.push_next(&mut core).push_next(&mut newer),
        });
        is_checked(&gpu);
        gpu.timeline();
        assert_eq!(core.features.fragment_stores_and_atomics, vk::FALSE);
    }
}

#[test]
fn per_version_structures_with_and_without_the_old_pointer() {
    for old in [None, Some(vk::PhysicalDeviceFeatures::default())] {
        let mut one = vk::PhysicalDeviceVulkan11Features::default();
        let mut two = vk::PhysicalDeviceVulkan12Features::default();
        let mut three = vk::PhysicalDeviceVulkan13Features::default();
        is_checked(&device_with(|info| {
            let info = info.push_next(&mut one).push_next(&mut two).push_next(&mut three);
            old.as_ref().map_or(info, |old| info.enabled_features(old))
        }));
    }
}

#[test]
fn the_structures_of_extensions_that_became_core() {
    let mut timeline = vk::PhysicalDeviceTimelineSemaphoreFeatures::default();
    let mut model =
        vk::PhysicalDeviceVulkanMemoryModelFeatures::default().vulkan_memory_model(true);
    let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default();
    is_checked(&device_with(|info| {
        info.push_next(&mut timeline).push_next(&mut model).push_next(&mut addresses)
    }));
}

#[test]
fn a_structure_that_nobody_knows_is_passed_over() {
    let setup = Setup::default().layers(Layers::Vksan).features(&[feature::TIMELINE]);
    let s_type = vk::StructureType::from_raw(1_000_999_000);
    let mut unknown = vk::BaseInStructure { s_type, ..Default::default() };
    let gpu = setup.create_on(Arc::new(Instance::new(&setup)), |info| {
        unknown.p_next = info.p_next.cast();
        vk::DeviceCreateInfo { p_next: (&raw const unknown).cast(), ..info }
    });
    let gpu = gpu.unwrap();
    is_checked(&gpu);

    let (probe, unknown) = (Probe::new(&gpu), vk::BaseInStructure { s_type, ..Default::default() });
    let p_next = (&raw const unknown).cast();
    probe.dispatch_twins(&gpu.describe_compute(probe.layout, &kernel(READER), |info| {
        let stage = vk::PipelineShaderStageCreateInfo { p_next, ..info.stage };
        gpu.compute_from(
            Default::default(),
            vk::ComputePipelineCreateInfo { p_next, stage, ..info },
        )
    }));
}

#[test]
fn an_extension_that_vksan_does_not_know_works() {
    let gpu = gpu!(Setup::default().extensions(&[ext::calibrated_timestamps::NAME]));
    let clock = vk::CalibratedTimestampInfoEXT::default().time_domain(vk::TimeDomainEXT::DEVICE);
    let (times, _) =
        raw!(gpu.load(ext::calibrated_timestamps::Device::new).get_calibrated_timestamps(&[clock]))
            .unwrap();
    is_checked(&gpu);
    assert_ne!(times, [0]);
}

#[test]
fn the_commands_of_what_is_not_enabled_stay_absent() {
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).vulkan(0));
    for name in [
        c"vkCmdDrawMeshTasksEXT",
        c"vkCreateShadersEXT",
        c"vkCmdPushDescriptorSetKHR",
        c"vkQueueSubmit2KHR",
        c"vkNothing",
    ] {
        assert!(
            raw!(gpu.instance.get_device_proc_addr(gpu.handle(), name.as_ptr())).is_none(),
            "{name:?}"
        );
    }
}

#[test]
fn vulkan_1_0_through_extension_names() {
    use khr::{descriptor_update_template as templates, timeline_semaphore as timelines};
    let setup = Setup::default()
        .vulkan(0)
        .instance_extensions(&[khr::get_physical_device_properties2::NAME]);
    let setup = setup.extensions(&[templates::NAME, timelines::NAME]);
    let mut enabled =
        vk::PhysicalDeviceTimelineSemaphoreFeatures::default().timeline_semaphore(true);
    let gpu = setup
        .create_on(Arc::new(Instance::new(&setup)), |info| info.push_next(&mut enabled))
        .unwrap();
    let probe = Probe::with(&gpu, &[storage(0)]);

    let (api, mut template) = (gpu.load(templates::Device::new).fp().clone(), Default::default());
    let entry = vk::DescriptorUpdateTemplateEntry::default()
        .descriptor_type(vk::DescriptorType::STORAGE_BUFFER);
    let (entries, range) = (
        [entry.descriptor_count(1)],
        vk::DescriptorBufferInfo::default().buffer(probe.data.handle).range(16),
    );
    let info =
        vk::DescriptorUpdateTemplateCreateInfo::default().descriptor_update_entries(&entries);
    let info = info.descriptor_set_layout(probe.set.layout.handle);
    raw!((api.create_descriptor_update_template_khr)(
        gpu.handle(),
        &info,
        std::ptr::null(),
        &mut template
    ))
    .result()
    .unwrap();
    raw!((api.update_descriptor_set_with_template_khr)(
        gpu.handle(),
        probe.set.handle,
        template,
        (&raw const range).cast()
    ));
    raw!((api.destroy_descriptor_update_template_khr)(gpu.handle(), template, std::ptr::null()));

    let pipeline = probe.pipeline(&Flavour::Bare.compute(&source(Stage::COMPUTE, READER)));
    probe.dispatch_twins(&pipeline);
    let timeline = [gpu.timeline()];
    gpu.submit_between(
        timeline[0],
        0,
        &[&gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[4]).dispatch(1))],
        1,
    );
    let wait = vk::SemaphoreWaitInfo::default().semaphores(&timeline).values(&[1]);
    raw!(gpu.load(timelines::Device::new).wait_semaphores(&wait, u64::MAX)).unwrap();
    gpu.expect(&[DISPATCH.overrun()]);
}

#[test]
fn vulkan_1_4_through_its_core_names() {
    let gpu = gpu!(
        Setup::default().vulkan(4).features(&[feature::PUSH_DESCRIPTORS, feature::MAINTENANCE6])
    );
    // Asks for each command by its name without the suffix.
    let core = |name: &std::ffi::CStr| {
        let name = std::ffi::CString::new(name.to_str().unwrap().trim_end_matches("KHR")).unwrap();
        raw!(gpu.instance.get_device_proc_addr(gpu.handle(), name.as_ptr()))
            .map_or(std::ptr::null(), |f| f as *const _)
    };
    let (push, bind) =
        (khr::push_descriptor::DeviceFn::load(core), khr::maintenance6::DeviceFn::load(core));
    let (probe, pushed) = (Probe::new(&gpu), gpu.push_set_layout(&[storage(0)]));
    let body = format!("layout(set = 1, binding = 0) buffer Data {{ uint v[]; }} data; {READER}");
    let pipeline = gpu.compute(gpu.layout(&[&probe.set.layout, &pushed]), &kernel(&body));
    let (layout, sets) = (pipeline.layout.handle, [probe.set.handle]);
    probe.twins(DISPATCH.overrun(), |c, index| {
        let info =
            vk::BindDescriptorSetsInfoKHR::default().stage_flags(Stage::COMPUTE).layout(layout);
        raw!((bind.cmd_bind_descriptor_sets2_khr)(c.handle, &info.descriptor_sets(&sets)));
        Descriptor::with_write(pushed.write_at(0, 0), &[probe.window()], |write| {
            raw!((push.cmd_push_descriptor_set_khr)(
                c.handle,
                pipeline.bind_point,
                layout,
                1,
                1,
                &write
            ))
        });
        c.bind(&pipeline, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn both_property_queries_report_the_same_limits() {
    let gpu = gpu!();
    let mut properties = vk::PhysicalDeviceProperties2::default();
    raw!(
        gpu.instance.get_physical_device_properties2(gpu.instance.physical_device, &mut properties)
    );
    assert_eq!(format!("{:?}", properties.properties.limits), format!("{:?}", gpu.limits));
}

#[test]
fn each_instance_has_its_own_findings_and_settings() {
    let (first, second) = (gpu!(), gpu!());
    let quiet = gpu!(Setup::default().setting(Setting::text("checks", "none")));
    let probes = [&first, &second, &quiet].map(Probe::new);
    let fences = [0, 1, 2].map(|k| probes[k].gpu.submit(&[&probes[k].reading(4 + k as u32)]));
    probes.iter().zip(fences).for_each(|(probe, fence)| probe.gpu.wait(fence));
    first.expect(&[DISPATCH.overrun()]);
    second.expect(&[DISPATCH.load(20..24, 16)]);
    drop(probes);
    drop((first, quiet));
    is_checked(&second);
}

#[test]
fn devices_of_one_instance_come_and_go() {
    let instance = Arc::new(Instance::new(&Setup::default()));
    let device = || Setup::default().create_on(instance.clone(), |info| info).unwrap();
    let lasting = device();
    for _ in 0..3 {
        is_checked(&device());
    }
    is_checked(&lasting);
}

#[test]
fn a_reused_handle_does_not_revive_a_dead_descriptor() {
    // `unique_handles` changes core validation for every instance of a process.
    in_own_process(&[], || {
        let setup = Setup::default().features(&[feature::ARRAY_INDEXING, feature::BINDLESS]);
        let gpu = gpu!(setup.setting(Setting::flag("unique_handles", false).of(KHRONOS)));
        let probe = Probe::with(&gpu, &[storage(0).count(2).partially_bound()]);
        let pipeline = probe.pipeline(&kernel(BUFFERS));
        let mut dead = vec![];
        let heir = (0..1000).find_map(|_| {
            let buffer = gpu.buffer(&[1, 2, 3, 4]);
            if dead.last() == Some(&buffer.handle) {
                return Some(buffer);
            }
            gpu.name(buffer.handle, "Dead");
            probe.write(0, &[buffer.whole()]);
            gpu.discard_buffer(buffer);
            dead.push(buffer.handle);
            None
        });
        let Some(heir) = heir else { return skip("handles that recur") };
        probe.write(1, &[heir.range(0, 12)]);
        assert_eq!(probe.run(&pipeline, 0, &[DISPATCH.destroyed()]), [0]);
        assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.load(12..16, 12).omits("Dead")]), [0]);
    });
}

#[test]
fn a_reused_pipeline_handle_has_its_own_sites() {
    // `unique_handles` changes core validation for every instance of a process.
    in_own_process(&[], || {
        let gpu =
            gpu!(Setup::default().setting(Setting::flag("unique_handles", false).of(KHRONOS)));
        let probe = Probe::new(&gpu);
        for _ in 0..3 {
            for (body, finding) in [
                (READER, DISPATCH.overrun()),
                ("void main() { data.v[p.i] = 7; }", DISPATCH.store(16..20, 16)),
            ] {
                let pipeline = probe.pipeline(&kernel(body));
                probe.run(&pipeline, 3, &[]);
                probe.run(&pipeline, 4, &[finding]);
                gpu.destroy(pipeline.handle);
            }
        }
    });
}

#[test]
fn a_device_without_queues_compiles_pipelines() {
    let instance = Instance::new(&Setup::default());
    // `VkPhysicalDeviceMaintenance9FeaturesKHR`, which allows that.
    let (features, names) = ([1_000_584_000u64, 0, 1], [c"VK_KHR_maintenance9".as_ptr()]);
    let info = vk::DeviceCreateInfo { p_next: features.as_ptr().cast(), ..Default::default() };
    let Ok(device) = raw!(instance.create_device(
        instance.physical_device,
        &info.enabled_extension_names(&names),
        None
    )) else {
        return skip("VK_KHR_maintenance9");
    };
    let bindings = [0, 1].map(|binding| {
        vk::DescriptorSetLayoutBinding::default()
            .binding(binding)
            .descriptor_count(1)
            .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
            .stage_flags(vk::ShaderStageFlags::ALL)
    });
    let sets = [raw!(device.create_descriptor_set_layout(
        &vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings),
        None
    ))
    .unwrap()];
    let info = vk::PipelineLayoutCreateInfo::default()
        .set_layouts(&sets)
        .push_constant_ranges(&[Layout::PUSH_CONSTANTS]);
    let layout = raw!(device.create_pipeline_layout(&info, None)).unwrap();
    let shader = kernel(READER);
    let module = raw!(device.create_shader_module(&shader.module_info(), None)).unwrap();
    let info =
        vk::ComputePipelineCreateInfo::default().stage(shader.stage_info(module)).layout(layout);
    let pipeline =
        raw!(device.create_compute_pipelines(Default::default(), &[info], None)).unwrap()[0];
    raw!(device.destroy_pipeline(pipeline, None));
    raw!(device.destroy_shader_module(module, None));
    raw!(device.destroy_pipeline_layout(layout, None));
    raw!(device.destroy_descriptor_set_layout(sets[0], None));
    raw!(device.destroy_device(None));
    instance.expect(&[]);
}

/// The layer changes the flags in a copy of the chain. Under `cargo xtask memcheck`, a read past the
/// structure before them shows, since that has an allocation of its own.
#[test]
fn memory_that_is_dedicated_to_a_buffer_keeps_its_chain() {
    let gpu = gpu!();
    let info = vk::BufferCreateInfo::default().size(64).usage(vk::BufferUsageFlags::TRANSFER_SRC);
    let buffer = gpu.own(raw!(gpu.create_buffer(&info, None)));
    let needs = raw!(gpu.get_buffer_memory_requirements(buffer));
    let mut flags = Box::new(vk::MemoryAllocateFlagsInfo::default());
    let mut dedicated = Box::new(vk::MemoryDedicatedAllocateInfo::default().buffer(buffer));
    let info = vk::MemoryAllocateInfo::default()
        .allocation_size(needs.size)
        .memory_type_index(needs.memory_type_bits.trailing_zeros())
        .push_next(&mut *flags)
        .push_next(&mut *dedicated);
    let memory = gpu.own(raw!(gpu.allocate_memory(&info, None)));
    // Core validation objects here if the buffer was given an address and its memory was not.
    raw!(gpu.bind_buffer_memory(buffer, memory, 0)).unwrap();
    gpu.expect(&[]);
    assert_eq!((flags.flags, dedicated.p_next), (Default::default(), (&raw const *flags).cast()));
}
