//! Files of SPIR-V, and the choices about a module that `instrument` and `reflect` share.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};
use vksan_instrument::analysis::{Reflection, Specialization, Stage};
use vksan_instrument::module::MAX_WORDS;
use vksan_instrument::spirv::MAGIC_NUMBER;

/// The words of a module in either byte order.
pub fn read(path: &Path) -> anyhow::Result<Vec<u32>> {
    // One word past the limit is enough for the loader to refuse it.
    let limit = 4 * (MAX_WORDS as u64 + 1);
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    let word = match bytes.first_chunk() {
        Some(&first) if u32::from_le_bytes(first) == MAGIC_NUMBER => u32::from_le_bytes,
        Some(&first) if u32::from_be_bytes(first) == MAGIC_NUMBER => u32::from_be_bytes,
        _ => bail!("{}", what_else(&bytes[..bytes.len().min(1 << 16)])),
    };
    match bytes.as_chunks() {
        (words, []) => Ok(words.iter().copied().map(word).collect()),
        _ => bail!("the module is cut short: {} bytes are no whole number of words", bytes.len()),
    }
}

/// What a file that lacks the magic number seems to be.
fn what_else(start: &[u8]) -> &'static str {
    let (text, ..) = encoding_rs::UTF_8.decode(start);
    match () {
        _ if start.is_empty() => "the file is empty",
        _ if text.contains('\0') => "this is not SPIR-V: it does not begin with the magic number",
        _ if text.contains("OpCapability") => {
            "this is SPIR-V assembly text; make a binary of it with `spirv-as`"
        }
        _ if text.contains("#version") => {
            "this is GLSL source, not SPIR-V; compile it with `glslang -V -g`"
        }
        _ => "this is text, not SPIR-V; if it is a shader's source, compile it first",
    }
}

/// Which part of a module is meant.
#[derive(clap::Args)]
pub struct Choice {
    /// Only the entry point of this name
    #[arg(long, value_name = "NAME")]
    entry_point: Option<String>,
    /// Only the entry point of this stage, such as `fragment` or `closest-hit`
    #[arg(long)]
    stage: Option<String>,
    /// Set a specialisation constant to an integer, `true` or `false`; a float takes its bits
    #[arg(long = "constant", value_name = "ID=VALUE", value_parser = parse_constant)]
    constants: Vec<(u32, u64)>,
}

impl Choice {
    pub fn specialization(&self) -> Option<Specialization> {
        (!self.constants.is_empty()).then(|| self.constants.iter().copied().collect())
    }

    /// A note for each `--constant` that the module lacks. As in Vulkan, that is no error.
    pub fn unknown_constants(&self, module: &Reflection) -> Vec<String> {
        let known = |id| module.specialization_constants.iter().any(|c| c.constant_id == Some(id));
        let unknown = self.constants.iter().filter(|&&(id, _)| !known(id));
        unknown.map(|(id, _)| format!("no specialisation constant has the id {id}")).collect()
    }

    pub fn is_of_all_entry_points(&self) -> bool {
        self.entry_point.is_none() && self.stage.is_none()
    }

    /// The chosen ones of a module's entry points.
    pub fn among<T>(
        &self,
        mut entries: Vec<T>,
        key: impl Fn(&T) -> (Stage, &str),
    ) -> anyhow::Result<Vec<T>> {
        let spelt = |stage: &str| stage.to_lowercase().replace(' ', "-");
        let described = |(stage, name): (Stage, &str)| format!("{name} ({})", spelt(stage.name()));
        let all: Vec<_> = entries.iter().map(&key).map(described).collect();
        entries.retain(|entry| {
            let (stage, name) = key(entry);
            self.entry_point.as_ref().is_none_or(|wanted| wanted == name)
                && self.stage.as_ref().is_none_or(|wanted| spelt(wanted) == spelt(stage.name()))
        });
        if entries.is_empty() && !self.is_of_all_entry_points() {
            bail!("no such entry point; the module has: {}", all.join(", "));
        }
        Ok(entries)
    }
}

fn parse_constant(text: &str) -> anyhow::Result<(u32, u64)> {
    let (id, value) = text.split_once('=').context("expected ID=VALUE, such as 0=64")?;
    let bits = match value.to_lowercase().as_str() {
        "true" => Ok(1),
        "false" => Ok(0),
        value if value.starts_with('-') => value.parse().map(i64::cast_unsigned),
        value => value.strip_prefix("0x").map_or(value.parse(), |hex| u64::from_str_radix(hex, 16)),
    };
    let bits = bits.ok().context("the value must be an integer, `true` or `false`")?;
    Ok((id.parse().ok().context("the id must be the number after `constant_id`")?, bits))
}
