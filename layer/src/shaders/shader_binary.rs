//! What `vkGetShaderBinaryDataEXT` gives under the layer.
//!
//! The driver's binary would hold instrumented code, which must not run without
//! the layer or with other settings. So the application gets its own SPIR-V in
//! a wrapper, which no driver takes and which the layer instruments anew.

use std::ffi::CString;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::shaders::saved_mappings::SavedMappings;

/// Where drivers keep the UUID that they compare first.
const MAGIC: &[u8; 16] = b"vksan-shader-v1\0";

/// All that a binary stands in for.
#[derive(Clone, Serialize, Deserialize)]
pub struct ShaderSource {
    pub words: Arc<[u32]>,
    pub entry_point: CString,
    /// The id, the offset and the size of each specialisation constant.
    pub constants: Vec<(u32, u32, usize)>,
    pub data: Vec<u8>,
    /// They follow the rest, and are left out if there are none.
    #[serde(skip)]
    pub mappings: SavedMappings,
}

impl ShaderSource {
    pub fn to_binary(&self) -> Vec<u8> {
        let binary = postcard::to_extend(self, MAGIC.to_vec()).expect("a vector has room");
        if self.mappings.is_empty() {
            return binary;
        }
        postcard::to_extend(&self.mappings, binary).expect("a vector has room")
    }

    /// `None` if the binary is a driver's, or is damaged.
    pub fn from_binary(bytes: &[u8]) -> Option<Self> {
        let (mut source, rest): (Self, _) =
            postcard::take_from_bytes(bytes.strip_prefix(MAGIC)?).ok()?;
        if !rest.is_empty() {
            source.mappings = postcard::from_bytes(rest).ok()?;
        }
        let is_inside = |&(_, offset, size): &(u32, u32, usize)| {
            size.saturating_add(offset as usize) <= source.data.len()
        };
        source.constants.iter().all(is_inside).then_some(source)
    }
}

/// Changes a driver's `shaderBinaryUUID`, so that applications keep the two kinds of binary apart.
pub fn distinguish(uuid: &mut [u8; 16]) {
    uuid.iter_mut().zip(MAGIC).for_each(|(byte, mask)| *byte ^= mask);
}
