//! Writes the structures and constants that are newer than ash.

use std::fmt::Write;

use anyhow::Result;

use super::ash_names::{Names, bare};
use super::xml::Member;

const HEAD: &str = "
use std::ffi::{c_char, c_void};

use crate::ffi::vk;
";

pub fn write(names: &Names<'_>) -> Result<String> {
    let (registry, mut text) = (names.registry, String::from(HEAD));
    for category in ["struct", "union"] {
        for name in registry.defined(category).filter(|name| !names.is_in_ash(name)) {
            let declare =
                |own: &Member<'_>| Some(format!("pub {}: {}", own.field(), names.of_member(own)?));
            let members = registry.members(name).iter().map(declare).collect::<Option<Vec<_>>>();
            let Some(members) = members.filter(|_| names.of(name).is_some()) else { continue };
            let (members, tag, name) = (members.join(", "), registry.s_type(name), bare(name));
            writeln!(text, "\n#[repr(C)] #[derive(Clone, Copy)]")?;
            writeln!(text, "pub {category} {name} {{ {members} }}")?;
            let mut default = String::from("unsafe { std::mem::zeroed() }");
            if let Some(tag) = tag {
                let tag = format!("vk::StructureType::from_raw({tag})");
                default = format!("Self {{ s_type: {tag}, ..{default} }}");
                let constant = format!("const STRUCTURE_TYPE: vk::StructureType = {tag};");
                writeln!(text, "unsafe impl vk::TaggedStructure for {name} {{ {constant} }}")?;
            }
            writeln!(text, "impl Default for {name} {{ fn default() -> Self {{ {default} }} }}")?;
        }
    }
    text.push('\n');
    for (name, &ty) in &registry.enumerant_types {
        let (Some(rust), Some(value)) = (names.of(ty), registry.constants.get(name)) else {
            continue;
        };
        // Ash leaves out the name of the type, and the word for a bit.
        let short = name.replace("_BIT_", "_");
        let is_this = |item: &String| short.trim_end_matches("_BIT").ends_with(&format!("_{item}"));
        let value = match names.items_in_ash(ty) {
            _ if ["VkStructureType", "VkFormat"].contains(&ty) => continue,
            Some(items) if items.iter().any(is_this) => continue,
            Some(_) => format!("{rust}::from_raw({value}_i64 as _)"),
            None => format!("{value}_i64 as _"),
        };
        writeln!(text, "pub const {}: {rust} = {value};", &name[3..])?;
    }
    Ok(text)
}
