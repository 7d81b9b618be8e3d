//! What vksan itself prints. Colours are dropped where they would not show, and a closed stream is
//! no reason to stop: the program and its reports still matter.

use std::io::Write;

use anstyle::Style;
use vksan_report::{Severity, printable};

/// Writes to standard error, which leaves standard output to the program under test.
pub fn write(text: &str) {
    // Colours are dropped beforehand so that the text is one write, which no other can split.
    let _ = match anstream::stderr().current_choice() {
        anstream::ColorChoice::Never => {
            let plain = anstream::adapter::strip_str(text).to_string();
            std::io::stderr().write_all(plain.as_bytes())
        }
        _ => anstream::stderr().write_all(text.as_bytes()),
    };
}

pub fn error(message: &str) {
    let style = Severity::Error.style();
    write(&format!("{style}error{style:#}: {}\n", printable(message)));
}

pub fn note(message: &str) {
    let style = Style::new().bold();
    write(&format!("{style}note{style:#}: {}\n", printable(message)));
}

/// Writes a line of a command's answer to standard output.
pub fn answer(line: &str) {
    let _ = writeln!(std::io::stdout(), "{}", printable(line));
}

/// Writes a command's whole product to standard output. A reader that stops early is no failure,
/// but a full disk is.
pub fn product(bytes: &[u8]) -> std::io::Result<()> {
    match std::io::stdout().write_all(bytes) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
