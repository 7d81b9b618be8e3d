//! The HTML report, in headless Chromium.

use std::env;
use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const HELPERS: &str = "
const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
const type = (text) => {
  document.getElementById('search').value = text;
  document.getElementById('search').dispatchEvent(new Event('input', { bubbles: true }));
};
const click = (selector) => document.querySelector(selector).click();";

/// Opens the sandbox's `r.html`, and returns what the function with the body `script` returns there.
/// Outside CI, a machine without the browser gives `None` and says so.
fn in_browser(sandbox: &Sandbox, script: &str) -> Option<Value> {
    let starts = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    let Some(browser) = ["chromium", "chromium-browser", "google-chrome"].into_iter().find(starts)
    else {
        assert!(env::var_os("CI").is_none(), "Chromium is not installed");
        // `eprintln!` would be captured.
        let _ = writeln!(std::io::stderr(), "NOT RUN: the HTML report's test needs Chromium");
        return None;
    };
    let probe = format!(
        "<script>{HELPERS}\ndocument.body.textContent = 'RESULT' + \
         JSON.stringify((() => {{ {script} }})()).replace(/[<>&]/g, '?') + 'RESULT';</script>"
    );
    sandbox.write("probe.html", sandbox.read("r.html") + &probe);
    let mut command = sandbox.command(
        browser,
        "--headless --disable-gpu --no-first-run --disable-background-networking \
         --disable-component-update --disable-sync --user-data-dir=profile --dump-dom",
    );
    #[cfg(unix)]
    // SAFETY: `geteuid` has no preconditions.
    command.args((unsafe { libc::geteuid() } == 0).then_some("--no-sandbox"));
    let run = sandbox.finish(command.env_remove("LD_LIBRARY_PATH").arg(sandbox.path("probe.html")));
    let result = run.stdout.split("RESULT").nth(1).and_then(|json| serde_json::from_str(json).ok());
    Some(result.unwrap_or_else(|| panic!("the page's script failed: {run:?}")))
}

#[test]
fn the_page_marks_and_counts_lines_filters_and_keeps_text_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", "[[suppress]]\nfile = 'blur.comp'\nline = 7");
    let steps = "shader fault=3,10 fault=150,1 fault=7,1 sourceless unchecked hostile";
    sandbox.run("--report r.html --suppress s.toml", steps).expect(1, &[]);
    let script = "
        const seen = { verdict: texts('#verdict span'), shaders: texts('nav .tag') };
        seen.marks = texts('.marked .tag');
        seen.injected = [document.querySelectorAll('img').length, document.title];
        seen.name = texts('h2')[1].slice(0, 26);
        click('nav button:nth-child(2)');
        seen.folded = texts('.line').length;
        click('section .more');
        seen.unfolded = texts('.line').length;
        click('nav button');
        type('OUT[150]');
        seen.searched = texts('.marked .number');
        type('');
        click('#suppressed');
        click('#error');
        seen.kinds = texts('article .tag');
        return seen;";
    let Some(seen) = in_browser(&sandbox, script) else { return };
    let expected = json!({
        "verdict": ["4 errors", "1 warning"],
        "shaders": ["5", "3", "1", "1"],
        "marks": ["10×", "1×", "1×"],
        "injected": [0, "vksan report"],
        "name": r"\u{1b}[2J\u{9b}1m\u{202e}?",
        "folded": 15 + 25,
        "unfolded": 162,
        "searched": ["150"],
        "kinds": ["suppressed: ", "warning: "],
    });
    assert_eq!(seen, expected);
}

#[test]
fn a_long_report_is_shown_a_page_at_a_time_and_searched_whole() {
    let sandbox = Sandbox::new();
    sandbox.run("--report r.html", "shader faults=1000").expect(1, &[]);
    let script = "
        const first = texts('article').length;
        click('main > div > .more');
        const second = texts('article').length;
        type('out[999]');
        return [first, second, texts('#matches')[0]];";
    let Some(seen) = in_browser(&sandbox, script) else { return };
    assert_eq!(seen, json!([200, 400, "1 of 1,000 findings"]));
}
