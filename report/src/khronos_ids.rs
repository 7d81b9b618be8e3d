//! The ids that the Khronos layer gives to findings that have no VUID, so that its users' filters hold.

use crate::finding::{Finding, SETTINGS};

/// Our id, a part of our title, and their id.
const IDS: &[(&str, &str, &str)] = &[
    (SETTINGS, "", "VALIDATION-SETTINGS"),
    ("VKSAN-printf-format", "", "DEBUG-PRINTF-FORMATTING"),
    ("VKSAN-texel-buffer", "", "UNASSIGNED-Descriptor Texel Buffer texel out of bounds"),
    ("VKSAN-indirect", "maxDrawCount", "WARNING-GPU-AV-drawCount"),
    ("VKSAN-undefined-division", "zero", "SPIRV-Sanitizer-Divide-By-Zero"),
    ("VKSAN-undefined-domain", "power", "SPIRV-Sanitizer-Pow"),
    ("VKSAN-undefined-domain", "angle", "SPIRV-Sanitizer-Atan2"),
    ("VKSAN-undefined-domain", "NaN", "SPIRV-Sanitizer-Fminmax"),
    ("VKSAN-undefined-gather", "", "SPIRV-Sanitizer-Image-Gather"),
];

impl Finding {
    /// The Khronos layer's id for this finding, if it has another.
    pub(crate) fn khronos_id(&self) -> Option<&'static str> {
        let row = IDS.iter().find(|(id, part, _)| self.id == *id && self.title.contains(part));
        row.map(|&(.., theirs)| theirs)
    }
}
