//! Which checks a device allows, and where.

use std::ffi::CStr;

use ash::vk::{self, ShaderStageFlags as Stages};
use vksan_instrument::Check;

use crate::vulkan::Instance;

/// What the checks need of a device.
#[derive(Clone, Copy)]
pub struct Support {
    vertex_stores: bool,
    fragment_stores: bool,
    addresses: bool,
    ballots: Stages,
    mesh: bool,
    structures: bool,
}

impl Support {
    pub fn of(instance: &Instance, device: vk::PhysicalDevice) -> Self {
        let mut subgroups = vk::PhysicalDeviceSubgroupProperties::default();
        // SAFETY: the device is the instance's, and is asked only what its version can answer.
        let (version, features, extensions) = unsafe {
            let version = instance.get_physical_device_properties(device).api_version;
            if version >= vk::API_VERSION_1_1 {
                let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut subgroups);
                instance.get_physical_device_properties2(device, &mut all);
            }
            let extensions = instance.enumerate_device_extension_properties(device);
            (version, instance.get_physical_device_features(device), extensions.unwrap_or_default())
        };
        let has =
            |name: &CStr| extensions.iter().any(|one| one.extension_name_as_c_str() == Ok(name));
        let can_vote = subgroups.supported_operations.contains(vk::SubgroupFeatureFlags::BALLOT);
        Self {
            vertex_stores: features.vertex_pipeline_stores_and_atomics != vk::FALSE,
            fragment_stores: features.fragment_stores_and_atomics != vk::FALSE,
            addresses: version >= vk::API_VERSION_1_3 || has(vk::KHR_BUFFER_DEVICE_ADDRESS_NAME),
            ballots: if can_vote { subgroups.supported_stages } else { Stages::empty() },
            mesh: has(vk::EXT_MESH_SHADER_NAME),
            structures: has(vk::KHR_ACCELERATION_STRUCTURE_NAME),
        }
    }

    /// "yes", "no" or "not needed", with where or why.
    pub fn verdict(self, check: Check) -> String {
        let verdict = match check {
            Check::Addresses if !self.addresses => {
                "not needed: the device has no bufferDeviceAddress"
            }
            Check::Mesh if !self.mesh => "not needed: the device has no mesh shaders",
            Check::Rays | Check::Builds if !self.structures => {
                "not needed: the device has no acceleration structures"
            }
            Check::Indirect | Check::Copies if !self.addresses => {
                "no: the device has no bufferDeviceAddress"
            }
            Check::Vertices if !self.vertex_stores => {
                "no: the device has no vertexPipelineStoresAndAtomics"
            }
            Check::Nonuniform if self.ballots.is_empty() => {
                "no: the device has no subgroup ballots"
            }
            Check::Indirect
            | Check::Copies
            | Check::Builds
            | Check::Vertices
            | Check::Mesh
            | Check::Races => "yes",
            _ => return self.stages(check),
        };
        verdict.into()
    }

    /// The verdict for a check that any stage can have.
    fn stages(self, check: Check) -> String {
        let mut missing = Vec::new();
        if !self.vertex_stores {
            missing.push(
                "vertex, tessellation and geometry shaders (no vertexPipelineStoresAndAtomics)",
            );
        }
        if !self.fragment_stores {
            missing.push("fragment shaders (no fragmentStoresAndAtomics)");
        }
        if check == Check::Nonuniform && !self.ballots.contains(Stages::ALL_GRAPHICS) {
            missing.push("the stages that have no subgroup ballots");
        }
        match missing.is_empty() {
            true => "yes, in every stage".into(),
            false => format!("yes, but not in {}", missing.join(" or ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL: Support = Support {
        vertex_stores: true,
        fragment_stores: true,
        addresses: true,
        ballots: Stages::ALL,
        mesh: true,
        structures: true,
    };

    /// The checks whose verdict is not that of a device with everything.
    fn affected(support: Support) -> Vec<&'static str> {
        let differs = |check: &&Check| support.verdict(**check) != FULL.verdict(**check);
        Check::ALL.iter().filter(differs).map(|check| check.name()).collect()
    }

    #[test]
    fn each_lack_costs_only_the_checks_that_need_it() {
        assert!(Check::ALL.iter().all(|&check| FULL.verdict(check).starts_with("yes")));
        assert_eq!(
            affected(Support { addresses: false, ..FULL }),
            ["addresses", "indirect", "copies"]
        );
        assert_eq!(affected(Support { ballots: Stages::COMPUTE, ..FULL }), ["nonuniform"]);
        assert_eq!(affected(Support { mesh: false, ..FULL }), ["mesh"]);
        assert_eq!(affected(Support { structures: false, ..FULL }), ["builds", "rays"]);
        let without_stores = affected(Support { fragment_stores: false, ..FULL });
        assert!(without_stores.contains(&"buffers") && !without_stores.contains(&"vertices"));
    }
}
