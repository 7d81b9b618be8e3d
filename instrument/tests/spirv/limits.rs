//! Valid modules that are far larger in one respect than any real one.

use vksan_instrument::analysis::{MAX_CANDIDATES, Reflection, Specialization};
use vksan_instrument::module::{Module, PORTABLE_ID_BOUND};
use vksan_instrument::spirv::Op;
use vksan_instrument::{Error, Options, instrument};

use crate::tools;

/// A module with `%data`, a buffer of `%Data`, and what the three parts add.
fn module(annotations: &str, declarations: &str, body: &str) -> Vec<u32> {
    let text = format!(
        r#"OpCapability Shader OpCapability VariablePointers OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %data OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0
        OpDecorate %Data Block OpMemberDecorate %Data 0 Offset 0 {annotations}
        %void = OpTypeVoid %action = OpTypeFunction %void %bool = OpTypeBool %uint = OpTypeInt 32 0
        %yes = OpConstantTrue %bool %zero = OpConstant %uint 0 %Data = OpTypeStruct %uint
        %to_Data = OpTypePointer StorageBuffer %Data %to_uint = OpTypePointer StorageBuffer %uint
        %data = OpVariable %to_Data StorageBuffer {declarations}
        %main = OpFunction %void None %action %entry = OpLabel
        %p0 = OpAccessChain %to_uint %data %zero {body} OpReturn OpFunctionEnd"#
    );
    tools::assemble("1.4", &text)
}

/// `text` for each number from 1 to `count`: `#` stands for it, and `@` for the one before.
fn repeated(count: usize, text: &str) -> String {
    let copy =
        |n: usize| text.replace('#', &n.to_string()).replace('@', &(n - 1).to_string()) + "\n";
    (1..=count).map(copy).collect()
}

fn outcome(words: &[u32]) -> Result<Vec<u32>, Error> {
    Ok(instrument(words, &Options::default(), &mut drop)?.code.unwrap())
}

#[test]
fn too_many_resources_in_one_value_are_refused() {
    for (others, fits) in [(MAX_CANDIDATES - 1, true), (MAX_CANDIDATES, false)] {
        let selects = "%q# = OpAccessChain %to_uint %b# %zero %p# = OpSelect %to_uint %yes %p@ %q#";
        let words = module(
            &repeated(others, "OpDecorate %b# Binding #"),
            &repeated(others, "%b# = OpVariable %to_Data StorageBuffer"),
            &format!("{} OpStore %p{others} %zero", repeated(others, selects)),
        );
        assert_eq!(outcome(&words).err(), (!fits).then_some(Error::TooManyCandidates));
        let reflection = Reflection::new(&Module::load(&words).unwrap(), &Specialization::new());
        assert_eq!(reflection.entry_points[0].accesses_are_complete, fits);
    }
}

#[test]
fn more_variables_than_an_entry_point_can_list_are_refused() {
    let body = repeated(14_000, "%p# = OpSelect %to_uint %yes %p@ %p0") + "OpStore %p1 %zero";
    assert_eq!(outcome(&module("", "", &body)), Err(Error::ResultTooLarge));
}

#[test]
fn a_bound_that_cannot_grow_leaves_the_unused_ids() {
    for last in [PORTABLE_ID_BOUND - 1, PORTABLE_ID_BOUND - 20] {
        let words = module("", "", &format!("%{last} = OpLoad %uint %p0 OpStore %p0 %{last}"));
        tools::validate(&words).unwrap();
        tools::validate(&outcome(&words).unwrap()).unwrap();
    }
}

#[test]
fn a_very_wide_struct_still_loads_as_zero() {
    let words = module(
        &format!(
            "OpDecorate %wide Binding 1 OpDecorate %Wide Block {}",
            repeated(5000, "OpMemberDecorate %Wide @ Offset @00").replace("Offset 000", "Offset 0")
        ),
        &format!(
            "%Wide = OpTypeStruct {} %to_Wide = OpTypePointer StorageBuffer %Wide
            %wide = OpVariable %to_Wide StorageBuffer",
            "%uint ".repeat(5000)
        ),
        "%whole = OpLoad %Wide %wide",
    );
    let module = Module::load(&outcome(&words).unwrap()).unwrap();
    let phi = module.functions[0].instructions().find(|i| i.op == Op::Phi).unwrap();
    assert_eq!(module.globals.op_of(phi.id_at(0)), Op::ConstantNull);
}
