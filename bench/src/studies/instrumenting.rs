//! Times loading, instrumenting and writing large modules, beside `spirv-opt` only reading and
//! writing them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use vksan_instrument::{Options, instrument};
use vksan_tests::{Flavour, Shader};

use crate::table::Table;
use crate::trial::once;

const MEGABYTES: [f64; 3] = [1.0, 3.0, 10.0];

const DECLARATIONS: &str = "
struct Body { vec3 position; float mass; vec3 velocity; uint next; };
layout(binding = 0) buffer Bodies { Body bodies[]; };
layout(binding = 1) uniform Rules { mat4 field; vec4 weights[16]; };
layout(binding = 2) uniform sampler2D maps[];
";

/// Seven accesses, in a loop, a branch and some arithmetic. `N` differs between the copies.
const FUNCTION: &str = "
vec3 stepN(uint i, vec3 force) {
    for (uint turn = 0; turn < N; turn++) {
        vec3 apart = bodies[i + turn].position - force;
        float reach = inversesqrt(dot(apart, apart) + N);
        force += weights[turn].xyz * apart * reach * reach * reach;
        if (reach > 0.5) {
            force = mix(force, textureLod(maps[i], apart.xy, reach).rgb, 0.25);
        }
    }
    vec3 moved = (field * vec4(force, 1.0)).xyz / bodies[i].mass;
    bodies[bodies[i].next].velocity = clamp(moved * 0.5 + cross(force, moved), -1.0, 1.0);
    return normalize(force + moved);
}
";

fn shader(flavour: Flavour, functions: usize) -> Shader {
    let copies = |text: &str| -> String {
        (1..=functions).map(|number| text.replace('N', &number.to_string())).collect()
    };
    let (definitions, calls) = (copies(FUNCTION), copies("force = stepN(i, force);\n"));
    let start = "uint i = gl_LocalInvocationIndex; vec3 force = vec3(0.0);";
    flavour.compute(&format!("{DECLARATIONS}{definitions}void main() {{ {start}\n{calls}}}"))
}

fn milliseconds(work: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<f64> {
    let (seconds, result) = once(work);
    result.map(|()| seconds * 1e3)
}

fn spirv_opt(file: &Path) -> anyhow::Result<f64> {
    let mut command = Command::new("spirv-opt");
    command.arg("--skip-validation").arg(file).arg("-o").arg(file.with_extension("out"));
    milliseconds(|| command.status()?.success().then_some(()).context("spirv-opt failed"))
}

pub fn run(rounds: usize) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (small, large) = (folder.path().join("small.spv"), folder.path().join("large.spv"));
    let table = Table::start(&[
        "debug information",
        "  MB",
        "accesses",
        "spirv-opt, ms",
        "vksan, ms",
        "share",
        "ms for each MB",
    ]);
    for (name, flavour) in
        [("none", Flavour::Bare), ("`-g`", Flavour::Lines), ("`-gVS`", Flavour::DebugInfo)]
    {
        fs::write(&small, shader(flavour, 1).bytes())?;
        let functions_per_megabyte = 200.0 * 1e6 / shader(flavour, 200).bytes().len() as f64;
        for megabytes in MEGABYTES {
            let shader = shader(flavour, (megabytes * functions_per_megabyte) as usize);
            fs::write(&large, shader.bytes())?;
            // The work is the same each time, so the fastest round is the least disturbed.
            let ([mut whole, mut start_up, mut ours], mut accesses) = ([f64::INFINITY; 3], 0);
            for _ in 0..rounds {
                whole = whole.min(spirv_opt(&large)?);
                start_up = start_up.min(spirv_opt(&small)?);
                ours = ours.min(milliseconds(|| {
                    let result = instrument(&shader.code, &Options::default(), &mut drop)?;
                    accesses = result.table.accesses;
                    result.code.map(drop).context("nothing was instrumented")
                })?);
            }
            // vksan runs in this process, so spirv-opt is not charged for starting one.
            let (theirs, size) = (whole - start_up, shader.code.len() as f64 * 4e-6);
            let figures = [
                (size, 1),
                (accesses.into(), 0),
                (theirs, 1),
                (ours, 1),
                (ours / theirs, 2),
                (ours / size, 1),
            ];
            let figures = figures.map(|(figure, decimals)| format!("{figure:.decimals$}"));
            table.row([name.into()].into_iter().chain(figures));
        }
    }
    Ok(())
}
