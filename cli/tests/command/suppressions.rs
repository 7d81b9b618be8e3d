//! `--suppress` and `--write-baseline`.

use crate::sandbox::Sandbox;

/// Which of the faults on lines 3 and 5, and the one without source, a rule leaves.
fn left_by(rule: &str) -> usize {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", format!("\u{feff}version = 1\r\n\r\n[[suppress]]\r\n{rule}"));
    let run = sandbox.run("--suppress s.toml", "shader fault=3,1 fault=5,1 sourceless");
    run.expect((run.findings() != 0).into(), &[]).findings()
}

#[test]
fn findings_are_silenced_by_id_shader_or_line() {
    assert_eq!(left_by("id = 'VUID-*-06936'"), 0);
    assert_eq!(left_by("id = 'VUID-*-06935'"), 3);
    assert_eq!(left_by("shader = 'blur'"), 0);
    assert_eq!(left_by("shader = 'blu'"), 3);
    assert_eq!(left_by("shader = '00000000000000AA'\nword = 90"), 2);
    assert_eq!(left_by("file = 'blur.comp'"), 1);
    assert_eq!(left_by("file = 'ur.comp'"), 3);
    assert_eq!(left_by("file = 'my shaders\\blur.comp'\nline = 5\nreason = 'known'"), 2);
    assert_eq!(left_by("file = '*.comp'\ncode = 'out[3]  =  0;'"), 2);
    assert_eq!(left_by("file = '*.comp'\ncode = 'out[3] = 0;'\nline = 5"), 3);
}

#[test]
fn a_baseline_silences_its_own_findings_in_another_checkout_and_no_others() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let steps = "shader fault=3,10 sourceless unchecked";
    here.run("--write-baseline b.toml", steps).expect(1, &["added 3 suppressions"]);
    insta::assert_snapshot!(here.read("b.toml"));
    there.write("b.toml", here.read("b.toml"));
    there.run("--suppress b.toml", steps).expect(0, &["no findings, 3 suppressed"]);
    let run = there.run("--suppress b.toml", &format!("listen {steps} fault=4,1"));
    assert_eq!(run.expect(1, &["out[4]"]).findings(), 1);
    assert_eq!(run.stdout.lines().count(), 1, "callbacks do not get suppressed findings");
}

#[test]
fn writing_a_baseline_keeps_what_the_file_had() {
    let sandbox = Sandbox::new();
    let mine = "# Ask the rendering team first.\n[[suppress]]\nfile = 'blur.comp'\nline = 3\n";
    sandbox.write("b.toml", mine);
    let run = sandbox.run("--write-baseline b.toml", "shader fault=3,1 fault=4,1");
    run.says(&["added 1 suppression to"]);
    assert!(sandbox.read("b.toml").starts_with(mine));

    sandbox.write("notes.txt", "not suppressions");
    sandbox.run("--write-baseline notes.txt", "shader").expect(2, &["line 1"]);
    assert_eq!(sandbox.read("notes.txt"), "not suppressions");
}

#[test]
fn a_bad_file_stops_the_run_and_names_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.run("--suppress absent.toml", "shader").expect(2, &["absent.toml"]);
    for (text, cause) in [
        ("version = 1\n[[suppress]]\nfiel = 'a'", "line 3: unknown field `fiel`"),
        ("version =\u{a0}1", "the line has a no-break space"),
        ("version = 2\n[[suppress]]\nnew = 1", "it has version 2"),
        ("[[suppress]]\nid = 'a'\n[[suppress]]\nline = 3", "entry 2 has no id"),
    ] {
        sandbox.write("s.toml", text);
        assert_eq!(sandbox.run("--suppress s.toml", "print=1").expect(2, &[cause]).stdout, "");
    }
}

#[test]
fn a_report_never_replaces_the_suppressions() {
    let sandbox = Sandbox::new();
    sandbox.write("known.json", "version = 1");
    for options in [
        "--suppress known.json --report ./known.json",
        "--write-baseline new.json --report new.json",
    ] {
        sandbox.run(options, "shader").expect(2, &["would overwrite the suppressions"]);
    }
    assert_eq!(sandbox.read("known.json"), "version = 1");
}

#[test]
fn runs_that_write_one_baseline_at_once_keep_each_others_entries() {
    let sandbox = Sandbox::new();
    // A long file takes long to read, so the runs meet.
    sandbox.run("--write-baseline b.toml", "shader faults=1000").says(&["added 1000"]);
    std::thread::scope(|scope| {
        for (sandbox, line) in std::iter::repeat(&sandbox).zip(2001..=2008) {
            let steps = format!("shader fault={line},1");
            scope.spawn(move || {
                sandbox.run("--write-baseline b.toml", &steps).says(&["added 1 "]);
            });
        }
    });
    assert_eq!(sandbox.read("b.toml").matches("[[suppress]]").count(), 1008);
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn reports_and_baselines_are_replaced_and_never_written_over() {
    let (sandbox, options) = (Sandbox::new(), "--write-baseline b.toml --report r.json");
    sandbox.run(options, "shader fault=3,1");
    let open = |name| (sandbox.read(name), std::fs::File::open(sandbox.path(name)).unwrap(), name);
    let readers = ["b.toml", "r.json"].map(open);
    sandbox.run(options, "shader fault=4,1");
    for (before, reader, name) in readers {
        assert_eq!(std::io::read_to_string(reader).unwrap(), before);
        assert!(sandbox.read(name).contains("out[4] = 0;\""), "{name}");
    }
}
