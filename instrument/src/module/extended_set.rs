//! The extended instruction sets that vksan tells apart.

// The instructions of the sets of debug information that say where code comes from.
pub(crate) const DEBUG_SCOPE: u32 = 23;
pub(crate) const DEBUG_NO_SCOPE: u32 = 24;
pub(crate) const DEBUG_LINE: u32 = 103;
pub(crate) const DEBUG_NO_LINE: u32 = 104;

/// The extended instruction sets that vksan tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtendedSet {
    /// `NonSemantic.Shader.DebugInfo.100`, whose numbers are ids of constants.
    ShaderDebugInfo,
    /// `OpenCL.DebugInfo.100`, whose numbers are literals.
    OpenClDebugInfo,
    /// `DebugInfo`, the forerunner of both.
    DebugInfo,
    /// `NonSemantic.DebugPrintf`.
    DebugPrintf,
    /// Any other set that a driver may ignore.
    OtherNonSemantic,
    /// `GLSL.std.450`.
    Glsl,
    /// Any other set that computes something.
    Semantic,
}

impl ExtendedSet {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "OpenCL.DebugInfo.100" => Self::OpenClDebugInfo,
            "GLSL.std.450" => Self::Glsl,
            "DebugInfo" => Self::DebugInfo,
            "NonSemantic.DebugPrintf" => Self::DebugPrintf,
            _ if name.starts_with("NonSemantic.Shader.DebugInfo.") => Self::ShaderDebugInfo,
            _ if name.starts_with("NonSemantic.") => Self::OtherNonSemantic,
            _ => Self::Semantic,
        }
    }

    /// Whether its instructions compute something.
    pub fn is_semantic(self) -> bool {
        matches!(self, Self::Glsl | Self::Semantic)
    }

    /// Whether it is one of the three sets of debug information.
    pub fn is_debug_info(self) -> bool {
        matches!(self, Self::ShaderDebugInfo | Self::OpenClDebugInfo | Self::DebugInfo)
    }
}
