//! The `addresses` check, and the scene of its tests.
//!
//! The probe's `data` is memory that has no address. The buffer "Nodes" covers its first four
//! words, and `root.at` points there. So index 3 reads 103, and index 4 must read 0, not 104.

mod accesses;
mod blocks;
mod buffers;
mod crowds;

use std::ops::Deref;

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

const POINTERS: &str = "
    #extension GL_EXT_buffer_reference2 : require
    #extension GL_EXT_buffer_reference_uvec2 : require
    layout(buffer_reference, buffer_reference_align = 4) buffer Words { uint v[]; };
    layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint x; };";
const READER: &str = "void main() { result.v[0] = root.at.v[p.i]; }";
/// SwiftShader crashes on these with no layer too.
const POINTER_CASTS: &str = "casts and choices between pointers";
const NODES: &str = r#"buffer "Nodes" (16 bytes)"#;

fn setup() -> Setup {
    Setup::default().features(&[feature::DEVICE_ADDRESS])
}

/// Memory to [place](Gpu::place) buffers in, all zero. It has no address of its own.
pub fn arena(gpu: &Gpu, words: usize) -> Buffer {
    gpu.buffer_only_for(vk::BufferUsageFlags::TRANSFER_DST, &vec![0; words])
}

pub fn halves(address: u64) -> [u32; 2] {
    [address as u32, (address >> 32) as u32]
}

/// Puts the pointer types before `body`, and `root` unless it declares its own.
fn with_pointers(body: &str) -> String {
    let root = "layout(binding = 0) readonly buffer Root { Words at; } root;";
    format!("{POINTERS} {} {body}", if body.contains("} root;") { "" } else { root })
}

/// `body` in each flavour but `-gVS`, whose pointer types core validation 1.4.341 takes for invalid.
fn flavours(stage: Stage, body: &str) -> impl Iterator<Item = Shader> + use<> {
    let source = source(stage, &with_pointers(body));
    [Flavour::Lines, Flavour::Bare, Flavour::Optimised].map(|f| f.glsl(stage, &source)).into_iter()
}

/// An access to the word that follows "Nodes".
fn overrun(access: &str) -> Expected {
    outside(access).says(format!("reaching 4 bytes past the end of {NODES}"))
}

struct Scene<'g> {
    probe: Probe<'g>,
    root: Buffer,
    nodes: Buffer,
    /// Where the probe's `data` begins.
    start: u64,
    /// The pipeline of [`READER`].
    reader: Pipeline,
}

impl<'g> Scene<'g> {
    fn new(gpu: &'g Gpu) -> Self {
        let mut probe = Probe::with(gpu, &[storage(0)]);
        probe.data = arena(gpu, probe.data.words().len());
        probe.reset();
        let (root, nodes) = (gpu.zeros(2), gpu.place(&probe.data, 0, 16));
        gpu.name(nodes.handle, "Nodes");
        probe.write(0, &[root.whole()]);
        let reader = probe.pipeline(&kernel(&with_pointers(READER)));
        let scene = Self { probe, root, nodes, start: gpu.address(&nodes), reader };
        scene.aim(scene.start);
        scene
    }

    /// Sets `root.at`.
    fn aim(&self, address: u64) {
        self.root.write(0, &halves(address));
    }

    fn kernels(&self, body: &str) -> Vec<Pipeline> {
        flavours(Stage::COMPUTE, body).map(|shader| self.pipeline(&shader)).collect()
    }

    /// What the reader gets at `index`.
    #[track_caller]
    fn read(&self, index: i32, findings: &[Expected]) -> u32 {
        self.run(&self.reader, index, findings)[0]
    }

    /// Requires that `pipeline` reads 103 at index 3, and 0 with `finding` at index 4.
    #[track_caller]
    fn reads(&self, pipeline: &Pipeline, finding: Expected) {
        self.twins(finding, |c, index| {
            c.bind(pipeline, &[&self.set]).push(&[index, 0]).dispatch(1)
        });
    }

    /// A named buffer over some of `data`.
    fn place(&self, name: &str, offset: u64, size: u64) -> Buffer {
        let buffer = self.gpu.place(&self.data, offset, size);
        self.gpu.name(buffer.handle, name);
        buffer
    }
}

impl<'g> Deref for Scene<'g> {
    type Target = Probe<'g>;

    fn deref(&self) -> &Probe<'g> {
        &self.probe
    }
}

#[test]
fn a_finding_says_where_the_pointer_is() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let finding = outside("load")
        .says(format!("read 4 bytes at {:#x}", scene.start + 24))
        .says(format!("= 8 bytes past the end of {NODES}"))
        .says("--> shader.comp:8")
        .says("compute invocation (0, 0, 0)");
    assert_eq!(scene.read(6, &[finding]), 0);

    scene.aim(gpu.address(&scene.place("Leaves", 256, 16)));
    assert_eq!(scene.read(0, &[]), 164);
    let finding = outside("load").says(r#"4 bytes before the start of buffer "Leaves""#);
    assert_eq!(scene.read(-1, &[finding]), 0);
}

#[test]
fn a_fragment_shader_is_checked() {
    let gpu = gpu!(setup());
    let (scene, target) = (Scene::new(&gpu), gpu.target(1, 1));
    let body = FRAGMENT_READER.replace("data.", "root.at.");
    for fragment in flavours(Stage::FRAGMENT, &body) {
        let pipeline =
            gpu.graphics(scene.layout, &target, &[&shader(Stage::VERTEX, COVER), &fragment]);
        scene.twins(overrun("load").says("fragment (0.5, 0.5)"), |c, index| {
            scene.paint(c, &target, |c| c.bind(&pipeline, &[&scene.set]).push(&[index]).draw(3))
        });
    }
}

#[test]
fn debug_information_gives_the_line() {
    let gpu = gpu!(setup().features(&[feature::FORWARD_REFERENCES]).layers(Layers::Vksan));
    let scene = Scene::new(&gpu);
    let shader = Flavour::DebugInfo.compute(&source(Stage::COMPUTE, &with_pointers(READER)));
    scene.reads(&scene.pipeline(&shader), overrun("load").says("--> shader.comp:8"));
}

#[test]
fn robustness_does_not_excuse_a_pointer() {
    let gpu = gpu!(setup().features(&[feature::ROBUST_BUFFERS]));
    let scene = Scene::new(&gpu);
    scene.reads(&scene.reader, overrun("load"));
}

#[test]
fn the_check_can_be_chosen_or_left_out() {
    let gpu = gpu!(setup().setting(Setting::text("checks", "addresses")));
    let scene = Scene::new(&gpu);
    scene.reads(&scene.reader, overrun("load"));
    let gpu = gpu!(setup().setting(Setting::text("checks", "default,-addresses")));
    assert_eq!(Scene::new(&gpu).read(4, &[]), 104);
}

#[test]
fn without_safe_mode_a_fault_is_reported_and_performed() {
    let gpu = gpu!(setup().setting(Setting::flag("safe_mode", false)));
    let scene = Scene::new(&gpu);
    assert_eq!(scene.read(3, &[]), 103);
    assert_eq!(scene.read(4, &[overrun("load")]), 104);
}
