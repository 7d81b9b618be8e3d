//! Small mistakes that drivers forgive. Core validation is left out, since it reports them.

use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

fn setup() -> Setup {
    Setup::default().layers(Layers::Vksan)
}

#[test]
fn a_binding_that_is_listed_twice_is_named_and_left_unchecked() {
    let gpu = gpu!(setup());
    let probe = Probe::with(&gpu, &[storage(0), storage(0)]);
    gpu.expect(&[unchecked().says("lists binding 0 twice")]);
    probe.bind_range(0, 16);
    let pipeline = probe.pipeline(&kernel("void main() { result.v[p.j] = data.v[p.i]; }"));
    gpu.expect(&[unchecked().says("lists it twice")]);
    let run = |at, findings: &[Expected]| {
        probe.observe(findings, |c| c.bind(&pipeline, &[&probe.set]).push(&[3, at]).dispatch(1))
    };
    assert_eq!(run(0, &[]), [103]);
    // The other bindings keep their checks.
    assert!(run(16, &[DISPATCH.store(64..68, 64)]).is_empty());
}

#[test]
fn a_command_buffer_may_be_freed_through_another_pool() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let [own, other] =
        [(); 2].map(|()| raw!(gpu.create_command_pool(&Default::default(), None)).unwrap());
    let info = vk::CommandBufferAllocateInfo::default().command_pool(own).command_buffer_count(2);
    for _ in 0..3 {
        let handles = raw!(gpu.allocate_command_buffers(&info)).unwrap();
        raw!(gpu.begin_command_buffer(handles[0], &Default::default())).unwrap();
        raw!(gpu.free_command_buffers(other, &handles));
        // These may get the handles that were freed.
        let readers = [probe.reading(3), probe.reading(4)];
        raw!(gpu.reset_command_pool(own, Default::default())).unwrap();
        gpu.finish(&readers.each_ref());
        gpu.expect(&[DISPATCH.overrun()]);
    }
    // The driver keeps the freed ones in `other`, and they still point to `own`.
    [other, own].into_iter().for_each(|pool| raw!(gpu.destroy_command_pool(pool, None)));
    probe.dispatch_twins(probe.reader());
}

#[test]
fn any_index_is_past_a_binding_of_no_descriptors() {
    let gpu = gpu!(setup().features(&[feature::BINDLESS]));
    let probe = Probe::with(&gpu, &[storage(0).count(0)]);
    let body = "\n#extension GL_EXT_nonuniform_qualifier : require
        layout(binding = 0) buffer Data { uint v[]; } data[];
        void main() { result.v[0] = p.i < 0 ? 7 : data[p.i].v[0]; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, -1, &[]), [7]);
        assert_eq!(probe.run(&pipeline, 0, &[DISPATCH.index(0, 0)]), [0]);
    }
}
