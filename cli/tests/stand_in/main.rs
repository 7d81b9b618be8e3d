//! A program that reports as the layer does, but needs no Vulkan, so that tests can have any
//! finding at any moment. Each argument is a step, such as `fault=LINE,TIMES`.

use std::io::{self, Read};
use std::sync::Arc;

use vksan_manifest::Settings;
use vksan_report::{Checked, Finding, Instruction, Reporter, SETTINGS, Shader, Source, UNCHECKED};

const HOSTILE: &str =
    "\x1b[2J\u{9b}1m\u{202e}</script><img src=x onerror=\"document.title='owned'\">[a](b){0}";

fn fault(line: u32, text: &Arc<str>) -> Finding {
    Finding {
        id: "VUID-vkCmdDispatch-storageBuffers-06936".into(),
        title: "store past the end of a storage buffer".into(),
        shader: Some(Shader {
            hash: "00000000000000aa".into(),
            name: Some("Blur".into()),
            stage: "compute".into(),
            entry_point: "main".into(),
        }),
        instruction: Some(Instruction {
            word_offset: line * 10,
            disassembly: "OpStore %1 %2".into(),
        }),
        source: Some(Source {
            file: std::env::current_dir()
                .unwrap()
                .join("my shaders/blur.comp")
                .display()
                .to_string(),
            line,
            line_text: Some(format!("    out[{line}] = 0;")),
            file_text: Some(text.clone()),
            ..Source::default()
        }),
        notes: vec!["compute invocation (7, 0, 0), and 1 more".into()],
        count: 2,
        ..Finding::default()
    }
}

fn hostile(text: &Arc<str>) -> Finding {
    let mut finding = fault(1, text);
    finding.shader.as_mut().unwrap().hash = "00000000000000bb".into();
    finding.shader.as_mut().unwrap().name = Some(HOSTILE.into());
    finding.source = Some(Source {
        file: HOSTILE.into(),
        line: 1,
        line_text: Some(HOSTILE.into()),
        file_text: Some(HOSTILE.into()),
        ..Source::default()
    });
    Finding { notes: vec![HOSTILE.into()], backtrace: vec![HOSTILE.into()], ..finding }
}

fn main() {
    let (settings, warnings) = Settings::load(&[]);
    let reporter = Reporter::new(settings.reporting());
    let text: Arc<str> =
        (1..=200).map(|n| format!("    out[{n}] = 0;\n")).collect::<String>().into();
    let steps: Vec<_> = std::env::args().skip(1).collect();
    let listening = steps.iter().any(|step| step == "listen");
    let hear = |what: &str| listening.then(|| println!("callback: {what}")).is_some();
    let report = |finding: &Finding| reporter.report(finding, &mut |f, _| hear(&f.id));
    warnings.into_iter().for_each(|warning| report(&Finding::warning(SETTINGS, warning)));

    for step in &steps {
        let (name, numbers) = step.split_once('=').unwrap_or((step, ""));
        let numbers: Vec<u32> = numbers.split(',').filter_map(|n| n.parse().ok()).collect();
        match (name, &numbers[..]) {
            ("listen", []) => {}
            ("shader", []) if !settings.selects_shader(&["Blur"], false) => {}
            ("shader", []) => reporter.checked(Checked { shaders: 1, sites: 5, commands: 7 }),
            ("idle", []) => reporter.checked(Checked { shaders: 1, ..Checked::default() }),
            ("fault", &[line, times]) => {
                let finding = fault(line, &text);
                (0..times).for_each(|_| report(&finding));
            }
            ("faults", &[lines]) => (1..=lines).for_each(|line| report(&fault(line, &text))),
            ("sourceless", []) => report(&Finding { source: None, ..fault(9, &text) }),
            ("hostile", []) => {
                report(&hostile(&text));
                reporter.print(HOSTILE, &mut |_| false);
            }
            ("unchecked", []) => report(&Finding {
                notes: vec!["its layout uses every descriptor set".into()],
                ..Finding::warning(UNCHECKED, "pipeline \"Sky\" runs unchecked")
            }),
            ("withdrawn", &[line]) => drop(reporter.provisional(vec![fault(line, &text)])),
            ("provisional", &[line]) => {
                std::mem::forget(reporter.provisional(vec![fault(line, &text)]))
            }
            ("robust", []) => reporter.leave_out("overruns that robustness makes legal"),
            ("print", &[lines]) => {
                (0..lines)
                    .for_each(|n| reporter.print(&format!("line {n}\n"), &mut |l| hear(l.trim())));
            }
            ("echo", []) => {
                println!("ready");
                let mut input = String::new();
                io::stdin().read_to_string(&mut input).unwrap();
                print!("{input}");
            }
            ("variables", []) => {
                for (name, value) in std::env::vars().filter(|(name, _)| name.starts_with("VK")) {
                    println!("{name}={value}");
                }
            }
            #[cfg(windows)]
            ("key", &[event]) => {
                // SAFETY: it takes any numbers.
                unsafe { windows_sys::Win32::System::Console::GenerateConsoleCtrlEvent(event, 0) };
                std::thread::sleep(std::time::Duration::from_secs(20));
                panic!("the key had no effect");
            }
            ("abort", []) => std::process::abort(),
            ("exit", &[status]) => std::process::exit(status.cast_signed()),
            _ => panic!("`{step}` is no step"),
        }
    }
}
