//! What each layer adds to shaders and to compiling, as the compilers of real GPUs see it.
//!
//! The figures are the driver's statistics for the pipeline that a command really binds, which a
//! layer at the bottom notes. The counts are static, so they include the code that reports a fault.
//! Compile time is the process's processor time up to and including the submit, with all caches
//! off, and is the least of the rounds. A share is (vksan − 1) / (Khronos − 1), of the geometric
//! means of the ratios to native. A pipeline that fails natively is left out, and named.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use vksan_instrument::CheckSet;
use vksan_tests::vk::PipelineBindPoint as Point;

use crate::comparison::SHARE_GOAL;
use crate::gpu::corpus::Corpus;
use crate::gpu::driver::Driver;
use crate::gpu::figures::{Group, Ratios, Shader, how_many_rise};
use crate::gpu::survey::{Loss, Pipeline, Survey};
use crate::gpu::worker::Conditions;
use crate::table::{Table, percent};

/// The goal among the shaders that vksan instruments: this share of what the Khronos layer adds.
const INSTRUMENTED_GOAL: f64 = 0.5;
/// How many names stand for a list of pipelines that are no fault of a layer.
const EXAMPLES: usize = 3;

/// What one driver gave.
struct Surveys<'a> {
    driver: &'static str,
    plain: Survey<'a>,
    indexed: Survey<'a>,
}

pub fn run(
    corpus: &Corpus,
    drivers: &[Driver],
    rounds: usize,
    checks: Option<CheckSet>,
    listings: Option<&Path>,
) -> Result<()> {
    let mut all = vec![];
    for &driver in drivers {
        let take = |is_indexed: bool| -> Result<Survey> {
            let jobs = Vec::from_iter(
                corpus.jobs.iter().filter(|job| !is_indexed || job.can_be_indexed()),
            );
            if jobs.is_empty() {
                return Ok(Survey::default());
            }
            eprintln!(
                "{}: {} pipelines{}",
                driver.name(),
                jobs.len(),
                if is_indexed { ", indexed" } else { "" }
            );
            let conditions = Conditions { driver, checks, is_indexed, warm_up: &corpus.warm_up };
            let survey = Survey::take(&jobs, conditions, rounds)?;
            if let Some(folder) = listings {
                survey.write_listings(conditions, &folder.join(driver.name().to_lowercase()))?;
            }
            Ok(survey)
        };
        all.push(Surveys { driver: driver.name(), plain: take(false)?, indexed: take(true)? });
    }
    let groups = Vec::from_iter(all.iter().flat_map(Surveys::groups));
    print_instructions(&groups);
    print_occupancy(&groups);
    print_times(&all);
    print_remarks(corpus, &all);
    Ok(())
}

impl Surveys<'_> {
    /// The shaders of each row.
    fn groups(&self) -> impl Iterator<Item = (String, Vec<&Shader>)> {
        let rows = [
            ("before the rasteriser", &self.plain, Group::PreRasterisation),
            ("the same, indexed", &self.indexed, Group::PreRasterisation),
            ("fragment", &self.plain, Group::Fragment),
            ("compute", &self.plain, Group::Compute),
            ("ray tracing", &self.plain, Group::RayTracing),
        ];
        let rows = rows.into_iter().map(|(name, survey, group)| {
            let shaders = survey.pipelines.iter().flat_map(|pipeline| &pipeline.shaders);
            (
                format!("{}, {name}", self.driver),
                Vec::from_iter(shaders.filter(|shader| shader.group == group)),
            )
        });
        rows.filter(|(_, shaders)| !shaders.is_empty())
    }
}

fn verdict(is_met: bool) -> String {
    if is_met { "met" } else { "missed" }.into()
}

fn pair(ratios: Option<Ratios>) -> [String; 2] {
    ratios
        .map(|ratios| [ratios.khronos, ratios.vksan].map(|ratio| format!("{ratio:.2}")))
        .unwrap_or_default()
}

/// How many there are, both layers' ratios, vksan's share, and whether that is within `goal`.
fn comparison(count: usize, ratios: Option<Ratios>, goal: f64) -> Vec<String> {
    let share = ratios.map(|ratios| [percent(ratios.share()), verdict(ratios.share() <= goal)]);
    [&[count.to_string()][..], &pair(ratios), &share.unwrap_or_default()].concat()
}

fn print_instructions(groups: &[(String, Vec<&Shader>)]) {
    println!(
        "\nInstructions against native, in all shaders and in those that vksan instruments:\n"
    );
    let figures = ["Khronos", "vksan", " share", "  goal"];
    let table = Table::start(
        &[&["group                        ", "shaders"][..], &figures, &["instrumented"], &figures]
            .concat(),
    );
    for (name, shaders) in groups {
        let instrumented =
            Vec::from_iter(shaders.iter().copied().filter(|shader| shader.is_instrumented));
        let cells =
            [(shaders, SHARE_GOAL), (&instrumented, INSTRUMENTED_GOAL)].map(|(shaders, goal)| {
                comparison(
                    shaders.len(),
                    Ratios::of_counts(shaders, |counts| counts.instructions),
                    goal,
                )
            });
        table.row([name.clone()].into_iter().chain(cells.concat()));
    }
}

fn print_occupancy(groups: &[(String, Vec<&Shader>)]) {
    println!(
        "\nRegisters and occupancy against native, and how many shaders lose occupancy or spill more:\n"
    );
    let table = Table::start(&[
        "group                        ",
        "registers: Khronos",
        "vksan",
        "occupancy: Khronos",
        "vksan",
        "lose: Khronos",
        "vksan",
        "spill: Khronos",
        "vksan",
        "  goal",
    ]);
    for (name, shaders) in groups {
        let registers = Ratios::of_counts(shaders, |counts| counts.registers);
        let occupancy = Ratios::of_counts(shaders, |counts| counts.occupancy);
        let lose = how_many_rise(shaders, |counts| -counts.occupancy);
        let spill = how_many_rise(shaders, |counts| counts.spills);
        let is_met =
            occupancy.is_some_and(|ratios| ratios.vksan >= ratios.khronos) && spill[1] <= spill[0];
        let [lose, spill] = [lose, spill].map(|counts| counts.map(|count| count.to_string()));
        let cells = [pair(registers), pair(occupancy), lose, spill].concat();
        table.row([name.clone()].into_iter().chain(cells).chain([verdict(is_met)]));
    }
}

fn print_times(all: &[Surveys]) {
    println!(
        "\nCompile time against native, and how many pipelines vksan has compiled more than once:\n"
    );
    let table = Table::start(&[
        "commands                   ",
        "pipelines",
        "Khronos",
        "vksan",
        " share",
        "  goal",
        "more than once",
        "vksan's worst",
        "in",
    ]);
    let times = |pipeline: &Pipeline| pipeline.measurements.each_ref().map(|one| one.seconds);
    for Surveys { driver, plain, indexed } in all {
        for (name, survey, point) in [
            ("draws", plain, Some(Point::GRAPHICS)),
            ("dispatches", plain, Some(Point::COMPUTE)),
            ("traces", plain, Some(Point::RAY_TRACING_KHR)),
            ("all without indices", plain, None),
            ("indexed draws", indexed, None),
        ] {
            let belongs =
                |pipeline: &&Pipeline| point.is_none_or(|point| point == pipeline.job.bind_point());
            let pipelines = Vec::from_iter(survey.pipelines.iter().filter(belongs));
            let ratios = pipelines.iter().map(|one| (times(one)[2] / times(one)[0], &one.job.name));
            let Some((worst, worst_name)) = ratios.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                continue;
            };
            let again = pipelines.iter().filter(|one| one.measurements[2].forms > 1).count();
            let cells = comparison(
                pipelines.len(),
                Ratios::of(pipelines.iter().map(|one| times(one))),
                SHARE_GOAL,
            );
            let rest = [again.to_string(), format!("{worst:.1}"), worst_name.clone()];
            table.row([format!("{driver}, {name}")].into_iter().chain(cells).chain(rest));
        }
    }
}

/// Lists what is in no figure, and what the layers said.
fn print_remarks(corpus: &Corpus, all: &[Surveys]) {
    println!();
    let left_out =
        corpus.left_out.iter().map(|(name, why)| (format!("Left out, since {why}"), &**name));
    print_lists(left_out, EXAMPLES);
    for Surveys { driver, plain, indexed } in all {
        for (survey, how) in [(plain, ""), (indexed, ", indexed")] {
            let (mut failures, mut others) = (vec![], vec![]);
            for (loss, job, why) in &survey.lost {
                let (list, what) = match loss {
                    Loss::Unsupported => (&mut others, "not supported"),
                    Loss::FailsNatively => (&mut failures, "fails natively"),
                    Loss::NoValidCommand => (&mut others, "no valid command could be recorded"),
                    Loss::FailsUnderKhronos => (&mut failures, "fails under the Khronos layer"),
                    Loss::FailsUnderVksan => (&mut failures, "FAILS under vksan"),
                    Loss::Unpaired => (&mut failures, "cannot be compared"),
                };
                list.push((format!("{driver}{how}, {what} ({why})"), &*job.name));
            }
            for Pipeline { job, measurements: [_, khronos, vksan], .. } in &survey.pipelines {
                if survey.unvalidated.iter().any(|other| other.name == job.name) {
                    others.push((
                        format!("{driver}{how}, counted though core validation fails on it"),
                        &job.name,
                    ));
                }
                for (layer, one) in [("the Khronos layer", khronos), ("vksan", vksan)] {
                    let ids = one.creation_messages.iter().chain(&one.command_messages);
                    others.extend(ids.map(|id| {
                        (format!("{driver}{how}, counted though {layer} says {id}"), &*job.name)
                    }));
                }
            }
            print_lists(failures, usize::MAX);
            print_lists(others, EXAMPLES);
        }
    }
}

/// One line for each remark, with how many names it is made of, and at `most` so many of them.
fn print_lists<'a>(remarks: impl IntoIterator<Item = (String, &'a str)>, most: usize) {
    let mut lists = BTreeMap::<_, BTreeSet<_>>::new();
    for (remark, name) in remarks {
        lists.entry(remark).or_default().insert(name);
    }
    for (remark, names) in lists {
        let shown = Vec::from_iter(names.iter().copied().take(most)).join(", ");
        println!(
            "- {remark}: {} ({shown}{})",
            names.len(),
            if names.len() > most { ", …" } else { "" }
        );
    }
}
