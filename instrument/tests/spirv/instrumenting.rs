//! Instrumented modules are valid, keep their locations, and obey the options.

use vksan_instrument::analysis::{EntryPoint, Reflection, Specialization, Stage};
use vksan_instrument::module::{Block, Function, Module};
use vksan_instrument::source::{Location, SourceMap};
use vksan_instrument::spirv::{Op, StorageClass};
use vksan_instrument::{
    CheckSet, Error, Instrumented, Judged, Notice, NumberTypes, Options, instrument,
};

use crate::{corpus, tools};

fn instrumented(words: &[u32], options: &Options) -> Instrumented {
    instrument(words, options, &mut drop).unwrap()
}

/// What gives a module its leanest form.
pub fn everything_judged() -> Judged {
    let bindings = (0..4).flat_map(|set| (0..32).map(move |binding| (set, binding)));
    Judged { bindings: bindings.collect(), vertex_fetches: true }
}

pub fn check_valid(words: &[u32], options: &Options) -> Result<(), String> {
    let result = instrument(words, options, &mut drop).map_err(|error| error.to_string())?;
    result.code.map_or(Ok(()), |code| tools::validate(&code))
}

#[test]
fn every_module_is_checked_in_full_and_stays_valid() {
    corpus::assert_all(|specimen| {
        let mut notices = Vec::new();
        let result = instrument(&specimen.words, &Options::default(), &mut |n| notices.push(n));
        if !notices.is_empty() {
            return Err(format!("{notices:?}"));
        }
        tools::validate(&result.unwrap().code.ok_or("nothing was instrumented")?)
    });
}

#[test]
fn modules_with_every_check_are_valid() {
    for judged in [Judged::default(), everything_judged()] {
        let options = Options {
            checks: CheckSet::ALL,
            is_alone_in_stage: true,
            judged,
            ..Options::default()
        };
        corpus::assert_all(|specimen| check_valid(&specimen.words, &options));
    }
}

#[test]
fn a_pointer_to_bytes_needs_arithmetic_on_those_or_on_longs() {
    let source = "#version 460
        #extension GL_EXT_buffer_reference : require
        #extension GL_EXT_shader_8bit_storage : require
        layout(buffer_reference) buffer Bytes { uint8_t v[]; };
        layout(push_constant) uniform Push { Bytes bytes; uint i; };
        void main() { bytes.v[i] = uint8_t(i); }";
    let (words, none) = (tools::compute_shader(source, &[]), NumberTypes::default());
    let with = |number_types| check_valid(&words, &Options { number_types, ..Options::default() });
    assert_eq!(with(NumberTypes { int8: true, ..none }), Ok(()));
    assert_eq!(with(NumberTypes { int64: true, ..none }), Ok(()));
    assert_eq!(with(none), Err(Error::NarrowPointers.to_string()));
}

#[test]
fn a_conversion_with_a_rounding_mode_is_only_stored() {
    let words = tools::assemble(
        "1.3",
        r#"OpCapability Shader OpCapability StorageBuffer16BitAccess OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0 OpDecorate %Data Block
        OpMemberDecorate %Data 0 Offset 0 OpMemberDecorate %Data 1 Offset 8
        OpDecorate %rounded FPRoundingMode RTZ
        %void = OpTypeVoid %action = OpTypeFunction %void %uint = OpTypeInt 32 0
        %zero = OpConstant %uint 0 %one = OpConstant %uint 1
        %float = OpTypeFloat 32 %floats = OpTypeVector %float 2
        %half = OpTypeFloat 16 %halves = OpTypeVector %half 2 %Data = OpTypeStruct %floats %halves
        %to_Data = OpTypePointer StorageBuffer %Data %to_floats = OpTypePointer StorageBuffer %floats
        %to_halves = OpTypePointer StorageBuffer %halves %data = OpVariable %to_Data StorageBuffer
        %main = OpFunction %void None %action %entry = OpLabel
        %source = OpAccessChain %to_floats %data %zero %wide = OpLoad %floats %source
        %rounded = OpFConvert %halves %wide
        %target = OpAccessChain %to_halves %data %one OpStore %target %rounded
        OpReturn OpFunctionEnd"#,
    );
    tools::validate(&words).unwrap();
    for checks in [CheckSet::default(), CheckSet::ALL] {
        assert_eq!(check_valid(&words, &Options { checks, ..Options::default() }), Ok(()));
    }
}

/// SPIR-V allows no return in the step of a loop.
#[test]
fn an_endless_loop_in_the_step_of_another_stays_valid() {
    let words = tools::assemble(
        "1.3",
        r#"OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
        %void = OpTypeVoid %action = OpTypeFunction %void %bool = OpTypeBool %yes = OpConstantTrue %bool
        %main = OpFunction %void None %action %entry = OpLabel OpBranch %outer
        %outer = OpLabel OpLoopMerge %end %step None OpBranchConditional %yes %step %end
        %step = OpLabel OpBranch %inner
        %inner = OpLabel OpLoopMerge %after %again None OpBranch %again
        %again = OpLabel OpBranch %inner
        %after = OpLabel OpBranch %outer
        %end = OpLabel OpReturn OpFunctionEnd"#,
    );
    tools::validate(&words).unwrap();
    let options = Options { checks: CheckSet::ALL, ..Options::default() };
    tools::validate(&instrumented(&words, &options).code.unwrap()).unwrap();
}

#[test]
fn modules_that_only_report_are_valid() {
    let options = Options { safe_mode: false, verbose_prints: true, ..Options::default() };
    corpus::assert_all(|specimen| check_valid(&specimen.words, &options));
}

#[test]
fn each_entry_point_is_valid_as_the_layer_asks_for_it() {
    corpus::assert_all(|specimen| {
        for entry in EntryPoint::all(&specimen.module().globals) {
            for (safe_mode, is_lean) in [(true, true), (true, false), (false, true)] {
                let options = Options {
                    is_alone_in_stage: true,
                    judged: if is_lean { everything_judged() } else { Judged::default() },
                    entry_point: Some((entry.stage, entry.name.clone())),
                    specialization: Some(Specialization::new()),
                    push_constant_offset: Some(124),
                    allow_early_fragment_tests: true,
                    strip_non_semantic: !safe_mode,
                    safe_mode,
                    ..Options::default()
                };
                check_valid(&specimen.words, &options)?;
            }
        }
        Ok(())
    });
}

/// The locations that a function's code passes through, from top to bottom.
fn course(module: &Module, map: &SourceMap, function: &Function) -> Vec<Option<Location>> {
    // What may stand before a block's first line: phis, the reads of private variables that go with
    // a phi or a parameter, and the merge and the branch of a loop header that was split.
    let is_private = |id| {
        let variable = module.globals.get(id);
        variable.is_some_and(|variable| variable.word(0) == StorageClass::Private as u32)
    };
    let is_header = |block: &&Block| block.merge().is_some_and(|merge| merge.op == Op::LoopMerge);
    let headers: Vec<_> =
        function.blocks.iter().filter(is_header).flat_map(|b| b.body.last()).collect();
    let code = function.instructions().filter(|instruction| match instruction.op {
        Op::Phi | Op::LoopMerge => false,
        Op::Branch => !headers.iter().any(|last| std::ptr::eq(*last, *instruction)),
        Op::Load => !is_private(instruction.id_at(0)),
        _ => !module.globals.is_debug(instruction),
    });
    let mut course: Vec<_> = code.map(|instruction| map.locate(instruction.word_offset)).collect();
    course.dedup();
    course
}

/// Added code has the location of a neighbour if, and only if, the course stays the same.
#[test]
fn original_and_added_instructions_have_the_original_locations() {
    corpus::assert_all(|specimen| {
        // A print is an extended instruction that becomes code, which would lengthen the course.
        let options = Options { checks: "-printf".parse().unwrap(), ..Options::default() };
        let after = Module::load(&instrumented(&specimen.words, &options).code.unwrap()).unwrap();
        let before = specimen.module();
        let (old_map, new_map) = (SourceMap::new(&before), SourceMap::new(&after));
        for (old, new) in before.functions.iter().zip(&after.functions) {
            let (old, new) = (course(&before, &old_map, old), course(&after, &new_map, new));
            if old != new {
                let lines = |course: &[Option<Location>]| -> Vec<_> {
                    course.iter().map(|at| at.as_ref().map_or(0, |at| at.line)).collect()
                };
                return Err(format!("lines {:?} became {:?}", lines(&old), lines(&new)));
            }
        }
        Ok(())
    });
}

#[test]
fn every_site_is_an_instruction_of_the_original() {
    corpus::assert_all(|specimen| {
        let (module, table) =
            (specimen.module(), instrumented(&specimen.words, &Options::default()).table);
        let lost =
            table.sites.iter().find(|site| module.instruction_at(site.word_offset).is_none());
        lost.map_or(Ok(()), |site| Err(format!("{site:?}")))
    });
}

fn skinning() -> Vec<u32> {
    tools::glslang(&corpus::path("glsl/skinning.vert"), &["-gVS"])
}

#[test]
fn a_module_with_nothing_to_check_is_left_alone() {
    let idle = tools::compute_shader("#version 450\nvoid main() {}", &["-g"]);
    assert_eq!(instrumented(&idle, &Options::default()).code, None);
    for options in [
        Options { checks: CheckSet::NONE, ..Options::default() },
        Options { max_sites: Some(0), ..Options::default() },
    ] {
        assert_eq!(instrumented(&skinning(), &options).code, None);
    }
}

#[test]
fn bisecting_gives_a_valid_module_at_every_step() {
    let words = corpus::assembly("control-flow.spvasm");
    let all = instrumented(&words, &Options::default()).table.accesses;
    assert!(all > 5);
    for count in 1..=all {
        let result =
            instrumented(&words, &Options { max_sites: Some(count), ..Options::default() });
        assert_eq!(result.table.accesses, count);
        tools::validate(&result.code.unwrap()).unwrap();
    }
}

#[test]
fn added_bindings_are_in_the_chosen_set() {
    let sets = |descriptor_set| {
        let options = Options { descriptor_set, ..Options::default() };
        let module = Module::load(&instrument(&skinning(), &options, &mut drop)?.code.unwrap())?;
        let entry = Reflection::new(&module, &Specialization::new()).entry_points.remove(0);
        let mut sets: Vec<_> = entry.resources.iter().map(|used| used.resource.set).collect();
        sets.dedup();
        Ok(sets)
    };
    assert_eq!(sets(3), Ok(vec![0, 3]));
    assert_eq!(sets(0), Err(Error::SetInUse(0)));
}

#[test]
fn a_missing_entry_point_is_an_error() {
    let options =
        Options { entry_point: Some((Stage::Fragment, "main".into())), ..Options::default() };
    let error = instrument(&skinning(), &options, &mut drop).unwrap_err();
    assert_eq!(error.to_string(), "the module has no fragment entry point `main`");
}

#[test]
fn the_result_depends_on_the_input_alone() {
    let (words, options) = (skinning(), Options::default());
    let [first, second] = [(); 2].map(|()| instrumented(&words, &options));
    assert_eq!((first.code, &first.table), (second.code, &second.table));
    let other = instrumented(&words, &Options { safe_mode: false, ..options });
    assert_ne!(other.table.shader_id, first.table.shader_id);
}

#[test]
fn passes_are_told_only_on_request() {
    for trace_passes in [false, true] {
        let mut told = false;
        let options = Options { trace_passes, ..Options::default() };
        instrument(&skinning(), &options, &mut |notice| told |= matches!(notice, Notice::Pass(_)))
            .unwrap();
        assert_eq!(told, trace_passes);
    }
}

#[test]
fn mesh_outputs_and_matrices_that_are_proved_right_cost_nothing() {
    let mesh = "#extension GL_EXT_mesh_shader : require
        layout(local_size_x = 32) in; layout(triangles, max_vertices = 64, max_primitives = 64) out;
        void main() {
            SetMeshOutputsEXT(34, 32);
            uint me = gl_LocalInvocationIndex;
            gl_MeshVerticesEXT[me].gl_Position = vec4(me);
            gl_PrimitiveTriangleIndicesEXT[me] = uvec3(me, me + 1, me + LAST);
        }";
    let matrix = "#extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        shared uint tile[68];
        void main() {
            coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> m;
            coopMatStore(m, tile, (gl_WorkGroupID.x & 1) * 2 * LAST, 8, gl_CooperativeMatrixLayoutRowMajor);
        }";
    for (stage, body) in [("mesh", mesh), ("comp", matrix)] {
        for (last, is_checked) in [("2", false), ("3", true)] {
            let source = format!("#version 460\n{}", body.replace("LAST", last));
            let words = tools::shader(stage, &source, &["--target-env", "vulkan1.3"]);
            assert_eq!(
                instrumented(&words, &Options::default()).code.is_some(),
                is_checked,
                "{source}"
            );
        }
    }
}

#[test]
fn mesh_counts_that_only_some_invocations_set_are_said_to_be_left_out() {
    for (statements, is_left_out) in [
        ("if (gl_LocalInvocationIndex == 0) SetMeshOutputsEXT(count, 1);", true),
        ("if (gl_LocalInvocationIndex == 0) SetMeshOutputsEXT(3, 1);", false),
        ("if (count > 0) SetMeshOutputsEXT(count, 1);", false),
        ("if (gl_LocalInvocationIndex == 0) flag = 1; SetMeshOutputsEXT(count, 1);", false),
    ] {
        let source = format!(
            "#version 460
            #extension GL_EXT_mesh_shader : require
            layout(local_size_x = 4) in;
            layout(points, max_vertices = 8, max_primitives = 4) out;
            layout(push_constant) uniform Push {{ uint count; }};
            shared uint flag;
            void main() {{
                {statements}
                gl_PrimitivePointIndicesEXT[0] = gl_LocalInvocationIndex;
            }}"
        );
        let words = tools::shader("mesh", &source, &["--target-env", "vulkan1.3"]);
        let table = instrumented(&words, &Options::default()).table;
        assert_eq!(!table.left_out.is_empty(), is_left_out, "{statements}");
    }
}
