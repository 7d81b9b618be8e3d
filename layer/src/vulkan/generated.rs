//! What the layer needs of `VK_EXT_device_generated_commands`, which is newer than ash's headers.

use std::ffi::c_void;

use ash::vk;

pub const EXECUTION_SET: vk::ObjectType = vk::ObjectType::from_raw(1_000_572_001);
pub const EXPLICIT_PREPROCESS: u32 = 1;
pub const SET_OF_PIPELINES: i32 = 0;
pub const TOKEN_INDEX_BUFFER: i32 = 3;
pub const TOKEN_VERTEX_BUFFER: i32 = 4;
pub const TOKEN_PUSH_DATA: i32 = 1_000_135_000;
pub const TOKEN_SEQUENCE_DATA: i32 = 1_000_135_001;
pub const TOKEN_DRAW_INDEXED: i32 = 5;
pub const TOKEN_DRAW: i32 = 6;
pub const TOKEN_MESH_TASKS: i32 = 1_000_328_000;
pub const TOKEN_MESH_TASKS_NV: i32 = 1_000_202_002;
pub const TOKEN_DISPATCH: i32 = 9;
pub const TOKEN_TRACE_RAYS: i32 = 1_000_386_004;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Header {
    s_type: vk::StructureType,
    pub p_next: *const c_void,
}

/// The members after the header are laid out as in C, since the header ends with a pointer.
macro_rules! structures {
    ($($(#[doc = $doc:literal])+ $name:ident { $($visibility:vis $member:ident: $ty:ty),+ })+) => {
        $($(#[doc = $doc])+
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name {
            pub header: Header,
            $($visibility $member: $ty),+
        })+
    };
}

structures! {
    /// `VkGeneratedCommandsInfoEXT`.
    CommandsInfo {
        stages: vk::ShaderStageFlags, pub execution_set: u64, pub layout: u64, pub address: u64, pub size: u64,
        scratch: [u64; 2], pub sequences: u32, pub count_address: u64, draws: u32
    }
    /// `VkGeneratedCommandsMemoryRequirementsInfoEXT`.
    NeedsInfo { pub execution_set: u64, pub layout: u64, sequences: u32, draws: u32 }
    /// `VkGeneratedCommandsShaderInfoEXT`.
    ShadersInfo { pub count: u32, pub shaders: *const vk::ShaderEXT }
    /// `VkPhysicalDeviceDeviceGeneratedCommandsPropertiesEXT`.
    Properties { most_members: [u32; 2], pub most_sequences: u32, rest: [u32; 9] }
    /// `VkIndirectCommandsLayoutCreateInfoEXT`.
    LayoutInfo {
        pub flags: u32, stages: vk::ShaderStageFlags, pub stride: u32, pub pipeline_layout: vk::PipelineLayout,
        pub token_count: u32, pub tokens: *const Token
    }
    /// `VkIndirectCommandsLayoutTokenEXT`.
    Token { pub ty: i32, pub data: *const c_void, pub offset: u32 }
    /// `VkIndirectExecutionSetCreateInfoEXT`. The type says which of the next two `info` points to.
    SetInfo { pub ty: i32, pub info: *const c_void }
    /// `VkIndirectExecutionSetPipelineInfoEXT`.
    PipelineSetInfo { pub initial: vk::Pipeline, most: u32 }
    /// `VkIndirectExecutionSetShaderInfoEXT`.
    ShaderSetInfo {
        pub count: u32, pub initial: *const vk::ShaderEXT, pub layouts: *const ShaderLayoutInfo, most: u32,
        pub range_count: u32, pub ranges: *const vk::PushConstantRange
    }
    /// `VkIndirectExecutionSetShaderLayoutInfoEXT`.
    ShaderLayoutInfo { pub count: u32, pub sets: *const vk::DescriptorSetLayout }
    /// `VkWriteIndirectExecutionSetPipelineEXT`.
    PipelineWrite { pub index: u32, pub pipeline: vk::Pipeline }
    /// `VkWriteIndirectExecutionSetShaderEXT`.
    ShaderWrite { pub index: u32, pub shader: vk::ShaderEXT }
}

// SAFETY: the structure begins with this tag and a `pNext`.
unsafe impl vk::TaggedStructure for ShadersInfo {
    const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1_000_572_014);
}

impl Default for Properties {
    fn default() -> Self {
        let s_type = vk::StructureType::from_raw(1_000_572_001);
        let header = Header { s_type, p_next: std::ptr::null() };
        Self { header, most_members: [0; 2], most_sequences: 0, rest: [0; 9] }
    }
}

// SAFETY: Vulkan lets it extend that structure.
unsafe impl vk::ExtendsPhysicalDeviceProperties2 for Properties {}

pub type PfnCreate<Info> = unsafe extern "system" fn(
    vk::Device,
    *const Info,
    *const vk::AllocationCallbacks<'_>,
    *mut u64,
) -> vk::Result;
pub type PfnDestroy =
    unsafe extern "system" fn(vk::Device, u64, *const vk::AllocationCallbacks<'_>);
pub type PfnUpdate<Write> = unsafe extern "system" fn(vk::Device, u64, u32, *const Write);
pub type PfnGetNeeds =
    unsafe extern "system" fn(vk::Device, *const NeedsInfo, *mut vk::MemoryRequirements2<'_>);
pub type PfnPreprocess =
    unsafe extern "system" fn(vk::CommandBuffer, *const CommandsInfo, vk::CommandBuffer);
pub type PfnExecute = unsafe extern "system" fn(vk::CommandBuffer, vk::Bool32, *const CommandsInfo);
