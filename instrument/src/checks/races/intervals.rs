//! Which instructions may run between the same two workgroup barriers.
//!
//! Two accesses can race only if both can be reached from the same barrier, or from the entry, without passing
//! another barrier. An access that shares no such start with a conflicting one needs no shadow.

use rustc_hash::FxHashMap;
use spirv::Op;

use crate::analysis::{CallGraph, Context};
use crate::module::{Id, Instruction};

/// A bit for the entry and for each barrier. Past 128 they share bits, which only costs checks.
pub(super) type Starts = u128;

/// The starts of each instruction that is `wanted`, by word offset.
pub(super) fn find_starts(
    context: Context<'_>,
    (calls, entry): (&CallGraph, Id),
    divides: impl Fn(&Instruction) -> bool,
    wanted: impl Fn(&Instruction) -> bool,
) -> FxHashMap<u32, Starts> {
    let waits = calls.reaching_any(context.functions, &divides);
    // A piece of code is named for its function, its label, or the barrier or call before it.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Stretch {
        From(Id),
        After(u32),
        End(Id),
    }
    let mut onward = FxHashMap::<Stretch, Vec<Stretch>>::default();
    let mut work = vec![(Stretch::From(entry), 1)];
    let mut stretches = Vec::new();
    for function in context.functions {
        let mut flow = |from, to| onward.entry(from).or_default().push(to);
        if let Some(first) = function.blocks.first() {
            flow(Stretch::From(function.id), Stretch::From(first.label));
        }
        for block in &function.blocks {
            let mut here = Stretch::From(block.label);
            for instruction in &block.body {
                let (after, callee) =
                    (Stretch::After(instruction.word_offset), instruction.id_at(0));
                match instruction.op {
                    Op::FunctionCall => {
                        flow(here, Stretch::From(callee));
                        if waits.contains(&callee) {
                            flow(Stretch::End(callee), after);
                            here = after;
                        }
                    }
                    Op::Return | Op::ReturnValue => flow(here, Stretch::End(function.id)),
                    _ if divides(instruction) => {
                        work.push((after, (1 as Starts).rotate_left(work.len() as u32)));
                        here = after;
                    }
                    _ if wanted(instruction) => stretches.push((instruction.word_offset, here)),
                    _ => {}
                }
            }
            for label in context.successors(block) {
                flow(here, Stretch::From(label));
            }
        }
    }
    let mut reached = FxHashMap::<Stretch, Starts>::default();
    while let Some((stretch, start)) = work.pop() {
        let starts = reached.entry(stretch).or_default();
        if *starts & start == 0 {
            *starts |= start;
            work.extend(onward.get(&stretch).into_iter().flatten().map(|&next| (next, start)));
        }
    }
    let starts = |stretch| reached.get(&stretch).copied().unwrap_or(0);
    stretches.into_iter().map(|(word_offset, stretch)| (word_offset, starts(stretch))).collect()
}
