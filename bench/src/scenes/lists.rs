//! Linked lists through many buffers. The nodes are linked in a random order, so nearly every hop
//! leads into another buffer.

use fastrand::Rng;
use vksan_tests::feature::{DEVICE_ADDRESS, Feature};
use vksan_tests::{Buffer, Commands, Gpu, Pipeline, Set, raw, storage, vk};

use super::heap::{BUFFER_BYTES, Block};
use crate::trial::{BAD_ADDRESS, Trial};

pub const FEATURES: &[Feature] = &[DEVICE_ADDRESS];
const NODE_BYTES: u64 = 16;
const NODES_IN_BUFFER: usize = (BUFFER_BYTES / NODE_BYTES) as usize;

pub struct Lists<'g> {
    gpu: &'g Gpu,
    commands: Commands<'g>,
    heads: Buffer,
    pub sums: Buffer,
    set: Set,
    pipeline: Pipeline,
    /// An address in the heap's memory but in no buffer.
    gap: u64,
}

fn halves(address: u64) -> [u32; 2] {
    [address as u32, (address >> 32) as u32]
}

impl<'g> Lists<'g> {
    /// Fills `blocks` with a ring of nodes, on which `count` lists start. It is a multiple of 64.
    pub fn new(trial: &Trial, gpu: &'g Gpu, blocks: &[Block], count: usize) -> Self {
        let address = |node: usize| {
            blocks[node / NODES_IN_BUFFER].address + (node % NODES_IN_BUFFER) as u64 * NODE_BYTES
        };
        let mut random = Rng::with_seed(9);
        let mut ring: Vec<_> = (0..blocks.len() * NODES_IN_BUFFER).collect();
        random.shuffle(&mut ring);
        let mut nodes = vec![0; ring.len() * NODE_BYTES as usize];
        for (&node, &next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let bytes = [address(next), random.u32(..).into()].map(u64::to_ne_bytes);
            nodes.as_chunks_mut::<{ NODE_BYTES as usize }>().0[node]
                .copy_from_slice(bytes.as_flattened());
        }
        gpu.run(|commands| {
            let contents = blocks.iter().zip(nodes.chunks(BUFFER_BYTES as usize));
            commands.each(contents, |commands, (block, bytes)| {
                commands.raw(|cb| raw!(gpu.cmd_update_buffer(cb, block.buffer, 0, bytes)))
            })
        });

        let heads = (0..count).flat_map(|_| halves(address(random.usize(..ring.len()))));
        let (heads, sums) = (gpu.buffer(&heads.collect::<Vec<_>>()), gpu.zeros(count));
        let set =
            gpu.set(&gpu.set_layout(&[storage(0), storage(1)]), &[heads.whole(), sums.whole()]);
        let shader = trial.compute(include_str!("../../shaders/lists.comp"));
        let pipeline = gpu.compute(gpu.layout(&[&set.layout]), &shader);
        let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
        Self { gpu, commands, heads, sums, set, pipeline, gap: blocks[0].address + BUFFER_BYTES }
    }

    /// Sums the first `hops` nodes of each list, and waits.
    pub fn walk(&self, hops: u32) {
        let groups = self.sums.size as u32 / 4 / 64;
        let commands = self.commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        commands.bind(&self.pipeline, &[&self.set]).push(&[hops]).dispatch(groups).barrier().end();
        self.gpu.finish(&[commands]);
    }

    pub fn confirm_checked(&self, trial: &Trial) {
        trial.confirm_checked(self.gpu, BAD_ADDRESS, || {
            self.heads.write(0, &halves(self.gap));
            self.walk(1);
        });
    }
}
