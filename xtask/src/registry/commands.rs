//! Writes the table of commands. `layer/src/ffi/commands.rs` says what a row means.

use std::fmt::Write;

use anyhow::Result;
use heck::ToSnakeCase;

use super::ash_names::Names;
use super::rows::table;
use super::xml::{Command, Member};

/// The parameters of a command that become the members of its structure.
pub fn members<'a>(command: &Command<'a>) -> Vec<Member<'a>> {
    let object = command.object.iter().filter(|_| !command.is_recorded());
    object.chain(&command.parameters).cloned().collect()
}

/// `None` for a command that is called on no known object, or takes a type from another header.
pub fn row(names: &Names<'_>, name: &str, command: &Command<'_>) -> Option<String> {
    let level = match command.object.as_ref()?.ty {
        _ if name.ends_with("ProcAddr") => return None,
        "VkInstance" | "VkPhysicalDevice" => "InstanceLevel",
        "VkDevice" | "VkQueue" => "DeviceLevel",
        "VkCommandBuffer" => "CommandBufferLevel",
        _ => return None,
    };
    let declare = |own: &Member<'_>| Some(format!("{}: {}", own.field(), names.of_member(own)?));
    let members = members(command).iter().map(declare).collect::<Option<Vec<_>>>()?.join(", ");
    let result = if command.result == "void" { "()".into() } else { names.of(command.result)? };
    let all = command.aliases.iter().chain([&name]).map(|name| format!("{name:?}"));
    let (all, name) = (all.collect::<Vec<_>>().join(" "), &name[2..]);
    let recorded_in = if command.is_recorded() { " in commands" } else { "" };
    let method = name.to_snake_case();
    Some(format!("{name} {method} [{all}] {level}{recorded_in} ({members}) -> {result};"))
}

pub fn write(names: &Names<'_>) -> Result<String> {
    let (mut text, mut rows) = (String::new(), String::new());
    let commands = names.registry.commands.iter();
    for row in commands.filter_map(|(name, command)| row(names, name, command)) {
        writeln!(rows, "{row}")?;
    }
    table(&mut text, "commands", &rows)?;
    Ok(text + "\npub(crate) use commands;\n")
}
