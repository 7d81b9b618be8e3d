//! Seeded streams of valid commands leave the same memory with and without the layer, and no
//! finding. With one fault planted, they give exactly that finding.
//!
//! Every access is an atomic addition, so the order of threads does not change the memory and a
//! model on the CPU can predict it.

mod recorder;
mod scene;

use std::{env, thread};

use fastrand::Rng;
use vksan_tests::*;

use recorder::{ACTIONS, Recorder};
use scene::Scene;

const FRAMES: usize = 4;
const THREADS: usize = 3;

/// Plays a seed's stream and checks it. `fault` numbers the draw or dispatch that gets one.
fn play(setup: Setup, seed: u64, fault: Option<usize>) {
    use feature::*;
    let gpu = gpu!(setup.features(&[ARRAY_INDEXING, FRAGMENT_STORES, PUSH_DESCRIPTORS]));
    let mut rng = Rng::with_seed(seed);
    let mut scene = Scene::new(&gpu, &mut rng);
    let mut model = scene.memory.words();
    for frame in 0..FRAMES {
        scene.update(&mut rng);
        let effects = thread::scope(|scope| {
            let threads = Vec::from_iter((0..THREADS).map(|thread| {
                let first = (frame * THREADS + thread) * ACTIONS;
                let recorder =
                    Recorder::new(&scene, rng.fork(), fault.and_then(|f| f.checked_sub(first)));
                scope.spawn(move || recorder.run())
            }));
            Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
        });
        let findings = Vec::from_iter(effects.iter().filter_map(|effect| effect.finding.clone()));
        assert_eq!(
            findings.len(),
            usize::from(fault.is_some_and(|f| f / (THREADS * ACTIONS) == frame))
        );
        gpu.expect(&findings);
        for &(word, amount) in effects.iter().flat_map(|effect| &effect.additions) {
            model[word] += amount;
        }
        assert!(scene.memory.words() == model, "the memory is not the model's after frame {frame}");
    }
}

/// `VKSAN_TESTS_SEEDS=100..200` chooses other seeds than the few that CI runs.
pub fn seeds() -> impl Iterator<Item = u64> {
    let range = env::var("VKSAN_TESTS_SEEDS").unwrap_or("0..8".into());
    let (first, end) =
        range.split_once("..").expect("VKSAN_TESTS_SEEDS is a range, such as 0..100");
    (first.parse().unwrap()..end.parse().unwrap()).inspect(|seed| println!("seed {seed}"))
}

#[test]
fn valid_streams_are_silent_and_unchanged() {
    for seed in seeds() {
        play(Setup::default().layers(Layers::Core), seed, None);
        play(Setup::default(), seed, None);
    }
}

#[test]
fn a_planted_fault_is_the_only_finding() {
    for seed in seeds() {
        play(
            Setup::default(),
            seed,
            Some(Rng::with_seed(!seed).usize(..FRAMES * THREADS * ACTIONS)),
        );
    }
}
