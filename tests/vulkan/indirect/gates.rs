//! A draw that reads a checked copy is never lost, wherever its pass began, and is judged at its own moment.

use vksan_tests::vk::{
    CommandBufferLevel as Level, CommandBufferUsageFlags as Usage,
    QueryPipelineStatisticFlags as Statistic, RenderingFlags as Rendering,
};
use vksan_tests::*;

use super::draws::{Row, covering, draw, not_zero};
use super::places::{IN_SECONDARIES, dynamic_row, primary, unchecked, write};
use crate::two_queues::{self, TWO_QUEUES, overtake};

/// See `tests/disguise`.
const WATCHED: &[(&str, &str)] = &[("VKSAN_TESTS_MEMORY", "watched")];

fn exhaust(gpu: &Gpu, is_exhausted: bool) {
    gpu.command::<extern "system" fn(bool)>(c"vkDisguiseExhaust")(is_exhausted);
}

/// One part of a pass, which makes the draw `at` of `draws`.
fn part<'c, 'g>(
    c: &'c Commands<'g>,
    row: &Row,
    flags: Rendering,
    (draws, at): (&Buffer, u64),
) -> &'c Commands<'g> {
    c.bind(&row.pipeline, &[]).render_with(&row.target, flags, |c| draw(c, draws, 16 * at))
}

#[test]
fn a_gate_has_a_reserve_of_memory_and_after_that_the_recording_fails() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(Setup::default().disguised());
        let (row, draws) = (Row::new(&gpu), gpu.buffer(&covering(3, 0)));
        let inner =
            gpu.secondary(Some(&row.target), |c| draw(c.bind(&row.pipeline, &[]), &draws, 0));
        exhaust(&gpu, true);
        let record = |_| {
            let c = gpu.commands(Level::PRIMARY);
            c.begin(Usage::empty())
                .render_with(&row.target, IN_SECONDARIES, |c| c.execute(&[&inner]));
            raw!(gpu.end_command_buffer(c.barrier().handle)).map(|()| c)
        };
        let recorded = Vec::from_iter((0..20).map(record));
        exhaust(&gpu, false);
        assert!(recorded[0].is_ok());
        assert_eq!(recorded[19].as_ref().err(), Some(&vk::Result::ERROR_OUT_OF_DEVICE_MEMORY));
        for (pixel, commands) in (0..8).cycle().zip(recorded.iter().flatten()) {
            draws.write(0, &covering(pixel, 0));
            gpu.finish(&[commands]);
            assert_eq!(row.covered(), [pixel as usize]);
        }
        gpu.expect(&[]);
    });
}

#[test]
fn a_submission_that_would_lose_draws_fails_and_can_be_made_again() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(Setup::default().disguised().features(&[feature::DYNAMIC_RENDERING]));
        let row = dynamic_row(&gpu);
        let draws = gpu.buffer([covering(1, 0), covering(2, 0)].as_flattened());
        let start = primary(&gpu, |c| part(c, &row, Rendering::SUSPENDING, (&draws, 0)));
        let end = gpu.record(|c| part(c, &row, Rendering::RESUMING, (&draws, 1)));
        let (both, queue) = ([start.handle, end.handle], *gpu.queue.lock().unwrap());
        exhaust(&gpu, true);
        let batch = vk::SubmitInfo::default().command_buffers(&both);
        let result = raw!(gpu.queue_submit(queue, &[batch], vk::Fence::null()));
        exhaust(&gpu, false);
        assert_eq!(result, Err(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY));
        gpu.finish(&[&start, &end]);
        assert_eq!(row.covered(), [1, 2]);
    });
}

#[test]
fn memory_for_copies_goes_back_to_the_driver() {
    in_own_process(WATCHED, || {
        const DRAWS: u32 = 2 << 20;
        let gpu = gpu!(
            Setup::default()
                .disguised()
                .features(&[feature::MULTI_DRAW_INDIRECT, feature::DRAW_INDIRECT_COUNT])
        );
        let (row, draws) = (Row::new(&gpu), gpu.zeros(4 * DRAWS as usize).handle);
        let allocated = gpu.command::<extern "system" fn() -> u64>(c"vkDisguiseAllocatedBytes");
        row.run(&[], |cb| raw!(gpu.cmd_draw_indirect_count(cb, draws, 0, draws, 0, DRAWS, 16)));
        let (before, idle) = (allocated(), gpu.record(|c| c));
        (0..200).for_each(|_| gpu.finish(&[&idle]));
        assert!(allocated() + 16 * u64::from(DRAWS) <= before, "{} of {before}", allocated());
    });
}

#[test]
fn a_pass_that_begins_where_a_query_may_be_counting() {
    let features =
        [feature::DYNAMIC_RENDERING, feature::PIPELINE_STATISTICS, feature::INHERITED_QUERIES];
    let gpu = gpu!(Setup::default().disguised().features(&features));
    let (row, statistic) = (dynamic_row(&gpu), Statistic::COMPUTE_SHADER_INVOCATIONS);
    let draws = gpu.buffer([covering(1, 0), covering(2, 0), covering(3, 1)].as_flattened());
    let secondary = |statistics, flags, at| {
        let (c, inherited) =
            (gpu.commands(Level::SECONDARY), vk::CommandBufferInheritanceInfo::default());
        let inherited = inherited.pipeline_statistics(statistics);
        let info = vk::CommandBufferBeginInfo::default().inheritance_info(&inherited);
        raw!(gpu.begin_command_buffer(c.handle, &info)).unwrap();
        part(&c, &row, flags, (&draws, at)).end();
        c
    };
    // Recorded first, so that it cannot know how its pass will begin.
    let ends = [1, 2].map(|at| secondary(Statistic::empty(), Rendering::RESUMING, at));
    let start = secondary(statistic, Rendering::SUSPENDING, 0);
    gpu.expect(&[unchecked("a query is counting compute invocations")]);
    gpu.run(|c| c.execute(&[&start, &ends[0]]));
    assert_eq!(row.covered(), [1, 2]);
    gpu.run(|c| c.execute(&[&start, &ends[1]]));
    gpu.expect(&[not_zero().says("was skipped")]);
    assert_eq!(row.covered(), [1]);

    // Where a query does count, the same gate adds nothing to it.
    let end = secondary(statistic, Rendering::RESUMING, 1);
    let invocations = gpu.compute_invocations();
    gpu.run(|c| c.counting(invocations, |c| c.execute(&[&start, &end])));
    assert_eq!((invocations.count(), row.covered()), (0, vec![1, 2]));
}

#[test]
fn a_secondary_that_suspends_a_pass_several_times_in_a_batch() {
    let gpu = gpu!(DYNAMIC_RENDERING);
    let (row, draws) = (dynamic_row(&gpu), gpu.zeros(16));
    let start = gpu.secondary(None, |c| part(c, &row, Rendering::SUSPENDING, (&draws, 0)));
    let ends = [1, 2, 3]
        .map(|at| gpu.secondary(None, |c| part(c, &row, Rendering::RESUMING, (&draws, at))));
    for last in [0, 1] {
        // Each end's parameters are good only while it runs.
        let commands = gpu.record(|c| {
            c.each(1..4, |c, turn| {
                let mut words = [covering(0, 0), covering(7, 1), covering(7, 1), covering(7, 1)];
                words[turn] = covering(turn as u32, if turn == 3 { last } else { 0 });
                write(c, &draws, words.as_flattened()).execute(&[&start, &ends[turn - 1]])
            })
        });
        for _ in 0..2 {
            gpu.finish(&[&commands]);
            gpu.expect((last != 0).then(|| not_zero().says("offset 48").omits("more")).as_slice());
            assert_eq!(row.covered(), [0, 3][..2 - last as usize]);
        }
    }
}

#[test]
fn past_the_turns_of_a_gate_draws_are_neither_lost_nor_blamed() {
    let gpu = gpu!(DYNAMIC_RENDERING);
    let (row, draws) = (dynamic_row(&gpu), gpu.zeros(12));
    let start = gpu.secondary(None, |c| part(c, &row, Rendering::SUSPENDING, (&draws, 0)));
    let ends =
        [1, 2].map(|at| gpu.secondary(None, |c| part(c, &row, Rendering::RESUMING, (&draws, at))));
    for (turns, findings) in [(64, &[][..]), (67, &[unchecked("more than 64 times")])] {
        gpu.run(|c| {
            c.each(0..turns, |c, turn| {
                let mut words = [covering(0, 0), covering(7, 1), covering(7, 1)];
                words[1 + turn % 2] = covering(1 + turn as u32 % 5, 0);
                write(c, &draws, words.as_flattened()).execute(&[&start, &ends[turn % 2]])
            })
        });
        gpu.expect(findings);
        assert_eq!(row.covered(), [0, 1 + (turns - 1) % 5]);
    }
}

#[test]
fn a_pass_that_another_queue_runs_first_with_other_draws_keeps_its_own() {
    in_own_process(TWO_QUEUES, || {
        let gpu = gpu!(two_queues::setup().features(&[feature::DYNAMIC_RENDERING]));
        let row = dynamic_row(&gpu);
        let [own, other] = [1, 2].map(|pixel| gpu.buffer(&covering(pixel, 0)));
        let start = primary(&gpu, |c| part(c, &row, Rendering::SUSPENDING, (&own, 0)));
        let empty = gpu.record(|c| c.render_with(&row.target, Rendering::RESUMING, |c| c));
        let end = gpu.record(|c| part(c, &row, Rendering::RESUMING, (&other, 0)));
        overtake(&gpu, &[&[&start, &empty]], || {
            gpu.finish(&[&start, &end]);
            own.write(0, &covering(3, 0));
            // No pending draw reads this one.
            other.write(0, &covering(2, 1));
        });
        assert_eq!(row.covered(), [3]);
        other.write(0, &covering(2, 0));
        gpu.finish(&[&start, &end]);
        gpu.expect(&[]);
        assert_eq!(row.covered(), [2, 3]);
    });
}
