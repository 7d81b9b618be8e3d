//! Valid programs at the edges of what the guard and the recorder rewrite.

use std::sync::{Mutex, mpsc};
use std::time::Duration;

use vksan_tests::ash::ext::debug_utils;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::vk::{GraphicsPipelineLibraryFlagsEXT as Part, PipelineCreateFlags as Flags};
use vksan_tests::*;

use crate::addresses::halves;
use crate::findings::*;
use crate::pipelines::{library, link};
use crate::probe::*;

/// A pipeline of four libraries, of which the two with shaders are made and linked in this order.
fn linked(
    gpu: &Gpu,
    target: &Target,
    shaded: [(Layout, Part, &Shader); 2],
    whole: Layout,
) -> Pipeline {
    let part = |layout, part, shaders: &[&Shader]| library(gpu, layout, target, part, shaders);
    let none = Layout { handle: vk::PipelineLayout::null() };
    let input = part(none, Part::VERTEX_INPUT_INTERFACE, &[]);
    let [first, second] = shaded.map(|(layout, kind, shader)| part(layout, kind, &[shader]));
    let parts = [input, first, second, part(none, Part::FRAGMENT_OUTPUT_INTERFACE, &[])];
    link(gpu, whole, Flags::empty(), &parts)
}

/// A kernel whose pushed pointer `p.to` leads to a block of `members`.
fn through_pointer(qualifiers: &str, members: &str, body: &str) -> Shader {
    kernel(&format!(
        "#extension GL_EXT_buffer_reference : require
        layout(buffer_reference, {qualifiers}) buffer Block {{ {members} }};
        layout(push_constant) uniform Push {{ Block to; }} p;
        layout(binding = 1) buffer Result {{ uint v[16]; }} result;
        void main() {{ {body} }}"
    ))
}

fn run_at(probe: &Probe, pipeline: &Pipeline, offset: u64, findings: &[Expected]) -> Vec<u32> {
    let address = probe.gpu.address(&probe.data) + offset;
    probe.observe(findings, |c| c.bind(pipeline, &[&probe.set]).push(&halves(address)).dispatch(1))
}

#[test]
fn a_row_major_matrix_through_a_pointer() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    for load in ["vec4 c = p.to.m[1];", "mat4 m = p.to.m; vec4 c = m[1];"] {
        let body =
            format!("{load} for (int k = 0; k < 4; k++) result.v[k] = floatBitsToUint(c[k]);");
        let pipeline = probe.pipeline(&through_pointer("row_major", "mat4 m;", &body));
        assert_eq!(run_at(&probe, &pipeline, 0, &[]), [101, 105, 109, 113], "{load}");
    }
}

#[test]
fn a_misaligned_load_does_not_cut_loops_short() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let body = "uint n = 0, end = 400 * p.to.word; while (n != end) n++; result.v[0] = n;";
    let shader = through_pointer("buffer_reference_align = 16", "uint word;", body);
    let misaligned = [error("VUID-RuntimeSpirv-PhysicalStorageBuffer64-06315")];
    let findings = if without_vksan() { &[][..] } else { &misaligned };
    assert_eq!(run_at(&probe, &probe.pipeline(&shader), 4, findings), [40400]);
}

#[test]
fn a_long_loop_of_pointer_loads_runs_to_its_end() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    if probe.limits_loops() {
        return skip(UNLIMITED_LOOPS);
    }
    let others = [gpu.buffer(&[1; 4]), gpu.buffer(&[2; 4])].map(|buffer| gpu.address(&buffer));
    let words: Vec<_> = others.iter().flat_map(|&at| halves(at)).collect();
    let address = gpu.address(&gpu.buffer(&words));
    let pipeline = probe.pipeline(&kernel(
        "#extension GL_EXT_buffer_reference : require
        layout(buffer_reference, buffer_reference_align = 4) buffer Leaf { uint word; };
        layout(buffer_reference, buffer_reference_align = 8) buffer Block { Leaf leaves[2]; };
        layout(push_constant) uniform Push { Block to; } p;
        layout(binding = 1) buffer Result { uint v[16]; } result;
        void main() {
            uint sum = 0;
            for (int k = 0; k < 60000; k++) sum += p.to.leaves[k & 1].word;
            result.v[0] = sum;
        }",
    ));
    let sum =
        probe.observe(&[], |c| c.bind(&pipeline, &[&probe.set]).push(&halves(address)).dispatch(1));
    assert_eq!(sum, [90000]);
}

#[test]
fn half_floats_that_are_only_copied_keep_their_bits() {
    let gpu = gpu!(STORAGE_16BIT);
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel(
        "#extension GL_EXT_shader_16bit_storage : require
        layout(binding = 0) buffer Data { float16_t v[]; } data;
        layout(binding = 1) buffer Result { float16_t v[]; } result;
        void main() { for (int k = 0; k < 4; k++) result.v[k] = data.v[k]; }",
    ));
    // Signalling NaNs, and denormals.
    let bits = [0x7c01_fd55, 0x0001_83ff];
    probe.data.write(0, &bits);
    gpu.run(|c| c.bind(&pipeline, &[&probe.set]).dispatch(1));
    assert_eq!(probe.results(), bits);
}

#[test]
fn descriptor_buffer_offsets_outlive_a_pipeline_without_sets() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = crate::descriptor_buffers::Stored::new(&probe, &[]);
    let pipeline = stored.kernel(READER);
    let bare = gpu.compute(
        gpu.layout(&[]),
        &Shader::compute(
            "#extension GL_EXT_buffer_reference : require
            layout(buffer_reference) buffer Block { uint word; };
            layout(push_constant) uniform Push { Block to; } p;
            void main() { p.to.word = 7; }",
        ),
    );
    let address = gpu.address(&probe.data);
    gpu.messages();
    gpu.run(|c| {
        stored.bind(c, pipeline.bind_point, pipeline.layout);
        c.bind(&bare, &[]).push(&halves(address)).dispatch(1).barrier();
        c.bind(&pipeline, &[]).push(&[0]).dispatch(1)
    });
    // Core validation takes a bind of sets to unbind the buffers too, which Vulkan does not say.
    let ids: Vec<_> = gpu.messages().into_iter().map(|message| message.id).collect();
    assert!(ids.iter().all(|id| id.ends_with("pBufferIndices-08065")), "{ids:?}");
    assert_eq!(probe.results(), [7]);
}

#[test]
fn each_pending_execution_reports_its_own_values() {
    let gpu = gpu!(TIMELINE);
    let probe = Probe::new(&gpu);
    // Each run reads one word further.
    let pipeline = probe.pipeline(&kernel("void main() { result.v[0] = data.v[result.v[1]++]; }"));
    probe.result.write(1, &[4]);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    commands.begin(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE);
    commands.bind(&pipeline, &[&probe.set]).dispatch(1).barrier().end();
    let timeline = gpu.timeline();
    gpu.submit_between(timeline, 1, &[&commands], 2);
    gpu.submit_between(timeline, 2, &[&commands], 3);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 3);
    if !without_vksan() {
        gpu.expect(&[DISPATCH.load(16..20, 16), DISPATCH.load(20..24, 16)]);
    }
}

#[test]
fn a_callback_that_waits_for_a_lock_stops_no_other_thread() {
    static LOCK: Mutex<()> = Mutex::new(());
    static ENTERED: Mutex<Option<mpsc::Sender<()>>> = Mutex::new(None);
    unsafe extern "system" fn callback(
        _: vk::DebugUtilsMessageSeverityFlagsEXT,
        _: vk::DebugUtilsMessageTypeFlagsEXT,
        _: *const vk::DebugUtilsMessengerCallbackDataEXT,
        _: *mut std::ffi::c_void,
    ) -> vk::Bool32 {
        ENTERED.lock().unwrap().take().map(|sender| sender.send(()));
        drop(LOCK.lock());
        vk::FALSE
    }
    let gpu = gpu!(Setup::default().layers(Layers::Vksan));
    let (probe, sampler) = (Probe::new(&gpu), gpu.sampler());
    let api = debug_utils::Instance::new(entry(), &gpu.instance);
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::ERROR)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(Some(callback));
    let messenger = raw!(api.create_debug_utils_messenger(&info, None)).unwrap();
    let ((enter, entered), (finish, finished)) = (mpsc::channel(), mpsc::channel());
    *ENTERED.lock().unwrap() = Some(enter);
    let returned = std::thread::scope(|scope| {
        let held = LOCK.lock();
        scope.spawn(|| gpu.run(|c| probe.read(c, 4)));
        entered.recv_timeout(Duration::from_secs(60)).unwrap();
        scope.spawn(|| (gpu.destroy(sampler), finish.send(())));
        let returned = finished.recv_timeout(Duration::from_secs(10)).is_ok();
        drop(held);
        returned
    });
    raw!(api.destroy_debug_utils_messenger(messenger, None));
    gpu.expect(&[DISPATCH.overrun()]);
    assert!(returned, "vkDestroySampler waited for another thread's callback");
}

#[test]
fn a_copy_from_a_set_that_did_not_fit_the_tables_is_valid() {
    let gpu = gpu!(Setup::default().setting(Setting::text("table_size", "1024")));
    let probe = Probe::with(&gpu, &[storage(0)]);
    let large = gpu.set(&gpu.set_layout(&[storage(0).count(512)]), &[probe.window()]);
    let copy = vk::CopyDescriptorSet::default().src_set(large.handle).dst_set(probe.set.handle);
    raw!(gpu.update_descriptor_sets(&[], &[copy.descriptor_count(1)]));
    gpu.messages();
    assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
}

#[test]
fn a_callback_may_exit() {
    let outcome = in_own_process(&[], || {
        unsafe extern "system" fn callback(
            _: vk::DebugUtilsMessageSeverityFlagsEXT,
            _: vk::DebugUtilsMessageTypeFlagsEXT,
            _: *const vk::DebugUtilsMessengerCallbackDataEXT,
            _: *mut std::ffi::c_void,
        ) -> vk::Bool32 {
            unsafe extern "C" {
                safe fn exit(status: i32) -> !;
            }
            eprintln!("called");
            exit(0)
        }
        let gpu = gpu!(Setup::default().layers(Layers::Vksan));
        use vk::DebugUtilsMessageSeverityFlagsEXT as Severity;
        let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::ERROR | Severity::WARNING)
            .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
            .pfn_user_callback(Some(callback));
        let api = debug_utils::Instance::new(entry(), &gpu.instance);
        raw!(api.create_debug_utils_messenger(&info, None)).unwrap();
        let probe = Probe::new(&gpu);
        gpu.run(|c| probe.read(c, 4));
    });
    assert_eq!(outcome.stderr, "called\n");
}

#[test]
fn only_the_linked_layout_lacks_room() {
    // The library needs the reserved set even past the limit, which core validation below would report.
    let gpu = gpu!(Setup::default().features(&[feature::PIPELINE_LIBRARIES]).layers(Layers::Vksan));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let set = gpu.set(
        &gpu.set_layout(&[Binding { stages: Stage::VERTEX, ..storage(0) }]),
        &[probe.window()],
    );
    let most = gpu
        .limits
        .max_per_stage_descriptor_storage_buffers
        .min(gpu.limits.max_descriptor_set_storage_buffers);
    let full = gpu.set_layout(&[Binding { stages: Stage::FRAGMENT, ..storage(0).count(most - 2) }]);
    let independent = |sets: &[vk::DescriptorSetLayout]| {
        let info = vk::PipelineLayoutCreateInfo::default()
            .flags(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT);
        Layout { handle: gpu.own(raw!(gpu.create_pipeline_layout(&info.set_layouts(sets), None))) }
    };
    let (first, second, null) = (set.layout.handle, full.handle, Default::default());
    let vertex = shader(Stage::VERTEX, &COVER.replace("0, 1)", "0, data.v[0] / 100)"));
    let fragment = shader(Stage::FRAGMENT, crate::stages::BLANK);
    let pipeline = linked(
        &gpu,
        &target,
        [
            (independent(&[first, null]), Part::PRE_RASTERIZATION_SHADERS, &vertex),
            (independent(&[null, second]), Part::FRAGMENT_SHADER, &fragment),
        ],
        independent(&[first, second]),
    );
    gpu.run(|c| probe.paint(c, &target, |c| c.bind(&pipeline, &[&set]).draw(3)));
    let ids: Vec<_> = gpu.messages().into_iter().map(|message| message.id).collect();
    assert!(ids.iter().all(|id| id == "VKSAN-unchecked"), "{ids:?}");
    assert_eq!(probe.results(), [1]);
}

#[test]
fn a_large_array_of_matrices_is_loaded_through_a_pointer() {
    let gpu = gpu!(DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let address = gpu.address(&gpu.buffer(&Vec::from_iter(0..130 * 8)));
    let body =
        "mat2 all[130] = p.to.m; result.v[0] = floatBitsToUint(all[gl_NumWorkGroups.x][1][0]);";
    let pipeline = probe.pipeline(&through_pointer("std140", "mat2 m[130];", body));
    let read =
        probe.observe(&[], |c| c.bind(&pipeline, &[&probe.set]).push(&halves(address)).dispatch(1));
    assert_eq!(read, [12]);
}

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
    let pipeline = linked(
        &gpu,
        &target,
        [
            (independent(&[first]), Part::FRAGMENT_SHADER, &fragment),
            (independent(&[Default::default(), second]), Part::PRE_RASTERIZATION_SHADERS, &vertex),
        ],
        independent(&[first, second]),
    );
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
