//! The instructions that are newer than rspirv. Written by `cargo xtask grammar`.

use rspirv::grammar::{LogicalOperand, OperandKind as K, OperandQuantifier as Q};

/// The opcode, the name and the operands of each.
#[rustfmt::skip]
pub(super) const INSTRUCTIONS: &[(u32, &str, &[LogicalOperand])] = &[
    (4195, "OpBitcastExtractEXT", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
    (4545, "OpImageGatherQCOM", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::ImageOperands, quantifier: Q::ZeroOrOne },
    ]),
    (5121, "OpAbortKHR", &[
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
    (5147, "OpConstantDataKHR", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::LiteralInteger, quantifier: Q::ZeroOrMore },
    ]),
    (5148, "OpSpecConstantDataKHR", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::LiteralInteger, quantifier: Q::ZeroOrMore },
    ]),
    (5158, "OpPoisonKHR", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
    ]),
    (5159, "OpFreezeKHR", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
    (5363, "OpCooperativeMatrixGetCoordinateEXT", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
    (6258, "OpPredicatedLoadINTEL", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::MemoryAccess, quantifier: Q::ZeroOrOne },
    ]),
    (6259, "OpPredicatedStoreINTEL", &[
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::MemoryAccess, quantifier: Q::ZeroOrOne },
    ]),
    (6916, "OpFDot2MixAcc32VALVE", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
    (6917, "OpFDot2MixAcc16VALVE", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
    (6918, "OpFDot4MixAcc32VALVE", &[
        LogicalOperand { kind: K::IdResultType, quantifier: Q::One },
        LogicalOperand { kind: K::IdResult, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
        LogicalOperand { kind: K::IdRef, quantifier: Q::One },
    ]),
];
