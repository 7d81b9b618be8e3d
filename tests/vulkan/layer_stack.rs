//! The harness stacks the layers as it says, and hears them.

use vksan_tests::*;

#[test]
fn a_message_from_core_validation_fails_a_test() {
    let gpu = gpu!(Setup::default().layers(Layers::Core));
    let data = gpu.buffer(&[1, 2]);
    let set = gpu.set(&gpu.set_layout(&[storage(0)]), &[data.whole()]);
    let shader = Shader::compute(
        "layout(binding = 0) buffer Data { uint v[]; } data;
        void main() { data.v[0] += data.v[1]; }",
    );
    let pipeline = gpu.compute(gpu.layout(&[&set.layout]), &shader);
    gpu.run(|c| c.bind(&pipeline, &[&set]).dispatch(1));
    assert_eq!(data.words(), [3, 2]);
    gpu.expect(&[]);

    gpu.record(|c| c.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, data.handle, 0, 12, 0))));
    let failure = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| drop(gpu))).unwrap_err();
    assert!(failure.downcast_ref::<String>().unwrap().contains("VUID-vkCmdFillBuffer-size-00027"));
}
