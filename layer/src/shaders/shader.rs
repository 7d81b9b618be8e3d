//! The application's SPIR-V, and the places in it that findings name.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use vksan_instrument::SiteTable;
use vksan_instrument::analysis::Stage;
use vksan_instrument::module::{Module, Section};
use vksan_instrument::source::SourceMap;
use vksan_instrument::spirv::{Capability, Op, StorageClass};
use vksan_report::{Call, Finding, Instruction, Source};
use xxhash_rust::xxh3::Xxh3Default;

use crate::ffi::panics;

/// A module as the application gave it.
pub struct Code {
    pub words: Arc<[u32]>,
    /// Whether the application asked for its checks with `VkValidationFeaturesEXT`.
    pub is_marked: bool,
    hash: OnceLock<String>,
    /// Worked out at the first finding.
    sources: OnceLock<Option<(Module, SourceMap)>>,
    /// The instructions that findings have named, by word offset. Finding one means a search of the module.
    disassembled: Mutex<FxHashMap<u32, String>>,
}

/// One entry point of a module, under the name that users know it by.
#[derive(Clone)]
pub struct Shader {
    pub code: Arc<Code>,
    pub stage: Stage,
    pub entry_point: String,
    pub name: Option<String>,
}

/// A shader that runs with checks.
pub struct CheckedShader {
    pub shader: Shader,
    pub table: SiteTable,
    /// A bit for each descriptor set that a check looks into.
    pub checked_sets: u32,
    pub reads_push_constant: bool,
    /// Whether it keeps its shadow of shared memory in the pool.
    pub uses_pool: bool,
    pub is_addressed: bool,
    pub is_displaced: bool,
}

impl Code {
    pub fn new(words: Arc<[u32]>, is_marked: bool) -> Arc<Self> {
        let (hash, sources, disassembled) = Default::default();
        Arc::new(Self { words, is_marked, hash, sources, disassembled })
    }

    /// The code for a driver that cannot take non-semantic instructions, if it has any.
    pub fn without_non_semantic(&self) -> Option<Vec<u32>> {
        panics::catch(|| {
            let mut module = Module::load(&self.words).ok()?;
            module.strip_non_semantic().then(|| module.write())
        })
        .ok()?
    }

    /// Whether it declares the capability for transform feedback. Capabilities come first, with two words each.
    pub fn has_transform_feedback(&self) -> bool {
        let instructions = self.words.get(5..).unwrap_or_default().as_chunks().0.iter();
        let mut capabilities =
            instructions.take_while(|[first, _]| *first == 2 << 16 | Op::Capability as u32);
        capabilities.any(|[_, capability]| *capability == Capability::TransformFeedback as u32)
    }

    /// Whether it may declare a task payload.
    pub fn has_payload(&self) -> bool {
        let Ok(Ok(module)) = panics::catch(|| Module::load(&self.words)) else { return true };
        let mut declarations = module.globals.section(Section::Declarations).iter();
        declarations.any(|it| {
            module.globals.storage_class(it.ty) == Some(StorageClass::TaskPayloadWorkgroupEXT)
        })
    }

    pub(super) fn hash(&self) -> &str {
        self.hash.get_or_init(|| {
            let mut hasher = Xxh3Default::new();
            std::hash::Hash::hash_slice(&self.words, &mut hasher);
            format!("{:016x}", hasher.digest())
        })
    }

    pub(super) fn sources(&self) -> Option<&(Module, SourceMap)> {
        let load = || {
            let module = Module::load(&self.words).ok()?;
            let map = SourceMap::new(&module);
            Some((module, map))
        };
        self.sources.get_or_init(|| panics::catch(load).ok()?).as_ref()
    }
}

impl Shader {
    /// `finding`, placed in this shader, and at an instruction if `word_offset` is one.
    pub fn place(&self, mut finding: Finding, word_offset: Option<u32>) -> Finding {
        finding.shader = Some(vksan_report::Shader {
            hash: self.code.hash().into(),
            name: self.name.clone(),
            stage: self.stage.name().into(),
            entry_point: self.entry_point.clone(),
        });
        let Some((word_offset, (module, map))) =
            word_offset.and_then(|at| Some((at, self.code.sources()?)))
        else {
            return finding;
        };
        let disassemble =
            || module.instruction_at(word_offset).map(ToString::to_string).unwrap_or_default();
        let disassembly =
            self.code.disassembled.lock().entry(word_offset).or_insert_with(disassemble).clone();
        finding.instruction = Some(Instruction { word_offset, disassembly });
        finding.source = map.locate(word_offset).map(|at| Source {
            file: at.file,
            line: at.line,
            column: at.column,
            line_text: at.line_text,
            file_text: at.file_text,
            function: at.function,
            inlined_at: at
                .inlined_at
                .into_iter()
                .map(|call| Call { file: call.file, line: call.line, function: call.function })
                .collect(),
        });
        finding
    }

    /// "file:line:column: text", or as much of that as is known.
    pub fn place_of(&self, word_offset: u32) -> String {
        let found = self.place(Finding::default(), Some(word_offset));
        let Some(Source { file, line, column, line_text, .. }) = found.source else {
            let disassembly = found.instruction.map(|i| i.disassembly).unwrap_or_default();
            return format!("word {word_offset}: {disassembly}");
        };
        let column = column.map(|column| format!(":{column}")).unwrap_or_default();
        let text = line_text.map(|text| format!(": {}", text.trim())).unwrap_or_default();
        format!("{file}:{line}{column}{text}")
    }
}
