//! An invocation that has faulted leaves its loops in the end, but not one that counts its turns,
//! however a compiler writes that.

use vksan_tests::*;

use crate::assembly::Assembly;
use crate::findings::*;
use crate::probe::*;

/// More than a loop may take after a fault.
const TURNS: u32 = 40_000;

/// The counter is a value, and the header tests it. In each loop `TEST` compares it with `%bound`.
const DXC: &str = "OpBranch %header
    %header = OpLabel %k = OpPhi %uint %zero %start %next %step
    %goes_on = TEST %bool %k %bound
    OpLoopMerge %end %step None OpBranchConditional %goes_on %step %end
    %step = OpLabel OpStore %target %k %next = OpIAdd %uint %k %one OpBranch %header";

/// The counter is a variable, the test is a `break` in a switch of one case, and the step comes before the continue target.
const SLANG: &str = "OpStore %counter %zero OpBranch %header
    %header = OpLabel OpLoopMerge %end %step None OpBranch %region
    %region = OpLabel OpSelectionMerge %after None OpSwitch %zero %test
    %test = OpLabel %k = OpLoad %uint %counter %goes_on = TEST %bool %k %bound
    OpSelectionMerge %work None OpBranchConditional %goes_on %work %leave
    %leave = OpLabel OpBranch %end
    %work = OpLabel OpStore %target %k OpBranch %after
    %after = OpLabel %old = OpLoad %uint %counter %next = OpIAdd %uint %old %one
    OpStore %counter %next OpBranch %step
    %step = OpLabel OpBranch %header";

/// The loop has a limit of its own too, a vector that counts down from 2^64.
const NAGA: &str = "OpStore %counter %zero OpStore %limit %far OpBranch %header
    %header = OpLabel OpLoopMerge %end %step None OpBranch %guard
    %guard = OpLabel %left = OpLoad %pair %limit
    %are_zero = OpIEqual %truths %none %left %is_over = OpAll %bool %are_zero
    OpSelectionMerge %count None OpBranchConditional %is_over %end %count
    %count = OpLabel %low = OpCompositeExtract %uint %left 1 %borrows = OpIEqual %bool %low %zero
    %borrow = OpSelect %uint %borrows %one %zero %less = OpCompositeConstruct %pair %borrow %one
    %rest = OpISub %pair %left %less OpStore %limit %rest OpBranch %test
    %test = OpLabel %k = OpLoad %uint %counter %goes_on = TEST %bool %k %bound
    OpSelectionMerge %work None OpBranchConditional %goes_on %work %leave
    %leave = OpLabel OpBranch %end
    %work = OpLabel OpStore %target %k OpBranch %step
    %step = OpLabel %old = OpLoad %uint %counter %next = OpIAdd %uint %old %one
    OpStore %counter %next OpBranch %header";

/// That limit steps in the continue target, one component at a time.
const TINT: &str = "OpBranch %first
    %first = OpLabel OpStore %limit %far OpStore %counter %zero OpBranch %header
    %header = OpLabel OpLoopMerge %end %step None OpBranch %guard
    %guard = OpLabel %left = OpLoad %pair %limit
    %are_zero = OpIEqual %truths %left %none %is_over = OpAll %bool %are_zero
    OpSelectionMerge %test None OpBranchConditional %is_over %over %test
    %over = OpLabel OpBranch %end
    %test = OpLabel %k = OpLoad %uint %counter %goes_on = TEST %bool %k %bound
    OpSelectionMerge %work None OpBranchConditional %goes_on %work %leave
    %leave = OpLabel OpBranch %end
    %work = OpLabel OpStore %target %k OpBranch %step
    %step = OpLabel %to_low = OpAccessChain %to_local %limit %zero %low = OpLoad %uint %to_low
    %lower = OpISub %uint %low %one OpStore %to_low %lower
    %borrows = OpIEqual %bool %lower %most %borrow = OpSelect %uint %borrows %one %zero
    %to_high = OpAccessChain %to_local %limit %one %high = OpLoad %uint %to_high
    %higher = OpISub %uint %high %borrow OpStore %to_high %higher
    %old = OpLoad %uint %counter %next = OpIAdd %uint %old %one
    OpStore %counter %next OpBranch %header";

/// Loads `data.v[p.i]`, and then goes round as often as `data.v[0]` says, storing its counter.
fn shader(form: &str, test: &str) -> Shader {
    let function = format!(
        "%spin = OpFunction %void None %procedure %start = OpLabel
        %counter = OpVariable %to_local Function %limit = OpVariable %to_pair Function
        %to_bound = OpAccessChain %to_word %data %zero %zero %hundred = OpLoad %uint %to_bound
        %bound = OpIMul %uint %hundred %factor %target = OpAccessChain %to_word %result %zero %zero
        {} %end = OpLabel OpReturn OpFunctionEnd",
        form.replace("TEST", test)
    );
    Assembly {
        globals: "%pair = OpTypeVector %uint 2 %truths = OpTypeVector %bool 2
            %to_local = OpTypePointer Function %uint %to_pair = OpTypePointer Function %pair
            %factor = OpConstant %uint 400 %most = OpConstant %uint 4294967295
            %far = OpConstantComposite %pair %most %most %none = OpConstantNull %pair",
        body: "%at = OpAccessChain %to_word %data %zero %index %word = OpLoad %uint %at
            OpStore %out %word %nothing = OpFunctionCall %void %spin",
        functions: function.leak(),
        ..Assembly::PLAIN
    }
    .shader()
}

#[test]
fn as_dxc_slang_naga_and_tint_write_them() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for (name, form) in [("DXC", DXC), ("Slang", SLANG), ("naga", NAGA), ("Tint", TINT)] {
        for test in ["OpULessThan", "OpSLessThan"] {
            println!("{name} {test}");
            let finding = DISPATCH.overrun().omits("a loop was left");
            assert_eq!(probe.run(&probe.pipeline(&shader(form, test)), 4, &[finding]), [TURNS - 1]);
        }
        // This one could miss its bound.
        let pipeline = probe.pipeline(&shader(form, "OpINotEqual"));
        assert_eq!(probe.run(&pipeline, 3, &[]), [TURNS - 1]);
        assert!(
            probe.run(&pipeline, 4, &[DISPATCH.overrun().says("a loop was left")])[0] < TURNS - 1
        );
    }
}

/// Runs `body`, whose loop counts its `turns`. Those are few, unless `data.v[p.i]` gives zero.
fn is_left_after_a_fault(body: &str) {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = format!(
        "uint last;
        void main() {{ uint turns = 0; {body} result.v[0] = turns; }}"
    );
    for pipeline in probe.kernels(&body) {
        assert!(probe.run(&pipeline, 3, &[])[0] < 1000);
        assert!(probe.run(&pipeline, 4, &[DISPATCH.overrun().says("a loop was left")])[0] < TURNS);
    }
}

#[test]
fn not_one_whose_step_a_branch_has_chosen() {
    is_left_after_a_fault(
        "float step = 1; if (data.v[p.i] != 0) { step = 100; data.v[0] = 100; }
        for (float t = 0; t < 50000; t += step) turns++;",
    );
}

#[test]
fn not_one_whose_counter_is_scaled_by_what_it_loaded() {
    is_left_after_a_fault(
        "uint stride = data.v[p.i] + 1; for (uint k = 0; k * stride < 50000; k++) turns++;",
    );
}

#[test]
fn not_one_whose_bound_has_wrapped_round_in_a_global() {
    is_left_after_a_fault(
        "last = (data.v[p.i] - 1) % 60000; for (uint k = 0; k < last; k++) turns++;",
    );
}
