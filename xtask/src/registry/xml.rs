//! Reads the types, constants and commands of `vk.xml`, without those of Vulkan SC.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use heck::ToSnakeCase;
use roxmltree::{Document, Node};

pub struct Registry<'a> {
    pub version: &'a str,
    pub types: BTreeMap<&'a str, Node<'a, 'a>>,
    pub constants: BTreeMap<&'a str, i64>,
    /// The type of each constant that is an enumerant.
    pub enumerant_types: BTreeMap<&'a str, &'a str>,
    pub commands: BTreeMap<&'a str, Command<'a>>,
    pub formats: BTreeMap<&'a str, Node<'a, 'a>>,
    /// The types that some version or extension has.
    offered: BTreeSet<&'a str>,
}

pub struct Command<'a> {
    pub aliases: Vec<&'a str>,
    pub result: &'a str,
    /// The first parameter, which is the object that it is called on, and the others.
    pub object: Option<Member<'a>>,
    pub parameters: Vec<Member<'a>>,
}

/// A member of a structure or a union, or a parameter of a command.
#[derive(Clone)]
pub struct Member<'a> {
    pub node: Node<'a, 'a>,
    pub name: &'a str,
    pub ty: &'a str,
    /// How many pointers lead to `ty`.
    pub depth: usize,
    /// The length of an array that is declared with brackets.
    pub length: Option<usize>,
    pub is_const: bool,
    pub is_bit_field: bool,
}

impl Command<'_> {
    pub fn is_recorded(&self) -> bool {
        self.object.as_ref().is_some_and(|object| object.ty == "VkCommandBuffer")
    }
}

impl Member<'_> {
    /// The name that ash gives it.
    pub fn field(&self) -> String {
        if self.name == "type" { "ty".into() } else { self.name.to_snake_case() }
    }
}

fn is_vulkan(node: &Node<'_, '_>) -> bool {
    let apis = node.attribute("api").or(node.attribute("supported"));
    apis.is_none_or(|apis| apis.split(',').any(|api| api == "vulkan"))
}

pub fn children<'a>(node: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(tag) && is_vulkan(child))
}

pub fn child_text<'a>(node: Node<'a, 'a>, tag: &'a str) -> Option<&'a str> {
    children(node, tag).next()?.text()
}

fn name_of<'a>(node: Node<'a, 'a>) -> Option<&'a str> {
    let declaration = children(node, "proto").next().unwrap_or(node);
    node.attribute("name").or_else(|| child_text(declaration, "name"))
}

/// The value of an enumerant, which an extension gives as an offset into a block of its own.
fn value_of(node: Node<'_, '_>) -> Option<i64> {
    let Some(offset) = node.attribute("offset") else {
        let bit = || Some(1 << node.attribute("bitpos")?.parse::<u32>().ok()?);
        let hexadecimal = |text: &str| i64::from_str_radix(text.strip_prefix("0x")?, 16).ok();
        let value = node.attribute("value");
        return value.map_or_else(bit, |text| hexadecimal(text).or(text.parse().ok()));
    };
    let sign = if node.has_attribute("dir") { -1 } else { 1 };
    let extension = node.attribute("extnumber").or(node.parent()?.parent()?.attribute("number"))?;
    let block = 1_000_000_000 + (extension.parse::<i64>().ok()? - 1) * 1000;
    Some(sign * (block + offset.parse::<i64>().ok()?))
}

impl<'a> Registry<'a> {
    pub fn read(document: &'a Document<'a>) -> Result<Self> {
        let root = document.root_element();
        let all = |group, tag| children(root, group).flat_map(move |own| children(own, tag));
        let requirements = || {
            let providers = children(root, "feature").chain(all("extensions", "extension"));
            providers.flat_map(|provider| children(provider, "require"))
        };
        let required = |tag| requirements().flat_map(move |own| children(own, tag));
        let types: BTreeMap<_, _> =
            all("types", "type").filter_map(|ty| Some((name_of(ty)?, ty))).collect();
        let enumerants = || all("enums", "enum").chain(required("enum"));
        let constants = enumerants().filter_map(|own| Some((name_of(own)?, value_of(own)?)));
        let enumerant_types = enumerants().filter_map(|own| {
            Some((name_of(own)?, own.attribute("extends").or(own.parent()?.attribute("name"))?))
        });
        let version = types.get("VK_HEADER_VERSION").and_then(|own| own.last_child()?.text());
        let version = version.context("there is no header version")?.trim();
        let mut registry = Self {
            version,
            types,
            constants: constants.collect(),
            enumerant_types: enumerant_types.collect(),
            commands: BTreeMap::new(),
            formats: all("formats", "format").filter_map(|f| Some((name_of(f)?, f))).collect(),
            offered: required("type").filter_map(name_of).collect(),
        };

        let offered: BTreeSet<_> = required("command").filter_map(name_of).collect();
        let commands = all("commands", "command").filter_map(|own| Some((name_of(own)?, own)));
        let commands: Vec<_> = commands.filter(|(name, _)| offered.contains(name)).collect();
        for &(name, node) in &commands {
            let Some(prototype) = children(node, "proto").next() else { continue };
            let aliases = commands.iter().filter(|(_, own)| own.attribute("alias") == Some(name));
            let command = Command {
                aliases: aliases.map(|&(alias, _)| alias).collect(),
                result: child_text(prototype, "type").context("a command has no result")?,
                object: children(node, "param").next().map(|own| registry.member(own)),
                parameters: children(node, "param").skip(1).map(|p| registry.member(p)).collect(),
            };
            registry.commands.insert(name, command);
        }
        Ok(registry)
    }

    pub fn attribute(&self, ty: &str, name: &str) -> Option<&'a str> {
        self.types.get(ty)?.attribute(name)
    }

    /// The types of a `category`, without aliases.
    pub fn defined(&self, category: &str) -> impl Iterator<Item = &'a str> {
        self.offered.iter().copied().filter(move |name| {
            self.attribute(name, "category") == Some(category) && self.unaliased(name) == *name
        })
    }

    pub fn unaliased(&self, ty: &'a str) -> &'a str {
        self.attribute(ty, "alias").map_or(ty, |other| self.unaliased(other))
    }

    /// The members of a structure or a union, or the parameters of a command.
    pub fn members(&self, name: &str) -> Vec<Member<'a>> {
        match self.commands.get(name) {
            Some(command) => command.parameters.clone(),
            None => children(self.types[name], "member").map(|own| self.member(own)).collect(),
        }
    }

    pub fn s_type(&self, ty: &str) -> Option<i64> {
        let tag = children(*self.types.get(ty)?, "member").next()?.attribute("values")?;
        self.constants.get(tag).copied()
    }

    fn member(&self, node: Node<'a, 'a>) -> Member<'a> {
        let parts = node.children().filter(|part| !part.has_tag_name("comment"));
        let text: String = parts.filter_map(|part| part.text()).collect();
        let lengths = text.split('[').skip(1).map(|length| {
            let length = length.trim().trim_end_matches(']');
            length.parse().unwrap_or_else(|_| self.constants[length] as usize)
        });
        let (length, is_parameter) = (lengths.reduce(|a, b| a * b), node.has_tag_name("param"));
        Member {
            node,
            name: child_text(node, "name").unwrap_or_default(),
            ty: self.unaliased(child_text(node, "type").unwrap_or_default()),
            // C passes an array as a pointer.
            depth: text.matches('*').count() + usize::from(is_parameter && length.is_some()),
            length,
            is_const: text.trim_start().starts_with("const"),
            is_bit_field: text.contains(':'),
        }
    }
}
