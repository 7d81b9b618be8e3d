//! The Khronos validation layer's keys, and what each means when it is addressed to vksan.

use vksan_instrument::{Check, CheckSet};
use vksan_report::Severity;

use crate::settings::{Indirect, Settings};
use crate::spelling::choose;
use crate::value::{Given, Value};

/// What a key of the Khronos layer does.
pub(crate) enum Effect {
    /// Turns these checks on or off.
    Checks(&'static [Check]),
    /// Turns these checks off, or leaves them as they are.
    Group(&'static [Check]),
    /// Something of its own, with a description for the reference.
    Other(&'static str, fn(&mut Settings, Given) -> Result<(), String>),
    /// Asks for a check on the CPU, which vksan leaves to the Khronos layer.
    Core,
    /// Tunes something that vksan does not have.
    Ignored,
}

use Effect::{Checks, Core, Group, Ignored, Other};

const IN_SHADERS: &[Check] = &[
    Check::Descriptors,
    Check::Buffers,
    Check::DescriptorUse,
    Check::Addresses,
    Check::Arrays,
    Check::Mesh,
    Check::Rays,
    Check::Vertices,
    Check::Races,
    Check::Uninitialised,
    Check::Arithmetic,
];

/// Keys of one source take effect in this order, so a group that is off outweighs its members.
pub(crate) const KEYS: &[(&str, Effect)] = &[
    ("gpuav_descriptor_checks", Checks(&[Check::Descriptors, Check::Buffers])),
    ("gpuav_post_process_descriptor_indexing", Checks(&[Check::DescriptorUse])),
    ("gpuav_buffer_address_oob", Checks(&[Check::Addresses])),
    ("gpuav_mesh_shading", Checks(&[Check::Mesh])),
    ("gpuav_validate_ray_query", Checks(&[Check::Rays])),
    ("gpuav_vertex_attribute_fetch_oob", Checks(&[Check::Vertices])),
    ("gpuav_index_buffers", Checks(&[Check::Vertices])),
    ("gpuav_shader_sanitizer", Checks(&[Check::Arithmetic])),
    ("gpuav_indirect_draws_buffers", Checks(&[Check::Indirect])),
    ("gpuav_indirect_dispatches_buffers", Checks(&[Check::Indirect])),
    ("gpuav_indirect_trace_rays_buffers", Checks(&[Check::Indirect])),
    ("gpuav_copy_memory_indirect", Checks(&[Check::Indirect])),
    ("gpuav_buffer_copies", Checks(&[Check::Copies])),
    ("gpuav_acceleration_structures_builds", Checks(&[Check::Builds])),
    ("gpuav_shader_instrumentation", Group(IN_SHADERS)),
    ("gpuav_buffers_validation", Group(&[Check::Indirect, Check::Copies, Check::Builds])),
    (
        "gpuav_enable",
        Other(
            "`true` adds `arithmetic`, unless `checks` or a key above decides that. `false` turns \
             off every check but `printf`.",
            |settings, given| {
                let on = bool::parse(given)?;
                settings.indirect.gpu_assisted_asked_for = on;
                keep_only_printf(settings, !on);
                Ok(())
            },
        ),
    ),
    (
        "printf_enable",
        Other(
            "Turns `printf` on, and with it the severity `info`; or off. See [printf alone](#printf-alone).",
            |settings, given| set_printf(settings, bool::parse(given)?),
        ),
    ),
    (
        "printf_only_preset",
        Other("`true` turns `printf` on and every other check off.", |settings, given| {
            let on = bool::parse(given)?;
            keep_only_printf(settings, on);
            if on { set_printf(settings, true) } else { Ok(()) }
        }),
    ),
    (
        "enables",
        Other(
            "`VK_VALIDATION_FEATURE_ENABLE_DEBUG_PRINTF_EXT` sets `printf_enable`, and \
             `VK_VALIDATION_FEATURE_ENABLE_GPU_ASSISTED_EXT` sets `gpuav_enable`.",
            enables,
        ),
    ),
    (
        "gpuav_safe_mode",
        Other("Sets `safe_mode`.", |settings, given| {
            bool::parse(given).map(|on| settings.safe_mode = on)
        }),
    ),
    (
        "gpuav_select_instrumented_shaders",
        Other(
            "Checks only the shaders that were created with `VkValidationFeaturesEXT`, or that \
             `gpuav_shaders_to_instrument` names. `only_shaders` overrides it.",
            |settings, given| bool::parse(given).map(|on| settings.indirect.select_shaders = on),
        ),
    ),
    (
        "gpuav_shaders_to_instrument",
        Other(
            "Regular expressions that are searched for in debug names and source file names.",
            |settings, given| Value::parse(given).map(|e| settings.indirect.shader_expressions = e),
        ),
    ),
    (
        "duplicate_message_limit",
        Other(
            "Sets `repeat_limit`, and limits callbacks too. It counts for each site, not each id.",
            |settings, given| {
                settings.repeat_limit = u32::parse(given)?;
                settings.indirect.message_limit = Some(settings.repeat_limit);
                Ok(())
            },
        ),
    ),
    (
        "enable_message_limit",
        Other(
            "`true` limits callbacks, to 10 unless `duplicate_message_limit` says otherwise. \
             `false` lifts every limit.",
            |settings, given| {
                let on = bool::parse(given)?;
                settings.indirect.enable_message_limit = Some(on);
                settings.repeat_limit =
                    settings.indirect.message_limit.unwrap_or(10) * u32::from(on);
                Ok(())
            },
        ),
    ),
    (
        "debug_action",
        Other(
            "`VK_DBG_LAYER_ACTION_LOG_MSG` logs even when a callback listens, and a list without \
             it or `_DEFAULT` does not log. `_BREAK` sets `break_on_error`. `_DEBUG_OUTPUT` writes \
             to the debugger on Windows. Callbacks are called in any case.",
            debug_action,
        ),
    ),
    (
        "gpuav_debug_max_instrumentations_count",
        Other("Sets `max_sites`; 0 for no limit.", |settings, given| {
            u32::parse(given).map(|most| settings.max_sites = (most != 0).then_some(most))
        }),
    ),
    (
        "gpuav_debug_print_instrumentation_info",
        Other("Sets `trace_passes`.", |settings, given| {
            bool::parse(given).map(|on| settings.trace_passes = on)
        }),
    ),
    (
        "gpuav_debug_dump_instrumented_shaders",
        Other("`true` sets `dump_shaders` to the working folder.", |settings, given| {
            bool::parse(given).map(|on| settings.dump_shaders = on.then(|| ".".into()))
        }),
    ),
    ("validate_core", Core),
    ("validate_sync", Core),
    ("validate_best_practices", Core),
    ("thread_safety", Core),
    ("stateless_param", Core),
    ("object_lifetime", Core),
    ("legacy_detection", Core),
    ("validate_best_practices_amd", Ignored),
    ("validate_best_practices_arm", Ignored),
    ("validate_best_practices_img", Ignored),
    ("validate_best_practices_nvidia", Ignored),
    ("check_command_buffer", Ignored),
    ("check_image_layout", Ignored),
    ("check_object_in_use", Ignored),
    ("check_query", Ignored),
    ("check_shaders", Ignored),
    ("check_shaders_caching", Ignored),
    ("custom_stype_list", Ignored),
    ("debug_disable_spirv_val", Ignored),
    ("disables", Ignored),
    ("fine_grained_locking", Ignored),
    ("gpuav_debug_disable_all", Ignored),
    ("gpuav_debug_validate_instrumented_shaders", Ignored),
    ("gpuav_descriptor_buffer_override", Ignored),
    ("gpuav_force_on_robustness", Ignored),
    ("gpuav_reserve_binding_slot", Ignored),
    ("message_format_display_application_name", Ignored),
    ("message_format_json", Ignored),
    ("syncval_load_op_after_store_op_validation", Ignored),
    ("syncval_message_extra_properties", Ignored),
    ("syncval_message_extra_properties_pretty_print", Ignored),
    ("syncval_shader_accesses_heuristic", Ignored),
    ("syncval_submit_time_validation", Ignored),
    ("unique_handles", Ignored),
];

const LEFT_TO_KHRONOS: &str = "vksan has no checks on the CPU; `vksan run --core` adds them";

impl Effect {
    /// When it takes effect among the keys of one source. A check that several keys share is on if any says so.
    pub fn turn(&self, given: Given) -> u32 {
        match self {
            Checks(_) => u32::from(bool::parse(given) == Ok(true)),
            _ => 2,
        }
    }

    /// Changes the settings, or says why not.
    pub fn apply(&self, settings: &mut Settings, given: Given) -> Result<(), String> {
        match self {
            Checks(checks) => bool::parse(given).map(|on| set_checks(settings, checks, on)),
            Group(checks) if !bool::parse(given)? => Checks(checks).apply(settings, given),
            Other(_, apply) => apply(settings, given),
            Core if bool::parse(given)? => Err(LEFT_TO_KHRONOS.into()),
            Group(_) | Core | Ignored => Ok(()),
        }
    }
}

fn set_checks(settings: &mut Settings, checks: &[Check], on: bool) {
    checks.iter().for_each(|&check| settings.checks.set(check, on));
    settings.indirect.decided.extend(checks);
}

fn set_printf(settings: &mut Settings, on: bool) -> Result<(), String> {
    settings.indirect.printf_asked_for = on;
    settings.checks.set(Check::Printf, on);
    Ok(())
}

fn keep_only_printf(settings: &mut Settings, only: bool) {
    for check in CheckSet::ALL.iter().filter(|check| only && check.name() != "printf") {
        set_checks(settings, &[check], false);
    }
}

fn enables(settings: &mut Settings, given: Given) -> Result<(), String> {
    let has = |part: &str, word: &str| word.to_ascii_uppercase().contains(part);
    if given.words().any(|word| has("DEBUG_PRINTF", word)) {
        set_printf(settings, true)?;
    }
    settings.indirect.gpu_assisted_asked_for |=
        given.words().any(|word| has("GPU_ASSISTED_EXT", word));
    let other = given.words().find(|word| !has("DEBUG_PRINTF", word) && !has("GPU_ASSISTED", word));
    settings.indirect.unmet_wish =
        other.map(|word| format!("`{word}` is ignored: {LEFT_TO_KHRONOS}"));
    Ok(())
}

fn debug_action(settings: &mut Settings, given: Given) -> Result<(), String> {
    const LOG: &str = "VK_DBG_LAYER_ACTION_LOG_MSG";
    const BREAK: &str = "VK_DBG_LAYER_ACTION_BREAK";
    const OUTPUT: &str = "VK_DBG_LAYER_ACTION_DEBUG_OUTPUT";
    const DEFAULT: &str = "VK_DBG_LAYER_ACTION_DEFAULT";
    let all =
        [LOG, BREAK, OUTPUT, DEFAULT, "VK_DBG_LAYER_ACTION_CALLBACK", "VK_DBG_LAYER_ACTION_IGNORE"];
    let actions = given.words().map(|word| choose(word, &all)).collect::<Result<Vec<_>, _>>()?;
    let choice = |action| {
        let chosen = actions.contains(&action);
        (chosen || !actions.contains(&DEFAULT)).then_some(chosen)
    };
    settings.indirect.log = choice(LOG);
    settings.indirect.debugger_output = choice(OUTPUT);
    settings.break_on_error |= actions.contains(&BREAK);
    Ok(())
}

/// Settles what depends on several keys, once all have been applied.
pub(crate) fn finish(settings: &mut Settings, warnings: &mut Vec<String>) {
    warnings.extend(settings.indirect.unmet_wish.take());
    let decided = std::mem::take(&mut settings.indirect.decided);
    let Indirect { gpu_assisted_asked_for, printf_asked_for, .. } = settings.indirect;
    // Whoever starts `vksan run` wants checks, whatever the program asks for.
    let printf_alone =
        printf_asked_for && !gpu_assisted_asked_for && settings.indirect.journal.is_none();
    for check in CheckSet::ALL.iter().filter(|check| !decided.contains(check)) {
        if check == Check::Arithmetic && gpu_assisted_asked_for {
            settings.checks.set(check, true);
        } else if check != Check::Printf && printf_alone {
            settings.checks.set(check, false);
        }
    }
    // A program that asks for printf gets it, even if its `report_flags` leave out `info`.
    if settings.indirect.printf_asked_for && !settings.report_flags.contains(&Severity::Info) {
        settings.report_flags.push(Severity::Info);
    }
}
