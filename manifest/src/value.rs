//! The types that settings have, and how each is read from text.

use std::path::PathBuf;

use regex_lite::Regex;
use vksan_instrument::{Check, CheckSet, UnknownCheck};
use vksan_report::{Severity, id_number};

use crate::spelling::{choose, nearest};

/// How a setting is presented in vkconfig and in the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Switch,
    Number,
    /// A number that may be left empty.
    OptionalNumber,
    Checks,
    Severities,
    List,
    InputFile,
    OutputFile,
    Folder,
}

/// A setting's value as its source gave it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Given<'a> {
    /// From a file or a variable, where commas separate the items of a list.
    Line(&'a str),
    /// From the application.
    Items(&'a [String]),
}

impl<'a> Given<'a> {
    fn single(self) -> Result<&'a str, String> {
        match self {
            Given::Line(line) => Ok(line),
            Given::Items([]) => Ok(""),
            Given::Items([item]) => Ok(item),
            Given::Items(items) => Err(format!("it takes one value, not {}", items.len())),
        }
    }

    fn items(self) -> impl Iterator<Item = &'a str> {
        let (line, items) = match self {
            Given::Line(line) => (line, &[][..]),
            Given::Items(items) => ("", items),
        };
        let items = line.split(',').chain(items.iter().map(String::as_str));
        items.map(str::trim).filter(|item| !item.is_empty())
    }

    /// The items of a list of names, which may be separated in any of the Khronos layer's ways.
    pub(crate) fn words(self) -> impl Iterator<Item = &'a str> {
        let words = self.items().flat_map(|item| item.split([',', ':', ';', ' ', '\t']));
        words.filter(|word| !word.is_empty())
    }
}

/// The type of a setting.
pub(crate) trait Value: Sized {
    /// The value, or what is wrong with it.
    fn parse(given: Given) -> Result<Self, String>;
}

impl Value for bool {
    fn parse(given: Given) -> Result<Self, String> {
        let words = ["on", "yes", "1", "true", "off", "no", "0", "false"];
        let word = choose(given.single()?.trim(), &words)
            .map_err(|error| format!("{error} It takes true or false."))?;
        Ok(words[..4].contains(&word))
    }
}

impl Value for u64 {
    fn parse(given: Given) -> Result<Self, String> {
        let text = given.single()?.trim();
        let lower = text.to_ascii_lowercase();
        let number = if let Some(digits) = lower.strip_prefix("0x") {
            u64::from_str_radix(digits, 16).ok()
        } else {
            let digits = lower.trim_end_matches(char::is_alphabetic);
            let unit = match &lower[digits.len()..] {
                "" | "b" => Some(1),
                "k" | "kb" | "kib" => Some(1 << 10),
                "m" | "mb" | "mib" => Some(1 << 20),
                "g" | "gb" | "gib" => Some(1 << 30),
                _ => None,
            };
            unit.and_then(|unit| digits.trim().parse::<u64>().ok()?.checked_mul(unit))
        };
        number.ok_or_else(|| format!("`{text}` is not a whole number, such as 4096 or 64M"))
    }
}

impl Value for u32 {
    fn parse(given: Given) -> Result<Self, String> {
        let number = u64::parse(given)?;
        number.try_into().map_err(|_| format!("{number} is more than the greatest, {}", u32::MAX))
    }
}

impl Value for PathBuf {
    fn parse(given: Given) -> Result<Self, String> {
        given.single().map(PathBuf::from)
    }
}

impl<T: Value> Value for Option<T> {
    fn parse(given: Given) -> Result<Self, String> {
        given.items().next().map(|_| T::parse(given)).transpose()
    }
}

impl Value for Vec<String> {
    fn parse(given: Given) -> Result<Self, String> {
        Ok(given.items().map(String::from).collect())
    }
}

impl Value for CheckSet {
    fn parse(given: Given) -> Result<Self, String> {
        given.words().collect::<Vec<_>>().join(",").parse().map_err(|UnknownCheck(name)| {
            let names = Check::ALL.iter().map(|check| check.name());
            let meant = nearest(&name, names.chain(["default", "all", "none"]));
            format!("`{name}` is not a check; did you mean `{meant}`?")
        })
    }
}

impl Value for Vec<Severity> {
    fn parse(given: Given) -> Result<Self, String> {
        let mut severities = Vec::new();
        for word in given.words() {
            match choose(word, &["error", "warning", "warn", "info", "perf", "debug", "verbose"])? {
                "error" => severities.push(Severity::Error),
                "warn" | "warning" => severities.push(Severity::Warning),
                "info" => severities.push(Severity::Info),
                // The Khronos layer has these too; vksan has no such messages.
                _ => {}
            }
        }
        Ok(severities)
    }
}

/// Message ids, as their numbers.
impl Value for Vec<i32> {
    fn parse(given: Given) -> Result<Self, String> {
        let number = |word: &str| match word.parse() {
            Ok(signed) => Ok(signed),
            Err(_) if word.starts_with(char::is_alphabetic) => Ok(id_number(word)),
            Err(_) => u32::parse(Given::Line(word)).map(u32::cast_signed),
        };
        // One id of the Khronos layer has spaces in it.
        let spaced = given.items().filter(|item| item.contains(' ')).map(id_number);
        given.words().map(number).chain(spaced.map(Ok)).collect()
    }
}

impl Value for Vec<Regex> {
    fn parse(given: Given) -> Result<Self, String> {
        let compile = |item| {
            Regex::new(item).map_err(|error| format!("`{item}` is no regular expression: {error}"))
        };
        given.items().map(compile).collect()
    }
}
