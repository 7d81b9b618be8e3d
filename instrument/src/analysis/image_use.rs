//! How an instruction uses an image, which decides what descriptors fit it.

use rspirv::grammar::OperandKind;
use serde::Serialize;
use spirv::{ImageOperands, Op};

use crate::module::{Instruction, grammar};

/// What an instruction does with an image.
#[allow(missing_docs, reason = "named as the instructions")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ImageOperation {
    Sample,
    Gather,
    Fetch,
    Read,
    Write,
    Atomic,
    Query,
}

/// How an instruction chooses a mip level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lod {
    /// From derivatives between invocations.
    Implicit,
    /// The same, with a bias added.
    Bias,
    /// The shader gives the level.
    Explicit,
    /// The shader gives the derivatives.
    Gradient,
}

/// One way of using an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct ImageUse {
    /// What is done.
    pub operation: ImageOperation,
    /// Whether texels are compared with a reference depth.
    pub depth_compare: bool,
    /// Whether the coordinate is projective.
    pub projection: bool,
    /// Whether offsets are added to the coordinate.
    pub offset: bool,
    /// How the level is chosen, if one is.
    pub lod: Option<Lod>,
}

impl ImageUse {
    /// An atomic operation on a texel, which names the image only through its pointer.
    pub const ATOMIC: Self = Self {
        operation: ImageOperation::Atomic,
        depth_compare: false,
        projection: false,
        offset: false,
        lod: None,
    };

    /// The use that `instruction` makes of the image in its first operand.
    pub fn of(instruction: &Instruction) -> Option<Self> {
        use ImageOperation::{Fetch, Gather, Query, Read, Sample, Write};
        let (operation, depth_compare, projection) = match instruction.op {
            Op::ImageSampleImplicitLod
            | Op::ImageSampleExplicitLod
            | Op::ImageSparseSampleImplicitLod
            | Op::ImageSparseSampleExplicitLod
            | Op::ImageSampleFootprintNV => (Sample, false, false),
            Op::ImageSampleDrefImplicitLod
            | Op::ImageSampleDrefExplicitLod
            | Op::ImageSparseSampleDrefImplicitLod
            | Op::ImageSparseSampleDrefExplicitLod => (Sample, true, false),
            Op::ImageSampleProjImplicitLod | Op::ImageSampleProjExplicitLod => {
                (Sample, false, true)
            }
            Op::ImageSampleProjDrefImplicitLod | Op::ImageSampleProjDrefExplicitLod => {
                (Sample, true, true)
            }
            Op::ImageGather | Op::ImageSparseGather => (Gather, false, false),
            Op::ImageDrefGather | Op::ImageSparseDrefGather => (Gather, true, false),
            Op::ImageFetch | Op::ImageSparseFetch => (Fetch, false, false),
            Op::ImageRead | Op::ImageSparseRead => (Read, false, false),
            Op::ImageWrite => (Write, false, false),
            Op::ImageQuerySize
            | Op::ImageQuerySizeLod
            | Op::ImageQueryLod
            | Op::ImageQueryLevels
            | Op::ImageQuerySamples => (Query, false, false),
            _ => return None,
        };
        let operands = image_operands(instruction);
        let lod = match operands {
            _ if operands.contains(ImageOperands::LOD) => Some(Lod::Explicit),
            _ if operands.contains(ImageOperands::GRAD) => Some(Lod::Gradient),
            _ if operands.contains(ImageOperands::BIAS) => Some(Lod::Bias),
            _ => (operation == Sample).then_some(Lod::Implicit),
        };
        let offset = operands.intersects(
            ImageOperands::OFFSET
                | ImageOperands::OFFSETS
                | ImageOperands::CONST_OFFSET
                | ImageOperands::CONST_OFFSETS,
        );
        Some(Self { operation, depth_compare, projection, offset, lod })
    }
}

/// The optional operands that an image instruction has.
pub(crate) fn image_operands(instruction: &Instruction) -> ImageOperands {
    let mask = grammar::position_of(instruction.op, OperandKind::ImageOperands);
    ImageOperands::from_bits_retain(mask.map_or(0, |at| instruction.word(at)))
}
