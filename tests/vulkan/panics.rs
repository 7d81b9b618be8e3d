//! A panic in a hook is reported, and the application goes on as if there were no layer.
//!
//! Only a debug build of the layer has `VKSAN_TESTS_PANIC`, which makes hooks panic.
#![cfg(debug_assertions)]

use vksan_tests::*;

use crate::findings::*;
use crate::journal::Journal;
use crate::probe::*;

const VARIABLE: &str = "VKSAN_TESTS_PANIC";
const INTERNAL: &str = "VKSAN-internal";

/// Each run of this adds 103, so a call that went down twice, or never, shows.
const ADDER: &str = "void main() { data.v[0] += data.v[p.i]; result.v[0] = data.v[0]; }";

#[test]
fn a_valid_program_gets_its_results_whichever_hook_panics() {
    let commands = [
        "vkAllocate",
        "vkBeginCommandBuffer",
        "vkBind",
        "vkCmd",
        "vkCmdBindDescriptorSets",
        "vkCmdBindPipeline",
        "vkCmdDispatch",
        "vkCmdDraw",
        "vkCmdPushConstants",
        "vkCreateBuffer",
        "vkCreateComputePipelines",
        "vkCreateDescriptorSetLayout",
        "vkCreateGraphicsPipelines",
        "vkCreatePipelineLayout",
        "vkCreateShaderModule",
        "vkDestroy",
        "vkEndCommandBuffer",
        "vkQueueSubmit",
        "vkUpdateDescriptorSets",
        "vkWaitForFences",
        // These panic again when they are tried once more.
        "vkCreateBuffer!",
        "vkCreateComputePipelines!",
        "vkDestroyDescriptorSetLayout!",
        "vkDestroyPipelineLayout!",
        "vkQueueSubmit!",
        "vkUpdateDescriptorSets!",
        "vkCreateDevice!",
    ];
    for command in commands {
        in_own_process(&[(VARIABLE, command)], || {
            let mut journal = Journal::start();
            let gpu = gpu!();
            {
                let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
                let (adder, painter) = (probe.pipeline(&kernel(ADDER)), probe.painter(&target));
                gpu.run(|c| c.bind(&adder, &[&probe.set]).push(&[3]).dispatch(1));
                assert_eq!(probe.results(), [203]);
                gpu.run(|c| {
                    probe.paint(c, &target, |c| c.bind(&painter, &[&probe.set]).push(&[3]).draw(3))
                });
                assert_eq!(probe.results(), [103]);
            }
            let instance = gpu.instance.clone();
            drop(gpu);
            let heard = instance.messages();
            assert!(
                !heard.is_empty() && heard.iter().all(|message| message.id == INTERNAL),
                "{heard:#?}"
            );
            let chosen = std::env::var(VARIABLE).unwrap();
            let title = format!("error: vksan failed in {}", chosen.trim_end_matches('!'));
            // An error in the journal fails `vksan run`.
            assert!(journal.news().iter().any(|text| text.contains(&title)));
            // Destroying it may be reported too.
            std::mem::forget(instance);
        });
    }
}

#[test]
fn a_device_is_checked_until_a_hook_panics_and_no_longer() {
    in_own_process(&[(VARIABLE, "vkCreateSampler")], || {
        let gpu = gpu!();
        let probe = Probe::new(&gpu);
        assert_eq!(probe.run(probe.reader(), 4, &[DISPATCH.overrun()]), [0]);
        gpu.sampler();
        gpu.expect(&[error(INTERNAL)
            .says("vksan failed in vkCreateSampler")
            .says("nothing on this device is checked from here on")]);
        assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
        probe.run(probe.reader(), 4, &[]);
    });
}

#[test]
fn a_panic_on_the_layers_own_thread_is_recorded_and_waits_for_a_call() {
    in_own_process(&[(VARIABLE, "watcher")], || {
        let mut journal = Journal::start();
        let gpu = gpu!();
        let is_recorded = (0..300).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            journal.news().iter().any(|text| text.contains("this is a bug of vksan"))
        });
        assert!(is_recorded && gpu.instance.messages().is_empty());
        let instance = gpu.instance.clone();
        drop(gpu);
        assert!(instance.messages().iter().any(|message| message.id == INTERNAL));
    });
}
