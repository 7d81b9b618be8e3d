//! What all indirect commands share: an array of commands, perhaps a count, and a copy of both.

use smallvec::SmallVec;
use vksan_glsl_helpers::Kernel;
use vksan_glsl_helpers::indirect::{
    self, COMMANDS_COPY, COMMANDS_COUNT, COMMANDS_MOST, COMMANDS_READABLE, COMMANDS_RULES,
    COMMANDS_SOURCE, COMMANDS_STREAM, COMMANDS_STRIDE, COPY_COMMANDS, COPY_COUNT, RULE_COUNT_CUT,
    RULE_COUNT_LIMIT,
};
use vksan_report::Finding;

use super::limits::Limits;
use crate::command_buffer::CommandBuffer;
use crate::context::debug_output::ObjectId;
use crate::context::gpu_buffer::halves;
use crate::device::{Device, DeviceRange};
use crate::ffi::vk::{self, DeviceAddressRangeKHR as Range};
use crate::kernels::{CheckedCommand, Context, Job, JobFault, KernelDispatcher, ScratchRange};

const UNREACHABLE: &str = "vksan cannot give their buffer an address, since it is shared with \
    another program or API, or lacks the usage for indirect commands";

/// In place of an offset, for what is given by address or is not there.
const NO_OFFSET: u64 = u64::MAX;

pub(super) const COMMANDS: (&Kernel, u32) = (indirect::COMMANDS, COMMANDS_RULES);

/// Where the device reads something.
#[derive(Clone, Copy)]
pub enum ParameterSource {
    Buffer(vk::Buffer, u64),
    Address(u64),
    /// An address with a size. Its corrected copy is given as an [address](Self::Address).
    Range(Range),
    Stream(Stream),
}

/// Sequences of generated commands, each of which has one command among its other tokens.
#[derive(Clone, Copy)]
pub struct Stream {
    pub address: u64,
    pub size: u64,
    /// Where in a sequence its command is.
    pub offset: u32,
    /// Whether each sequence may run other shaders.
    pub chooses_shaders: bool,
}

/// The arguments of an indirect command that say where its parameters are.
#[derive(Clone, Copy)]
pub struct Parameters {
    pub commands: ParameterSource,
    pub count: Option<ParameterSource>,
    /// How many commands there are, or can be with a count.
    pub most: u32,
    pub stride: u32,
}

/// What a kind of command is judged by.
pub(super) struct Rules<'a> {
    /// The kernel, and how many rules it has.
    pub kernel: (&'static Kernel, u32),
    /// The words in a command.
    pub size: u32,
    /// The arguments from `COMMANDS_LIMITS` on.
    pub limits: &'a [u32],
    /// The objects after the application's commands and count.
    pub subjects: &'a [ObjectId],
    pub explain: fn(&JobFault<'_>) -> Finding,
    pub context: Option<Context>,
}

impl ParameterSource {
    /// A buffer and an offset, as the command was given them.
    pub fn in_buffer(self) -> (vk::Buffer, u64) {
        match self {
            Self::Buffer(buffer, offset) => (buffer, offset),
            _ => unreachable!("a copy is of the kind that its original is"),
        }
    }

    /// An address, as the command was given it.
    pub fn address(self) -> u64 {
        match self {
            Self::Address(address) | Self::Stream(Stream { address, .. }) => address,
            Self::Buffer(..) | Self::Range(_) => {
                unreachable!("a copy is of the kind that its original is")
            }
        }
    }

    pub(super) fn stream(self) -> Option<Stream> {
        if let Self::Stream(stream) = self { Some(stream) } else { None }
    }

    fn device_range(self, device: &Device) -> Option<DeviceRange> {
        match self {
            Self::Buffer(buffer, offset) => device.device_range(buffer, offset),
            Self::Address(address) => Some(DeviceRange { address, size: u64::MAX }),
            Self::Range(Range { address, size }) => Some(DeviceRange { address, size }),
            Self::Stream(Stream { address, size, offset, .. }) => Some(DeviceRange {
                address: address.wrapping_add(offset.into()),
                size: size.saturating_sub(offset.into()),
            }),
        }
    }

    /// The same kind of source, `words` into `copy`.
    fn moved_to(self, copy: ScratchRange, words: u32) -> Self {
        let bytes = u64::from(words) * 4;
        match self {
            Self::Buffer(..) => Self::Buffer(copy.buffer, copy.offset + bytes),
            Self::Address(_) | Self::Range(_) => Self::Address(copy.address + bytes),
            Self::Stream(stream) => {
                Self::Stream(Stream { address: copy.address + bytes, ..stream })
            }
        }
    }
}

impl Parameters {
    /// A single command.
    pub fn one(commands: ParameterSource) -> Self {
        Self { commands, count: None, most: 1, stride: 0 }
    }

    /// Has them judged, and returns those that the command is to be recorded with.
    pub(super) fn judge(
        self,
        cmd: &mut CommandBuffer,
        command: CheckedCommand,
        rules: Rules<'_>,
    ) -> Self {
        let (dispatcher, is_wanted) =
            (&mut KernelDispatcher::new(cmd), self.most > 0 || self.count.is_some());
        let copied = (is_wanted && dispatcher.is_possible(command))
            .then(|| self.schedule(dispatcher, command, rules));
        copied.flatten().unwrap_or(self)
    }

    fn schedule(
        self,
        dispatcher: &mut KernelDispatcher<'_>,
        command: CheckedCommand,
        Rules { kernel: (kernel, rules), size, limits, subjects, explain, context }: Rules<'_>,
    ) -> Option<Self> {
        let device = dispatcher.device;
        let count =
            self.count.map(|count| count.device_range(device).filter(|span| span.size >= 4));
        let (Some(commands), None | Some(Some(_))) = (self.commands.device_range(device), count)
        else {
            dispatcher.give_up(command, UNREACHABLE);
            return None;
        };
        let stream = self.commands.stream();
        let has_room = |stream: Stream| stream.offset.saturating_add(size * 4) <= self.stride;
        if stream.is_some_and(|stream| !has_room(stream) || !self.stride.is_multiple_of(4)) {
            dispatcher.give_up(command, "its sequences overlap, or are not whole words");
            return None;
        }
        // Neither the kernel nor the driver may read more than fit.
        let after_first = commands.size.checked_sub(u64::from(size) * 4);
        let fit = after_first.map_or(0, |room| {
            room.checked_div(self.stride.into()).map_or(u64::MAX, |more| more.saturating_add(1))
        });
        let items = fit.min(self.most.into()) as u32;
        let (copy_stride, most) = match stream {
            Some(_) => (self.stride, device.plugin::<Limits>().sequences),
            None => (size * 4, device.driver.capabilities.limits.max_draw_indirect_count),
        };
        let words = u64::from(COPY_COMMANDS) + u64::from(items.max(1)) * u64::from(copy_stride / 4);
        let copy = dispatcher.copy(command, words);

        let mut arguments = SmallVec::<[u32; 32]>::new();
        arguments.extend(halves(commands.address));
        arguments.extend(halves(copy.map_or(0, |copy| copy.address)));
        arguments.extend([self.stride, size]);
        arguments.extend(halves(count.flatten().map_or(0, |count| count.address)));
        arguments.push(most);
        arguments.extend(halves(stream.map_or(0, |stream| stream.address)));
        arguments.push(stream.map_or(0, |stream| (stream.size / 4).try_into().unwrap_or(u32::MAX)));
        arguments.push(items);
        arguments.extend_from_slice(limits);
        // For the findings alone, the last words say how many there may be, and where in their buffers the two are.
        arguments.push(self.most);
        let mut named = SmallVec::<[ObjectId; 4]>::new();
        for source in [Some(self.commands), self.count] {
            let Some(ParameterSource::Buffer(buffer, offset)) = source else {
                arguments.extend(halves(NO_OFFSET));
                continue;
            };
            arguments.extend(halves(offset));
            named.push(buffer.into());
        }
        named.extend_from_slice(subjects);
        let (arguments, subjects) = (&arguments, &named);
        // The count is judged even where no command fits.
        let job = Job { items: items.max(1), rules, arguments, subjects, explain, context };
        let will_run = dispatcher.run(kernel, command, [job]);
        let copy = copy.filter(|_| will_run)?;
        Some(Self {
            commands: self.commands.moved_to(copy, COPY_COMMANDS),
            count: self.count.map(|count| count.moved_to(copy, COPY_COUNT)),
            most: items,
            stride: copy_stride,
        })
    }
}

pub(super) fn error(id: String, title: &str, notes: Vec<String>) -> Finding {
    Finding { id, title: title.into(), notes, ..Finding::default() }
}

fn offsets(fault: &JobFault<'_>) -> [u64; 2] {
    [4, 2].map(|back| fault.wide_argument(fault.arguments.len() as u32 - back))
}

/// Which command faulted, and where it is.
pub(super) fn whereabouts(fault: &JobFault<'_>) -> String {
    let item = fault.values[0];
    let distance = u64::from(item) * u64::from(fault.argument(COMMANDS_STRIDE));
    let place = match fault.subjects.first().filter(|_| offsets(fault)[0] != NO_OFFSET) {
        Some(buffer) => format!("offset {} of {buffer}", offsets(fault)[0] + distance),
        None => fault.locate(fault.wide_argument(COMMANDS_SOURCE) + distance),
    };
    let which = if fault.items > 1 { format!("command {item}") } else { "the command".into() };
    format!("{which} is at {place}")
}

/// The notes of a fault that is made harmless where there is a copy.
pub(super) fn notes(fault: &JobFault<'_>, own: impl IntoIterator<Item = String>) -> Vec<String> {
    let is_skipped = fault.wide_argument(COMMANDS_COPY) != 0;
    let outcome = if is_skipped { ", and was skipped" } else { "" };
    own.into_iter().chain([whereabouts(fault) + outcome]).collect()
}

/// The finding, if the fault is the count's.
pub(super) fn explain_count(fault: &JobFault<'_>) -> Option<Finding> {
    let (count, most) = (fault.values[1], fault.argument(COMMANDS_MOST));
    let is_stream = fault.wide_argument(COMMANDS_STREAM) != 0;
    let takes_ranges = offsets(fault)[1] == NO_OFFSET;
    let (readable, allowed) =
        (fault.argument(COMMANDS_READABLE), fault.argument(fault.arguments.len() as u32 - 5));
    let with_place = |problem: String| {
        let place = match offsets(fault)[1] {
            NO_OFFSET => fault.locate(fault.wide_argument(COMMANDS_COUNT)),
            offset => format!("offset {offset} of {}", fault.subjects[1]),
        };
        vec![format!("the count is {count}, but {problem}"), format!("the count is at {place}")]
    };
    let cut = |title, verb| Finding {
        notes: with_place(format!("only {readable} can be {verb}")),
        ..Finding::warning("VKSAN-indirect", title)
    };
    match (fault.rule, is_stream) {
        (RULE_COUNT_LIMIT, false) => Some(error(
            match takes_ranges {
                true => "VUID-VkDrawIndirectCount2InfoKHR-countAddressRange-13116".into(),
                false => format!("VUID-{}-countBuffer-02717", fault.command),
            },
            "indirect draw count past the device's limit",
            with_place(format!("maxDrawIndirectCount is {most}")),
        )),
        (RULE_COUNT_LIMIT, true) => Some(error(
            "VUID-VkGeneratedCommandsInfoEXT-sequenceCountAddress-11068".into(),
            "count of sequences past the device's limit",
            with_place(format!("maxIndirectSequenceCount is {most}")),
        )),
        (RULE_COUNT_CUT, false) if readable < allowed => {
            let rule = match fault.command {
                "vkCmdDrawIndirectCount" => "maxDrawCount-03111",
                "vkCmdDrawIndexedIndirectCount" => "maxDrawCount-03143",
                "vkCmdDrawMeshTasksIndirectCountEXT" => "maxDrawCount-07097",
                "vkCmdDrawMeshTasksIndirectCountNV" => "maxDrawCount-02183",
                _ => "pInfo-13110",
            };
            let mut notes =
                with_place(format!("only {readable} fit, and maxDrawCount is {allowed}"));
            notes.push(whereabouts(fault));
            Some(error(
                format!("VUID-{}-{rule}", fault.command),
                "indirect draws past the end of their buffer",
                notes,
            ))
        }
        (RULE_COUNT_CUT, false) => Some(cut("indirect draw count above maxDrawCount", "drawn")),
        (RULE_COUNT_CUT, true) => Some(cut("count of sequences above maxSequenceCount", "run")),
        _ => None,
    }
}
