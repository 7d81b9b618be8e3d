//! A form is made long after its pipeline, when the application has got rid of all that it gave.

use std::sync::atomic::{AtomicIsize, Ordering};

use super::*;

const SPECIALISED: &str = "layout(constant_id = 0) const uint ADDED = 0;
    layout(location = 0) out uint colour; void main() { colour = data.v[3] + ADDED; }";

/// A set layout and a pipeline layout like the probe's, which can be destroyed.
fn own_layouts(probe: &Probe) -> (SetLayout, Layout) {
    let set_layout = probe.gpu.set_layout(&probe.set.layout.bindings);
    let layout = probe.gpu.layout(&[&set_layout]);
    (set_layout, layout)
}

/// Requires a valid and an invalid draw of `pipeline`, whose fragment shader adds 1, to be as usual.
#[track_caller]
fn draws_as_usual(probe: &Probe, target: &Target, pipeline: Pipeline) {
    let pipeline = Pipeline { layout: probe.layout, ..pipeline };
    probe.gpu.name(pipeline.handle, "Mine");
    let draw = |set: &Set| {
        probe.gpu.run(|c| probe.paint(c, target, |c| c.bind(&pipeline, &[set]).push(&[1]).draw(3)));
        probe.results()
    };
    assert_eq!((draw(&probe.set), draw(&short_set(probe))), (vec![104], vec![1]));
    let objects = &probe.gpu.expect(&[too_short(DRAW)])[0].objects;
    assert!(objects.iter().any(|object| object.name == "Mine"), "{objects:?}");
}

#[test]
fn after_its_modules_layouts_render_pass_cache_and_constants_are_gone() {
    let gpu = gpu!(MAINTENANCE4);
    let (probe, target, other) = (Probe::new(&gpu), gpu.target(1, 1), gpu.target(1, 1));
    let (set_layout, layout) = own_layouts(&probe);
    let cache = gpu.own(raw!(gpu.create_pipeline_cache(&Default::default(), None)));
    let shaders = [shader(Stage::VERTEX, COVER), shader(FRAGMENT, SPECIALISED)];
    let (mut data, mut name) = (1_u32.to_ne_bytes(), *b"main\0");
    let entries = [vk::SpecializationMapEntry::default().size(4)];
    let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
    let pipeline = gpu.describe_graphics(layout, &other, &shaders.each_ref(), |info| {
        let mut stages = raw!([*info.p_stages, *info.p_stages.add(1)]);
        stages[1] = stages[1].specialization_info(&constants);
        stages[1].p_name = name.as_ptr().cast();
        let created = raw!(gpu.create_graphics_pipelines(cache, &[info.stages(&stages)], None));
        gpu.own_pipeline(created, layout.handle, Point::GRAPHICS)
    });
    std::hint::black_box((&mut data, &mut name)).0.fill(9);
    std::hint::black_box(&mut name)[..4].fill(b'x');
    gpu.destroy(cache);
    gpu.destroy(layout.handle);
    gpu.destroy(set_layout.handle);
    gpu.destroy(other.pass.unwrap().framebuffer);
    gpu.destroy(other.pass.unwrap().handle);
    draws_as_usual(&probe, &target, pipeline);
}

#[test]
fn after_its_libraries_are_gone_even_nested_ones() {
    let gpu = gpu!(PIPELINE_LIBRARIES, MAINTENANCE4, DYNAMIC_RENDERING);
    let probe = Probe::new(&gpu);
    for target in [gpu.target(1, 1), gpu.target(1, 1).dynamic()] {
        let (set_layout, layout) = own_layouts(&probe);
        let parts = parts(&gpu, layout, &target, &fixed_painters());
        let shaded = link(&gpu, layout, Flags::LIBRARY_KHR, &parts[1..3]).handle;
        let pipelines = [
            link(&gpu, layout, Flags::empty(), &parts),
            link(&gpu, layout, Flags::LINK_TIME_OPTIMIZATION_EXT, &parts),
            link(&gpu, layout, Flags::empty(), &[parts[0], shaded, parts[3]]),
        ];
        parts.into_iter().chain([shaded]).for_each(|library| gpu.destroy(library));
        gpu.destroy(layout.handle);
        gpu.destroy(set_layout.handle);
        pipelines.into_iter().for_each(|pipeline| draws_as_usual(&probe, &target, pipeline));
    }
}

#[test]
fn after_the_base_of_a_derivative_is_gone() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let derived =
        gpu.describe_graphics(probe.layout, &target, &fixed_painters().each_ref(), |info| {
            let base = gpu.graphics_from(info.flags(Flags::ALLOW_DERIVATIVES)).handle;
            let info = info.flags(Flags::DERIVATIVE).base_pipeline_index(-1);
            let derived = gpu.graphics_from(info.base_pipeline_handle(base));
            gpu.destroy(base);
            derived
        });
    draws_as_usual(&probe, &target, derived);
}

#[test]
fn from_code_that_was_chained_to_its_stage() {
    let gpu = gpu!(MAINTENANCE5, DYNAMIC_RENDERING);
    let (probe, target, mut shaders) = (Probe::new(&gpu), gpu.target(1, 1), fixed_painters());
    let pipeline = gpu.describe_graphics(probe.layout, &target, &[], |info| {
        let [mut first, mut second] = shaders.each_ref().map(Shader::module_info);
        let [vertex, fragment] = shaders.each_ref().map(|it| it.stage_info(Default::default()));
        gpu.graphics_from(
            info.stages(&[vertex.push_next(&mut first), fragment.push_next(&mut second)]),
        )
    });
    shaders.iter_mut().for_each(|shader| shader.code.fill(0));
    draws_as_usual(&probe, &target, pipeline);
}

#[test]
fn after_the_set_layout_and_the_code_of_a_shader_object_are_gone() {
    let gpu = gpu!(SHADER_OBJECTS, DYNAMIC_RENDERING);
    let (probe, api) = (Probe::new(&gpu), gpu.load(shader_object::Device::new));
    let (mut sets, mut code) = ([own_layouts(&probe).0.handle], kernel(FIXED_READER).bytes());
    let info = vk::ShaderCreateInfoEXT::default().stage(COMPUTE).name(c"main").code(&code);
    let info = info.code_type(vk::ShaderCodeTypeEXT::SPIRV).set_layouts(&sets);
    let created =
        raw!(api.create_shaders(&[info.push_constant_ranges(&[Layout::PUSH_CONSTANTS])], None));
    let object = gpu.own(Ok(created.unwrap()[0]));
    gpu.destroy(std::mem::take(&mut sets[0]));
    code.fill(0);
    let results = probe.observe(&[too_short(DISPATCH.with_shader_objects())], |c| {
        raw!(api.cmd_bind_shaders(c.handle, &[COMPUTE], &[object]));
        c.through(Point::COMPUTE, probe.layout).sets(0, &[&short_set(&probe)], &[]);
        c.push(&[1]).dispatch(1)
    });
    assert_eq!(results, [1]);
}

/// Callbacks that count the allocations which are not freed.
fn counting(live: &AtomicIsize) -> vk::AllocationCallbacks<'_> {
    type Scope = vk::SystemAllocationScope;
    fn count(live: *mut c_void, change: isize) {
        raw!(&*live.cast::<AtomicIsize>()).fetch_add(change, Ordering::Relaxed);
    }
    extern "system" fn allocate(
        live: *mut c_void,
        size: usize,
        align: usize,
        _: Scope,
    ) -> *mut c_void {
        count(live, 1);
        cfg_select! {
            unix => raw!(libc::aligned_alloc(align, size.next_multiple_of(align))),
            _ => raw!(libc::aligned_malloc(size, align)),
        }
    }
    extern "system" fn resize(
        live: *mut c_void,
        old: *mut c_void,
        size: usize,
        _align: usize,
        _: Scope,
    ) -> *mut c_void {
        count(live, isize::from(size > 0) - isize::from(!old.is_null()));
        cfg_select! {
            unix => raw!(libc::realloc(old, size)),
            _ => raw!(libc::aligned_realloc(old, size, _align)),
        }
    }
    extern "system" fn free(live: *mut c_void, memory: *mut c_void) {
        count(live, -isize::from(!memory.is_null()));
        cfg_select! {
            unix => raw!(libc::free(memory)),
            _ => raw!(libc::aligned_free(memory)),
        }
    }
    vk::AllocationCallbacks::default()
        .user_data(std::ptr::from_ref(live).cast_mut().cast())
        .pfn_allocation(Some(allocate))
        .pfn_reallocation(Some(resize))
        .pfn_free(Some(free))
}

#[test]
fn nothing_of_the_applications_allocator_outlasts_the_objects_that_were_made_with_it() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    let (probe, target, live) = (Probe::new(&gpu), gpu.target(1, 1), AtomicIsize::new(0));
    let (allocator, shaders) = (counting(&live), fixed_painters());
    let create = |info: vk::GraphicsPipelineCreateInfo| {
        raw!(gpu.create_graphics_pipelines(Default::default(), &[info], Some(&allocator))).unwrap()
            [0]
    };
    let mut parts = parts(&gpu, probe.layout, &target, &shaders);
    parts[2] = gpu.describe_graphics(probe.layout, &target, &[&shaders[1]], |info| {
        let mut part =
            vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(Part::FRAGMENT_SHADER);
        create(info.flags(Flags::LIBRARY_KHR).push_next(&mut part))
    });
    let mut libraries = vk::PipelineLibraryCreateInfoKHR::default().libraries(&parts);
    let info = vk::GraphicsPipelineCreateInfo::default().layout(probe.layout.handle);
    let linked = create(info.push_next(&mut libraries));
    raw!(gpu.destroy_pipeline(parts[2], Some(&allocator)));
    for handle in
        [linked, gpu.describe_graphics(probe.layout, &target, &shaders.each_ref(), create)]
    {
        let pipeline = Pipeline { handle, layout: probe.layout, bind_point: Point::GRAPHICS };
        // It is never submitted, and holds the form for as long as the device lives.
        gpu.record(|c| {
            c.render(&target, |c| c.bind(&pipeline, &[&short_set(&probe)]).push(&[1]).draw(3))
        });
        draws_as_usual(&probe, &target, pipeline);
        raw!(gpu.destroy_pipeline(handle, Some(&allocator)));
    }
    assert_eq!(live.load(Ordering::Relaxed), 0);
}

#[test]
fn threads_that_need_a_form_at_once_share_one() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let probe = Probe::new(&gpu);
        let (pipeline, short) = (probe.pipeline(&kernel(FIXED_READER)), short_set(&probe));
        let record = || gpu.record(|c| c.bind(&pipeline, &[&short]).push(&[1]).dispatch(1)).handle;
        std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(record))));
        assert_eq!(compiled(&gpu, Point::COMPUTE), 2);
    });
}

/// In a process of its own, where Valgrind does not see that leak.
#[test]
fn forms_go_with_the_device_if_the_application_leaks_their_pipeline() {
    in_own_process(&[], || {
        let gpu = gpu!();
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
        let handle =
            gpu.describe_graphics(probe.layout, &target, &fixed_painters().each_ref(), |info| {
                raw!(gpu.create_graphics_pipelines(Default::default(), &[info], None)).unwrap()[0]
            });
        draws_as_usual(
            &probe,
            &target,
            Pipeline { handle, layout: probe.layout, bind_point: Point::GRAPHICS },
        );
        let instance = gpu.instance.clone();
        drop(gpu);
        instance.expect(&[error("VUID-vkDestroyDevice-device-05137").says("Mine")]);
    });
}

/// The set that is bound has a layout which is defined alike, with a sampler of its own.
#[test]
fn after_an_immutable_sampler_of_its_layout_is_gone() {
    let gpu = gpu!(SHADER_OBJECTS, DYNAMIC_RENDERING, MAINTENANCE4);
    let [(probe, _), (first, sampler)] = [gpu.sampler(), gpu.sampler()]
        .map(|it| (Probe::with(&gpu, &[storage(0), texture(2).immutable(it)]), it));
    probe.bind_range(0, 12);
    gpu.write(&probe.set, 2, 0, &[gpu.texture(7).alone()]);
    let shaders = [kernel(
        "layout(binding = 2) uniform usampler2D t;
        void main() { result.v[0] = data.v[3] + textureLod(t, vec2(0), 0).x; }",
    )];
    let (pipeline, object) =
        (first.pipeline(&shaders[0]), compile(&first, ShaderFlags::empty(), &shaders));
    gpu.destroy(first.set.pool);
    gpu.destroy(first.layout.handle);
    gpu.destroy(first.set.layout.handle);
    gpu.destroy(sampler);
    let pipeline = Pipeline { layout: probe.layout, ..pipeline };
    assert_eq!(probe.run(&pipeline, 0, &[too_short(DISPATCH)]), [7]);
    let results = probe.observe(&[too_short(DISPATCH.with_shader_objects())], |c| {
        raw!(gpu.load(shader_object::Device::new).cmd_bind_shaders(c.handle, &[COMPUTE], &object));
        c.through(Point::COMPUTE, probe.layout).sets(0, &[&probe.set], &[]).dispatch(1)
    });
    assert_eq!(results, [7]);
}

#[test]
fn after_a_ycbcr_sampler_of_a_set_that_it_does_not_use_is_gone() {
    let gpu = gpu!(YCBCR, MAINTENANCE4);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let format = vk::Format::G8_B8_R8_3PLANE_420_UNORM;
    let info = vk::SamplerYcbcrConversionCreateInfo::default().format(format);
    let conversion = gpu.own(raw!(gpu.create_sampler_ycbcr_conversion(&info, None)));
    let mut converted = vk::SamplerYcbcrConversionInfo::default().conversion(conversion);
    let edge = vk::SamplerAddressMode::CLAMP_TO_EDGE;
    let info = vk::SamplerCreateInfo::default().address_mode_u(edge).address_mode_v(edge);
    let info = info.address_mode_w(edge).push_next(&mut converted);
    let sampler = gpu.own(raw!(gpu.create_sampler(&info, None)));
    let video = gpu.set_layout(&[texture(0).immutable(sampler)]);
    let layout = gpu.layout(&[&probe.set.layout, &video]);
    let pipeline = gpu.graphics(layout, &target, &fixed_painters().each_ref());
    gpu.destroy(layout.handle);
    gpu.destroy(video.handle);
    gpu.destroy(sampler);
    gpu.destroy(conversion);
    draws_as_usual(&probe, &target, pipeline);
}

/// The vertex shader needs a record only for a draw with indices, and its address would take those bytes.
#[test]
fn no_form_takes_the_push_data_that_an_unchecked_stage_reads() {
    in_own_process(&[(Model::VARIABLE, "heaps")], || {
        let gpu = gpu!(PUSHED_16BIT);
        let (layout, target) = (gpu.layout(&[]), gpu.target(1, 1));
        let last = gpu.heap_api().properties.max_push_data_size as u32 - 4;
        let vertex =
            "layout(location = 0) in vec2 at; void main() { gl_Position = vec4(at, 0, 1); }";
        let painter = format!(
            "#extension GL_EXT_shader_16bit_storage : require
            layout(push_constant) uniform Push {{ layout(offset = {last}) uint16_t i; }} p;
            layout(location = 0) out uint colour; void main() {{ colour = uint(p.i); }}"
        );
        let shaders = [shader(Stage::VERTEX, vertex), shader(FRAGMENT, &painter)];
        let bindings = [vk::VertexInputBindingDescription::default().stride(8)];
        let attributes =
            [vk::VertexInputAttributeDescription::default().format(vk::Format::R32G32_SFLOAT)];
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        let pipeline = gpu.describe_graphics(layout, &target, &shaders.each_ref(), |info| {
            gpu.graphics_from(info.vertex_input_state(&input))
        });
        let vertices = gpu.buffer(&[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0].map(f32::to_bits));
        let indices = gpu.buffer(&[0, 1, 2]);
        gpu.run(|c| {
            raw!(gpu.cmd_bind_vertex_buffers(c.handle, 0, &[vertices.handle], &[0]));
            raw!(gpu.cmd_bind_index_buffer(c.handle, indices.handle, 0, vk::IndexType::UINT32));
            gpu.heap_api().push(c.bind(&pipeline, &[]).handle, last, &[77]);
            c.render(&target, |c| c.raw(|cb| raw!(gpu.cmd_draw_indexed(cb, 3, 1, 0, 0, 0))))
        });
        assert_eq!(gpu.pixels(&target.image), [77]);
        gpu.expect(&[unchecked().says("cannot move"), unchecked().says("they run with a shader")]);
    });
}
