//! How the two layers compare with native, over many shaders or pipelines.

use vksan_tests::vk::ShaderStageFlags as Stage;

use super::application::Measurement;
use super::driver::{Counts, Driver};
use crate::statistics::geometric_mean;

/// Natively, under the Khronos layer and under vksan.
pub type Three<T> = [T; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    PreRasterisation,
    Fragment,
    Compute,
    RayTracing,
}

/// One executable. A driver may merge several stages into one.
pub struct Shader {
    pub group: Group,
    pub counts: Three<Counts>,
    /// By vksan.
    pub is_instrumented: bool,
}

/// Geometric means of each layer's figure over the native one, so that no one shader decides.
#[derive(Clone, Copy)]
pub struct Ratios {
    pub khronos: f64,
    pub vksan: f64,
}

impl Group {
    fn of(stages: Stage) -> Self {
        match stages {
            Stage::FRAGMENT => Self::Fragment,
            Stage::COMPUTE => Self::Compute,
            _ if stages.intersects(Stage::ALL_GRAPHICS | Stage::TASK_EXT | Stage::MESH_EXT) => {
                Self::PreRasterisation
            }
            _ => Self::RayTracing,
        }
    }
}

impl Shader {
    /// `None` if the subjects' executables cannot be paired.
    pub fn all(driver: Driver, pipeline: &Three<Measurement>) -> Option<Vec<Self>> {
        let [native, khronos, vksan] = pipeline.each_ref().map(|one| &one.executables);
        let is_alike = |other: &Vec<_>| {
            let stages = |executable: &super::compiled::Executable| executable.stages;
            native.iter().map(stages).eq(other.iter().map(stages))
        };
        if !is_alike(khronos) || !is_alike(vksan) {
            return None;
        }
        let shaders =
            native.iter().zip(khronos).zip(vksan).filter_map(|((native, khronos), vksan)| {
                let counts =
                    [driver.counts(native)?, driver.counts(khronos)?, driver.counts(vksan)?];
                let group = Group::of(Stage::from_raw(native.stages));
                // Ray tracing stages repeat and are inlined, so their SPIR-V does not tell.
                let is_instrumented = match group {
                    Group::RayTracing => counts[0].instructions != counts[2].instructions,
                    _ => native.code != vksan.code,
                };
                Some(Self { group, counts, is_instrumented })
            });
        Some(shaders.collect())
    }
}

impl Ratios {
    /// `None` without figures.
    pub fn of(figures: impl IntoIterator<Item = Three<f64>>) -> Option<Self> {
        let (khronos, vksan): (Vec<_>, Vec<_>) = figures
            .into_iter()
            .map(|[native, khronos, vksan]| (khronos / native, vksan / native))
            .unzip();
        (!vksan.is_empty())
            .then(|| Self { khronos: geometric_mean(&khronos), vksan: geometric_mean(&vksan) })
    }

    /// Of one of the counts. A shader can do with no register, so zero counts as one.
    pub fn of_counts(shaders: &[&Shader], count: fn(Counts) -> f64) -> Option<Self> {
        Self::of(shaders.iter().map(|shader| shader.counts.map(|counts| count(counts).max(1.0))))
    }

    /// What vksan adds, as a share of what the Khronos layer adds: infinite if only vksan adds.
    pub fn share(self) -> f64 {
        match (self.khronos - 1.0, self.vksan - 1.0) {
            (khronos, vksan) if khronos > 0.0 => vksan / khronos,
            (_, vksan) if vksan > 0.0 => f64::INFINITY,
            _ => 0.0,
        }
    }
}

/// How many shaders have more of `count` than natively, under the Khronos layer and under vksan.
pub fn how_many_rise(shaders: &[&Shader], count: fn(Counts) -> f64) -> [usize; 2] {
    [1, 2].map(|layer| {
        shaders
            .iter()
            .filter(|shader| count(shader.counts[layer]) > count(shader.counts[0]))
            .count()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_share_is_of_the_geometric_means() {
        let ratios = Ratios::of([[10.0, 10.0, 10.0], [100.0, 900.0, 225.0]]).unwrap();
        assert!((ratios.khronos - 3.0).abs() < 1e-9 && (ratios.vksan - 1.5).abs() < 1e-9);
        assert!((ratios.share() - 0.25).abs() < 1e-9);
        assert!(Ratios::of([]).is_none());
    }

    #[test]
    fn where_the_khronos_layer_adds_nothing_vksan_may_add_nothing() {
        assert_eq!(Ratios { khronos: 1.0, vksan: 1.0 }.share(), 0.0);
        assert_eq!(Ratios { khronos: 0.9, vksan: 1.01 }.share(), f64::INFINITY);
    }

    #[test]
    fn only_more_spills_than_natively_count() {
        let shaders = [[4.0, 4.0, 8.0], [0.0, 1.0, 1.0], [4.0, 0.0, 4.0]].map(|spills| Shader {
            group: Group::Compute,
            counts: spills.map(|spills| Counts { spills, ..Counts::default() }),
            is_instrumented: true,
        });
        assert_eq!(how_many_rise(&shaders.each_ref(), |counts| counts.spills), [1, 2]);
    }

    #[test]
    fn merged_stages_lie_before_the_rasteriser() {
        assert_eq!(Group::of(Stage::VERTEX | Stage::GEOMETRY), Group::PreRasterisation);
        assert_eq!(Group::of(Stage::MESH_EXT), Group::PreRasterisation);
        assert_eq!(Group::of(Stage::MISS_KHR), Group::RayTracing);
    }
}
