//! The colours of text on a terminal.

use std::fmt::{self, Display};

use crate::finding::Severity;

pub(crate) const BOLD: &str = "1";
pub(crate) const BLUE: &str = "1;34";
pub(crate) const GREEN: &str = "1;32";

pub(crate) fn accent(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "1;31",
        Severity::Warning => "1;33",
        Severity::Info => "1;36",
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Off,
    On,
}

impl Colour {
    pub(crate) fn paint(self, style: &'static str, text: impl Display) -> impl Display {
        fmt::from_fn(move |f| match self {
            Colour::On => write!(f, "\x1b[{style}m{text}\x1b[0m"),
            Colour::Off => text.fmt(f),
        })
    }
}
