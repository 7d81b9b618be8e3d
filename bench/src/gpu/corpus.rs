//! The pipelines to measure: from the benchmark's own shaders, or from a folder of SPIR-V.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempDir;
use vksan_instrument::analysis::{Interface, Reflection};
use vksan_instrument::module::Module;
use vksan_tests::vk::ShaderStageFlags as Stage;

use super::grouping::{self, Outline};
use super::job::{Job, Reflected};
use crate::trial::Trial;

/// One small pipeline for each kind of command. Each has an index that varies, so that the layers
/// set up all that checking needs.
const WARM_UP: [(&str, Stage, &str); 5] = [
    ("dispatch.comp", Stage::COMPUTE, "void main() { words[gl_GlobalInvocationID.x] = 1; }"),
    (
        "draw.vert",
        Stage::VERTEX,
        "layout(location = 0) in vec4 at; void main() { gl_Position = at * words[gl_VertexIndex]; }",
    ),
    (
        "draw.frag",
        Stage::FRAGMENT,
        "layout(location = 0) out vec4 colour; void main() { colour = vec4(words[int(gl_FragCoord.x)]); }",
    ),
    ("trace.rgen", Stage::RAYGEN_KHR, "void main() { words[gl_LaunchIDEXT.x] = 1; }"),
    ("trace.rmiss", Stage::MISS_KHR, "void main() {}"),
];

pub struct Corpus {
    pub jobs: Vec<Job>,
    pub warm_up: Vec<Job>,
    /// The modules and pipelines that no job could be made of, each with the reason.
    pub left_out: Vec<(String, String)>,
    /// Holds the SPIR-V that was compiled here.
    _compiled: TempDir,
}

impl Corpus {
    pub fn read(folder: Option<&Path>, only: Option<&str>, trial: Trial) -> Result<Self> {
        let compiled = TempDir::new()?;
        let [warm_up, own] = ["warm-up", "own"].map(|name| compiled.path().join(name));
        compile_warm_up(&warm_up, trial)?;
        if folder.is_none() {
            compile_own(&own, trial)?;
        }
        let (folder, mut left_out) = (folder.unwrap_or(&own), vec![]);
        let warm_up = jobs_under(&warm_up, &warm_up, &mut left_out)?;
        let mut jobs = jobs_under(folder, folder, &mut left_out)?;
        let is_chosen = |name: &str| only.is_none_or(|text| name.contains(text));
        jobs.retain(|job| is_chosen(&job.name));
        left_out.retain(|(name, _)| is_chosen(name));
        ensure!(!jobs.is_empty(), "found no pipeline to measure in {}", folder.display());
        Ok(Self { jobs, warm_up, left_out, _compiled: compiled })
    }
}

fn compile_warm_up(folder: &Path, trial: Trial) -> Result<()> {
    fs::create_dir(folder)?;
    for (name, stage, main) in WARM_UP {
        let rays =
            if name.starts_with("trace") { "#extension GL_EXT_ray_tracing : require" } else { "" };
        let source =
            format!("{rays}\nlayout(binding = 0) buffer Words {{ uint words[]; }};\n{main}");
        fs::write(folder.join(format!("{name}.spv")), trial.shader(stage, &source).bytes())?;
    }
    Ok(())
}

fn compile_own(folder: &Path, trial: Trial) -> Result<()> {
    fs::create_dir(folder)?;
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders");
    let compile = |stage, source: &Path, name: String| -> Result<()> {
        let shader = trial.shader(stage, &fs::read_to_string(source)?);
        Ok(fs::write(folder.join(name + ".spv"), shader.bytes())?)
    };
    for source in entries(&sources)? {
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        match name.split_once('.') {
            // The Khronos layer's default mode does not print, so there is nothing to compare.
            Some(("printing", _)) => {}
            Some((stem, "comp")) => compile(Stage::COMPUTE, &source, format!("{stem}.comp"))?,
            Some((stem, "frag")) => {
                let own = Some(source.with_extension("vert")).filter(|vertex| vertex.exists());
                let vertex = own.unwrap_or(sources.join("full_screen.vert"));
                compile(Stage::VERTEX, &vertex, format!("{stem}.vert"))?;
                compile(Stage::FRAGMENT, &source, format!("{stem}.frag"))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let all = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = all.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The jobs of `folder` and the folders in it, named by their paths from `top`.
fn jobs_under(top: &Path, folder: &Path, left_out: &mut Vec<(String, String)>) -> Result<Vec<Job>> {
    let name = |path: &Path| {
        path.strip_prefix(top).unwrap_or(path).with_extension("").display().to_string()
    };
    let (mut jobs, mut shaders) = (vec![], vec![]);
    for path in entries(folder)? {
        if path.is_dir() && !path.is_symlink() {
            jobs.extend(jobs_under(top, &path, left_out)?);
        } else if path.extension().is_some_and(|extension| extension == "spv") {
            match reflect(&path) {
                Ok(shader) => shaders.push(shader),
                Err(error) => left_out.push((name(&path), error.to_string())),
            }
        }
    }
    let pipelines = grouping::pipelines(&Vec::from_iter(shaders.iter().map(outline)));
    for (at, shader) in shaders.iter().enumerate() {
        if !pipelines.iter().any(|places| places.contains(&at)) {
            left_out.push((name(&shader.path), "no other stage goes with it".into()));
        }
    }
    for places in pipelines {
        let stages = Vec::from_iter(places.iter().map(|&at| &shaders[at]));
        match Job::new(name(&stages[0].path), &stages) {
            Ok(job) => jobs.push(job),
            Err(error) => left_out.push((name(&stages[0].path), error.to_string())),
        }
    }
    Ok(jobs)
}

fn reflect(path: &Path) -> Result<Reflected> {
    let words =
        vksan_tests::ash::util::read_spv(&mut fs::File::open(path)?).context("it is no SPIR-V")?;
    let module = Module::load(&words).map_err(|error| anyhow!("vksan cannot read it ({error})"))?;
    let module = Reflection::new(&module, &Default::default());
    let is_for_heaps = |name: &String| name == "DescriptorHeapEXT" || name == "UntypedPointersKHR";
    if module.capabilities.iter().any(is_for_heaps) {
        bail!("it needs a descriptor heap or untyped pointers");
    }
    let entry = module.entry_points.first().context("it has no entry point")?.clone();
    Ok(Reflected { path: path.to_owned(), entry, module })
}

fn outline(shader: &Reflected) -> Outline {
    let variables = |interface: &Interface| {
        interface.variables.iter().map(|v| (v.location, v.component, v.ty.name.clone())).collect()
    };
    let name = shader.path.file_name().unwrap_or_default().to_string_lossy();
    Outline {
        stem: name.split('.').next().unwrap_or_default().into(),
        stage: shader.entry.stage,
        inputs: variables(&shader.entry.inputs),
        outputs: variables(&shader.entry.outputs),
    }
}
