//! Folding of `OpSpecConstantOp`, against `spirv-opt` and against the specification.

use vksan_instrument::analysis::{Constants, Specialization};
use vksan_instrument::module::{Id, Module};
use vksan_instrument::spirv::Op;

use crate::tools;

const EDGES: [u32; 7] = [1, 2, 7, 31, 0x7fff_ffff, 0x8000_0001, 0xffff_fffd];

/// A module in which `%100`, `%101` and so on are `expressions`.
fn module(declarations: &str, expressions: &[String]) -> Vec<u32> {
    let numbered = (100..).zip(expressions);
    let lines: String = numbered.map(|(id, e)| format!("%{id} = OpSpecConstantOp {e}\n")).collect();
    let head = "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450";
    tools::assemble("1.4", &format!("{head} {declarations} {lines}"))
}

#[test]
fn integer_operations_fold_as_in_spirv_opt() {
    let mut declarations = String::from("%uint = OpTypeInt 32 0 %bool = OpTypeBool");
    declarations.extend(EDGES.map(|value| format!(" %c{value} = OpConstant %uint {value}")));
    // spirv-opt gets `SMod` wrong where nothing remains, so the next test has it.
    let arithmetic = "IAdd ISub IMul UDiv SDiv UMod SRem BitwiseOr BitwiseAnd BitwiseXor";
    let shifts = "ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic";
    let comparisons = "IEqual INotEqual ULessThan SLessThan UGreaterThan SGreaterThan \
        ULessThanEqual SLessThanEqual UGreaterThanEqual SGreaterThanEqual";
    let mut expressions = Vec::new();
    for (ty, ops, seconds) in [
        ("uint", arithmetic, &EDGES[..]),
        ("uint", shifts, &EDGES[..4]),
        ("bool", comparisons, &EDGES),
    ] {
        for (op, a) in ops.split_whitespace().flat_map(|op| EDGES.map(|a| (op, a))) {
            expressions.extend(seconds.iter().map(|b| format!("%{ty} {op} %c{a} %c{b}")));
        }
    }
    // Folding renames results, so a struct of them all keeps their order.
    let types: String = expressions.iter().map(|e| e[..6].to_owned()).collect();
    let ids: String = (100..).take(expressions.len()).map(|id| format!(" %{id}")).collect();
    let last = expressions.last_mut().unwrap();
    *last += &format!(" %All = OpTypeStruct {types} %all = OpSpecConstantComposite %All {ids}");

    let words = module(&declarations, &expressions);
    let folded = tools::optimize(&words, &["--fold-spec-const-op-composite"]);
    let [ours, theirs] = [words, folded].map(|words| Module::load(&words).unwrap());
    assert!(theirs.instructions().all(|instruction| instruction.op != Op::SpecConstantOp));
    let [ours, theirs] = [ours, theirs].map(|module| {
        let constants = Constants::new(&module.globals, None);
        let all = module.instructions().find(|i| i.operands.len() > 100 && i.ty.is_some()).unwrap();
        all.operands.iter().map(|&id| constants.unsigned(Id(id)).unwrap()).collect::<Vec<_>>()
    });
    for ((expression, ours), theirs) in expressions.iter().zip(ours).zip(theirs) {
        assert_eq!(ours, theirs, "{expression:.50}");
    }
}

#[test]
fn vectors_and_conversions_fold_and_undefined_results_do_not() {
    let declarations = "OpDecorate %x SpecId 0
        %int = OpTypeInt 32 1 %char = OpTypeInt 8 1 %bool = OpTypeBool %pair = OpTypeVector %int 2
        %zero = OpConstant %int 0 %many = OpConstant %int 32 %x = OpSpecConstant %int 3
        %xy = OpSpecConstantComposite %pair %x %many";
    let cases = [
        ("%char SConvert %x", Some(-56)),
        ("%int SConvert %100", Some(-56)),
        ("%int UConvert %100", Some(200)),
        ("%pair VectorShuffle %xy %xy 1 2", None),
        ("%pair ISub %103 %xy", None),
        ("%int CompositeExtract %104 0", Some(-168)),
        ("%pair CompositeInsert %zero %xy 1", None),
        ("%int CompositeExtract %106 1", Some(0)),
        ("%bool SLessThan %x %many", Some(0)),
        ("%int Select %108 %x %many", Some(32)),
        ("%int SNegate %x", Some(-200)),
        ("%int SDiv %x %zero", None),
        ("%int ShiftLeftLogical %x %many", None),
        ("%int IAdd %111 %x", None),
        ("%int SMod %110 %many", Some(24)),
        ("%int SMod %many %110", Some(-168)),
        ("%int SMod %x %110", Some(0)),
    ];
    let words = module(declarations, &cases.map(|(expression, _)| expression.to_owned()));
    let globals = Module::load(&words).unwrap().globals;
    let constants = Constants::new(&globals, Some(&Specialization::from([(0, 200)])));
    for (id, (expression, value)) in (100..).zip(cases) {
        assert_eq!(constants.signed(Id(id)), value, "{expression}");
    }
    assert_eq!(Constants::new(&globals, None).signed(Id(100)), None);
}
