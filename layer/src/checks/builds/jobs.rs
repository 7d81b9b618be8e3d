//! Turns the commands that write acceleration structures into jobs, one for each geometry.

use std::sync::Arc;

use ash::vk::{self, BuildAccelerationStructureFlagsKHR as Flags, GeometryTypeKHR as Type};
use vksan_glsl_helpers::builds::*;

use super::baseline::Baseline;
use super::findings::{Clash, GeometryOrigin, explain};
use super::structure::{AccelerationStructure, Structures};
use crate::context::driver::Scope;
use crate::context::gpu_buffer::halves;
use crate::descriptors::set_layout::hash_of;
use crate::device::Device;
use crate::ffi::formats::{FormatFacts, Numeric};
use crate::kernels::{CheckedCommand, Job, KernelDispatcher};

/// How a build reads its inputs, and how the next kernel uses a baseline.
pub const READER: Scope = Scope(
    vk::PipelineStageFlags::from_raw(
        vk::PipelineStageFlags::ACCELERATION_STRUCTURE_BUILD_KHR.as_raw()
            | vk::PipelineStageFlags::COMPUTE_SHADER.as_raw(),
    ),
    vk::AccessFlags::from_raw(
        vk::AccessFlags::SHADER_READ.as_raw() | vk::AccessFlags::SHADER_WRITE.as_raw(),
    ),
);

/// How many primitives one item has.
const SHARE: u32 = 32;
/// A baseline gets a word for this many bytes of its structure, so that a larger build later fits.
const BYTES_FOR_WORD: u64 = 64;
/// Some programs give each structure all the rest of a large buffer. So for triangles and boxes, a structure's size
/// counts only up to `MOST_GROWTH` times its build, or `MODEST_BYTES` if that is more.
const MOST_GROWTH: u64 = 16;
const MODEST_BYTES: u64 = 1 << 20;
const UNFOLLOWED: &str = "vksan could not keep what their structures were built from";

/// One element of a build command.
pub struct Build {
    pub target: Arc<AccelerationStructure>,
    /// What it updates.
    pub source: Option<Arc<AccelerationStructure>>,
    pub flags: Flags,
    /// How many bytes of its target it is known to write.
    pub bytes: u64,
    /// `None` for a kind that vksan does not know.
    pub geometries: Vec<Option<Geometry>>,
}

/// The primitives of one geometry, as the kernel's arguments describe them.
#[derive(Default)]
pub struct Geometry {
    kind: u32,
    count: u32,
    data: u64,
    stride: u32,
    size: u32,
    /// The arguments that only triangles have.
    triangles: [u32; 6],
    /// The address of their transform, or zero.
    transform: u64,
}

/// The input of one geometry as the kernel writes it out, with each bad primitive made harmless.
pub struct InputCopy {
    pub element: usize,
    pub geometry: usize,
    address: u64,
    /// Whether its vertices are in no buffer, so that even a triangle without area cannot be read.
    lacks_vertices: bool,
}

impl InputCopy {
    /// Makes the geometry read it.
    pub fn apply(
        &self,
        info: &mut vk::AccelerationStructureGeometryKHR<'_>,
        range: &mut vk::AccelerationStructureBuildRangeInfoKHR,
    ) {
        let at = |words: u32| vk::DeviceOrHostAddressConstKHR {
            device_address: self.address + u64::from(words) * 4,
        };
        // SAFETY: the type says which member of the union is set, and the device takes addresses.
        unsafe {
            match info.geometry_type {
                Type::AABBS => {
                    (info.geometry.aabbs.data, info.geometry.aabbs.stride) =
                        (at(COPY_PRIMITIVES), BOX_BYTES.into())
                }
                Type::INSTANCES => {
                    (info.geometry.instances.data, info.geometry.instances.array_of_pointers) =
                        (at(COPY_PRIMITIVES), vk::FALSE)
                }
                _ => {
                    let triangles = &mut info.geometry.triangles;
                    if triangles.transform_data.device_address != 0 {
                        (triangles.transform_data, range.transform_offset) =
                            (at(COPY_TRANSFORM), 0);
                    }
                    // Without indices, the offset is that of the vertices.
                    if triangles.index_type == vk::IndexType::NONE_KHR {
                        return;
                    }
                    triangles.index_data = at(COPY_PRIMITIVES);
                    if self.lacks_vertices {
                        (triangles.vertex_data, triangles.vertex_stride) = (at(COPY_TRANSFORM), 0);
                    }
                }
            }
        }
        range.primitive_offset = 0;
    }
}

/// A job that owns its arguments.
struct OwnedJob {
    count: u32,
    arguments: Vec<u32>,
    origin: Arc<GeometryOrigin>,
    subjects: [crate::context::debug_output::ObjectId; 1],
}

impl Geometry {
    /// # Safety
    /// `info` is valid for a build on the device.
    pub unsafe fn of(
        info: &vk::AccelerationStructureGeometryKHR<'_>,
        range: &vk::AccelerationStructureBuildRangeInfoKHR,
        flags: Flags,
    ) -> Option<Self> {
        let (count, offset) = (range.primitive_count, u64::from(range.primitive_offset));
        // SAFETY: the type says which member of the union is set, and the device takes addresses.
        unsafe {
            let plain = |kind, data: vk::DeviceOrHostAddressConstKHR, stride, size| Self {
                kind,
                count,
                data: data.device_address.wrapping_add(offset),
                stride,
                size,
                ..Self::default()
            };
            match info.geometry_type {
                Type::AABBS => {
                    let boxes = &info.geometry.aabbs;
                    Some(plain(KIND_BOXES, boxes.data, boxes.stride as u32, BOX_BYTES))
                }
                Type::INSTANCES if !flags.contains(Flags::MOTION_NV) => {
                    let instances = &info.geometry.instances;
                    let size =
                        if instances.array_of_pointers == vk::FALSE { INSTANCE_BYTES } else { 8 };
                    Some(plain(KIND_INSTANCES, instances.data, size, size))
                }
                Type::TRIANGLES => {
                    let triangles = &info.geometry.triangles;
                    let (size, vertex_offset) = match triangles.index_type {
                        vk::IndexType::NONE_KHR => (0, offset),
                        vk::IndexType::UINT16 => (6, 0),
                        vk::IndexType::UINT32 => (12, 0),
                        _ => return None,
                    };
                    let [low, high] =
                        halves(triangles.vertex_data.device_address.wrapping_add(vertex_offset));
                    let own = [
                        low,
                        high,
                        triangles.vertex_stride as u32,
                        float_size(triangles.vertex_format),
                        range.first_vertex,
                        triangles.max_vertex,
                    ];
                    let transform = triangles.transform_data.device_address;
                    let offset = if transform == 0 { 0 } else { range.transform_offset };
                    Some(Self {
                        triangles: own,
                        transform: transform.wrapping_add(offset.into()),
                        ..plain(KIND_TRIANGLES, triangles.index_data, size, size)
                    })
                }
                _ => None,
            }
        }
    }

    /// The words that it takes in a baseline.
    fn words(&self) -> u32 {
        self.count.saturating_mul(if self.kind == KIND_TRIANGLES && self.size != 0 { 3 } else { 1 })
    }

    /// The words of its [`InputCopy`].
    fn copied_words(&self) -> u64 {
        let size = if self.kind == KIND_INSTANCES { INSTANCE_BYTES } else { self.size };
        u64::from(COPY_PRIMITIVES) + (u64::from(self.count) * u64::from(size)).div_ceil(4)
    }

    /// The arguments that every kind has.
    fn arguments(
        &self,
        baselines: &[Option<Arc<Baseline>>; 2],
        place: u32,
        shape: u32,
        copy: u64,
    ) -> Vec<u32> {
        let [old, new] = baselines
            .each_ref()
            .map(|baseline| halves(baseline.as_ref().map_or(0, |it| it.address())));
        [
            &[self.kind, self.count][..],
            &halves(self.data),
            &[self.stride, self.size],
            &old,
            &new,
            &[place, shape],
            &halves(copy),
        ]
        .concat()
    }
}

/// The bytes of a coordinate, or zero if it cannot be NaN.
fn float_size(format: vk::Format) -> u32 {
    let first = FormatFacts::of(format).map(|facts| &facts.components[0]);
    first.filter(|own| own.numeric == Numeric::Sfloat).map_or(0, |own| own.bits / 8)
}

impl Build {
    fn known(&self) -> impl Iterator<Item = &Geometry> {
        self.geometries.iter().flatten()
    }

    fn has_instances(&self) -> bool {
        self.known().any(|geometry| geometry.kind == KIND_INSTANCES)
    }

    /// The baselines to compare with and to write. An update in place leaves its baseline as it is.
    fn baselines(&self, device: &Device) -> [Option<Arc<Baseline>>; 2] {
        if !self.flags.contains(Flags::ALLOW_UPDATE) {
            return [None, None];
        }
        let words = self.known().map(Geometry::words).fold(0, u32::saturating_add);
        let most = match self.has_instances() {
            true => u64::MAX,
            false => self.bytes.saturating_mul(MOST_GROWTH).max(MODEST_BYTES),
        };
        let of = |structure: &Arc<AccelerationStructure>| {
            let reserve = (structure.size.min(most) / BYTES_FOR_WORD).try_into().unwrap_or(words);
            structure.baseline.with_room(&device.driver, words, reserve)
        };
        let old = self.source.as_ref().and_then(of);
        if self.source.is_some() && old.is_none() {
            device.driver.debug.unchecked(
                "some updates of acceleration structures may change anything",
                UNFOLLOWED,
            );
        }
        let is_in_place =
            self.source.as_ref().is_some_and(|source| Arc::ptr_eq(source, &self.target));
        [old, Some(&self.target).filter(|_| !is_in_place).and_then(of)]
    }
}

/// The structures whose memory `builds` write, by address.
fn clashes(structures: &Structures, builds: &[Option<Build>]) -> Vec<Clash> {
    let mut clashes = Vec::new();
    for (element, build) in
        builds.iter().enumerate().filter_map(|(at, build)| Some((at, build.as_ref()?)))
    {
        let written = build.target.first_bytes(build.bytes);
        clashes.extend(structures.overlapping(&build.target, &written).into_iter().map(
            |(address, referenced)| Clash {
                address,
                referenced,
                element,
                target: build.target.clone(),
                written: written.clone(),
            },
        ));
    }
    clashes.sort_by_key(|clash| (clash.address, !clash.is_built()));
    clashes.dedup_by_key(|clash| clash.address);
    clashes
}

/// Comes before `vkCmdBuildAccelerationStructuresKHR`. An element whose structure is not known is `None`.
/// Returns the copies that the command is to read.
pub fn inspect(
    structures: &Arc<Structures>,
    mut dispatcher: KernelDispatcher<'_>,
    builds: &[Option<Build>],
) -> Vec<InputCopy> {
    let (device, command) =
        (dispatcher.device, CheckedCommand::Other("vkCmdBuildAccelerationStructuresKHR", READER));
    let has_instances = builds.iter().flatten().any(Build::has_instances);
    let clashes: Arc<[_]> =
        if has_instances { clashes(structures, builds).into() } else { Arc::default() };
    let are_known = !device.driver.capabilities.has(c"VK_NV_cluster_acceleration_structure");
    if has_instances && !are_known {
        dispatcher.give_up(
            command,
            "instances may refer to structures of clusters, which have no handles",
        );
    }
    let (mut owned_jobs, mut copies) = (Vec::new(), Vec::new());
    for (element, build) in
        builds.iter().enumerate().filter_map(|(at, build)| Some((at, build.as_ref()?)))
    {
        let (baselines, mut place) = (build.baselines(device), BASELINE_PRIMITIVES);
        let shape = build.known().fold(0, |hash, it| hash_of((hash, it.kind, it.words(), it.count)))
            as u32
            | 1;
        for (number, geometry) in build.geometries.iter().enumerate() {
            let Some(geometry) = geometry else {
                dispatcher.give_up(
                    command,
                    "vksan reads only triangles, boxes and instances without motion",
                );
                continue;
            };
            let has_input = geometry.size != 0 || geometry.transform != 0;
            if !has_input && baselines.iter().all(Option::is_none) {
                continue;
            }
            let copy = (has_input && geometry.count > 0)
                .then(|| dispatcher.copy(command, geometry.copied_words()));
            let copy = copy.flatten().map(|copy| copy.address);
            copies.extend(copy.map(|address| {
                let vertices =
                    u64::from(geometry.triangles[1]) << 32 | u64::from(geometry.triangles[0]);
                let lacks_vertices =
                    geometry.kind == KIND_TRIANGLES && !device.addresses.has(vertices);
                InputCopy { element, geometry: number, address, lacks_vertices }
            }));
            let mut arguments = geometry.arguments(&baselines, place, shape, copy.unwrap_or(0));
            place = place.saturating_add(geometry.words());
            if geometry.kind == KIND_INSTANCES {
                arguments.extend([u32::from(are_known), clashes.len() as u32]);
                arguments.extend(clashes.iter().flat_map(|clash| {
                    let [low, high] = halves(clash.address);
                    // A structure that refers to itself refers to one of the wrong level.
                    let rules = match (clash.is_built(), clash.element == element) {
                        (true, true) => 1 << BUILD_RULE_REFERENCE,
                        (true, false) => 1 << BUILD_RULE_BUILT_TOO | 1 << BUILD_RULE_OVERLAP,
                        (false, _) => 1 << BUILD_RULE_OVERLAP,
                    };
                    [low, high, rules]
                }));
            } else {
                arguments.extend(geometry.triangles);
                arguments.extend(halves(geometry.transform));
            }
            let origin = GeometryOrigin {
                element,
                geometry: number,
                structures: structures.clone(),
                clashes: clashes.clone(),
                _baselines: baselines.clone(),
            };
            owned_jobs.push(OwnedJob {
                count: geometry.count,
                arguments,
                origin: origin.into(),
                subjects: [build.target.resource.id],
            });
        }
    }
    if !run(&mut dispatcher, command, &owned_jobs) {
        let rebuilt =
            builds.iter().flatten().filter(|build| build.flags.contains(Flags::ALLOW_UPDATE));
        rebuilt.for_each(|build| build.target.baseline.give_up());
        copies.clear();
    }
    copies
}

/// Comes before the command that makes `target` a copy of `source`.
pub fn carry(
    structures: &Arc<Structures>,
    mut dispatcher: KernelDispatcher<'_>,
    source: Option<&AccelerationStructure>,
    target: &AccelerationStructure,
) {
    let old = source.and_then(|source| source.baseline.get());
    let count = old.as_ref().map_or(0, |old| old.capacity());
    let new = old
        .as_ref()
        .and_then(|_| target.baseline.with_room(&dispatcher.device.driver, count, count));
    let (is_possible, baselines) = (new.is_some(), [old, new]);
    let arguments = Geometry { kind: KIND_CARRY, count, ..Geometry::default() }.arguments(
        &baselines,
        BASELINE_PRIMITIVES,
        0,
        0,
    );
    let origin = GeometryOrigin {
        element: 0,
        geometry: 0,
        structures: structures.clone(),
        clashes: Arc::default(),
        _baselines: baselines,
    };
    let job = OwnedJob { count, arguments, origin: origin.into(), subjects: [target.resource.id] };
    if !is_possible
        || !run(
            &mut dispatcher,
            CheckedCommand::Other("vkCmdCopyAccelerationStructureKHR", READER),
            &[job],
        )
    {
        target.baseline.give_up();
    }
}

/// Whether all that `owned_jobs` ask for will be done.
fn run(
    dispatcher: &mut KernelDispatcher<'_>,
    command: CheckedCommand,
    owned_jobs: &[OwnedJob],
) -> bool {
    let jobs = owned_jobs.iter().map(|OwnedJob { count, arguments, origin, subjects }| Job {
        items: count.div_ceil(SHARE),
        rules: BUILD_RULES,
        arguments,
        subjects,
        explain,
        context: Some(origin.clone()),
    });
    dispatcher.run(BUILDS, command, jobs) || owned_jobs.iter().all(|job| job.count == 0)
}
