//! Shaders from GLSL, HLSL and SPIR-V assembly, as the usual compilers make them.

use std::ffi::CStr;
use std::path::Path;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, io};

use ash::vk::{self, ShaderStageFlags as Stage};
use xxhash_rust::xxh3::xxh3_128;

use crate::buffer::bytes_of;
use crate::layers::build_folder;

/// Stands before GLSL that has no `#version`. It is three lines long.
const PRELUDE: &str = "#version 460
#extension GL_EXT_nonuniform_qualifier : enable
#extension GL_EXT_scalar_block_layout : enable
";

/// Each stage with glslang's file extension for it.
const STAGES: [(Stage, &str); 14] = [
    (Stage::VERTEX, "vert"),
    (Stage::TESSELLATION_CONTROL, "tesc"),
    (Stage::TESSELLATION_EVALUATION, "tese"),
    (Stage::GEOMETRY, "geom"),
    (Stage::FRAGMENT, "frag"),
    (Stage::COMPUTE, "comp"),
    (Stage::TASK_EXT, "task"),
    (Stage::MESH_EXT, "mesh"),
    (Stage::RAYGEN_KHR, "rgen"),
    (Stage::MISS_KHR, "rmiss"),
    (Stage::CLOSEST_HIT_KHR, "rchit"),
    (Stage::ANY_HIT_KHR, "rahit"),
    (Stage::INTERSECTION_KHR, "rint"),
    (Stage::CALLABLE_KHR, "rcall"),
];

/// A way to compile. The source file is `shader.comp`, `shader.frag` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// `-g`: `OpLine` and `OpSource`, in SPIR-V 1.5.
    Lines,
    /// `-gVS`: `NonSemantic.Shader.DebugInfo.100`, in SPIR-V 1.5.
    DebugInfo,
    /// Names but no source, in SPIR-V 1.0, or 1.4 for the stages that need it.
    Bare,
    /// [`Flavour::Lines`] through `spirv-opt -O`.
    Optimised,
    /// `-g0`: not even names, in SPIR-V 1.6.
    Stripped,
}

impl Flavour {
    /// The flavours that any Vulkan 1.3 device takes with no feature enabled.
    pub const ALL: [Self; 4] = [Self::Lines, Self::DebugInfo, Self::Bare, Self::Optimised];

    /// Compiles GLSL. `#version` and the commonest extensions may be left out.
    pub fn glsl(self, stage: Stage, source: &str) -> Shader {
        let prelude = if source.starts_with("#version") { "" } else { PRELUDE };
        self.compile(stage, &[], &format!("{prelude}{source}"))
    }

    pub fn hlsl(self, stage: Stage, source: &str) -> Shader {
        self.compile(stage, &["-D", "-e", "main"], source)
    }

    pub fn compute(self, source: &str) -> Shader {
        self.glsl(Stage::COMPUTE, source)
    }

    fn compile(self, stage: Stage, language: &[&str], source: &str) -> Shader {
        let (_, extension) = STAGES.iter().find(|(known, _)| *known == stage).unwrap();
        let file = format!("shader.{extension}");
        let options: &[&str] = match self {
            Self::Lines | Self::Optimised => &["--target-env", "vulkan1.2", "-g"],
            Self::DebugInfo => &["--target-env", "vulkan1.2", "-gVS"],
            Self::Bare if stage.as_raw() <= Stage::COMPUTE.as_raw() => &[],
            Self::Bare => &["--target-env", "spirv1.4"],
            Self::Stripped => &["--target-env", "vulkan1.3", "-g0"],
        };
        let arguments = [&["-V"], language, options].concat();
        let mut code = run_tool("glslangValidator", &arguments, &[(&file, source.as_bytes())]);
        if self == Self::Optimised {
            code = run_tool("spirv-opt", &["-O"], &[("shader.spv", &code)]);
        }
        Shader::from_bytes(stage, &code)
    }
}

/// SPIR-V, and how a pipeline stage uses it.
#[derive(Clone, Debug)]
pub struct Shader {
    pub stage: Stage,
    pub code: Vec<u32>,
    pub entry: &'static CStr,
    pub specialisation: Option<&'static vk::SpecializationInfo<'static>>,
}

impl Shader {
    /// Compiles GLSL with [`Flavour::Lines`].
    pub fn glsl(stage: Stage, source: &str) -> Self {
        Flavour::Lines.glsl(stage, source)
    }

    pub fn compute(source: &str) -> Self {
        Self::glsl(Stage::COMPUTE, source)
    }

    /// Assembles SPIR-V of a `version` such as "1.3".
    pub fn assemble(stage: Stage, version: &str, text: &str) -> Self {
        let arguments = ["--target-env", &format!("spv{version}")];
        let code = run_tool("spirv-as", &arguments, &[("shader.spvasm", text.as_bytes())]);
        Self::from_bytes(stage, &code)
    }

    pub fn from_bytes(stage: Stage, bytes: &[u8]) -> Self {
        let code = ash::util::read_spv(&mut io::Cursor::new(bytes)).unwrap();
        Self { stage, code, entry: c"main", specialisation: None }
    }

    pub fn bytes(&self) -> Vec<u8> {
        bytes_of(&self.code).to_vec()
    }

    /// Another entry point of the same module.
    pub fn entry(&self, stage: Stage, entry: &'static CStr) -> Self {
        Self { stage, entry, ..self.clone() }
    }

    /// Gives values to the specialisation constants 0, 1 and so on.
    pub fn specialised(&self, values: &[u32]) -> Self {
        let entries = (0..values.len() as u32).map(|id| vk::SpecializationMapEntry {
            constant_id: id,
            offset: 4 * id,
            size: 4,
        });
        // A few bytes are leaked, so that no caller has to keep three things alive.
        let info = vk::SpecializationInfo::default()
            .map_entries(entries.collect::<Vec<_>>().leak())
            .data(bytes_of(values).to_vec().leak());
        Self { specialisation: Some(Box::leak(Box::new(info))), ..self.clone() }
    }

    pub fn module_info(&self) -> vk::ShaderModuleCreateInfo<'_> {
        vk::ShaderModuleCreateInfo::default().code(&self.code)
    }

    pub fn stage_info(
        &self,
        module: vk::ShaderModule,
    ) -> vk::PipelineShaderStageCreateInfo<'static> {
        let info = vk::PipelineShaderStageCreateInfo::default();
        let info = info.stage(self.stage).module(module).name(self.entry);
        self.specialisation.map_or(info, |values| info.specialization_info(values))
    }
}

/// Runs `tool` on `files` and returns its output file, which is kept for later runs.
fn run_tool(tool: &str, arguments: &[&str], files: &[(&str, &[u8])]) -> Vec<u8> {
    static VERSIONS: LazyLock<String> = LazyLock::new(|| {
        ["glslangValidator", "spirv-as"]
            .map(|tool| start(tool, &["--version"], ".".as_ref()))
            .concat()
    });
    static RUNS: AtomicU32 = AtomicU32::new(0);

    let cache = build_folder().join("test-shaders");
    let key = xxh3_128(format!("{} {tool} {arguments:?} {files:?}", *VERSIONS).as_bytes());
    let kept = cache.join(format!("{key:032x}.spv"));
    if !kept.exists() {
        let run = cache.join(format!("{}-{}", process::id(), RUNS.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir_all(&run).unwrap();
        let mut arguments = [arguments, &["-o", "out.spv"]].concat();
        for (name, contents) in files {
            fs::write(run.join(name), contents).unwrap();
            arguments.push(name);
        }
        start(tool, &arguments, &run);
        fs::rename(run.join("out.spv"), &kept).unwrap();
        fs::remove_dir_all(run).unwrap();
    }
    fs::read(kept).unwrap()
}

fn start(tool: &str, arguments: &[&str], folder: &Path) -> String {
    let output = Command::new(tool).args(arguments).current_dir(folder).output();
    let output =
        output.unwrap_or_else(|e| panic!("cannot start {tool}: {e}; try `cargo xtask test`"));
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{tool} failed in {}:\n{said}", folder.display());
    said
}
