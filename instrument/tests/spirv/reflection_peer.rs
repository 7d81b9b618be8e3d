//! Reflection against spirq, which shares no code with vksan.

use std::collections::BTreeSet;

use spirq::ReflectConfig;
use spirq::ty::{DescriptorType, Type};
use spirq::var::Variable;
use vksan_instrument::analysis::{
    Declared, EntryPointReflection, Reflection, Specialization, TypeName,
};
use vksan_instrument::module::Version;

use crate::corpus;

/// spirq knows no cooperative matrices, untyped pointers or raw chains, and cannot fold a vector.
const UNREAD: [&str; 4] = ["matrices", "untyped-pointers", "raw-chains", "reduce"];
/// spirq does not follow texel pointers, selects or arguments. For these sources, what vksan finds
/// must lie between what spirq finds used and what it finds declared.
const USES_MISSED: [&str; 4] = ["images", "particles", "handles", "variable-pointers"];

/// The offsets and array strides of a type's members, and of theirs.
fn our_layout(reflection: &Reflection, ty: &TypeName) -> String {
    let id = ty.structure.filter(|_| !ty.name.contains('*'));
    let Some(structure) = reflection.structs.iter().find(|s| Some(s.id) == id) else {
        return String::new();
    };
    let members = structure.members.iter().map(|member| {
        format!(
            "{:?} {:?} {}",
            member.offset,
            member.array_stride,
            our_layout(reflection, &member.ty)
        )
    });
    format!("{:?}", members.collect::<Vec<_>>())
}

fn their_layout(ty: &Type) -> String {
    let structure = match ty {
        Type::Array(array) => return their_layout(&array.element_ty),
        Type::Struct(structure) => structure,
        _ => return String::new(),
    };
    let members = structure.members.iter().map(|member| {
        let stride = member.ty.as_array().and_then(|array| array.stride);
        format!("{:?} {stride:?} {}", member.offset, their_layout(&member.ty))
    });
    format!("{:?}", members.collect::<Vec<_>>())
}

fn our_facts(reflection: &Reflection, entry: &EntryPointReflection) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for used in &entry.resources {
        let resource = &used.resource;
        let count = match resource.declared {
            Declared::One => 1,
            Declared::Array(length) => length,
            Declared::Unsized => 0,
        };
        let (set, binding, layout) =
            (resource.set, resource.binding, our_layout(reflection, &used.ty));
        facts.insert(format!("{set}.{binding} {count} {:?} {layout}", resource.kind));
    }
    let push_constants = entry.push_constants.iter();
    facts.extend(push_constants.map(|block| format!("push {}", our_layout(reflection, &block.ty))));
    for (side, interface) in [("in", &entry.inputs), ("out", &entry.outputs)] {
        // spirq gives a block as one variable.
        let is_later_member = |name: &str| name.starts_with("surface.") && name != "surface.normal";
        let variables = interface.variables.iter().filter(|v| !is_later_member(&v.name));
        facts.extend(variables.map(|v| format!("{side} {}.{}", v.location, v.component)));
    }
    let constants = reflection.specialization_constants.iter().filter_map(|c| c.constant_id);
    facts.extend(constants.map(|id| format!("constant {id}")));
    facts
}

fn their_fact(variable: &Variable) -> String {
    match variable {
        Variable::Input { location, .. } => format!("in {}.{}", location.loc(), location.comp()),
        Variable::Output { location, .. } => format!("out {}.{}", location.loc(), location.comp()),
        Variable::PushConstant { ty, .. } => format!("push {}", their_layout(ty)),
        Variable::SpecConstant { spec_id, .. } => format!("constant {spec_id}"),
        Variable::Descriptor { desc_bind, desc_ty, ty, nbind, .. } => {
            let kind = match desc_ty {
                DescriptorType::AccelStruct() => "AccelerationStructure".into(),
                other => format!("{other:?}"),
            };
            let (set, binding) = desc_bind.into_inner();
            format!(
                "{set}.{binding} {nbind} {} {}",
                kind.split('(').next().unwrap(),
                their_layout(ty)
            )
        }
    }
}

/// The facts of each entry point called `name`: of the variables it uses, or of all that are declared.
fn their_facts(words: &[u32], name: &str, all: bool) -> Vec<BTreeSet<String>> {
    let entries = ReflectConfig::new().spv(words).ref_all_rscs(all).reflect().unwrap();
    let namesakes = entries.iter().filter(|entry| entry.name == name);
    namesakes.map(|entry| entry.vars.iter().map(their_fact).collect()).collect()
}

#[test]
fn bindings_layouts_and_locations_agree() {
    corpus::assert_all(|specimen| {
        let is_in = |sources: &[&str]| sources.iter().any(|name| specimen.name.starts_with(name));
        let mut module = specimen.module();
        // spirq takes an array of `BufferBlock`s for uniform buffers.
        if is_in(&UNREAD) || (is_in(&["bindless"]) && module.globals.version() < Version(1, 3)) {
            return Ok(());
        }
        let reflection = Reflection::new(&module, &Specialization::new());
        module.strip_non_semantic();
        let words = module.write();
        reflection.entry_points.iter().try_for_each(|entry| {
            let ours = our_facts(&reflection, entry);
            let used = their_facts(&words, &entry.name, false);
            let declared = &their_facts(&words, &entry.name, true)[0];
            let is_between = ours.is_subset(declared) && used.iter().any(|u| u.is_subset(&ours));
            match used.contains(&ours) || (is_in(&USES_MISSED) && is_between) {
                true => Ok(()),
                false => Err(format!("{ours:#?} against {used:#?}")),
            }
        })
    });
}
