//! The layers are stacked as the tests believe, and vksan works wherever it stands.

use std::panic::{self, AssertUnwindSafe};

use vksan_tests::*;

use crate::probe::*;

#[test]
fn the_loader_stacks_the_layers_in_the_order_asked_for() {
    for layers in [Layers::VksanOverCore, Layers::CoreOverVksan] {
        let log = Instance::new(&Setup::default().layers(layers)).loader_log().join("\n");
        let (_, stack) = log.split_once("layer callstack setup to:").expect(&log);
        let place = |name: &str| stack.find(name).expect(stack);
        let [upper, lower] = [0, 1].map(|k| place(layers.names()[k].to_str().unwrap()));
        assert!(
            place("<Application>") < upper && upper < lower && lower < place("<Drivers>"),
            "{stack}"
        );
    }
}

#[test]
fn a_message_from_core_validation_below_fails_a_test() {
    let gpu = gpu!();
    let data = gpu.zeros(2);
    gpu.record(|c| c.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, data.handle, 0, 12, 0))));
    let failure = panic::catch_unwind(AssertUnwindSafe(|| drop(gpu))).unwrap_err();
    assert!(failure.downcast_ref::<String>().unwrap().contains("VUID-vkCmdFillBuffer-size-00027"));
}

#[test]
fn vksan_works_alone_and_below_core_validation() {
    for layers in [Layers::Vksan, Layers::CoreOverVksan] {
        let gpu = gpu!(Setup::default().layers(layers));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
        probe.dispatch_twins(probe.reader());
        probe.draw_twins(&target, &probe.painter(&target));
    }
}

#[test]
fn the_environment_loads_the_layer() {
    in_own_process(&[("VK_INSTANCE_LAYERS", VKSAN.to_str().unwrap())], || {
        let gpu = gpu!(Setup::default().layers(Layers::Native));
        let probe = Probe::new(&gpu);
        probe.dispatch_twins(probe.reader());
    });
}
