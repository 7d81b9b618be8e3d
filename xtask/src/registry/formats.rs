//! Writes what the registry says of each format.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result};
use heck::ToUpperCamelCase;
use roxmltree::Node;

use super::rows::table;
use super::xml::{Registry, children};

fn text<'a>(node: Node<'a, 'a>, attribute: &str) -> &'a str {
    node.attribute(attribute).unwrap_or_default()
}

/// `layer/src/ffi/formats.rs` says what a row means.
pub fn write(registry: &Registry<'_>) -> Result<String> {
    let (mut rows, mut numerics) = (String::new(), BTreeSet::new());
    for (name, &format) in &registry.formats {
        let Some(number) = registry.constants.get(name) else { continue };
        let extent = format.attribute("blockExtent").unwrap_or("1,1,1").replace(',', " ");
        write!(rows, "{number} {} [{extent}] [", text(format, "blockSize"))?;
        for component in children(format, "component") {
            let numeric = text(component, "numericFormat").to_upper_camel_case();
            // The components of a compressed format have no size.
            let bits = text(component, "bits").parse().unwrap_or(0);
            write!(rows, "'{}' {bits} {numeric},", text(component, "name"))?;
            numerics.insert(numeric);
        }
        rows.push_str("] [");
        for plane in children(format, "plane") {
            let like = registry.formats.get(text(plane, "compatible")).context("unknown plane")?;
            let [width, height] = ["widthDivisor", "heightDivisor"].map(|own| text(plane, own));
            write!(rows, "{} {width} {height},", text(*like, "blockSize"))?;
        }
        let spirv = children(format, "spirvimageformat").next();
        let spirv = spirv.map_or("Unknown", |own| text(own, "name"));
        writeln!(rows, "] {spirv}; // {}", &name[10..])?;
    }
    let numerics = Vec::from_iter(numerics).join(", ");
    let mut text =
        format!("\n#[derive(Clone, Copy, PartialEq)]\npub enum Numeric {{ {numerics} }}\n");
    table(&mut text, "formats", &rows)?;
    Ok(text + "\npub(crate) use formats;\n")
}
