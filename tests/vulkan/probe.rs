//! The scene of most tests: a shader reads `data` at a pushed index, and leaves a `result`.
//!
//! Word `n` of `data` holds `100 + n`, and its first four words are bound. So index 3 is valid to
//! the last byte and reads 103, and index 4 is a fault that must read 0, not 104.

use std::sync::OnceLock;

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::{DISPATCH, DRAW};

pub const READER: &str = "void main() { result.v[0] = data.v[p.i]; }";
pub const FRAGMENT_READER: &str =
    "layout(location = 0) out uint colour; void main() { colour = data.v[p.i]; }";
/// One triangle that covers the target.
pub const COVER: &str = "void main() {
    gl_Position = vec4(gl_VertexIndex % 3 == 1 ? 3 : -1, gl_VertexIndex % 3 == 2 ? 3 : -1, 0, 1);
}";

pub const UNLIMITED_LOOPS: &str =
    "loops of any length, and searches for addresses use up its limit";

const DATA_WORDS: u32 = 128;
const UNWRITTEN: u32 = 0xdead_dead;

/// Puts before `body`, on its first line, whichever of `p`, `data` and `result` it uses and does
/// not declare.
pub fn source(stage: Stage, body: &str) -> String {
    let access = if stage == Stage::COMPUTE { "" } else { "readonly" };
    let declarations = [
        ("p", "layout(push_constant) uniform Push { int i; int j; }".into()),
        ("data", format!("layout(binding = 0) {access} buffer Data {{ uint v[]; }}")),
        ("result", "layout(binding = 1) buffer Result { uint v[16]; }".into()),
    ];
    let needed = declarations.iter().filter(|(name, _)| {
        body.contains(&format!("{name}.")) && !body.contains(&format!("}} {name};"))
    });
    needed.map(|(name, block)| format!("{block} {name}; ")).chain([body.into()]).collect()
}

pub fn shader(stage: Stage, body: &str) -> Shader {
    Shader::glsl(stage, &source(stage, body))
}

pub fn kernel(body: &str) -> Shader {
    shader(Stage::COMPUTE, body)
}

/// The shaders of a draw whose fragment shader is the reader.
pub fn painters() -> [Shader; 2] {
    [shader(Stage::VERTEX, COVER), shader(Stage::FRAGMENT, FRAGMENT_READER)]
}

/// `body` in each flavour, or to save time in one if the test is run again. The output of a failed test names the last one.
pub fn flavours(stage: Stage, body: &str) -> impl Iterator<Item = Shader> + use<> {
    let source = source(stage, body);
    let chosen: &[_] = match Model::current() {
        Model::Sets if has_few_features() || Profile::current().is_some() || nothing_runs() => {
            &[Flavour::Lines]
        }
        Model::Sets => &Flavour::ALL,
        Model::Buffers => &[Flavour::Bare],
        Model::Heaps => &[Flavour::Optimised],
    };
    chosen.iter().map(move |flavour| {
        println!("{flavour:?}");
        flavour.glsl(stage, &source)
    })
}

/// A compute shader that uses subgroup operations, in each flavour that has them.
pub fn subgroup_flavours(body: &str) -> impl Iterator<Item = Shader> + use<> {
    let extensions = ["basic", "ballot", "shuffle"]
        .map(|name| format!("#extension GL_KHR_shader_subgroup_{name} : require\n"));
    let source = extensions.concat() + &source(Stage::COMPUTE, body);
    [Flavour::Lines, Flavour::DebugInfo, Flavour::Optimised]
        .map(|it| it.compute(&source))
        .into_iter()
}

/// Orders all that subpass 1 does after all that subpass 0 does.
pub fn second_subpass_waits() -> vk::SubpassDependency {
    let stages = vk::PipelineStageFlags::ALL_GRAPHICS;
    let accesses = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
    let order = vk::SubpassDependency::default().dst_subpass(1);
    let order = order.src_stage_mask(stages).src_access_mask(accesses);
    order.dst_stage_mask(stages).dst_access_mask(accesses)
}

/// The default checks, and `more`.
pub fn checking(more: &str) -> Setup {
    Setup::default().setting(Setting::text("checks", &format!("default,{more}")))
}

pub struct Probe<'g> {
    pub gpu: &'g Gpu,
    pub data: Buffer,
    pub result: Buffer,
    /// `data` is at binding 0 and `result` at binding 1.
    pub set: Set,
    pub layout: Layout,
    reader: OnceLock<Pipeline>,
}

impl<'g> Probe<'g> {
    pub fn new(gpu: &'g Gpu) -> Self {
        let probe = Self::with(gpu, &[storage(0)]);
        probe.bind_range(0, 16);
        probe
    }

    /// A probe whose set has `result` and these other `bindings`, which are left unwritten.
    pub fn with(gpu: &'g Gpu, bindings: &[Binding]) -> Self {
        let (data, result) = (gpu.zeros(DATA_WORDS as usize), gpu.zeros(16));
        let set = gpu.set(&gpu.set_layout(&[&[storage(1)], bindings].concat()), &[result.whole()]);
        let layout = gpu.layout(&[&set.layout]);
        let probe = Self { gpu, data, result, set, layout, reader: OnceLock::new() };
        probe.reset();
        probe
    }

    /// The four words of `data` that are usually bound.
    pub fn window(&self) -> Descriptor {
        self.data.range(0, 16)
    }

    pub fn bind_range(&self, offset: u64, range: u64) {
        self.write(0, &[self.data.range(offset, range)]);
    }

    /// Writes binding 0 from `element` on.
    pub fn write(&self, element: u32, descriptors: &[Descriptor]) {
        self.gpu.write(&self.set, 0, element, descriptors);
    }

    pub fn pipeline(&self, shader: &Shader) -> Pipeline {
        self.gpu.compute(self.layout, shader)
    }

    /// Compute pipelines of `body`, one in each flavour.
    pub fn kernels(&self, body: &str) -> impl Iterator<Item = Pipeline> + use<'_, 'g> {
        flavours(Stage::COMPUTE, body).map(|shader| self.pipeline(&shader))
    }

    /// The pipeline of [`READER`].
    pub fn reader(&self) -> &Pipeline {
        self.reader.get_or_init(|| self.pipeline(&kernel(READER)))
    }

    /// A graphics pipeline of the [`painters`].
    pub fn painter(&self, target: &Target) -> Pipeline {
        self.gpu.graphics(self.layout, target, &painters().each_ref())
    }

    /// Records a dispatch of the reader.
    pub fn read<'c>(&self, c: &'c Commands<'g>, index: u32) -> &'c Commands<'g> {
        c.bind(self.reader(), &[&self.set]).push(&[index]).dispatch(1)
    }

    /// A command buffer of one dispatch of the reader.
    pub fn reading(&self, index: u32) -> Commands<'g> {
        self.gpu.record(|c| self.read(c, index))
    }

    /// Records a pass over `target`, whose pixels become the result.
    pub fn paint<'c>(
        &self,
        c: &'c Commands<'g>,
        target: &Target,
        body: impl for<'d> FnOnce(&'d Commands<'g>) -> &'d Commands<'g>,
    ) -> &'c Commands<'g> {
        c.render(target, body).barrier().copy_pixels(&target.image, &self.result)
    }

    /// Runs `body` on fresh buffers, expects `findings`, and returns the [results](Self::results).
    #[track_caller]
    pub fn observe(
        &self,
        findings: &[Expected],
        body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
    ) -> Vec<u32> {
        self.reset();
        self.gpu.run(body);
        self.gpu.expect(findings);
        self.results()
    }

    /// Whether the driver ends a shader's loops after 65,535 turns in all, as lavapipe 22.3 does.
    pub fn limits_loops(&self) -> bool {
        let counter = kernel(
            "void main() {
                uint turns = 0;
                for (int k = 0; k < p.i; k++) turns++;
                result.v[0] = turns;
            }",
        );
        self.run(&self.pipeline(&counter), 100_000, &[]) != [100_000] && !nothing_runs()
    }

    /// [Observes](Self::observe) one workgroup of `pipeline`, with `index` as `p.i`.
    #[track_caller]
    pub fn run(&self, pipeline: &Pipeline, index: i32, findings: &[Expected]) -> Vec<u32> {
        self.observe(findings, |c| {
            c.bind(pipeline, &[&self.set]).push(&[index as u32, 0]).dispatch(1)
        })
    }

    /// Requires of `body` that index 3 gives 103 in silence, and index 4 gives 0 and `finding`.
    #[track_caller]
    pub fn twins(
        &self,
        finding: Expected,
        body: impl for<'c> Fn(&'c Commands<'g>, u32) -> &'c Commands<'g>,
    ) {
        assert_eq!(self.observe(&[], |c| body(c, 3)), [103]);
        if !without_vksan() {
            assert_eq!(self.observe(&[finding], |c| body(c, 4)), [0]);
        }
    }

    /// The [twins](Self::twins) of a compute pipeline that acts like the reader.
    #[track_caller]
    pub fn dispatch_twins(&self, pipeline: &Pipeline) {
        self.set_twins(pipeline, &self.set);
    }

    #[track_caller]
    pub fn set_twins(&self, pipeline: &Pipeline, set: &Set) {
        self.twins(DISPATCH.overrun(), |c, index| {
            c.bind(pipeline, &[set]).push(&[index, 0]).dispatch(1)
        });
    }

    /// The [twins](Self::twins) of a graphics pipeline that acts like the [painter](Self::painter).
    #[track_caller]
    pub fn draw_twins(&self, target: &Target, pipeline: &Pipeline) {
        self.twins(DRAW.overrun(), |c, index| {
            self.paint(c, target, |c| c.bind(pipeline, &[&self.set]).push(&[index]).draw(3))
        });
    }

    /// The words of `result` that were written. All, if nothing ran, so that a test can index them.
    pub fn results(&self) -> Vec<u32> {
        self.result
            .words()
            .into_iter()
            .filter(|&word| word != UNWRITTEN || lacks_results())
            .collect()
    }

    /// The index and new value of each word of `data` that was changed.
    pub fn changes(&self) -> Vec<(u32, u32)> {
        (0..).zip(self.data.words()).filter(|&(index, word)| word != 100 + index).collect()
    }

    pub fn reset(&self) {
        self.data.write(0, &Vec::from_iter(100..100 + DATA_WORDS));
        self.result.write(0, &[UNWRITTEN; 16]);
    }
}
