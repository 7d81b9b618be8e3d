//! A render pass gets only what its own draws need, and the layer's barriers do not stand in for the program's.

use vksan_tests::vk::{
    AccessFlags as Access, CommandBufferLevel as Level, PipelineStageFlags as Stages,
    RenderingFlags as Rendering,
};
use vksan_tests::*;

use super::{TRACED, trace};
use crate::indirect::draws::{Row, covering, draw, not_zero};
use crate::indirect::places::{IN_SECONDARIES, dynamic_row, primary};

const GATE: [&str; 3] = [
    "barrier DRAW_INDIRECT [] to COMPUTE_SHADER [SHADER_READ]",
    "dispatch",
    "barrier COMPUTE_SHADER [SHADER_WRITE] to DRAW_INDIRECT [INDIRECT_COMMAND_READ]",
];

/// The barriers and the kernels that the layer adds while `record` runs.
fn added<T>(gpu: &Gpu, record: impl FnOnce() -> T) -> Vec<String> {
    trace(gpu);
    record();
    trace(gpu).into_iter().filter(|call| !call.starts_with("allocate")).collect()
}

fn traced() -> Setup {
    Setup::default().disguised().features(&[feature::DYNAMIC_RENDERING])
}

/// A primary that is neither simultaneous nor ended by a barrier.
fn bare<'g>(
    gpu: &'g Gpu,
    body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
) -> Commands<'g> {
    let commands = gpu.commands(Level::PRIMARY);
    body(commands.begin(Default::default())).end();
    commands
}

#[test]
fn only_a_pass_with_an_indirect_draw_gets_a_gate() {
    in_own_process(TRACED, || {
        let gpu = gpu!(traced());
        let draws = gpu.buffer(&covering(1, 0));
        for Row { target, pipeline, .. } in [Row::new(&gpu), dynamic_row(&gpu)] {
            let [direct, indirect] = [false, true].map(|is_indirect| {
                gpu.secondary(Some(&target), |c| {
                    if is_indirect {
                        draw(c.bind(&pipeline, &[]), &draws, 0)
                    } else {
                        c.bind(&pipeline, &[]).draw(3)
                    }
                })
            });
            let passes = |last: &Commands| {
                bare(&gpu, |c| {
                    c.render(&target, |c| c.bind(&pipeline, &[]).draw(3));
                    c.render_with(&target, IN_SECONDARIES, |c| c.execute(&[&direct, last]))
                })
            };
            assert_eq!(added(&gpu, || passes(&direct)), [""; 0]);
            assert_eq!(added(&gpu, || passes(&indirect)), GATE);
            let second = || {
                bare(&gpu, |c| {
                    c.render(&target, |c| c.bind(&pipeline, &[]).draw(3));
                    c.render(&target, |c| draw(c.draw(3), &draws, 0)).render(&target, |c| c.draw(3))
                })
            };
            assert_eq!(added(&gpu, second), GATE);
        }
    });
}

#[test]
fn a_suspended_pass_gets_its_gate_only_once_a_later_part_needs_one() {
    in_own_process(TRACED, || {
        let gpu = gpu!(traced());
        let (row, draws) = (dynamic_row(&gpu), gpu.buffer(&covering(2, 1)));
        let part = |flags, is_indirect| {
            primary(&gpu, |c| {
                c.bind(&row.pipeline, &[]).render_with(&row.target, flags, |c| {
                    if is_indirect { draw(c, &draws, 0) } else { c.draw(3) }
                })
            })
        };
        trace(&gpu);
        let start = part(Rendering::SUSPENDING, false);
        let [direct, indirect] = [false, true].map(|it| part(Rendering::RESUMING, it));
        gpu.finish(&[&start, &direct]);
        assert!(!trace(&gpu).contains(&"dispatch".into()));
        gpu.finish(&[&start, &indirect]);
        gpu.expect(&[not_zero()]);
        draws.write(0, &covering(2, 0));
        gpu.finish(&[&start, &indirect]);
        assert_eq!(row.covered(), [0, 2]);
    });
}

fn with_synchronisation_validation() -> Setup {
    Setup::default().setting(Setting::flag("validate_sync", true).of(KHRONOS))
}

fn fill<'c, 'g>(c: &'c Commands<'g>, buffer: &Buffer) -> &'c Commands<'g> {
    c.raw(|cb| raw!(c.gpu.cmd_fill_buffer(cb, buffer.handle, 0, 4, 3)))
}

#[test]
fn a_barrier_that_the_program_lacks_is_not_hidden() {
    let gpu = gpu!(with_synchronisation_validation());
    let (row, draws, other) = (Row::new(&gpu), gpu.buffer(&covering(1, 0)), gpu.zeros(1));
    gpu.run(|c| {
        let c = fill(c, &other).bind(&row.pipeline, &[]);
        fill(c.render(&row.target, |c| draw(c, &draws, 0)), &other)
    });
    gpu.expect(&[error("SYNC-HAZARD-WRITE-AFTER-WRITE")]);
}

#[test]
fn nor_is_one_between_submissions() {
    in_own_process(TRACED, || {
        let gpu = gpu!(traced());
        let other = gpu.zeros(1);
        let commands = bare(&gpu, |c| fill(c, &other));
        let tail = [
            "barrier ALL_COMMANDS [MEMORY_WRITE] to TRANSFER | HOST [HOST_READ]",
            "barrier TRANSFER [] to HOST []",
        ];
        assert_eq!(added(&gpu, || gpu.finish(&[&commands])), tail);
    });
}

#[test]
fn a_gate_waits_for_parameters_that_only_its_pass_makes_available() {
    in_own_process(TRACED, || {
        let gpu = gpu!(traced());
        let (draws, event) =
            (gpu.zeros(4), gpu.own(raw!(gpu.create_event(&Default::default(), None))));
        let (from, to) = (Stages::TRANSFER, Stages::DRAW_INDIRECT);
        let dependency = vk::SubpassDependency {
            src_subpass: vk::SUBPASS_EXTERNAL,
            src_stage_mask: from,
            src_access_mask: Access::TRANSFER_WRITE,
            dst_stage_mask: to,
            dst_access_mask: Access::INDIRECT_COMMAND_READ,
            ..Default::default()
        };
        let target = gpu.target_with(vk::Format::R32_UINT, 8, 1, &[dependency]);
        let depending = Row::with(&gpu, target, |info| gpu.graphics_from(info));
        for (row, waits) in [(depending, false), (Row::new(&gpu), true)] {
            let calls = added(&gpu, || {
                bare(&gpu, |c| {
                    c.bind(&row.pipeline, &[]).render(&row.target, |c| {
                        if waits {
                            raw!(gpu.cmd_wait_events(c.handle, &[event], to, to, &[], &[], &[]));
                        }
                        draw(c, &draws, 0)
                    })
                })
            });
            assert_eq!(
                calls[0],
                "barrier ALL_COMMANDS [MEMORY_WRITE] to COMPUTE_SHADER [SHADER_READ]"
            );
        }
    });
}

#[test]
fn a_pipeline_layout_may_be_destroyed_during_a_pass_that_uses_it() {
    let gpu = gpu!();
    let (row, draws, layout) = (Row::new(&gpu), gpu.buffer(&covering(1, 0)), gpu.layout(&[]));
    gpu.run(|c| {
        c.render(&row.target, |c| {
            draw(
                c.bind(&row.pipeline, &[]).through(row.pipeline.bind_point, layout).push(&[1]),
                &draws,
                0,
            );
            gpu.destroy(layout.handle);
            c
        })
    });
    assert_eq!(row.covered(), [1]);
}

#[test]
fn objects_may_be_destroyed_during_a_pass_unless_it_uses_them() {
    let gpu = gpu!();
    let row = Row::new(&gpu);
    for is_used in [false, true] {
        let [bound, other] = [(); 2].map(|()| gpu.zeros(4));
        gpu.run(|c| {
            c.render(&row.target, |c| {
                raw!(gpu.cmd_bind_vertex_buffers(c.handle, 0, &[bound.handle], &[0]));
                c.bind(&row.pipeline, &[]).draw(3);
                gpu.destroy(if is_used { bound.handle } else { other.handle });
                c
            })
        });
        let finding =
            error("VUID-vkEndCommandBuffer-commandBuffer-00059").says("vkCmdBindVertexBuffers");
        gpu.expect(is_used.then_some(finding).as_slice());
        assert_eq!(row.covered(), [0]);
    }
}
