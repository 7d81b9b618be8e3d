//! Writes the rows of the tables. `layer/src/ffi/registry.rs` says what they mean.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};

use super::layout::{Bytes, Layout, scalar};
use super::xml::Registry;

/// What the layer copies, besides the arguments of commands.
const COPIED: [&str; 4] = [
    "VkComputePipelineCreateInfo",
    "VkGraphicsPipelineCreateInfo",
    "VkRayTracingPipelineCreateInfoKHR",
    "VkShaderCreateInfoEXT",
];

struct Writer<'a> {
    registry: &'a Registry<'a>,
    /// The lines for the members of each structure that has been reached.
    structures: BTreeMap<&'a str, String>,
}

pub fn write<'a>(registry: &'a Registry<'a>) -> Result<String> {
    let mut writer = Writer { registry, structures: BTreeMap::new() };
    let recorded = registry.commands.iter().filter(|(_, command)| command.is_recorded());
    for name in COPIED.into_iter().chain(recorded.map(|(name, _)| *name)) {
        writer.reach(name)?;
    }

    let (mut text, mut rows) = (String::new(), String::new());
    for (name, members) in &writer.structures {
        let head = writer.head(name).with_context(|| format!("{name} has no layout"))?;
        writeln!(rows, "{head} {{{members}{}}}", if members.is_empty() { "" } else { "\n" })?;
    }
    table(&mut text, "structures", &std::mem::take(&mut rows))?;

    let others = registry.types.keys().filter(|name| !writer.structures.contains_key(*name));
    for head in others.filter(|name| registry.s_type(name).is_some()).filter_map(|n| writer.head(n))
    {
        writeln!(rows, "{head}")?;
    }
    table(&mut text, "other_structures", &rows)?;
    Ok(text + "\npub(crate) use {other_structures, structures};\n")
}

/// Adds a macro that gives `rows` to a callback.
pub fn table(text: &mut String, name: &str, rows: &str) -> std::fmt::Result {
    write!(text, "\nmacro_rules! {name} {{ ($callback:ident) => {{ $callback! {{\n{rows}}}}}}}\n")
}

fn bytes([a, b, c]: Bytes) -> String {
    format!("[{a} {b} {c}]")
}

impl<'a> Writer<'a> {
    fn head(&self, name: &str) -> Option<String> {
        let tag = self.registry.s_type(name).map_or(String::new(), |tag| format!(" = {tag}"));
        Some(format!("{}{tag} {}", &name[2..], bytes(Layout::of(self.registry, name)?.size)))
    }

    /// Describes a structure, and all that it can point to or be extended by.
    fn reach(&mut self, name: &'a str) -> Result<()> {
        if self.structures.contains_key(name) {
            return Ok(());
        }
        let registry = self.registry;
        self.structures.insert(name, String::new());
        let lines = self.lines(name).with_context(|| format!("in {name}"))?;
        self.structures.insert(name, lines);
        for (&other, node) in &registry.types {
            let mut bases = node.attribute("structextends").into_iter().flat_map(|b| b.split(','));
            if bases.any(|base| registry.unaliased(base) == name)
                && registry.s_type(other).is_some()
                && Layout::of(registry, other).is_some()
            {
                self.reach(other)?;
            }
        }
        Ok(())
    }

    /// Whether copying its bytes is all that a type needs.
    fn is_plain(&self, ty: &str) -> bool {
        match self.registry.attribute(ty, "category") {
            Some("struct" | "union") => {
                self.registry.members(ty).iter().all(|own| own.depth == 0 && self.is_plain(own.ty))
            }
            category => category != Some("handle"),
        }
    }

    fn element(&mut self, ty: &'a str) -> Result<String> {
        let registry = self.registry;
        Ok(match (Layout::of(registry, ty), registry.attribute(ty, "objtypeenum")) {
            (None, _) if ty == "void" => "Plain(1)".into(),
            (None, _) => "Foreign".into(),
            (_, Some(object_type)) => format!("Handle({})", registry.constants[object_type]),
            (Some(Layout { size: [a, b, c], .. }), _) if self.is_plain(ty) && a == b && b == c => {
                format!("Plain({a})")
            }
            (Some(Layout { size: [a, b, c], .. }), _) if self.is_plain(ty) => {
                format!("Plain(pick([{a}, {b}, {c}]))")
            }
            _ => self.reach(ty).map(|()| format!("Of(&{})", &ty[2..]))?,
        })
    }

    fn lines(&mut self, name: &'a str) -> Result<String> {
        let (registry, mut lines) = (self.registry, String::new());
        let members = registry.members(name);
        let offsets = Layout::of(registry, name).context("it has no layout")?.offsets;
        let is_union = registry.attribute(name, "category") == Some("union");
        for (member, &offset) in members.iter().zip(&offsets) {
            let attribute = |name| member.node.attribute(name);
            let lengths: Vec<_> = attribute("len").iter().flat_map(|len| len.split(',')).collect();
            let by = lengths.first().copied().or(attribute("selector"));
            let by = members.iter().zip(&offsets).find(|(own, _)| Some(own.name) == by);
            let by = by.filter(|(own, _)| own.depth == 0);
            let mut needs_rule = is_union || attribute("noautovalidity").is_some();
            let kind = if member.name == "pNext" {
                needs_rule = false;
                "= Chain".into()
            } else if member.depth > 0 {
                let length = match (by, &lengths[..]) {
                    (Some((count, _)), _) => match scalar(registry, count.ty) {
                        Some("u32") => "By32".into(),
                        Some("u64") => "By64".into(),
                        Some("usize") => "BySize".into(),
                        _ => "Unknown".into(),
                    },
                    (_, ["null-terminated"]) => "Terminated".into(),
                    (_, [] | ["1"]) if member.ty != "void" => {
                        format!("Fixed({})", member.length.unwrap_or(1))
                    }
                    _ => "Unknown".into(),
                };
                // What is not constant is an output.
                needs_rule |= !member.is_const || attribute("stride").is_some();
                needs_rule |= member.depth > 1 && lengths.get(1) != Some(&"1");
                let (element, id) = (self.element(member.ty)?, [&name[2..], member.name].join("_"));
                let form = if member.depth > 1 { "pointers" } else { "array" };
                format!("as {id} = {form}({element}, {length})")
            } else if self.is_plain(member.ty) {
                continue;
            } else if by.is_some() {
                format!("= Union(&[{}])", self.cases(member.ty)?.join(", "))
            } else {
                ensure!(member.length.is_none(), "{} is an array of structures", member.name);
                format!("= Inline({})", self.element(member.ty)?)
            };
            let by = by.map(|(own, &offset)| format!(" by {} {}", own.field(), bytes(offset)));
            let is_doubtful = needs_rule && (member.depth > 0 || kind.contains("Handle"));
            let doubt = if is_doubtful { ", DOUBTFUL" } else { "" };
            let (field, offset, by) = (member.field(), bytes(offset), by.unwrap_or_default());
            write!(lines, "\n    {field} {offset}{by} {kind}{doubt};")?;
        }
        Ok(lines)
    }

    /// What a union holds for each value of its selector. Pointers are left out, and so not understood.
    fn cases(&mut self, union: &str) -> Result<Vec<String>> {
        let (registry, mut cases) = (self.registry, Vec::new());
        for member in registry.members(union).iter().filter(|member| member.depth == 0) {
            let values = member.node.attribute("selection").into_iter().flat_map(|v| v.split(','));
            for value in values.filter_map(|value| registry.constants.get(value)) {
                cases.push(format!("({value}, {})", self.element(member.ty)?));
            }
        }
        Ok(cases)
    }
}
