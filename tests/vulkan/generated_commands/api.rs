//! `VK_EXT_device_generated_commands`, which is newer than ash.

use std::ffi::{CStr, c_void};
use std::ptr::{from_ref, null};

use vksan_tests::vk::{Handle, ShaderStageFlags as Stage};
use vksan_tests::*;

pub const DISPATCH_TOKEN: u32 = 9;
pub const INDEXED_TOKEN: u32 = 5;
pub const DRAW_TOKEN: u32 = 6;
pub const MESH_TOKEN: u32 = 1_000_328_000;
const PUSH_DATA_TOKEN: u32 = 1_000_135_000;
pub const TRACE_TOKEN: u32 = 1_000_386_004;

/// A structure of the extension, with its number in it. `T` is laid out as in C.
#[repr(C)]
struct Tagged<T>(u32, *const c_void, T);

fn tagged<T>(number: u32, members: T) -> Tagged<T> {
    Tagged(1_000_572_000 + number, null(), members)
}

fn has_heaps() -> bool {
    Model::current() == Model::Heaps
}

fn erased<T>(pointer: *const T) -> *const c_void {
    pointer.cast()
}

/// Calls a command with these arguments, each of which has exactly the type of its parameter.
macro_rules! call {
    ($gpu:expr, $name:expr => $result:ty, $($argument:expr => $ty:ty),+) => {
        raw!($gpu.command::<unsafe extern "system" fn($($ty),+) -> $result>($name)($($argument),+))
    };
}

fn create<T>(gpu: &Gpu, name: &CStr, info: &Tagged<T>) -> u64 {
    let mut handle = 0;
    let result = call!(gpu, name => vk::Result, gpu.handle() => vk::Device,
        erased(info) => *const c_void, 0 => usize, &mut handle => &mut u64);
    gpu.expect(&[]);
    result.result_with_success(handle).unwrap()
}

fn properties(gpu: &Gpu) -> [u32; 12] {
    let mut own = tagged(1, [0u32; 12]);
    let mut all =
        vk::PhysicalDeviceProperties2 { p_next: (&raw mut own).cast(), ..Default::default() };
    raw!(gpu.instance.get_physical_device_properties2(gpu.instance.physical_device, &mut all));
    own.2
}

/// `maxIndirectSequenceCount`.
pub fn most_sequences(gpu: &Gpu) -> u32 {
    properties(gpu)[2]
}

/// Whether an execution set may have graphics pipelines and shaders. If not, the test is skipped.
pub fn has_graphics_sets(gpu: &Gpu) -> bool {
    let has = properties(gpu)[8..10].iter().all(|&it| Stage::from_raw(it).contains(Stage::VERTEX));
    if !has {
        skip("execution sets for draws");
    }
    has
}

/// What generated commands run.
#[derive(Clone, Copy)]
pub enum Code<'a> {
    Pipeline(vk::Pipeline),
    Shaders(&'a [vk::ShaderEXT]),
    Set(&'a ExecutionSet<'a>),
}

pub struct ExecutionSet<'g> {
    gpu: &'g Gpu,
    pub handle: u64,
    has_shaders: bool,
}

impl<'g> ExecutionSet<'g> {
    const MOST: u32 = 256;

    fn new<T>(gpu: &'g Gpu, has_shaders: bool, members: &Tagged<T>) -> Self {
        #[repr(C)]
        struct Info(u32, *const c_void);
        let info = tagged(3, Info(has_shaders.into(), erased(members)));
        Self { gpu, handle: create(gpu, c"vkCreateIndirectExecutionSetEXT", &info), has_shaders }
    }

    pub fn of_pipelines(gpu: &'g Gpu, first: &Pipeline) -> Self {
        #[repr(C)]
        struct Info(vk::Pipeline, u32);
        Self::new(gpu, false, &tagged(10, Info(first.handle, Self::MOST)))
    }

    /// Each of `first` has the one set `layout`, and the kit's push constants.
    pub fn of_shaders(gpu: &'g Gpu, first: &[vk::ShaderEXT], layout: &SetLayout) -> Self {
        #[repr(C)]
        struct Sets(u32, *const vk::DescriptorSetLayout);
        #[repr(C)]
        struct Info(
            u32,
            *const vk::ShaderEXT,
            *const Tagged<Sets>,
            u32,
            u32,
            *const vk::PushConstantRange,
        );
        let sets = Vec::from_iter(first.iter().map(|_| tagged(12, Sets(1, &layout.handle))));
        let (count, sets) = (first.len() as u32, if has_heaps() { null() } else { sets.as_ptr() });
        let info = Info(
            count,
            first.as_ptr(),
            sets,
            Self::MOST,
            (!has_heaps()).into(),
            &Layout::PUSH_CONSTANTS,
        );
        Self::new(gpu, true, &tagged(11, info))
    }

    pub fn write(&self, index: u32, member: impl Handle) {
        #[repr(C)]
        struct Write(u32, u64);
        let (number, name) = match self.has_shaders {
            true => (9, c"vkUpdateIndirectExecutionSetShaderEXT"),
            false => (8, c"vkUpdateIndirectExecutionSetPipelineEXT"),
        };
        let write = tagged(number, Write(index, member.as_raw()));
        call!(self.gpu, name => (), self.gpu.handle() => vk::Device, self.handle => u64,
            1 => u32, erased(&write) => *const c_void);
    }
}

impl Drop for ExecutionSet<'_> {
    fn drop(&mut self) {
        call!(self.gpu, c"vkDestroyIndirectExecutionSetEXT" => (),
            self.gpu.handle() => vk::Device, self.handle => u64, 0 => usize);
    }
}

/// Where `p.i` comes from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Index {
    #[default]
    Pushed,
    /// A word of the sequence, after those that choose from an execution set.
    Token,
    SequenceNumber,
}

/// What a sequence holds.
#[derive(Clone, Copy, Default)]
pub struct Tokens<'a> {
    pub stages: Stage,
    pub index: Index,
    /// Whether four words before the action are pushed to the end of the push data.
    pub fills_push_data: bool,
    pub action: u32,
    pub is_preprocessed: bool,
    /// Takes the place of the pipeline layout.
    pub chained: Option<&'a vk::PipelineLayoutCreateInfo<'a>>,
}

/// A layout of commands, with what they run.
pub struct Generator<'a> {
    gpu: &'a Gpu,
    handle: u64,
    tokens: Tokens<'a>,
    code: Code<'a>,
}

/// `VkGeneratedCommandsInfoEXT`.
#[repr(C)]
struct Info(Stage, u64, u64, u64, u64, u64, u64, u32, u64, u32);

/// Sequences in a buffer.
pub struct Stream<'a> {
    generator: &'a Generator<'a>,
    pub input: Buffer,
    count: u32,
    /// The address of a count in memory, or zero.
    pub count_address: u64,
    scratch: (u64, u64),
}

const STRIDE_WORDS: usize = 32;

impl<'a> Generator<'a> {
    pub fn new(gpu: &'a Gpu, layout: Layout, code: Code<'a>, tokens: Tokens<'a>) -> Self {
        #[repr(C)]
        struct Token(u32, *const c_void, u32);
        #[repr(C)]
        struct Info(u32, Stage, u32, vk::PipelineLayout, u32, *const Tagged<Token>);
        let (mut list, mut offset, mut choice) = (vec![], 0, [0, tokens.stages.as_raw()]);
        if let Code::Set(set) = code {
            choice[0] = set.has_shaders.into();
            list.push(tagged(7, Token(0, erased(&choice), 0)));
            offset = if set.has_shaders { 4 * tokens.stages.as_raw().count_ones() } else { 4 };
        }
        let range = Layout::PUSH_CONSTANTS.size(4);
        if tokens.index != Index::Pushed {
            let ty = tokens.index as u32 + if has_heaps() { PUSH_DATA_TOKEN - 1 } else { 0 };
            list.push(tagged(7, Token(ty, erased(&range), offset)));
            offset += if tokens.index == Index::Token { 4 } else { 0 };
        }
        let end;
        if tokens.fills_push_data {
            end = range.offset(gpu.heap_api().properties.max_push_data_size as u32 - 16).size(16);
            list.push(tagged(7, Token(PUSH_DATA_TOKEN, erased(&end), offset)));
            offset += end.size;
        }
        list.push(tagged(7, Token(tokens.action, null(), offset)));
        let layout = if tokens.chained.is_some() || has_heaps() {
            Default::default()
        } else {
            layout.handle
        };
        let (flags, stride) = (tokens.is_preprocessed.into(), 4 * STRIDE_WORDS as u32);
        let mut info =
            tagged(6, Info(flags, tokens.stages, stride, layout, list.len() as u32, list.as_ptr()));
        info.1 = tokens.chained.map_or(null(), |chained| erased(from_ref(chained)));
        Self { gpu, handle: create(gpu, c"vkCreateIndirectCommandsLayoutEXT", &info), tokens, code }
    }

    /// Lends `consume` the execution set, and the chain that stands for it if there is none.
    fn with_code<R>(&self, consume: impl FnOnce(u64, *const c_void) -> R) -> R {
        #[repr(C)]
        struct Shaders(u32, *const vk::ShaderEXT);
        match self.code {
            Code::Set(set) => consume(set.handle, null()),
            Code::Pipeline(pipeline) => consume(0, erased(&tagged(13, pipeline))),
            Code::Shaders(all) => {
                consume(0, erased(&tagged(14, Shaders(all.len() as u32, all.as_ptr()))))
            }
        }
    }

    pub fn stream(&self, sequences: &[impl AsRef<[u32]>]) -> Stream<'_> {
        #[repr(C)]
        struct Question(u64, u64, u32, u32);
        let (gpu, count) = (self.gpu, sequences.len() as u32);
        let input = gpu.zeros(sequences.len() * STRIDE_WORDS);
        for (number, words) in sequences.iter().enumerate() {
            input.write(number * STRIDE_WORDS, words.as_ref());
        }
        let mut needs = vk::MemoryRequirements2::default();
        self.with_code(|set, next| {
            let mut question = tagged(2, Question(set, self.handle, count, 1));
            question.1 = next;
            call!(gpu, c"vkGetGeneratedCommandsMemoryRequirementsEXT" => (), gpu.handle() => vk::Device,
                erased(&question) => *const c_void, &mut needs => &mut vk::MemoryRequirements2);
        });

        let size = needs.memory_requirements.size.max(4);
        let usage = vk::BufferUsageFlags2KHR::from_raw(0x8000_0000)
            | vk::BufferUsageFlags2KHR::SHADER_DEVICE_ADDRESS;
        let mut usage = vk::BufferUsageFlags2CreateInfoKHR::default().usage(usage);
        let info = vk::BufferCreateInfo::default().size(size).push_next(&mut usage);
        let buffer = gpu.own(raw!(gpu.create_buffer(&info, None)));
        let mut own = raw!(gpu.get_buffer_memory_requirements(buffer));
        own.memory_type_bits &= needs.memory_requirements.memory_type_bits;
        raw!(gpu.bind_buffer_memory(buffer, gpu.allocate(own, Default::default()), 0)).unwrap();
        let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
        Stream {
            generator: self,
            input,
            count,
            count_address: 0,
            scratch: (raw!(gpu.get_buffer_device_address(&info)), size),
        }
    }
}

impl Drop for Generator<'_> {
    fn drop(&mut self) {
        call!(self.gpu, c"vkDestroyIndirectCommandsLayoutEXT" => (),
            self.gpu.handle() => vk::Device, self.handle => u64, 0 => usize);
    }
}

impl Stream<'_> {
    fn with_info(&self, consume: impl FnOnce(*const c_void)) {
        let Self { generator, input, count, count_address, scratch } = *self;
        let (stages, address) = (generator.tokens.stages, generator.gpu.address(&input));
        generator.with_code(|set, next| {
            let info = Info(
                stages,
                set,
                generator.handle,
                address,
                input.size,
                scratch.0,
                scratch.1,
                count,
                count_address,
                1,
            );
            let mut info = tagged(4, info);
            info.1 = next;
            consume(erased(&info));
        });
    }

    pub fn preprocess<'c, 'g>(&self, c: &'c Commands<'g>, state: &Commands) -> &'c Commands<'g> {
        self.with_info(|info| {
            call!(c.gpu, c"vkCmdPreprocessGeneratedCommandsEXT" => (), c.handle => vk::CommandBuffer,
                info => *const c_void, state.handle => vk::CommandBuffer);
        });
        c.barrier()
    }

    pub fn execute<'c, 'g>(&self, c: &'c Commands<'g>) -> &'c Commands<'g> {
        let is_preprocessed = self.generator.tokens.is_preprocessed.into();
        self.with_info(|info| {
            call!(c.gpu, c"vkCmdExecuteGeneratedCommandsEXT" => (), c.handle => vk::CommandBuffer,
                is_preprocessed => vk::Bool32, info => *const c_void);
        });
        c
    }
}
