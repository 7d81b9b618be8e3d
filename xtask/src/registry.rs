//! `cargo xtask registry`: writes the layer's tables of structures and commands from `vk.xml`.

mod layout;
mod rows;
mod xml;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Context, Result, bail};

use crate::environment::Environment;
use crate::workspace;

const TABLES: &str = "layer/src/vulkan/registry/tables.rs";
const XML: &str = "share/vulkan/registry/vk.xml";

pub fn run(_: &[OsString]) -> Result<ExitStatus> {
    let Environment::Pinned(prefix) = Environment::prepare()? else {
        bail!("this needs the pinned vk.xml: install micromamba, mamba or conda");
    };
    fs::write(workspace::root().join(TABLES), tables(&prefix.join(XML))?)?;
    Ok(ExitStatus::default())
}

fn tables(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
    let document = roxmltree::Document::parse(&text)?;
    rows::write(&xml::Registry::read(&document)?)
}

#[test]
fn the_tables_are_up_to_date() {
    // A test is one folder deeper than the task.
    let file = workspace::target().unwrap().with_file_name("vulkan").join(XML);
    if !file.exists() {
        assert!(std::env::var_os("CI").is_none(), "{file:?} is missing");
        return eprintln!("SKIPPED: {file:?} is missing");
    }
    let checked_in = fs::read_to_string(workspace::root().join(TABLES)).unwrap();
    assert!(checked_in.lines().eq(tables(&file).unwrap().lines()), "run `cargo xtask registry`");
}
