//! What a command runs: a pipeline, or the shader objects that are bound together.

use std::ops::Range;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;
use vksan_glsl_helpers::layout::FIT_LAYOUT;

use crate::context::debug_output::ObjectId;
use crate::context::kept::KeptObject;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::shaders::fallback::Fallback;
use crate::shaders::forms::{Assumed, Form, Forms, NotMade};
use crate::shaders::shader::CheckedShader;

pub type Shaders = SmallVec<[(Arc<CheckedShader>, ObjectId); 2]>;

/// Spare room in a command's record, for shaders that are added to an execution set later.
#[derive(Clone, Copy, Default)]
pub struct Room {
    pub shaders: u32,
    pub counter_words: u32,
}

/// What goes in a record's part for a stage.
pub struct StagePart {
    pub stage_word: u32,
    /// The distance of its shader's counters from the first.
    pub counters: u32,
    /// The places of its limits among the program's.
    pub limits: Range<usize>,
}

/// What lets the program of an execution set take more shaders.
struct Open {
    spare: Room,
    /// The same with more shaders at the end; `None` once there were more than fit.
    successor: OnceLock<Option<Arc<Program>>>,
}

/// The Vulkan object of a program, what its shaders leave to the host, and the way to its other forms.
#[derive(Default)]
pub struct ProgramObject {
    /// Null for shader objects that are bound together.
    pub handle: u64,
    /// Of a library, and of a form that the application has not seen.
    pub _kept: Option<Arc<KeptObject>>,
    pub assumed: SmallVec<[Arc<Assumed>; 2]>,
    /// With its own place among the programs of each.
    pub forms: Option<(Arc<Forms<Program>>, usize)>,
    /// Whether it may run with transform feedback active, when no other pipeline can be bound.
    pub has_transform_feedback: bool,
    /// Whether it is a library with a fragment shader, whose stages before the rasteriser are still to come.
    pub is_fragment_part: bool,
    pub fallback: Fallback,
}

pub struct Program {
    pub object: ProgramObject,
    pub layout: Arc<PipelineLayout>,
    /// The shaders that have checks, those of its libraries too, each with the
    /// pipeline or the shader object that the application bound for it.
    pub shaders: Shaders,
    pub counter_words: u32,
    /// Those of its records' parts for stages that a shader reads.
    pub stages: SmallVec<[StagePart; 2]>,
    /// How many entries its records' directory has, with the one that ends it. Zero if no shader searches.
    pub directory_entries: u32,
    open: Option<Open>,
    /// A bit for each descriptor set that a check looks into.
    pub checked_sets: u32,
    /// A bit for each location of a vertex input that is checked, and for each that the host judges.
    pub vertex_locations: u64,
    pub assumed_locations: u64,
    pub assumes_layouts: bool,
    pub prints: bool,
    /// Whether its shaders get their record by address, and whether any reads push constants from it.
    pub is_addressed: bool,
    pub is_displaced: bool,
    pub uses_layouts: bool,
    /// Whether any shader finds its record through the push constant, and whether all do.
    pub any_reads_push_constant: bool,
    pub all_read_push_constant: bool,
}

impl Program {
    pub fn new(
        layout: Arc<PipelineLayout>,
        shaders: impl IntoIterator<Item = (Arc<CheckedShader>, ObjectId)>,
    ) -> Arc<Self> {
        Self::of_object(layout, shaders, ProgramObject::default())
    }

    pub fn of_object(
        layout: Arc<PipelineLayout>,
        shaders: impl IntoIterator<Item = (Arc<CheckedShader>, ObjectId)>,
        object: ProgramObject,
    ) -> Arc<Self> {
        let mut shaders: SmallVec<[_; 2]> = shaders.into_iter().collect();
        // A ray-tracing pipeline may list one shader many times.
        shaders.sort_by_key(|(shader, _)| (shader.shader.stage as u32, shader.table.shader_id));
        shaders.dedup_by_key(|(shader, _)| shader.table.shader_id);
        let (mut program, mut first, mut assumed_locations) =
            (Self::in_order(layout, shaders), 0, 0);
        for Assumed { assumptions, stage_word, .. } in object.assumed.iter().map(Arc::as_ref) {
            let limits = first..first + assumptions.limits.len();
            first = limits.end;
            assumed_locations |= assumptions.vertex_locations;
            if let Some(stage) =
                program.stages.iter_mut().find(|stage| stage.stage_word == *stage_word)
            {
                stage.limits = limits;
            }
        }
        let mut needs = object.assumed.iter().flat_map(|assumed| &assumed.assumptions.slots);
        let assumes_layouts = needs.any(|need| need.bits & FIT_LAYOUT != 0);
        Arc::new(Self { object, assumed_locations, assumes_layouts, ..program })
    }

    /// Itself in `form`, which may be the one that it has.
    pub fn in_form(self: &Arc<Self>, form: Form) -> Result<&Arc<Self>, NotMade> {
        let Some((forms, place)) = &self.object.forms else { return Ok(self) };
        Ok(forms.get(form)?.map_or(self, |programs| &programs[*place]))
    }

    /// Whether a name that it was given selects its shaders.
    pub fn is_selected_by_name(&self) -> bool {
        self.object
            .forms
            .as_ref()
            .is_some_and(|(forms, _)| forms.is_selected.load(Ordering::Relaxed))
    }

    fn in_order(layout: Arc<PipelineLayout>, shaders: Shaders) -> Self {
        let all = || shaders.iter().map(|(shader, _)| shader);
        let part = |(shader, _, counters): (&CheckedShader, _, _)| {
            Some(StagePart { stage_word: shader.table.stage_word?, counters, limits: 0..0 })
        };
        let stages = counters(&shaders).filter_map(part).collect();
        let searches = all().any(|shader| shader.table.stage_word.is_none());
        Self {
            stages,
            directory_entries: if searches { shaders.len() as u32 + 1 } else { 0 },
            open: None,
            object: ProgramObject::default(),
            assumed_locations: 0,
            assumes_layouts: false,
            layout,
            counter_words: all().map(|shader| shader.table.words()).sum(),
            checked_sets: all().fold(0, |sets, shader| sets | shader.checked_sets),
            vertex_locations: all().fold(0, |bits, shader| bits | shader.table.vertex_locations()),
            is_addressed: all().any(|shader| shader.is_addressed),
            is_displaced: all().any(|shader| shader.is_displaced),
            prints: all().any(|shader| shader.table.print_count() > 0),
            uses_layouts: all().any(|shader| shader.table.uses_layouts()),
            any_reads_push_constant: all().any(|shader| shader.reads_push_constant),
            all_read_push_constant: all().all(|shader| shader.reads_push_constant),
            shaders,
        }
    }

    /// A program whose commands are ready for any shader of its layout.
    pub fn open(
        layout: Arc<PipelineLayout>,
        shaders: Shaders,
        spare: Room,
        prints: bool,
    ) -> Arc<Self> {
        let has_no_sets = layout.is_for_heaps || layout.has_descriptor_buffers();
        // Then its members are not checked, and need those bytes themselves.
        let is_shared = layout.address_push.is_some_and(|push| push.is_shared);
        let is_addressed = (has_no_sets && layout.has_route() && !is_shared)
            || shaders.iter().any(|(shader, _)| shader.is_addressed);
        Arc::new(Self {
            is_addressed,
            open: Some(Open { spare, successor: OnceLock::new() }),
            directory_entries: shaders.len() as u32 + spare.shaders + 1,
            checked_sets: u32::MAX,
            // Members read different attributes, so no one limit is right for them all.
            vertex_locations: 0,
            prints,
            uses_layouts: true,
            any_reads_push_constant: true,
            all_read_push_constant: false,
            ..Self::in_order(layout, shaders)
        })
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn spare(&self) -> Room {
        self.open.as_ref().map(|open| open.spare).unwrap_or_default()
    }

    /// Gives an execution set's program a successor with `shaders`, which begin with its own. `None` if they do not
    /// fit.
    pub fn grow(self: &Arc<Self>, shaders: Shaders) -> Option<Arc<Self>> {
        if shaders.iter().map(|(_, owner)| owner).eq(self.shaders.iter().map(|(_, owner)| owner)) {
            return Some(self.clone());
        }
        let (open, added) = (self.open.as_ref()?, &shaders[self.shaders.len()..]);
        let words = added.iter().map(|(shader, _)| shader.table.words()).sum();
        // Every step takes some room, so that the chain of successors stays short.
        let left = open.spare.shaders.checked_sub(added.len().max(1) as u32);
        let successor =
            left.zip(open.spare.counter_words.checked_sub(words)).map(|(left, counter_words)| {
                let spare = Room { shaders: left, counter_words };
                Self::open(self.layout.clone(), shaders, spare, self.prints)
            });
        open.successor.get_or_init(|| successor).clone()
    }

    /// Its last successor, or itself.
    pub fn latest(&self) -> &Self {
        let next = self.open.as_ref().and_then(|open| open.successor.get()?.as_deref());
        next.map_or(self, Self::latest)
    }

    /// Whether its execution set has had shaders since that it has no room for.
    pub fn is_outgrown(&self) -> bool {
        self.latest().open.as_ref().is_some_and(|open| matches!(open.successor.get(), Some(None)))
    }

    /// Whether one of its stages needs the address of a record, and another may need those bytes.
    pub fn clashes(&self) -> bool {
        self.object.fallback.blocks_address && self.is_addressed && self.layout.shares_address()
    }

    pub fn is_checked(&self) -> bool {
        !self.shaders.is_empty() || self.is_open()
    }

    /// Each shader, with the distance of its counters from the first.
    pub fn counters(&self) -> impl Iterator<Item = (&CheckedShader, ObjectId, u32)> {
        counters(&self.shaders)
    }
}

fn counters(shaders: &Shaders) -> impl Iterator<Item = (&CheckedShader, ObjectId, u32)> {
    shaders.iter().scan(0, |next, (shader, owner)| {
        let first = std::mem::replace(next, *next + shader.table.words());
        Some((&**shader, *owner, first))
    })
}
