//! `rays`: a ray's origin, direction, range and flags make sense, and so does a hit's kind.
//!
//! Floats are judged by their bits, since a compiler may assume that none is NaN.

use serde::Serialize;
use spirv::{Op, RayFlags, RayQueryIntersection};
use vksan_glsl_helpers::layout::SLOT_BOTTOM_LEVEL;

use crate::guard::{Builder, Expr, Exprs};
use crate::host::{Explanation, Host};
use crate::module::Id;
use crate::plan::{Fault, Float, Inspection, Outcome, Remedy, Requirement, ShaderCheck};

const LAST_HIT_KIND: u32 = 127;

/// Several structures may have had an address, and nothing says which of them is meant.
const ADDRESSED: &str = "the level, the build and the lifetime of acceleration structures that rays reach by address, or under descriptor buffers and heaps";

/// The instructions that start a ray. Vulkan gives each its own rules, which are alike.
#[allow(missing_docs, reason = "named for the instructions")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Launch {
    Trace,
    Query,
    TraceMotion,
    HitObjectNv,
    HitObjectExt,
}

/// The operands that are floats.
#[allow(missing_docs, reason = "named as in GLSL")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Operand {
    Origin,
    Direction,
    Range,
}

/// What can be wrong with a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// A NaN.
    NotANumber(Operand),
    /// An infinite origin or direction.
    Infinite(Operand),
    /// A negative end of the range.
    Negative,
    /// A range that ends before it begins.
    Reversed,
    /// Flags that skip both kinds of geometry.
    SkipsEverything,
    /// More than one flag that drops triangles.
    TriangleFlags,
    /// More than one flag about opacity.
    OpacityFlags,
    /// The flags skip triangles, and the pipeline skips boxes.
    PipelineSkipsBoxes,
    /// The flags skip boxes, and the pipeline skips triangles.
    PipelineSkipsTriangles,
    /// A time outside 0 to 1.
    Time,
    /// An acceleration structure that was created as a bottom-level one, or has not been built as a top-level one.
    BottomLevel,
}

/// The rules of `rays`. A fault's values are the operand that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// A ray does not have `problem`.
    Ray {
        /// How it starts.
        launch: Launch,
        /// What it must not have.
        problem: Problem,
    },
    /// A reported hit's kind is at most 127.
    HitKind,
    /// A generated hit is between tmin and the committed distance. A fault's values are the three.
    HitDistance,
    /// The index of a record that is given to a hit object is at most `last`.
    RecordIndex {
        /// `maxShaderBindingTableRecordIndex`.
        last: u32,
    },
}

/// Where an instruction that starts a ray has its operands.
#[derive(Clone, Copy)]
struct Operands {
    launch: Launch,
    /// The place of the acceleration structure, which the flags follow.
    structure: usize,
    /// The place of the origin, which tmin, the direction, tmax and any time follow.
    origin: usize,
    has_time: bool,
}

impl Operands {
    fn of(op: Op) -> Option<Self> {
        let (launch, structure, origin, has_time) = match op {
            Op::TraceRayKHR => (Launch::Trace, 0, 6, false),
            Op::RayQueryInitializeKHR => (Launch::Query, 1, 4, false),
            Op::TraceRayMotionNV => (Launch::TraceMotion, 0, 6, true),
            Op::HitObjectTraceRayNV => (Launch::HitObjectNv, 1, 7, false),
            Op::HitObjectTraceRayMotionNV => (Launch::HitObjectNv, 1, 7, true),
            Op::HitObjectTraceRayEXT | Op::HitObjectTraceReorderExecuteEXT => {
                (Launch::HitObjectExt, 1, 7, false)
            }
            Op::HitObjectTraceRayMotionEXT | Op::HitObjectTraceMotionReorderExecuteEXT => {
                (Launch::HitObjectExt, 1, 7, true)
            }
            _ => return None,
        };
        Some(Self { launch, structure, origin, has_time })
    }
}

impl Problem {
    /// The number of its rule for each [`Launch`], or zero where there is none, and its title.
    fn rules(self) -> ([u32; 5], &'static str) {
        match self {
            Self::NotANumber(_) => ([6358, 6351, 6364, 7708, 11881], "ray with a NaN"),
            Self::Infinite(_) => {
                ([6355, 6348, 6361, 7705, 11878], "ray with an infinite origin or direction")
            }
            Self::Negative => ([6356, 6349, 6362, 7706, 11879], "ray with a negative tmin or tmax"),
            Self::Reversed => {
                ([6357, 6350, 6363, 7707, 11880], "ray whose tmin is greater than its tmax")
            }
            Self::SkipsEverything => {
                ([6552, 6889, 0, 7712, 11883], "ray that skips both triangles and boxes")
            }
            Self::TriangleFlags => (
                [6892, 6890, 0, 7713, 11884],
                "ray with more than one flag that skips or culls triangles",
            ),
            Self::OpacityFlags => {
                ([6893, 6891, 0, 7714, 11885], "ray with more than one flag about opacity")
            }
            Self::PipelineSkipsBoxes => (
                [6553, 0, 0, 7715, 11886],
                "ray that skips triangles in a pipeline that skips boxes",
            ),
            Self::PipelineSkipsTriangles => (
                [6554, 0, 0, 7716, 11887],
                "ray that skips boxes in a pipeline that skips triangles",
            ),
            Self::Time => ([0, 0, 6366, 7710, 11882], "ray with a time outside 0 to 1"),
            Self::BottomLevel => {
                ([6359, 6352, 6365, 0, 0], "ray in a bottom-level acceleration structure")
            }
        }
    }
}

fn at_most_one(exprs: &Exprs, flags: Expr, among: RayFlags) -> Expr {
    let set = exprs.mask(flags, among.bits());
    let without_lowest = exprs.mask(set, exprs.subtract(set, 1));
    exprs.less(without_lowest, 1)
}

/// One instruction that starts a ray.
struct Ray<'r, 'i, 'a> {
    at: &'r mut Inspection<'i, 'a, Rule>,
    launch: Launch,
}

impl Ray<'_, '_, '_> {
    fn bits(&self, operand: usize, component: u32) -> Expr {
        self.at.shader.halves(self.at.instruction.id_at(operand), component)[0]
    }

    /// Requires `is_met` where `given` is true, so that a fault has one cause.
    fn require(
        &mut self,
        problem: Problem,
        given: Expr,
        is_met: Expr,
        values: &[Expr],
    ) -> Option<&mut Requirement> {
        let (launch, exprs) = (self.launch, self.at.exprs);
        if problem.rules().0[launch as usize] == 0 {
            return None;
        }
        let holds = exprs.given(given, is_met);
        let requirement = self.at.require(Rule::Ray { launch, problem }, holds, values);
        // A hit object whose trace was skipped would hold garbage.
        requirement.remedy =
            Remedy::skip_if(!matches!(launch, Launch::HitObjectNv | Launch::HitObjectExt));
        Some(requirement)
    }

    fn geometry(&mut self, origin: usize) {
        let exprs = self.at.exprs;
        for (operand, place) in [(Operand::Origin, origin), (Operand::Direction, origin + 2)] {
            let vector = [0, 1, 2].map(|axis| self.bits(place, axis));
            let floats = vector.map(|bits| Float::single(exprs, bits));
            let are_numbers = exprs.all(floats.map(Float::is_number));
            let are_finite = exprs.all(floats.map(Float::is_finite));
            self.require(Problem::NotANumber(operand), Expr::TRUE, are_numbers, &vector);
            self.require(Problem::Infinite(operand), are_numbers, are_finite, &vector);
        }
        let range = [origin + 1, origin + 3].map(|place| self.bits(place, 0));
        let ends @ [start, end] = range.map(|bits| Float::single(exprs, bits));
        let are_numbers = exprs.all(ends.map(Float::is_number));
        let are_positive = exprs.all(ends.map(Float::is_unsigned));
        let can_compare = exprs.and(are_numbers, are_positive);
        let is_ordered = exprs.at_most(start.magnitude, end.magnitude);
        self.require(Problem::NotANumber(Operand::Range), Expr::TRUE, are_numbers, &range);
        self.require(Problem::Negative, are_numbers, are_positive, &range);
        self.require(Problem::Reversed, can_compare, is_ordered, &range);
    }

    fn time(&mut self, place: usize) {
        let time = self.bits(place, 0);
        let exprs = self.at.exprs;
        let float = Float::single(exprs, time);
        let (is_positive, is_early) = (float.is_unsigned(), float.is_at_most(1.0));
        self.require(Problem::Time, Expr::TRUE, exprs.and(is_positive, is_early), &[time]);
    }

    fn flags(&mut self, place: usize) {
        let (flags, skipped) = (self.bits(place, 0), self.at.options.skipped_geometry);
        let (triangles, boxes) = (RayFlags::SKIP_TRIANGLES_KHR, RayFlags::SKIP_AAB_BS_KHR);
        let faces =
            RayFlags::CULL_BACK_FACING_TRIANGLES_KHR | RayFlags::CULL_FRONT_FACING_TRIANGLES_KHR;
        let opacity = RayFlags::OPAQUE_KHR
            | RayFlags::NO_OPAQUE_KHR
            | RayFlags::CULL_OPAQUE_KHR
            | RayFlags::CULL_NO_OPAQUE_KHR;
        for (problem, among) in [
            (Problem::SkipsEverything, triangles | boxes),
            (Problem::TriangleFlags, triangles | faces),
            (Problem::OpacityFlags, opacity),
        ] {
            let is_met = at_most_one(self.at.exprs, flags, among);
            self.require(problem, Expr::TRUE, is_met, &[flags]);
        }
        for (problem, applies, flag) in [
            (Problem::PipelineSkipsBoxes, skipped.boxes, triangles),
            (Problem::PipelineSkipsTriangles, skipped.triangles, boxes),
        ] {
            let set = self.at.exprs.mask(flags, if applies { flag.bits() } else { 0 });
            self.require(problem, Expr::TRUE, self.at.exprs.less(set, 1), &[flags]);
        }
    }

    /// A structure that is made from an address has no slot. One that cannot be traced is reported by `descriptors`.
    fn structure(&mut self, handle: Id) -> Option<()> {
        let shader = &mut *self.at.shader;
        let (trace, path) = (shader.trace, shader.trace.path(handle));
        if path.is_none() || shader.model.is_some() {
            shader.leave_out(ADDRESSED);
        }
        let path = path?;
        let target = shader.target(path).ok()?;
        if shader.assume(path, SLOT_BOTTOM_LEVEL + 1, 0) {
            return None;
        }
        let slot = shader.slot(&target);
        let exprs = shader.exprs;
        let is_inside = exprs.less(target.index, target.count);
        let is_top = exprs.not(exprs.equal(slot, SLOT_BOTTOM_LEVEL));
        let values = [target.resource, target.index];
        let requirement = self.require(Problem::BottomLevel, is_inside, is_top, &values)?;
        requirement.resources = trace.candidates(&path.root).to_vec();
        Some(())
    }
}

/// The bits of a ray query's tmin, or of its committed distance, which is infinity if it has none.
fn ray_distance(code: &mut Builder<'_>, query: Id, is_committed: bool) -> Id {
    let float = code.globals.float_type();
    if !is_committed {
        let tmin = code.op(Op::RayQueryGetRayTMinKHR, float, &[query.0]);
        return code.bitcast(code.uint, tmin);
    }
    // A query that has committed nothing has no such distance to ask for.
    let committed = RayQueryIntersection::RayQueryCommittedIntersectionKHR as u32;
    let [committed, infinity] =
        [committed, f32::INFINITY.to_bits()].map(|word| code.globals.uint(word));
    let kind = code.word(Op::RayQueryGetIntersectionTypeKHR, query, committed);
    let has_hit = code.is_not_zero(kind);
    let selection = code.begin_if(has_hit, Some(infinity));
    let distance = code.op(Op::RayQueryGetIntersectionTKHR, float, &[query.0, committed.0]);
    let bits = code.bitcast(code.uint, distance);
    code.end_if_giving(selection, bits, code.uint)
}

fn hit_distance(at: &mut Inspection<'_, '_, Rule>) {
    let query = at.instruction.id_at(0);
    let [hit, _] = at.shader.halves(at.instruction.id_at(1), 0);
    let ends = [false, true].map(|end| {
        at.shader.custom(false, move |emitter| ray_distance(&mut emitter.code, query, end))
    });
    let exprs = at.exprs;
    at.step.reads.extend(ends);
    let [own, start, end] = [hit, ends[0], ends[1]].map(|bits| Float::single(exprs, bits));
    let [is_late, is_early] =
        [(start, own), (own, end)].map(|(a, b)| exprs.at_most(a.magnitude, b.magnitude));
    let holds = at.unless_faulty(exprs.all([own.is_unsigned(), is_late, is_early]));
    at.require(Rule::HitDistance, holds, &[hit, ends[0], ends[1]]);
}

#[derive(Default)]
pub(crate) struct Rays;

impl ShaderCheck for Rays {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let instruction = at.instruction;
        if instruction.op == Op::ReportIntersectionKHR {
            let kind = at.shader.value(instruction.id_at(1));
            let holds = at.exprs.at_most(kind, LAST_HIT_KIND);
            at.require(Rule::HitKind, holds, &[kind]).remedy = Remedy::Skip;
        } else if instruction.op == Op::RayQueryGenerateIntersectionKHR {
            hit_distance(at);
        } else if instruction.op == Op::HitObjectSetShaderBindingTableRecordIndexEXT {
            let (index, last) = (at.shader.value(instruction.id_at(1)), at.options.last_record);
            let holds = at.exprs.at_most(index, last);
            at.require(Rule::RecordIndex { last }, holds, &[index]).remedy = Remedy::Skip;
        } else if let Some(Operands { launch, structure, origin, has_time }) =
            Operands::of(instruction.op)
        {
            let mut ray = Ray { at, launch };
            ray.structure(instruction.id_at(structure));
            ray.flags(structure + 1);
            ray.geometry(origin);
            if has_time {
                ray.at.shader.leave_out("whether acceleration structures were built for motion");
                ray.time(origin + 4);
            }
        }
        Ok(())
    }
}

/// "0x30 (CullBackFacingTriangles | CullFrontFacingTriangles)"
fn spelled(flags: u32) -> String {
    const NAMES: &str = "Opaque NoOpaque TerminateOnFirstHit SkipClosestHitShader CullBackFacingTriangles CullFrontFacingTriangles CullOpaque CullNoOpaque SkipTriangles SkipAABBs";
    let set = (0..).zip(NAMES.split(' ')).filter(|(bit, _)| flags >> bit & 1 != 0);
    format!("{flags:#x} ({})", set.map(|(_, name)| name).collect::<Vec<_>>().join(" | "))
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let values = fault.values;
    let of_number = |id: &str, title: String, note: String| {
        Explanation::error(format!("VUID-RuntimeSpirv-{id}"), title, [note])
    };
    let (launch, problem) = match rule {
        Rule::Ray { launch, problem } => (launch, problem),
        Rule::HitKind => {
            let title = format!("intersection with a hit kind above {LAST_HIT_KIND}");
            let note = format!("the hit kind is {}", values[0]);
            return of_number("OpReportIntersectionKHR-06998", title, note);
        }
        Rule::HitDistance => {
            let [hit, start, end, _] = values.map(f32::from_bits);
            let note = format!(
                "the hit is at {hit:?}, but tmin is {start:?} and the committed distance is {end:?}"
            );
            let title = "intersection outside the range of its ray".into();
            return of_number("OpRayQueryGenerateIntersectionKHR-06353", title, note);
        }
        Rule::RecordIndex { last } => {
            let title = "hit object with a record index past the device's limit".into();
            let index = values[0];
            let note =
                format!("the index is {index}, but maxShaderBindingTableRecordIndex is {last}");
            return of_number("maxShaderBindingTableRecordIndex-11888", title, note);
        }
    };
    let [x, y, z] = [0, 1, 2].map(|index| f32::from_bits(values[index]));
    let note = match problem {
        Problem::NotANumber(Operand::Origin) | Problem::Infinite(Operand::Origin) => {
            format!("the origin is ({x:?}, {y:?}, {z:?})")
        }
        Problem::NotANumber(Operand::Direction) | Problem::Infinite(Operand::Direction) => {
            format!("the direction is ({x:?}, {y:?}, {z:?})")
        }
        Problem::NotANumber(_) | Problem::Infinite(_) | Problem::Negative | Problem::Reversed => {
            format!("tmin is {x:?} and tmax is {y:?}")
        }
        Problem::Time => format!("the time is {x:?}"),
        Problem::BottomLevel => format!("used {}", fault.subject(true)),
        _ => format!("the flags are {}", spelled(values[0])),
    };
    let (numbers, mut title) = problem.rules();
    if let Some(resource) = fault.resource().filter(|_| problem == Problem::BottomLevel)
        && host.may_be_top_level(resource.set, resource.binding, fault.descriptor_index())
    {
        title = "ray in an acceleration structure that no submitted command has built as a top-level one";
    }
    let instruction = [
        "OpTraceRayKHR",
        "OpRayQueryInitializeKHR",
        "OpTraceRayMotionNV",
        "OpHitObjectTraceRayNV",
        "OpHitObjectTraceRayEXT",
    ][launch as usize];
    let id = format!("VUID-RuntimeSpirv-{instruction}-{:05}", numbers[launch as usize]);
    Explanation::error(id, title, [note])
}
