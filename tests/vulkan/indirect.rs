//! The parameters of indirect commands: each rule, and that a bad command does nothing.

mod copies;
pub mod draws;
mod frames;
mod gates;
mod groups;
pub mod places;

use vksan_tests::*;

const INDEXED_DRAWS: &str = "indexed indirect draws that are right without vksan";
pub const ADDRESS_EXTENSION: &str =
    "VK_KHR_buffer_device_address, which vksan needs before Vulkan 1.2";

/// See `tests/disguise`.
const LOW_LIMITS: &[(&str, &str)] = &[("VKSAN_TESTS_LIMITS", "low")];

/// Adds one to the word that is pushed, for each workgroup.
const COUNTER: &str = "#version 450
layout(push_constant) uniform Push { uint slot; };
layout(binding = 0) buffer Counts { uint counts[]; };
void main() { atomicAdd(counts[slot], 1); }";

/// A compute pipeline that counts its workgroups.
pub struct Counter {
    pub pipeline: Pipeline,
    pub set: Set,
    pub counts: Buffer,
}

impl Counter {
    pub fn new(gpu: &Gpu) -> Self {
        let (set_layout, counts) = (gpu.set_layout(&[storage(0)]), gpu.zeros(2));
        let set = gpu.set(&set_layout, &[counts.whole()]);
        let pipeline = gpu.compute(gpu.layout(&[&set_layout]), &Flavour::Bare.compute(COUNTER));
        Self { pipeline, set, counts }
    }

    pub fn bind<'c, 'g>(&self, c: &'c Commands<'g>, slot: u32) -> &'c Commands<'g> {
        c.bind(&self.pipeline, &[&self.set]).push(&[slot])
    }

    /// The counts since the last call.
    pub fn take(&self) -> Vec<u32> {
        let counts = self.counts.words();
        self.counts.write(0, &[0, 0]);
        counts
    }
}

pub fn dispatch<'c, 'g>(c: &'c Commands<'g>, buffer: &Buffer, offset: u64) -> &'c Commands<'g> {
    c.raw(|cb| raw!(c.gpu.cmd_dispatch_indirect(cb, buffer.handle, offset)))
}

#[test]
fn each_count_of_a_dispatch_has_its_limit_even_in_vulkan_1_0() {
    for minor in [3, 2, 1, 0] {
        let gpu = gpu!(Setup::default().vulkan(minor));
        if minor < 2 && gpu.is_swiftshader() {
            return skip(ADDRESS_EXTENSION);
        }
        let counter = Counter::new(&gpu);
        let parameters = gpu.buffer_only_for(vk::BufferUsageFlags::INDIRECT_BUFFER, &[9; 4]);
        gpu.name(parameters.handle, "Groups");
        let commands = gpu.record(|c| dispatch(counter.bind(c, 1), &parameters, 4));
        for (axis, rule) in ["x-00417", "y-00418", "z-00419"].into_iter().enumerate() {
            let (most, mut groups) = (gpu.limits.max_compute_work_group_count[axis], [1; 3]);
            groups[axis] = most;
            parameters.write(1, &groups);
            gpu.finish(&[&commands]);
            gpu.expect(&[]);
            assert_eq!(counter.take(), [0, most]);

            // No count is too large where the limit is the largest word.
            let Some(beyond) = most.checked_add(1) else { continue };
            groups[axis] = beyond;
            parameters.write(1, &groups);
            gpu.finish(&[&commands]);
            gpu.expect(&[error(format!("VUID-VkDispatchIndirectCommand-{rule}"))
                .says(format!("is {beyond}, but maxComputeWorkGroupCount[{axis}] is {most}"))
                .says("offset 4 of buffer \"Groups\", and was skipped")
                .says("vkCmdDispatchIndirect 1 of")]);
            assert_eq!((counter.take(), &parameters.words()[1..]), (vec![0, 0], &groups[..]));
        }
    }
}
