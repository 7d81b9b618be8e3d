//! The `vksan` command on large jobs, and on a tenth of each: a run with 100,000 distinct findings
//! in each format, and instrumenting a folder of 1,000 modules.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use vksan_report::{
    Finding, Instruction, Object, Reporter, ReporterOptions, Shader, Source, journal,
};
use wait4::Wait4;

use crate::scenes::effects::particle_variants;
use crate::table::{Table, megabytes};
use crate::trial::{Trial, once};

const FINDINGS: u32 = 100_000;
const MODULES: u32 = 1_000;
/// Each shader has this many of the findings, one on each line.
const LINES: u32 = 100;

/// Reports `count` findings to the `vksan run` that started this process, as the layer would.
pub fn report(count: u32) -> Result<()> {
    let journal = Some(env::var_os(journal::VARIABLE).context("this is for `vksan run`")?.into());
    let scope = vksan_report::Scope { checks: vec!["buffers".into()], left_out: vec![] };
    let options = ReporterOptions { journal, scope, log_limit: Some(3), ..Default::default() };
    let reporter = Reporter::new(options);
    let text: Arc<str> = include_str!("../../shaders/particles.comp").into();
    let lines = Vec::from_iter(text.lines());
    for number in 0..count {
        let (shader, line) = (number / LINES, number % LINES);
        let object = |object_type| Object { object_type, handle: number.into(), name: None };
        let finding = Finding {
            id: "VUID-vkCmdDispatch-storageBuffers-06936".into(),
            title: "load past the end of a storage buffer".into(),
            shader: Some(Shader {
                hash: format!("{shader:016x}"),
                name: Some(format!("Particles {shader}")),
                stage: "compute".into(),
                entry_point: "main".into(),
            }),
            instruction: Some(Instruction {
                word_offset: 40 * line,
                disassembly: format!("%{number} = OpLoad %7 %{line}"),
            }),
            source: Some(Source {
                file: format!("shaders/particles{shader}.comp"),
                line: line + 1,
                line_text: Some(lines[line as usize].into()),
                file_text: Some(text.clone()),
                ..Source::default()
            }),
            notes: vec![
                format!("read bytes {number}..{} of `before` (set 0, binding 5)", number + 48),
                format!("first at global invocation ({line}, 0, 0)"),
                format!("in vkCmdDispatch, command {shader} of command buffer 0x55d0c0ffee00"),
            ],
            count: 64,
            objects: [6, 4, 19, 23, 9].map(object).into(),
            labels: vec!["Frame".into(), "Particles".into()],
            ..Finding::default()
        };
        reporter.report(&finding, &mut |_, _| false);
    }
    Ok(())
}

/// The least seconds of `vksan` with these arguments, and the peak bytes of that run.
fn measure(rounds: usize, arguments: &[OsString], status: i32) -> Result<(f64, u64)> {
    let program = env::current_exe()?.with_file_name("vksan");
    let mut command = Command::new(&program);
    command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
    let mut least = (f64::INFINITY, 0);
    for _ in 0..rounds {
        let (seconds, ended) = once(|| command.spawn()?.wait4());
        let ended = ended.with_context(|| format!("cannot run {}", program.display()))?;
        ensure!(ended.status.code() == Some(status), "{command:?} gave {}", ended.status);
        if seconds < least.0 {
            least = (seconds, ended.rusage.maxrss);
        }
    }
    Ok(least)
}

fn reporting(folder: &Path, extension: Option<&str>, count: u32) -> Result<Vec<OsString>> {
    let file = extension.map(|extension| folder.join("report").with_extension(extension));
    let options = file.into_iter().flat_map(|file| ["--report".into(), file.into()]);
    let program = [env::current_exe()?.into(), format!("--findings={count}").into()];
    Ok(["run".into()].into_iter().chain(options).chain(program).collect())
}

fn instrumenting(folder: &Path, trial: &Trial, count: u32) -> Result<Vec<OsString>> {
    let input = folder.join(count.to_string());
    fs::create_dir(&input)?;
    for (number, shader) in particle_variants(trial, count).iter().enumerate() {
        fs::write(input.join(format!("{number}.spv")), shader.bytes())?;
    }
    Ok(vec!["instrument".into(), input.into(), "-o".into(), folder.join("checked").into()])
}

pub fn run(rounds: usize, trial: Trial) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let table = Table::start(&[
        "job                          ",
        "a tenth, ms",
        "all, ms",
        "growth",
        "a tenth, MB",
        "all, MB",
    ]);
    let row = |name: &str, count, status, job: &dyn Fn(u32) -> Result<Vec<OsString>>| {
        let small = measure(rounds, &job(count / 10)?, status)?;
        let large = measure(rounds, &job(count)?, status)?;
        let [times, bytes] = [
            [small.0, large.0].map(|seconds| format!("{:.0}", seconds * 1e3)),
            [small.1, large.1].map(|bytes| megabytes(bytes as f64)),
        ];
        let growth = format!("{:.1}x", large.0 / small.0);
        table.row([name, &times[0], &times[1], &growth, &bytes[0], &bytes[1]]);
        anyhow::Ok(())
    };
    for extension in [None, Some("json"), Some("sarif"), Some("html")] {
        let name = format!("100,000 findings as {}", extension.unwrap_or("text"));
        row(&name, FINDINGS, 1, &|count| reporting(folder, extension, count))?;
    }
    row("instrumenting 1,000 modules", MODULES, 0, &|count| instrumenting(folder, &trial, count))
}
