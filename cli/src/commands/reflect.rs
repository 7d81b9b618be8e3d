//! `vksan reflect`: what a module declares and uses, as tables or as JSON.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;
use tabwriter::TabWriter;
use vksan_instrument::analysis::{
    Declared, EntryPointReflection, Interface, Reflection, SampledUse, StructLayout, UsedResource,
};
use vksan_instrument::module::Module;
use vksan_report::printable;

use crate::spirv_file::{self, Choice};
use crate::terminal;

/// Show the entry points of a SPIR-V module, and the resources, inputs and outputs of each
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vksan reflect page.spv
  vksan reflect page.spv --json --constant 0=64")]
pub struct Arguments {
    /// The module
    #[arg(value_name = "IN.spv")]
    input: PathBuf,
    /// Print JSON, which has every decoration too
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: Choice,
}

impl Arguments {
    pub fn execute(self) -> anyhow::Result<i32> {
        let reflection = self.reflect().with_context(|| self.input.display().to_string())?;
        self.choice.unknown_constants(&reflection).iter().for_each(|note| terminal::note(note));
        let text = match self.json {
            true => ascii(&serde_json::to_string_pretty(&reflection)?) + "\n",
            false => tables(&reflection)?,
        };
        terminal::product(text.as_bytes()).context("cannot write the reflection")?;
        Ok(0)
    }

    fn reflect(&self) -> anyhow::Result<Reflection> {
        let module = Module::load(&spirv_file::read(&self.input)?)?;
        let all = Reflection::new(&module, &self.choice.specialization().unwrap_or_default());
        let entry_points =
            self.choice.among(all.entry_points, |entry| (entry.stage, &entry.name))?;
        Ok(Reflection { entry_points, ..all })
    }
}

/// The same JSON, in which no name can drive a terminal.
fn ascii(json: &str) -> String {
    let mut ascii = String::new();
    for unit in json.encode_utf16() {
        match unit {
            ..0x7f => ascii.push(char::from(unit as u8)),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

/// Lines whose cells are lined up, within each run of lines that have cells.
#[derive(Default)]
struct Page(String);

impl Page {
    fn line(&mut self, indent: usize, cells: &[impl AsRef<str>]) {
        let cells: Vec<_> = cells.iter().map(|cell| printable(cell.as_ref())).collect();
        self.0 += &format!("{:indent$}{}\n", "", cells.join("\t").trim_end());
    }

    fn list(&mut self, indent: usize, label: &str, items: &[impl Display]) {
        if !items.is_empty() {
            self.line(indent, &[format!("{label}: {}", joined(items))]);
        }
    }

    fn table<const N: usize>(&mut self, head: [&str; N], rows: impl Iterator<Item = [String; N]>) {
        let mut rows = rows.peekable();
        if rows.peek().is_some() {
            self.0.push('\n');
            self.line(2, &head);
            rows.for_each(|row| self.line(2, &row));
        }
    }
}

fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// A kind as JSON spells it.
fn word(kind: impl Serialize) -> String {
    serde_json::json!(kind).as_str().unwrap_or_default().into()
}

fn tables(reflection: &Reflection) -> anyhow::Result<String> {
    let mut page = Page::default();
    page.line(0, &[format!("SPIR-V {}", reflection.spirv_version)]);
    page.list(2, "capabilities", &reflection.capabilities);
    page.list(2, "extensions", &reflection.extensions);
    let constants = reflection.specialization_constants.iter();
    page.table(
        ["CONSTANT", "NAME", "TYPE", "VALUE"],
        constants.map(|c| {
            [or_dash(c.constant_id), c.name.clone(), c.ty.clone(), or_dash(c.value.as_ref())]
        }),
    );
    reflection.entry_points.iter().for_each(|entry| entry_point(&mut page, entry));
    reflection.structs.iter().for_each(|layout| structure(&mut page, layout));

    let mut aligned = TabWriter::new(Vec::new());
    aligned.write_all(page.0.as_bytes())?;
    Ok(String::from_utf8(aligned.into_inner()?)?)
}

fn entry_point(page: &mut Page, entry: &EntryPointReflection) {
    page.0.push('\n');
    page.line(0, &[format!("{} entry point `{}`", entry.stage.name(), entry.name)]);
    page.list(2, "modes", &entry.modes);
    page.list(2, "workgroup size", entry.workgroup_size.as_slice().as_flattened());
    page.list(2, "built-in inputs", &entry.inputs.built_ins);
    page.list(2, "built-in outputs", &entry.outputs.built_ins);
    if let Some(block) = &entry.push_constants {
        let end = or_dash(block.size.map(|size| size + u64::from(block.offset)));
        page.line(2, &[format!("push constants: `{}`, bytes {}..{end}", block.name, block.offset)]);
    }
    if !entry.accesses_are_complete {
        page.line(2, &["some accesses are missing: too many resources meet in one value"]);
    }
    let head = ["SET", "BINDING", "NAME", "DESCRIPTOR", "COUNT", "TYPE", "ACCESS"];
    page.table(head, entry.resources.iter().map(resource));
    let uses =
        entry.resources.iter().flat_map(|used| used.image_uses.iter().map(move |u| (used, u)));
    page.table(["IMAGE", "USE", "SAMPLER"], uses.map(|(used, usage)| image_use(used, usage)));
    for (head, interface) in [("INPUT", &entry.inputs), ("OUTPUT", &entry.outputs)] {
        page.table([head, "COMPONENT", "NAME", "TYPE"], variables(interface));
    }
}

fn resource(used: &UsedResource) -> [String; 7] {
    let resource = &used.resource;
    let count = match resource.declared {
        Declared::One => "1".into(),
        Declared::Array(length) => length.to_string(),
        Declared::Unsized => "unsized".into(),
    };
    [
        resource.set.to_string(),
        resource.binding.to_string(),
        resource.name.clone(),
        word(resource.kind),
        count,
        used.ty.name.clone(),
        joined(used.access.iter().map(word)),
    ]
}

fn image_use(used: &UsedResource, &SampledUse { usage, sampler }: &SampledUse) -> [String; 3] {
    let parts = [
        Some(word(usage.operation)),
        usage.depth_compare.then(|| "depth compare".into()),
        usage.projection.then(|| "projection".into()),
        usage.offset.then(|| "offset".into()),
        usage.lod.map(|lod| word(lod) + " LOD"),
    ];
    let sampler = sampler.map(|at| format!("set {}, binding {}", at.set, at.binding));
    [used.resource.name.clone(), joined(parts.into_iter().flatten()), or_dash(sampler)]
}

fn variables(interface: &Interface) -> impl Iterator<Item = [String; 4]> {
    interface.variables.iter().map(|variable| {
        let (location, component) = (variable.location.to_string(), variable.component.to_string());
        [location, component, variable.name.clone(), variable.ty.name.clone()]
    })
}

fn structure(page: &mut Page, layout: &StructLayout) {
    let Some(size) = layout.size else { return };
    page.0.push('\n');
    page.line(0, &[format!("struct `{}`, {size} bytes", layout.name)]);
    page.line(2, &["OFFSET", "SIZE", "STRIDE", "NAME", "TYPE", "DECORATIONS"]);
    for member in &layout.members {
        let decorations = joined(member.decorations.iter().filter(|d| d.name != "Offset"));
        let numbers = [or_dash(member.offset), or_dash(member.size), or_dash(member.array_stride)];
        let words = [
            member.name.clone(),
            member.ty.name.clone(),
            or_dash(Some(decorations).filter(|d| !d.is_empty())),
        ];
        page.line(2, &[numbers, words].concat());
    }
}
