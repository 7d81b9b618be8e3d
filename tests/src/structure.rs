//! Acceleration structures, and what they are built from.

use ash::khr::acceleration_structure::Device as Api;
use ash::vk::{self, AccelerationStructureTypeKHR as Level, BufferUsageFlags as Usage};
use ash::vk::{AccelerationStructureGeometryDataKHR as Data, GeometryTypeKHR as Type};

use crate::{Buffer, Commands, Gpu, raw};

/// One geometry, with the part of its input that is used.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub info: vk::AccelerationStructureGeometryKHR<'static>,
    pub range: vk::AccelerationStructureBuildRangeInfoKHR,
}

#[derive(Clone, Copy, Debug)]
pub struct Structure {
    pub handle: vk::AccelerationStructureKHR,
    pub buffer: Buffer,
    pub address: vk::DeviceAddress,
    scratch: vk::DeviceAddress,
}

/// One element of a build command. Every structure allows updates.
#[derive(Clone)]
pub struct Build {
    pub target: Structure,
    /// The structure that it updates, if it is an update.
    pub source: Option<Structure>,
    pub geometries: Vec<Geometry>,
}

fn at(device_address: vk::DeviceAddress) -> vk::DeviceOrHostAddressConstKHR {
    vk::DeviceOrHostAddressConstKHR { device_address }
}

impl Geometry {
    fn new(ty: Type, data: Data<'static>, count: u32) -> Self {
        Self {
            info: vk::AccelerationStructureGeometryKHR::default().geometry_type(ty).geometry(data),
            range: vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(count),
        }
    }

    /// Boxes that are `stride` bytes apart.
    pub fn boxes(address: vk::DeviceAddress, stride: u64, count: u32) -> Self {
        let aabbs = vk::AccelerationStructureGeometryAabbsDataKHR::default().data(at(address));
        Self::new(Type::AABBS, Data { aabbs: aabbs.stride(stride) }, count)
    }

    /// Triangles of vertices that are three floats, or four halves.
    pub fn triangles(
        (vertices, format, max_vertex): (vk::DeviceAddress, vk::Format, u32),
        (indices, index_type): (vk::DeviceAddress, vk::IndexType),
        count: u32,
    ) -> Self {
        let triangles = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
            .vertex_format(format)
            .vertex_data(at(vertices))
            .vertex_stride(if format == vk::Format::R32G32B32_SFLOAT { 12 } else { 8 })
            .max_vertex(max_vertex)
            .index_type(index_type)
            .index_data(at(indices));
        Self::new(Type::TRIANGLES, Data { triangles }, count)
    }

    pub fn instances(address: vk::DeviceAddress, are_pointers: bool, count: u32) -> Self {
        let instances =
            vk::AccelerationStructureGeometryInstancesDataKHR::default().data(at(address));
        Self::new(
            Type::INSTANCES,
            Data { instances: instances.array_of_pointers(are_pointers) },
            count,
        )
    }

    /// The words of an instance of `reference` that every ray can hit, moved by `[x, y, z]`.
    pub fn instance(reference: vk::DeviceAddress, [x, y, z]: [f32; 3]) -> [u32; 16] {
        let transform = [1.0, 0.0, 0.0, x, 0.0, 1.0, 0.0, y, 0.0, 0.0, 1.0, z].map(f32::to_bits);
        let rest = [0xff << 24, 0, reference as u32, (reference >> 32) as u32];
        [&transform[..], &rest].concat().try_into().unwrap()
    }
}

fn level_of(geometries: &[Geometry]) -> Level {
    if geometries[0].info.geometry_type == Type::INSTANCES {
        Level::TOP_LEVEL
    } else {
        Level::BOTTOM_LEVEL
    }
}

fn describe<'a>(
    level: Level,
    infos: &'a [vk::AccelerationStructureGeometryKHR<'a>],
) -> vk::AccelerationStructureBuildGeometryInfoKHR<'a> {
    let flags = vk::BuildAccelerationStructureFlagsKHR::ALLOW_UPDATE;
    vk::AccelerationStructureBuildGeometryInfoKHR::default()
        .ty(level)
        .flags(flags)
        .geometries(infos)
}

impl Gpu {
    /// A buffer of `words` that builds can read, and its address.
    pub fn build_input(&self, words: &[u32]) -> (Buffer, vk::DeviceAddress) {
        let buffer =
            self.buffer_for(Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR, words);
        (buffer, self.address(&buffer))
    }

    /// A buffer that structures can be placed in.
    pub fn structure_storage(&self, bytes: u64) -> Buffer {
        self.buffer_for(
            Usage::ACCELERATION_STRUCTURE_STORAGE_KHR,
            &vec![0; bytes.div_ceil(4) as usize],
        )
    }

    pub fn build_sizes(
        &self,
        geometries: &[Geometry],
    ) -> vk::AccelerationStructureBuildSizesInfoKHR<'static> {
        let (infos, counts): (Vec<_>, Vec<_>) = geometries
            .iter()
            .map(|geometry| (geometry.info, geometry.range.primitive_count))
            .unzip();
        let (on_device, mut sizes) =
            (vk::AccelerationStructureBuildTypeKHR::DEVICE, Default::default());
        let info = describe(level_of(geometries), &infos);
        raw!(
            self.load(Api::new)
                .get_acceleration_structure_build_sizes(on_device, &info, &counts, &mut sizes)
        );
        sizes
    }

    /// A build of `geometries` into a new structure that has a buffer of its own.
    pub fn plan_build(&self, geometries: &[Geometry]) -> Build {
        let size = self.build_sizes(geometries).acceleration_structure_size;
        self.plan_build_in(self.structure_storage(size), 0..size, geometries)
    }

    /// The same, with the structure in these `bytes` of `buffer`.
    pub fn plan_build_in(
        &self,
        buffer: Buffer,
        bytes: std::ops::Range<u64>,
        geometries: &[Geometry],
    ) -> Build {
        let (api, sizes) = (self.load(Api::new), self.build_sizes(geometries));
        let info = vk::AccelerationStructureCreateInfoKHR::default().ty(level_of(geometries));
        let info = info.buffer(buffer.handle).offset(bytes.start).size(bytes.end - bytes.start);
        let handle = self.own(raw!(api.create_acceleration_structure(&info, None)));
        let info =
            vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
        let address = raw!(api.get_acceleration_structure_device_address(&info));
        let scratch =
            self.structure_storage(sizes.build_scratch_size.max(sizes.update_scratch_size) + 256);
        let target = Structure {
            handle,
            buffer,
            address,
            scratch: self.address(&scratch).next_multiple_of(256),
        };
        Build { target, source: None, geometries: geometries.to_vec() }
    }

    /// A structure that is built from `geometries`.
    pub fn structure(&self, geometries: &[Geometry]) -> Structure {
        let build = self.plan_build(geometries);
        self.run(|commands| commands.build(&[&build]));
        build.target
    }

    /// Writes `structure` to a binding of `set`.
    pub fn write_structure(&self, set: &crate::Set, binding: u32, structure: &Structure) {
        let handles = [structure.handle];
        let mut structures = vk::WriteDescriptorSetAccelerationStructureKHR::default()
            .acceleration_structures(&handles);
        let write = set.layout.write_at(binding, 0).dst_set(set.handle).descriptor_count(1);
        raw!(self.update_descriptor_sets(&[write.push_next(&mut structures)], &[]));
    }
}

impl Build {
    /// The update of its target, in place and from the same buffers.
    pub fn update(&self) -> Self {
        Self { source: Some(self.target), ..self.clone() }
    }
}

impl Commands<'_> {
    /// One `vkCmdBuildAccelerationStructuresKHR`.
    pub fn build(&self, builds: &[&Build]) -> &Self {
        let (geometries, ranges): (Vec<Vec<_>>, Vec<Vec<_>>) = builds
            .iter()
            .map(|build| {
                build.geometries.iter().map(|geometry| (geometry.info, geometry.range)).unzip()
            })
            .unzip();
        let infos = builds.iter().zip(&geometries).map(|(build, geometries)| {
            let info = describe(level_of(&build.geometries), geometries)
                .dst_acceleration_structure(build.target.handle)
                .scratch_data(vk::DeviceOrHostAddressKHR { device_address: build.target.scratch });
            build.source.map_or(info, |source| {
                info.mode(vk::BuildAccelerationStructureModeKHR::UPDATE)
                    .src_acceleration_structure(source.handle)
            })
        });
        let (infos, ranges) =
            (Vec::from_iter(infos), Vec::from_iter(ranges.iter().map(Vec::as_slice)));
        self.raw(|cb| {
            raw!(self.gpu.load(Api::new).cmd_build_acceleration_structures(cb, &infos, &ranges))
        })
    }
}
