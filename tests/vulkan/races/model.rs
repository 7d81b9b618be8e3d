//! Seeded kernels give the races and the uninitialised reads that a model on the CPU finds.

use fastrand::Rng;

use super::*;

const INVOCATIONS: usize = 32;
const CELLS: usize = 40;
const KERNELS: usize = 4;
/// The lines before the first statement.
const HEAD: &str = "\n#extension GL_KHR_shader_subgroup_basic : require
    layout(local_size_x = 32) in; shared uint s0[40], s1[40]; uint i, sum; void wait() { barrier(); }
    void main() { i = gl_LocalInvocationIndex; sum = 0; uint turn = 0;\n";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Read,
    Write,
    Atomic,
}

#[derive(Clone, Copy)]
enum Statement {
    /// Invocations with `i % every == rest` touch the cell `(i * step + shift + turn) % CELLS`.
    Access {
        kind: Kind,
        array: usize,
        every: usize,
        rest: usize,
        step: usize,
        shift: usize,
    },
    Barrier {
        is_called: bool,
    },
    SubgroupBarrier,
}

/// Statements, of which those from `looped` on run twice.
struct Kernel {
    statements: Vec<Statement>,
    looped: usize,
}

#[derive(Clone, Copy)]
struct Event {
    line: usize,
    who: usize,
    kind: Kind,
    /// The workgroup barriers and the subgroup barriers before it.
    time: (usize, usize),
}

#[derive(Default)]
struct Verdict {
    /// An element, and the line and the invocation of either access.
    races: BTreeSet<(String, [(usize, usize); 2])>,
    /// The lines that must, and that may, be reported as uninitialised if nothing races.
    unwritten: BTreeSet<usize>,
    perhaps_unwritten: BTreeSet<usize>,
}

impl Statement {
    fn random(rng: &mut Rng, has_subgroups: bool) -> Self {
        let every = [1, 1, 2, 9, INVOCATIONS][rng.usize(..5)];
        match rng.usize(..10) {
            0 | 1 => Self::Barrier { is_called: rng.bool() },
            2 | 3 if has_subgroups => Self::SubgroupBarrier,
            _ => Self::Access {
                kind: [Kind::Read, Kind::Read, Kind::Write, Kind::Write, Kind::Atomic]
                    [rng.usize(..5)],
                array: rng.usize(..2),
                every,
                rest: rng.usize(..every),
                step: [0, 1, 1, 1, 3][rng.usize(..5)],
                shift: [0, 0, 1, rng.usize(..CELLS)][rng.usize(..4)],
            },
        }
    }
}

impl Kernel {
    /// One without races, and if `may_race`, with one of its statements then changed.
    fn random(rng: &mut Rng, subgroups: &[u32], may_race: bool) -> Self {
        let (mut kernel, has_subgroups) =
            (Self { statements: vec![], looped: rng.usize(4..14) }, rng.bool());
        while kernel.statements.len() < 12 {
            kernel.statements.push(Statement::random(rng, has_subgroups));
            if !kernel.judge(subgroups).races.is_empty() {
                kernel.statements.pop();
            }
        }
        if may_race {
            kernel.statements[rng.usize(..12)] = Statement::random(rng, has_subgroups);
        }
        kernel
    }

    fn source(&self) -> String {
        let mut text = String::from(HEAD);
        for (number, &statement) in self.statements.iter().enumerate() {
            text += if number == self.looped { "for (; turn < 2 + p.i; turn++) { " } else { "" };
            text += &match statement {
                Statement::Barrier { is_called } => {
                    if is_called { "wait();" } else { "barrier();" }.into()
                }
                Statement::SubgroupBarrier => "subgroupBarrier();".into(),
                Statement::Access { kind, array, every, rest, step, shift } => {
                    let cell = format!("s{array}[(i * {step} + {shift} + turn) % {CELLS}]");
                    let access = match kind {
                        Kind::Read => format!("sum += {cell}"),
                        Kind::Write => format!("{cell} = i"),
                        Kind::Atomic => format!("atomicAdd({cell}, 1)"),
                    };
                    format!("if (i % {every} == {rest}) {access};")
                }
            };
            text += "\n";
        }
        text + if self.looped < self.statements.len() { "}" } else { "" } + " result.v[0] = sum; }"
    }

    fn judge(&self, subgroups: &[u32]) -> Verdict {
        let (mut verdict, mut time) = (Verdict::default(), (0, 0));
        let mut histories = vec![Vec::<Event>::new(); 2 * CELLS];
        let all = || self.statements.iter().enumerate();
        let again = all().skip(self.looped).map(|numbered| (numbered, 1));
        for ((number, &statement), turn) in all().map(|numbered| (numbered, 0)).chain(again) {
            let Statement::Access { kind, array, every, rest, step, shift } = statement else {
                let is_subgroup = matches!(statement, Statement::SubgroupBarrier);
                time = if is_subgroup { (time.0, time.1 + 1) } else { (time.0 + 1, 0) };
                continue;
            };
            let line = HEAD.lines().count() + number;
            for who in (rest..INVOCATIONS).step_by(every) {
                let cell = (who * step + shift + turn) % CELLS;
                let history = &mut histories[array * CELLS + cell];
                let is_before = |earlier: &Event| {
                    earlier.who == who
                        || earlier.time.0 < time.0
                        || (earlier.time < time && subgroups[earlier.who] == subgroups[who])
                };
                for rival in history.iter().filter(|earlier| !is_before(earlier)) {
                    if kind == Kind::Write || kind != rival.kind {
                        let mut both = [(line, who), (rival.line, rival.who)];
                        both.sort();
                        verdict.races.insert((format!("s{array}[{cell}]"), both));
                    }
                }
                let mut writes = history.iter().filter(|earlier| earlier.kind != Kind::Read);
                if kind != Kind::Write && !writes.any(is_before) {
                    verdict.perhaps_unwritten.insert(line);
                    verdict.unwritten.extend((kind == Kind::Read).then_some(line));
                }
                history.push(Event { line, who, kind, time });
            }
        }
        verdict
    }
}

/// The subgroup of each invocation.
fn subgroups(probe: &Probe) -> Vec<u32> {
    let head = HEAD.lines().take(3).collect::<Vec<_>>().join("\n");
    let body = head + "void main() { data.v[gl_LocalInvocationIndex] = gl_SubgroupID; }";
    probe.bind_range(0, 4 * INVOCATIONS as u64);
    run(probe, &kernel(&body), 0);
    probe.data.words()
}

#[test]
fn findings_are_the_models() {
    let (mut racy, mut clean) = (0, 0);
    for seed in crate::streams::seeds() {
        let gpu = gpu!(checking(HOMES[seed as usize % 2]));
        let (probe, mut rng) = (Probe::new(&gpu), Rng::with_seed(seed));
        let subgroups = subgroups(&probe);
        for number in 0..KERNELS {
            let program = Kernel::random(&mut rng, &subgroups, number > 0);
            let (verdict, body) = (program.judge(&subgroups), program.source());
            run(&probe, &kernel(&body), 0);
            let (races, others): (Vec<_>, Vec<_>) =
                gpu.messages().into_iter().partition(|message| message.id == "VKSAN-races");
            assert!(others.iter().all(|other| other.id == "VKSAN-uninitialised"), "{others:?}");
            assert_eq!(races.is_empty(), verdict.races.is_empty(), "{body}\n{races:?}");
            for race in races.iter().filter(|race| !race.text.contains("were not kept")) {
                let (_, said) = race.text.split_once("= local invocation").unwrap();
                let who = [" (", ", and local invocation ("]
                    .map(|before| number_after(said, before).unwrap());
                let lines = lines_of(race).unwrap();
                let mut both = [0, 1].map(|side| (lines[side], who[side]));
                both.sort();
                let element = said.split('`').nth(1).unwrap().to_owned();
                assert!(verdict.races.contains(&(element, both)), "{body}\n{race}");
            }
            if races.is_empty() {
                let line =
                    |message: &Message| number_after(&message.text, "shader.comp:").unwrap() - 4;
                let lines = BTreeSet::from_iter(others.iter().map(line));
                assert!(lines.is_superset(&verdict.unwritten), "{body}\n{lines:?}");
                assert!(lines.is_subset(&verdict.perhaps_unwritten), "{body}\n{lines:?}");
                assert_eq!(lines.is_empty(), verdict.perhaps_unwritten.is_empty(), "{body}");
            }
            *if races.is_empty() { &mut clean } else { &mut racy } += 1;
        }
    }
    println!("{racy} kernels raced, and {clean} did not");
    assert!(racy > 0 && clean > 0);
}
