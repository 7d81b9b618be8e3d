//! What the sources of settings add up to.

use vksan_instrument::{Check, CheckSet};
use vksan_manifest::{Settings, Sources};

type Pairs<'a> = &'a [(&'a str, &'a str)];

fn load(application: Pairs, file: &str, environment: Pairs) -> (Settings, Vec<String>) {
    Settings::from_sources(&Sources {
        application: application.iter().map(|&(k, v)| (k.into(), vec![v.into()])).collect(),
        file: Some(("settings.txt".into(), file.into())),
        environment: environment.iter().map(|&(k, v)| (k.into(), v.into())).collect(),
    })
}

fn good(application: Pairs, file: &str, environment: Pairs) -> Settings {
    let (settings, warnings) = load(application, file, environment);
    assert_eq!(warnings, [""; 0]);
    settings
}

#[test]
fn defaults() {
    let settings = good(&[], "", &[]);
    assert_eq!(settings.checks, CheckSet::default());
    assert!(settings.safe_mode && settings.selects_every_shader());
    assert_eq!((settings.table_size, settings.printf_buffer_size), (None, 16 << 20));
    assert_eq!((settings.descriptor_set, settings.reporting().callback_limit), (None, None));
}

#[test]
fn the_environment_outweighs_the_file_and_that_the_application() {
    let (application, file) = (&[("max_sites", "1")], "vksan_sanitizer.max_sites = 2");
    assert_eq!(good(application, "", &[]).max_sites, Some(1));
    assert_eq!(good(application, file, &[("VKSAN_MAX_SITES", "")]).max_sites, Some(2));
    assert_eq!(good(application, file, &[("VKSAN_MAX_SITES", "3")]).max_sites, Some(3));
    assert_eq!(
        good(application, file, &[("VK_VKSAN_SANITIZER_MAX_SITES", "4")]).max_sites,
        Some(4)
    );
}

#[test]
fn precedence_holds_between_our_keys_and_the_khronos_layers() {
    let off = &[("gpuav_enable", "false"), ("gpuav_safe_mode", "false")];
    assert!(!good(off, "", &[]).checks.contains(Check::Buffers));
    assert!(!good(off, "", &[]).safe_mode);
    assert!(good(off, "", &[("VKSAN_SAFE_MODE", "On")]).safe_mode);
    assert!(good(off, "", &[("VKSAN_GPUAV_ENABLE", "1")]).checks.contains(Check::Buffers));
    assert_eq!(good(off, "", &[("VKSAN_CHECKS", "buffers")]).checks, Check::Buffers.into());
    let checks = good(&[], "vksan_sanitizer.gpuav_descriptor_checks = false", &[]).checks;
    assert!(!checks.contains(Check::Descriptors) && !checks.contains(Check::Buffers));
}

#[test]
fn a_check_that_several_khronos_keys_share_is_on_if_any_of_them_is() {
    let (draws, copies) = ("gpuav_indirect_draws_buffers", "gpuav_copy_memory_indirect");
    let is_on = |pairs: Pairs| good(pairs, "", &[]).checks.contains(Check::Indirect);
    assert!(is_on(&[(draws, "true"), (copies, "false")]));
    assert!(is_on(&[(draws, "false"), (copies, "true")]));
    assert!(!is_on(&[(draws, "false"), (copies, "false")]));
    assert!(!is_on(&[(draws, "true"), ("gpuav_buffers_validation", "false")]));
}

#[test]
fn sizes_take_units() {
    for text in ["65536", "64K", "64 KiB", "0x10000", "\"64k\""] {
        assert_eq!(good(&[], "", &[("VKSAN_TABLE_SIZE", text)]).table_size, Some(65536), "{text}");
    }
}

#[test]
fn a_bad_value_falls_back_to_the_next_source() {
    let (settings, warnings) = load(&[("max_sites", "1")], "", &[("VKSAN_MAX_SITES", "-4")]);
    assert_eq!((settings.max_sites, warnings.len()), (Some(1), 1));
}

#[test]
fn warnings_name_the_mistake_its_place_and_the_nearest_right_one() {
    let file = "\
        vksan_sanitizer.chekcs = all
        vksan_sanitizer.checks = default,-bufers
        vksan_sanitizer.safe_mode = flase
        vksan_sanitizer.report_flags = eror
        vksan_sanitizer.table_size = 9000G
        vksan_sanitizer.max_sites
        vksan.checks = all
        vksan_sanitizer.debug_action = LOG_MSG";
    let application = &[("gpuav_shaders_to_instrument", "("), ("validate_sync", "true")];
    let (_, warnings) = load(application, file, &[("VKSAN_PRINTF_SIZE", "1")]);
    insta::assert_snapshot!(warnings.join("\n"));
}

#[test]
fn a_khronos_users_switches_that_are_off_raise_no_warning() {
    good(
        &[("validate_core", "false"), ("unique_handles", "true"), ("gpuav_enable", "true")],
        "",
        &[],
    );
}

#[test]
fn shaders_are_selected_by_pattern_or_as_the_khronos_layer_does() {
    let ours = good(&[], "", &[("VKSAN_ONLY_SHADERS", "sky, post/*.frag")]);
    assert!(!ours.selects_every_shader());
    assert!(ours.selects_shader(&["Night Sky"], false));
    assert!(ours.selects_shader(&["Bloom", "src/post/bloom.frag"], false));
    assert!(!ours.selects_shader(&["src/post/bloom.vert"], true));

    let expression = ("gpuav_shaders_to_instrument", "^blur[0-9]{1,2}$");
    assert!(good(&[expression], "", &[]).selects_shader(&["sky"], false));
    let theirs = good(&[expression, ("gpuav_select_instrumented_shaders", "true")], "", &[]);
    assert!(theirs.selects_shader(&["blur12"], false) && theirs.selects_shader(&[], true));
    assert!(!theirs.selects_shader(&["blur123"], false));
}

#[test]
fn the_reserved_set_is_one_that_the_device_has() {
    let chosen = good(&[], "", &[("VKSAN_DESCRIPTOR_SET", "12")]);
    assert_eq!([8, 32].map(|limit| chosen.reserved_set(limit)), [7, 12]);
    assert_eq!([4, 4096].map(|limit| Settings::default().reserved_set(limit)), [3, 31]);
    let (_, warnings) = load(&[], "", &[("VKSAN_DESCRIPTOR_SET", "99")]);
    assert!(warnings[0].ends_with("99 is outside 0 to 31"), "{warnings:?}");
}

#[test]
fn the_khronos_layers_main_switches_choose_what_no_other_key_decides() {
    let (printf, gpuav) = (("printf_enable", "true"), ("gpuav_enable", "true"));
    let enables = ("enables", "VK_VALIDATION_FEATURE_ENABLE_GPU_ASSISTED_EXT");
    let cases: [(Pairs, &str); 9] = [
        (&[printf], "printf"),
        (&[("enables", "VK_VALIDATION_FEATURE_ENABLE_DEBUG_PRINTF_EXT")], "printf"),
        (&[printf, ("checks", "default")], "default"),
        (&[printf, ("gpuav_mesh_shading", "true")], "printf,mesh"),
        (&[printf, gpuav], "default,arithmetic"),
        (&[enables], "default,arithmetic"),
        (&[gpuav, ("gpuav_shader_sanitizer", "false")], "default"),
        (&[gpuav, ("checks", "buffers")], "buffers"),
        (&[gpuav, ("printf_only_preset", "true")], "printf"),
    ];
    for (pairs, checks) in cases {
        assert_eq!(good(pairs, "", &[]).checks, checks.parse().unwrap(), "{pairs:?}");
    }
}

#[test]
fn filters_take_the_khronos_layers_ids_by_name_or_number() {
    let texel = "UNASSIGNED-Descriptor Texel Buffer texel out of bounds";
    for (theirs, id, title) in [
        (texel, "VKSAN-texel-buffer", "load past the end of a texel buffer"),
        ("WARNING-GPU-AV-drawCount", "VKSAN-indirect", "indirect draw count above maxDrawCount"),
    ] {
        for filter in [theirs, &format!("{:#x}", vksan_report::id_number(theirs))] {
            let options = good(&[], "", &[("VKSAN_MESSAGE_ID_FILTER", filter)]).reporting();
            assert!(options.suppresses(&vksan_report::Finding::warning(id, title)), "{filter}");
            assert!(!options.suppresses(&vksan_report::Finding::warning("VKSAN-races", title)));
        }
    }
}

#[test]
fn a_key_that_is_like_none_gets_no_suggestion() {
    for key in ["gpuav_validate_trace_ray", "gpuav_shared_memory_data_race", "syncval_full"] {
        let (_, warnings) = load(&[(key, "true")], "", &[]);
        let [warning] = &warnings[..] else { panic!("{warnings:?}") };
        assert!(
            warning.ends_with("if a newer Khronos layer has it, it has no effect here"),
            "{warning}"
        );
    }
}
