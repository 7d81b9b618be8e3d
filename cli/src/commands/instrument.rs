//! `vksan instrument`: adds the checks to a module, or to a folder of them, with no device.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;
use vksan_instrument::analysis::{EntryPoint, Reflection};
use vksan_instrument::module::Module;
use vksan_instrument::source::SourceMap;
use vksan_instrument::{Binding, CheckSet, Notice, Options, SiteTable, instrument};
use walkdir::WalkDir;

use crate::report_file::same_file;
use crate::spirv_file::{self, Choice};
use crate::{FAILED, terminal};

/// Add the checks to a SPIR-V module, or to every .spv file in a folder
#[derive(clap::Args)]
#[command(after_help = "\
Without a pipeline's layout, specialisation and robustness, the result may differ from
what the layer gives the driver. To save that, set VKSAN_DUMP_SHADERS to a folder.

Examples:
  vksan instrument blur.spv -o blur.checked.spv --sites blur.json
  vksan instrument shaders/ -o checked/")]
pub struct Arguments {
    /// The module, or a folder
    #[arg(value_name = "IN.spv")]
    input: PathBuf,
    /// Where to write the result; for a folder, another folder
    #[arg(short, long, value_name = "OUT.spv")]
    output: PathBuf,
    /// Where to write the table of check sites as JSON; for a folder, a folder
    #[arg(long, value_name = "OUT.json")]
    sites: Option<PathBuf>,
    /// The checks to add, such as `default,-printf`
    #[arg(long, default_value = "default", value_name = "LIST", allow_hyphen_values = true)]
    checks: CheckSet,
    /// The descriptor set to reserve for the checks
    #[arg(long, default_value_t = Options::default().descriptor_set, value_name = "SET")]
    descriptor_set: u32,
    /// The shader's id, in hexadecimal [default: a hash of the module and the options]
    #[arg(long, value_name = "ID", value_parser = |id: &str| u64::from_str_radix(id.trim_start_matches("0x"), 16))]
    shader_id: Option<u64>,
    /// Where a binding's descriptors are in its set's table; COUNT may be `variable` [default: from the module]
    #[arg(long = "binding", value_name = "SET.BINDING=FIRST_SLOT,COUNT", value_parser = parse_binding)]
    bindings: Vec<((u32, u32), Binding)>,
    /// Report faults without containing them
    #[arg(long)]
    no_safe_mode: bool,
    /// Instrument only the first N accesses, to bisect a problem
    #[arg(long, value_name = "N")]
    max_sites: Option<u32>,
    /// Print what each pass did
    #[arg(long)]
    trace_passes: bool,
    /// Remove non-semantic instructions, for drivers that refuse them
    #[arg(long)]
    strip_non_semantic: bool,
    /// Read the place of the command's record from the push constant at this offset
    #[arg(long, value_name = "BYTES", value_parser = parse_offset)]
    push_constant_offset: Option<u32>,
    #[command(flatten)]
    choice: Choice,
}

/// One module, and where its results go.
struct Job {
    input: PathBuf,
    output: PathBuf,
    sites: Option<PathBuf>,
}

impl Arguments {
    pub fn execute(self) -> anyhow::Result<i32> {
        let jobs = self.jobs()?;
        refuse_to_overwrite(&jobs)?;
        let progress = match jobs.len() {
            1 => ProgressBar::hidden(),
            count => ProgressBar::new(count as u64),
        };
        let run = |job: &Job| {
            let mut notes = Vec::new();
            let accesses = self.instrument(job, &mut notes);
            progress.inc(1);
            (notes, accesses)
        };
        let outcomes: Vec<_> = jobs.par_iter().map(run).collect();
        progress.finish_and_clear();

        let (mut written, mut accesses) = (0, 0);
        for (job, (notes, outcome)) in jobs.iter().zip(outcomes) {
            let name = job.input.display();
            notes.iter().for_each(|note| terminal::note(&format!("{name}: {note}")));
            match outcome {
                Ok(count) => (written, accesses) = (written + 1, accesses + u64::from(count)),
                Err(error) => terminal::error(&format!("{name}: {error:#}")),
            }
        }
        if written > 0 {
            let total = jobs.len();
            terminal::answer(&format!(
                "modules written: {written} of {total}; accesses checked: {accesses}"
            ));
        }
        Ok(if written == jobs.len() { 0 } else { FAILED })
    }

    fn jobs(&self) -> anyhow::Result<Vec<Job>> {
        if !self.input.is_dir() {
            let Self { input, output, sites, .. } = self;
            return Ok(vec![Job {
                input: input.clone(),
                output: output.clone(),
                sites: sites.clone(),
            }]);
        }
        // The output folder may lie inside the input, and hold the results of an earlier run.
        let output = self.output.canonicalize().ok();
        let is_output = |folder: &Path| output.is_some() && folder.canonicalize().ok() == output;
        let walk = WalkDir::new(&self.input).min_depth(1).sort_by_file_name().into_iter();
        let mut jobs = Vec::new();
        for entry in walk.filter_entry(|e| !(e.file_type().is_dir() && is_output(e.path()))) {
            let input = entry?.into_path();
            if input.extension().is_some_and(|e| e.eq_ignore_ascii_case("spv")) && input.is_file() {
                let name = input.strip_prefix(&self.input)?;
                let sites =
                    self.sites.as_ref().map(|at| at.join(name).with_added_extension("json"));
                jobs.push(Job { output: self.output.join(name), sites, input });
            }
        }
        ensure!(!jobs.is_empty(), "{} holds no .spv file", self.input.display());
        Ok(jobs)
    }

    /// Returns how many accesses are checked.
    fn instrument(&self, job: &Job, notes: &mut Vec<String>) -> anyhow::Result<u32> {
        let words = spirv_file::read(&job.input)?;
        if let Some(constants) = self.choice.specialization() {
            let reflection = Reflection::new(&Module::load(&words)?, &constants);
            notes.extend(self.choice.unknown_constants(&reflection));
        }
        let mut notices = Vec::new();
        let result = instrument(&words, &self.options(&words)?, &mut |n| notices.push(n))?;
        let code = result.code.as_ref().unwrap_or(&words);
        write(&job.output, &code.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())?;
        if job.sites.is_some() || !notices.is_empty() {
            let map = SourceMap::new(&Module::load(&words)?);
            notes.extend(notices.iter().map(|notice| located(notice, &map)));
            if let Some(path) = &job.sites {
                write(path, &site_table(&result.table, &map)?)?;
            }
        }
        Ok(result.table.accesses)
    }

    fn options(&self, words: &[u32]) -> anyhow::Result<Options> {
        let mut entry_point = None;
        if !self.choice.is_of_all_entry_points() {
            let all = EntryPoint::all(&Module::load(words)?.globals).collect();
            let chosen = self.choice.among(all, |entry| (entry.stage, &entry.name))?;
            let [only] = &chosen[..] else {
                bail!("{} entry points fit; give both --entry-point and --stage", chosen.len());
            };
            entry_point = Some((only.stage, only.name.clone()));
        }
        Ok(Options {
            shader_id: self.shader_id,
            descriptor_set: self.descriptor_set,
            checks: self.checks,
            entry_point,
            specialization: self.choice.specialization(),
            bindings: (!self.bindings.is_empty()).then(|| self.bindings.iter().copied().collect()),
            safe_mode: !self.no_safe_mode,
            max_sites: self.max_sites,
            trace_passes: self.trace_passes,
            strip_non_semantic: self.strip_non_semantic,
            push_constant_offset: self.push_constant_offset,
            ..Options::default()
        })
    }
}

/// An instrumented module cannot be turned back into its original.
fn refuse_to_overwrite(jobs: &[Job]) -> anyhow::Result<()> {
    let inputs: HashSet<_> = jobs.iter().filter_map(|job| job.input.canonicalize().ok()).collect();
    for job in jobs {
        let clash = job.sites.as_ref().is_some_and(|sites| same_file(sites, &job.output));
        ensure!(!clash, "--sites and --output name one file");
        for output in [&job.output].into_iter().chain(&job.sites) {
            // A hard link has a canonical path of its own.
            let is_input = same_file(output, &job.input)
                || output.canonicalize().is_ok_and(|path| inputs.contains(&path));
            ensure!(!is_input, "{} is an input, and would be overwritten", output.display());
        }
    }
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn located(notice: &Notice, map: &SourceMap) -> String {
    let Some(offset) = notice.word_offset() else { return notice.to_string() };
    match map.locate(offset) {
        Some(location) => format!("{}:{}: {notice}", location.file, location.line),
        None => format!("word {offset}: {notice}"),
    }
}

/// The table, with the source location of each site that has one.
fn site_table(table: &SiteTable, map: &SourceMap) -> anyhow::Result<Vec<u8>> {
    let locate = |offset| {
        let at = map.locate(offset)?;
        let location = json!({ "file": at.file, "line": at.line, "column": at.column, "function": at.function });
        Some((offset, location))
    };
    let locations: BTreeMap<_, _> =
        table.sites.iter().filter_map(|s| locate(s.word_offset)).collect();
    let mut document = json!(table);
    document["version"] = json!(2);
    document["locations"] = json!(locations);
    Ok(serde_json::to_vec_pretty(&document)?)
}

fn parse_offset(text: &str) -> anyhow::Result<u32> {
    let offset: u32 = text.parse()?;
    ensure!(offset.is_multiple_of(4), "it must be a multiple of 4");
    Ok(offset)
}

fn parse_binding(text: &str) -> anyhow::Result<((u32, u32), Binding)> {
    let parse = || {
        let (place, slots) = text.split_once('=')?;
        let ((set, binding), (first_slot, count)) =
            (place.split_once('.')?, slots.split_once(',')?);
        let count = if count == "variable" { None } else { Some(count.parse().ok()?) };
        let layout = Binding { first_slot: first_slot.parse().ok()?, count };
        Some(((set.parse().ok()?, binding.parse().ok()?), layout))
    };
    parse().context("expected SET.BINDING=FIRST_SLOT,COUNT, such as 0.2=16,4")
}
