//! What a command runs: a pipeline, or the shader objects that are bound together.

use std::sync::Arc;

use smallvec::SmallVec;
use vksan_glsl_helpers::layout::COUNTER_WORDS;

use crate::pipeline_layout::PipelineLayout;
use crate::shader::CheckedShader;
use crate::voice::ObjectId;

pub struct Program {
    pub layout: Arc<PipelineLayout>,
    /// The shaders that have checks, those of its libraries too, each with the
    /// pipeline or the shader object that the application bound for it.
    pub shaders: SmallVec<[(Arc<CheckedShader>, ObjectId); 2]>,
    pub counter_words: u32,
    /// A bit for each descriptor set that a check looks into.
    pub checked_sets: u32,
    pub prints: bool,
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
        let mut shaders: SmallVec<[_; 2]> = shaders.into_iter().collect();
        // A ray-tracing pipeline may list one shader many times.
        shaders.sort_by_key(|(shader, _)| (shader.shader.stage as u32, shader.table.shader_id));
        shaders.dedup_by_key(|(shader, _)| shader.table.shader_id);
        let all = || shaders.iter().map(|(shader, _)| shader);
        Arc::new(Self {
            layout,
            counter_words: all().map(|shader| shader.table.counters * COUNTER_WORDS).sum(),
            checked_sets: all().fold(0, |sets, shader| sets | shader.checked_sets),
            prints: all().any(|shader| !shader.table.prints.is_empty()),
            uses_layouts: all().any(|shader| shader.table.uses_layouts()),
            any_reads_push_constant: all().any(|shader| shader.reads_push_constant),
            all_read_push_constant: all().all(|shader| shader.reads_push_constant),
            shaders,
        })
    }

    pub fn is_checked(&self) -> bool {
        !self.shaders.is_empty()
    }

    /// Each shader, with the distance of its counters from the first.
    pub fn counters(&self) -> impl Iterator<Item = (&CheckedShader, ObjectId, u32)> {
        self.shaders.iter().scan(0, |next, (shader, owner)| {
            let first = std::mem::replace(next, *next + shader.table.counters * COUNTER_WORDS);
            Some((&**shader, *owner, first))
        })
    }
}
