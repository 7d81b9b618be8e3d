//! Writes the methods that follow the pointers of a structure or a call that is known to be valid.

use std::fmt::Write;

use anyhow::Result;

use super::ash_names::Names;
use super::commands;
use super::xml::{Member, Registry};

const HEAD: &str = "
use std::ffi::{CStr, c_char};

use crate::ffi::commands::*;
use crate::ffi::valid::{Done, Valid, required, slice, text};
use crate::ffi::vk;
";

pub fn write(names: &Names<'_>) -> Result<String> {
    let (registry, mut text) = (names.registry, String::from(HEAD));
    let mut implement = |ty: String, methods: Vec<String>| match methods.is_empty() {
        true => Ok(()),
        false => writeln!(text, "\nimpl {ty} {{\n{}}}", methods.concat()),
    };
    for name in registry.defined("struct") {
        let Some(ty) = names.of(name) else { continue };
        let members = registry.members(name);
        // A provisional structure may have changed since ash's version.
        let is_alike = |items: &[String]| members.iter().all(|own| items.contains(&own.field()));
        if names.items_in_ash(name).is_none_or(is_alike) {
            let methods = members.iter().filter_map(|own| input(names, own, &members)).collect();
            implement(format!("Valid<{}>", ty.replace("'static", "'_")), methods)?;
        }
    }
    for (name, command) in &registry.commands {
        if commands::row(names, name, command).is_some() {
            let members = commands::members(command);
            let inputs = members.iter().filter_map(|own| input(names, own, &members)).collect();
            let outputs = members.iter().filter_map(|own| output(names, own, &members)).collect();
            implement(format!("Valid<{}>", &name[2..]), inputs)?;
            implement(format!("Done<{}>", &name[2..]), outputs)?;
        }
    }
    Ok(text)
}

fn has_pointers(registry: &Registry<'_>, ty: &str) -> bool {
    registry.attribute(ty, "category") == Some("struct")
        && registry.members(ty).iter().any(|own| own.depth > 0 || has_pointers(registry, own.ty))
}

/// The count of an array, from a `len` such as `count`, `pInfo->count` or `codeSize / 4`.
fn count(length: &str, siblings: &[Member<'_>]) -> Option<String> {
    let (length, divisor) = length.split_once(" / ").unwrap_or((length, "1"));
    let (name, inner) = length.split_once("->").map_or((length, None), |(a, b)| (a, Some(b)));
    let sibling = siblings.iter().find(|own| own.name == name)?;
    let value = match (sibling.depth, inner) {
        (0, _) => format!("self.{}", sibling.field()),
        (_, None) => format!("*self.{}", sibling.field()),
        (_, Some(inner)) => format!("(*self.{}).{}", sibling.field(), heck::AsSnakeCase(inner)),
    };
    let division = if divisor == "1" { String::new() } else { format!(" / {divisor}") };
    Some(format!("{value} as usize{division}"))
}

/// One that the registry does not vouch for is unsafe: Vulkan may ignore it, so it may be garbage.
fn method(member: &Member<'_>, result: &str, body: &str) -> String {
    let (field, is_doubtful) = (member.field(), member.node.has_attribute("noautovalidity"));
    let name = field.strip_prefix("p_").or(field.strip_prefix("pp_")).unwrap_or(&field);
    let prefix = if is_doubtful { "unsafe " } else { "" };
    format!("    #[inline] pub {prefix}fn {name}(&self) -> {result} {{ unsafe {{ {body} }} }}\n")
}

fn input(names: &Names<'_>, member: &Member<'_>, siblings: &[Member<'_>]) -> Option<String> {
    let (field, attribute) = (member.field(), |name| member.node.attribute(name));
    let is_wrapped = has_pointers(names.registry, member.ty);
    let element = match member.ty {
        "void" => "u8".into(),
        ty if is_wrapped => format!("Valid<{}>", names.of(ty)?),
        ty => names.of(ty)?,
    };
    if member.length.is_some() || attribute("stride").is_some() {
        return None;
    } else if member.depth == 0 {
        let body = format!("required((&raw const self.{field}).cast())");
        return is_wrapped.then(|| method(member, &format!("&{element}"), &body));
    }
    let length = attribute("altlen").or(attribute("len")).unwrap_or_default();
    let pointer = format!("self.{field}.cast()");
    let is_optional = attribute("optional").or(attribute("noautovalidity")).is_some();
    let (result, body) = match (member.depth, &length.split(',').collect::<Vec<_>>()[..]) {
        _ if !member.is_const => return None,
        (1, ["null-terminated"]) => ("&CStr".into(), format!("text({pointer})")),
        (1, [""]) if member.ty == "void" => return None,
        (1, [""]) if is_optional => {
            (format!("Option<&{element}>"), format!("self.{field}.cast::<{element}>().as_ref()"))
        }
        (1, [""]) => (format!("&{element}"), format!("required({pointer})")),
        (1, [length]) => {
            (format!("&[{element}]"), format!("slice({pointer}, {})", count(length, siblings)?))
        }
        (2, [length, "null-terminated"]) => (
            "&[Valid<*const c_char>]".into(),
            format!("slice({pointer}, {})", count(length, siblings)?),
        ),
        _ => return None,
    };
    Some(method(member, &result, &body))
}

/// The handles that a call has written.
fn output(names: &Names<'_>, member: &Member<'_>, siblings: &[Member<'_>]) -> Option<String> {
    let is_handle = names.registry.attribute(member.ty, "category") == Some("handle");
    let ty = names.of(member.ty).filter(|_| is_handle && member.depth == 1 && !member.is_const)?;
    let field = member.field();
    Some(match member.node.attribute("len") {
        None => method(member, &ty, &format!("*self.{field}")),
        Some(length) => {
            let body = format!("slice(self.{field}, {})", count(length, siblings)?);
            method(member, &format!("&[{ty}]"), &body)
        }
    })
}
