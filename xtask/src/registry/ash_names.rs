//! Gives the registry's types their Rust names: ash's where it has them, and else new ones in its style.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use regex::Regex;

use super::layout::{Layout, scalar};
use super::xml::{Member, Registry};
use crate::workspace;

pub struct Names<'a> {
    pub registry: &'a Registry<'a>,
    /// By ash's name.
    in_ash: BTreeMap<String, AshType>,
    /// The other names of each type.
    aliases: BTreeMap<&'a str, Vec<&'a str>>,
}

#[derive(Default)]
struct AshType {
    has_lifetime: bool,
    /// Its members, or its constants.
    items: Vec<String>,
}

/// The text of ash's definitions.
fn ash_source() -> Result<String> {
    let mut metadata = workspace::cargo(&["metadata", "--format-version=1", "--locked"]);
    let metadata = workspace::output(metadata.args(["--filter-platform", "host-tuple"]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let ash = packages.find(|package| package["name"] == "ash").context("ash is not used")?;
    let manifest = PathBuf::from(ash["manifest_path"].as_str().unwrap_or_default());
    let files = ["definitions", "enums", "bitflags", "extensions", "feature_extensions"];
    let read = |file| fs::read_to_string(manifest.with_file_name(format!("src/vk/{file}.rs")));
    Ok(files.map(read).into_iter().collect::<Result<_, _>>()?)
}

/// Ash has one type for a mask and its bits.
pub fn bare(name: &str) -> String {
    name.trim_start_matches("Vk").replace("FlagBits", "Flags")
}

impl<'a> Names<'a> {
    pub fn read(registry: &'a Registry<'a>) -> Result<Self> {
        let (source, mut in_ash) = (ash_source()?, BTreeMap::<_, AshType>::new());
        let types = Regex::new(
            r"(?m)^(?:pub (?:struct|union|type) |impl |\w*handle\w* ?! ?\(\s*)(\w+)(<'a>)?( \{\n(?s:.*?)\n\})?",
        )?;
        let items = Regex::new(r"pub (?:const )?(\w+):")?;
        for found in types.captures_iter(&source) {
            let (ty, body) = (in_ash.entry(found[1].to_owned()).or_default(), found.get(3));
            ty.has_lifetime |= found.get(2).is_some();
            let items = items.captures_iter(body.map_or("", |body| body.as_str()));
            ty.items.extend(items.map(|item| item[1].to_owned()));
        }
        let mut aliases = BTreeMap::<_, Vec<_>>::new();
        for &name in registry.types.keys() {
            aliases.entry(registry.unaliased(name)).or_default().push(name);
        }
        Ok(Self { registry, in_ash, aliases })
    }

    fn in_ash(&self, ty: &str) -> Option<(&String, &AshType)> {
        self.aliases.get(ty)?.iter().find_map(|name| self.in_ash.get_key_value(&bare(name)))
    }

    pub fn is_in_ash(&self, ty: &str) -> bool {
        self.in_ash(ty).is_some()
    }

    /// Ash's members or constants of a type.
    pub fn items_in_ash(&self, ty: &str) -> Option<&[String]> {
        self.in_ash(ty).map(|(_, ty)| &ty.items[..])
    }

    /// `None` for a type from another header, or one that holds such a type or a bit field.
    pub fn of(&self, ty: &str) -> Option<String> {
        let registry = self.registry;
        match (self.in_ash(ty), registry.attribute(ty, "category")) {
            (Some((name, ty)), _) => {
                Some(format!("vk::{name}{}", if ty.has_lifetime { "<'static>" } else { "" }))
            }
            (_, Some("struct" | "union")) => {
                Layout::of(registry, ty).map(|_| format!("vk::{}", bare(ty)))
            }
            _ if ty == "char" => Some("c_char".into()),
            _ => scalar(registry, ty).map(String::from),
        }
    }

    pub fn of_member(&self, member: &Member<'_>) -> Option<String> {
        let pointer = if member.is_const { "*const " } else { "*mut " };
        match (member.depth, self.of(member.ty), member.length) {
            (0, ty, Some(length)) => Some(format!("[{}; {length}]", ty?)),
            (0, ty, None) => ty,
            (depth, ty, _) => Some(pointer.repeat(depth) + ty.as_deref().unwrap_or("c_void")),
        }
    }
}
