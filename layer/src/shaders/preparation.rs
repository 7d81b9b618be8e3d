//! Adds the checks to one stage, and tells the user what it had to leave out.

use std::sync::Arc;

use ash::vk::{self, ShaderStageFlags as Stages};
use vksan_instrument::analysis::{Specialization, Stage};
use vksan_instrument::model::Model;
use vksan_instrument::{Check, CheckSet, Instrumented, Judged, Notice, Options, Robustness};
use vksan_report::{Checked, Finding, UNCHECKED};

use crate::context::driver::Driver;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::ffi::{Valid, panics};
use crate::shaders::forms::{Assumed, Form};
use crate::shaders::mappings::Changes;
use crate::shaders::shader::{CheckedShader, Code, Shader};

/// What a pipeline or a shader object says of a stage.
pub struct Request<'a> {
    pub code: Arc<Code>,
    pub stage: Stages,
    pub entry_point: String,
    pub name: Option<String>,
    pub specialization: Specialization,
    pub layout: &'a PipelineLayout,
    /// Descriptor buffers or heaps, with the set to reserve.
    pub model: Option<(Model, u32)>,
    pub robust: Robustness,
    pub skipped_geometry: vksan_instrument::SkippedGeometry,
    pub allow_early_fragment_tests: bool,
    /// Whether it is a mesh shader to which no task shader gives a payload.
    pub lacks_payload: bool,
    pub form: Form,
    /// Whether another form of it has been prepared, and counted.
    pub is_again: bool,
}

/// What to give the driver for a stage.
#[derive(Default)]
pub struct Prepared {
    /// `None` for the application's own code.
    pub code: Option<Vec<u32>>,
    pub checked: Option<Arc<CheckedShader>>,
    pub assumed: Option<Arc<Assumed>>,
    /// What that code needs of its heap mappings.
    pub mappings: Changes,
    /// Whether it runs as it is, and may read the push constants that a record's address would take.
    pub blocks_address: bool,
}

impl Shader {
    fn is_selected(&self, driver: &Driver) -> bool {
        let settings = driver.settings();
        settings.selects_every_shader() || {
            let files = self.code.sources().map(|(_, map)| map.files()).unwrap_or_default();
            let names: Vec<_> = self.name.iter().chain(&files).map(String::as_str).collect();
            settings.selects_shader(&names, self.code.is_marked)
        }
    }

    /// `None` if it must run as it is, which has been said. A stage that cannot write loses `options.checks`.
    fn instrument(
        &self,
        driver: &Driver,
        options: &mut Options,
        flag: Stages,
    ) -> Option<Instrumented> {
        let mut notices = Vec::new();
        let mut keep = |notice| notices.push(notice);
        let result =
            panics::catch(|| vksan_instrument::instrument(&self.code.words, options, &mut keep));
        let instrumented = match result {
            Ok(Ok(instrumented)) => instrumented,
            Ok(Err(error)) => {
                self.unchecked(driver, format!("its SPIR-V cannot be instrumented: {error}"));
                return None;
            }
            Err(_) => {
                let why =
                    "vksan failed while instrumenting it; please report this, with the shader";
                self.unchecked(driver, why.into());
                return None;
            }
        };
        if instrumented.has_checks() && !driver.capabilities.writing_stages.contains(flag) {
            let stage = self.stage.name();
            let why = format!("this device cannot write to memory from {stage} shaders");
            driver.debug.unchecked("some shaders run without checks", &why);
            // Left as it is, it would keep a record's address from the other stages too.
            options.model.as_ref().filter(|_| options.checks != CheckSet::NONE)?;
            options.checks = CheckSet::NONE;
            return self.instrument(driver, options, flag);
        }
        notices.into_iter().for_each(|notice| self.tell(driver, notice));
        self.dump(driver, &instrumented);
        Some(instrumented)
    }

    fn unchecked(&self, driver: &Driver, why: String) {
        driver.debug.admit_gap();
        let warning = Finding {
            notes: vec![why],
            ..Finding::warning(UNCHECKED, "a shader runs without checks")
        };
        driver.debug.warn_once(&self.place(warning, None));
    }

    fn tell(&self, driver: &Driver, notice: Notice) {
        let warning = match &notice {
            Notice::Pass(text) => {
                return log::info!("{} shader {}: {text}", self.stage.name(), self.code.hash());
            }
            Notice::Unchecked { .. } => {
                Finding::warning(UNCHECKED, "part of a shader runs without checks")
            }
            Notice::Finding { explanation, .. } => {
                Finding::warning(&explanation.id, &explanation.title)
            }
        };
        driver.debug.warn_once(
            &self.place(
                Finding { notes: vec![notice.to_string()], ..warning },
                notice.word_offset(),
            ),
        );
    }

    fn dump(&self, driver: &Driver, instrumented: &Instrumented) {
        let Some(folder) = &driver.settings().dump_shaders else { return };
        let write = |name: String, words: &[u32]| {
            let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
            if let Err(error) = std::fs::create_dir_all(folder)
                .and_then(|()| std::fs::write(folder.join(name), bytes))
            {
                let problem = format!("cannot dump shaders to {}: {error}", folder.display());
                driver.debug.warn_once(&Finding::warning(vksan_report::SETTINGS, problem));
            }
        };
        let hash = self.code.hash();
        write(format!("{hash}.before.spv"), &self.code.words);
        if let Some(code) = &instrumented.code {
            write(format!("{hash}.{:016x}.after.spv", instrumented.table.shader_id), code);
        }
    }
}

/// Instruments a stage. Whatever goes wrong costs it its checks, with a warning, and nothing else.
pub fn prepare(driver: &Driver, request: Request<'_>) -> Prepared {
    let Request {
        code,
        stage: flag,
        entry_point,
        name,
        specialization,
        layout,
        model,
        robust,
        skipped_geometry,
        allow_early_fragment_tests,
        lacks_payload,
        form,
        is_again,
    } = request;
    let untouched = Prepared { blocks_address: model.is_some(), ..Prepared::default() };
    let Some(stage) = stage_of(flag) else {
        driver.debug.unchecked(
            "some shaders run without checks",
            &format!("vksan does not know the stage {flag:?}"),
        );
        return untouched;
    };
    let shader = Shader { code, stage, entry_point, name };
    // Even without checks of its own, it may have to be changed, if another stage's record address takes its push
    // constants.
    let was_selected = shader.is_selected(driver);
    let is_selected = was_selected || form == Form::Selected;
    if !is_selected {
        driver.debug.admit_gap();
    }
    if !is_selected && (model.is_none() || stage == Stage::Compute) {
        return untouched;
    }
    let (model, descriptor_set) =
        model.map_or((None, driver.reserved_set), |(model, set)| (Some(model), set));
    let (settings, is_addressed) = (driver.settings(), model.is_some());
    let is_lavapipe = driver.capabilities.is_lavapipe;
    let mut options = Options {
        shader_id: None,
        descriptor_set,
        // Lavapipe 26 gives push data to no ray-tracing stage unless this one reads some.
        always_reads_record: is_lavapipe && layout.is_for_heaps && stage == Stage::RayGeneration,
        // There a fragment shader gets a wrong `PrimitiveId` once the evaluation shader reads it too.
        may_add_primitive_id: !is_lavapipe,
        model,
        checks: if is_selected { settings.checks } else { CheckSet::NONE },
        entry_point: Some((stage, shader.entry_point.clone())),
        specialization: Some(specialization),
        bindings: Some(layout.bindings()),
        robust,
        skipped_geometry,
        last_record: driver.capabilities.last_record,
        buffer_alignments: [
            driver.capabilities.limits.min_uniform_buffer_offset_alignment as u32,
            driver.capabilities.limits.min_storage_buffer_offset_alignment as u32,
        ],
        mesh_groups: driver.capabilities.mesh_groups,
        lacks_payload,
        runs_untaken_branches: driver.capabilities.is_software,
        safe_mode: settings.safe_mode,
        loop_budget: settings.loop_budget,
        subgroup_votes: driver.capabilities.voting_stages.contains(flag),
        counts_by_subgroup: driver.capabilities.voting_stages.contains(flag),
        number_types: driver.capabilities.number_types,
        max_sites: settings.max_sites,
        trace_passes: settings.trace_passes,
        // SwiftShader crashes on a call in a shader with debug information, and checks add calls.
        strip_non_semantic: settings.strip_non_semantic
            || !driver.capabilities.non_semantic_info
            || driver.capabilities.is_swiftshader,
        verbose_prints: settings.printf_verbose,
        has_addresses: driver.capabilities.memory_needs_address_flag,
        shared_bytes: driver.capabilities.limits.max_compute_shared_memory_size,
        push_constant_offset: layout.record_push.map(|push| push.offset),
        allow_early_fragment_tests,
        is_alone_in_stage: !driver.capabilities.generated_commands,
        judged: Judged {
            bindings: if form < Form::Full { layout.judged_bindings() } else { Default::default() },
            // Whether a pipeline can be given an address is settled when it is created.
            vertex_fetches: form == Form::Lean && stage == Stage::Vertex && !is_addressed,
        },
    };
    let Some(instrumented) = shader.instrument(driver, &mut options, flag) else {
        return untouched;
    };
    note_omissions(driver, &options, &instrumented);
    let sites = u64::from(instrumented.table.accesses) + instrumented.table.print_count() as u64;
    if !is_again || is_selected != was_selected {
        driver.debug.instance.reporter.checked(Checked {
            shaders: (is_selected && options.checks == settings.checks).into(),
            sites,
            commands: 0,
        });
    }
    let is_checked = instrumented.needs_reserved_set();
    let Instrumented {
        code,
        table,
        assumptions,
        reads_push_constant,
        is_displaced,
        displaced_mappings,
        mapped_words,
        uses_pool,
        ..
    } = instrumented;
    let address_offset = layout.address_push.map_or(0, |push| push.offset);
    let checked_sets = table.descriptor_sets();
    let stage_word = table.stage_word.filter(|_| !assumptions.is_empty());
    Prepared {
        code,
        assumed: stage_word.map(|stage_word| {
            Arc::new(Assumed { assumptions, stage_word, is_disproved: false.into() })
        }),
        checked: is_checked.then(|| {
            Arc::new(CheckedShader {
                shader,
                table,
                checked_sets,
                reads_push_constant,
                uses_pool,
                is_addressed,
                is_displaced,
            })
        }),
        mappings: Changes {
            set: descriptor_set + 1,
            words: mapped_words,
            displaced: displaced_mappings,
            address_offset,
        },
        blocks_address: false,
    }
}

/// Notes what a checked shader can still do unseen.
fn note_omissions(driver: &Driver, options: &Options, instrumented: &Instrumented) {
    let (checks, reporter) = (driver.settings().checks, &driver.debug.instance.reporter);
    instrumented.table.left_out.iter().for_each(|what| reporter.leave_out(what));
    if instrumented.table.loses_writes {
        driver.debug.admit_gap();
    }
    let is_robust = options.robust.uniform || options.robust.storage;
    if is_robust && checks.contains(Check::Buffers) && !checks.contains(Check::Robust) {
        reporter.leave_out(
            "overruns of buffers in shaders with robust buffer access, which makes them legal",
        );
    }
    if options.model.is_some() && checks.contains(Check::Uninitialised) {
        reporter.leave_out("uninitialised reads of buffers under descriptor buffers and heaps");
    }
}

fn stage_of(flag: Stages) -> Option<Stage> {
    Some(match flag {
        Stages::VERTEX => Stage::Vertex,
        Stages::TESSELLATION_CONTROL => Stage::TessellationControl,
        Stages::TESSELLATION_EVALUATION => Stage::TessellationEvaluation,
        Stages::GEOMETRY => Stage::Geometry,
        Stages::FRAGMENT => Stage::Fragment,
        Stages::COMPUTE => Stage::Compute,
        Stages::TASK_EXT => Stage::Task,
        Stages::MESH_EXT => Stage::Mesh,
        Stages::RAYGEN_KHR => Stage::RayGeneration,
        Stages::INTERSECTION_KHR => Stage::Intersection,
        Stages::ANY_HIT_KHR => Stage::AnyHit,
        Stages::CLOSEST_HIT_KHR => Stage::ClosestHit,
        Stages::MISS_KHR => Stage::Miss,
        Stages::CALLABLE_KHR => Stage::Callable,
        _ => return None,
    })
}

/// The robustness of a stage: its own, else its pipeline's, else the device's.
pub fn robustness(
    driver: &Driver,
    chosen: Option<&Valid<vk::PipelineRobustnessCreateInfoEXT<'_>>>,
) -> Robustness {
    use vk::PipelineRobustnessBufferBehaviorEXT as Behavior;
    let is_robust = |behavior| match behavior {
        Some(Behavior::DEVICE_DEFAULT) | None => driver.capabilities.robust_buffers,
        Some(behavior) => behavior != Behavior::DISABLED,
    };
    Robustness {
        uniform: is_robust(chosen.map(|chosen| chosen.uniform_buffers)),
        storage: is_robust(chosen.map(|chosen| chosen.storage_buffers)),
        vertices: is_robust(chosen.map(|chosen| chosen.vertex_inputs)),
        cooperative_matrix: driver.capabilities.robust_cooperative_matrices,
    }
}
