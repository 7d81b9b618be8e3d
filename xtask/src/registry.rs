//! `cargo xtask registry FILE`: writes `layer/src/ffi/generated/` from a `vk.xml` of Vulkan-Headers.

mod accessors;
mod ash_names;
mod commands;
mod formats;
mod layout;
mod newer;
mod rows;
mod xml;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Context, Result, bail};

use self::ash_names::Names;
use crate::workspace;

const FOLDER: &str = "layer/src/ffi/generated";

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let [file] = arguments else { bail!("usage: cargo xtask registry FILE") };
    for (name, text) in files(file.as_ref())? {
        fs::write(workspace::root().join(FOLDER).join(name), text)?;
    }
    Ok(ExitStatus::default())
}

/// The name and the text of each generated file.
fn files(xml: &Path) -> Result<[(&'static str, String); 5]> {
    let text = fs::read_to_string(xml).with_context(|| format!("cannot read {xml:?}"))?;
    let document = roxmltree::Document::parse(&text)?;
    let registry = xml::Registry::read(&document)?;
    let names = Names::read(&registry)?;
    let version = registry.version;
    let head = format!(
        "//! Written by `cargo xtask registry` from version {version} of `vk.xml`. Do not edit.\n"
    );
    let files = [
        ("accessors.rs", accessors::write(&names)?),
        ("commands.rs", commands::write(&names)?),
        ("formats.rs", formats::write(&registry)?),
        ("newer.rs", newer::write(&names)?),
        ("tables.rs", rows::write(&registry)?),
    ];
    Ok(files.map(|(name, text)| (name, head.clone() + &text)))
}

/// The checked-in files come from a newer registry than the pinned one, so only parts must agree.
#[test]
fn the_pinned_registry_gives_the_same_commands() {
    // A test is one folder deeper than the task.
    let xml = workspace::target().unwrap().with_file_name("vulkan/share/vulkan/registry/vk.xml");
    if !xml.exists() {
        assert!(std::env::var_os("CI").is_none(), "{xml:?} is missing");
        return eprintln!("SKIPPED: {xml:?} is missing");
    }
    let [_, (name, pinned), ..] = files(&xml).unwrap();
    let checked_in = fs::read_to_string(workspace::root().join(FOLDER).join(name)).unwrap();
    let rows = Vec::from_iter(pinned.lines().filter(|line| line.starts_with("Cmd")));
    assert!(rows.iter().any(|row| row.starts_with("CmdDraw ")));
    assert_eq!(rows.iter().find(|row| !checked_in.contains(**row)), None);
}
