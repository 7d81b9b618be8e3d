//! Which shaders of one folder make a pipeline together.

use std::collections::BTreeSet;

use vksan_instrument::analysis::Stage::{self, *};

/// What grouping needs to know of a shader.
pub struct Outline {
    /// Its file name up to the first dot.
    pub stem: String,
    pub stage: Stage,
    /// Location, component and type of each variable.
    pub inputs: BTreeSet<(u32, u32, String)>,
    pub outputs: BTreeSet<(u32, u32, String)>,
}

/// Places in `shaders`. The first of each pipeline is the shader that it is named after.
///
/// A fragment shader gets the stages of its stem, or else the first vertex shader whose outputs
/// fit. A ray generation shader gets all other ray tracing stages.
pub fn pipelines(shaders: &[Outline]) -> Vec<Vec<usize>> {
    let of = |stages: &[Stage], stem: Option<&str>| {
        Vec::from_iter((0..shaders.len()).filter(|&at| {
            stages.contains(&shaders[at].stage) && stem.is_none_or(|stem| stem == shaders[at].stem)
        }))
    };
    let others = |shader: &Outline| match shader.stage {
        Compute => Some(vec![]),
        RayGeneration => Some(of(&[AnyHit, ClosestHit, Miss, Intersection, Callable], None)),
        Fragment => {
            let stem = Some(shader.stem.as_str());
            if !of(&[Mesh], stem).is_empty() {
                return Some(of(&[Task, Mesh], stem));
            }
            let fits = |&at: &usize| shader.inputs.is_subset(&shaders[at].outputs);
            let fitting = of(&[Vertex], None).into_iter().filter(fits);
            let vertex = of(&[Vertex], stem).into_iter().chain(fitting).next()?;
            let between = of(&[TessellationControl, TessellationEvaluation, Geometry], stem);
            Some([vec![vertex], between].concat())
        }
        _ => None,
    };
    let all = shaders.iter().enumerate();
    all.filter_map(|(at, shader)| Some([vec![at], others(shader)?].concat())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its inputs and outputs are both floats at `locations`.
    fn shader(stem: &str, stage: Stage, locations: &[u32]) -> Outline {
        let inputs = BTreeSet::from_iter(locations.iter().map(|&at| (at, 0, "f32".to_owned())));
        Outline { stem: stem.into(), stage, outputs: inputs.clone(), inputs }
    }

    #[test]
    fn stages_of_one_stem_go_together() {
        let shaders = [
            shader("other", Vertex, &[0]),
            shader("terrain", Fragment, &[0]),
            shader("terrain", Geometry, &[]),
            shader("terrain", Vertex, &[]),
            shader("terrain", Compute, &[]),
        ];
        assert_eq!(pipelines(&shaders), [vec![1, 3, 2], vec![4]]);
    }

    #[test]
    fn a_lone_fragment_shader_gets_a_vertex_shader_that_fits_or_no_pipeline() {
        let shaders = [
            shader("narrow", Vertex, &[0]),
            shader("wide", Vertex, &[0, 1]),
            shader("blur", Fragment, &[1]),
            shader("odd", Fragment, &[2]),
        ];
        assert_eq!(pipelines(&shaders), [[2, 1]]);
    }

    #[test]
    fn a_mesh_shader_takes_the_place_of_a_vertex_shader() {
        let shaders = [Fragment, Mesh, Task, Vertex].map(|stage| shader("grass", stage, &[]));
        assert_eq!(pipelines(&shaders), [[0, 1, 2]]);
    }

    #[test]
    fn each_ray_generation_shader_gets_all_other_ray_stages() {
        let shaders = [("a", RayGeneration), ("b", RayGeneration), ("c", Miss), ("d", ClosestHit)];
        let shaders = shaders.map(|(stem, stage)| shader(stem, stage, &[]));
        assert_eq!(pipelines(&shaders), [[0, 2, 3], [1, 2, 3]]);
    }
}
