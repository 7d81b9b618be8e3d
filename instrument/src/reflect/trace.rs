//! Follows pointers and handles back to the resources that they come from.
//!
//! Most lead straight to a variable. Where several can meet (a parameter, a
//! phi, a select, a returned value, a variable that holds one) the path starts
//! afresh at a *join*, and the trace knows what can flow into each join.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{Decoration, Op, StorageClass};

use super::heap::HeapPointers;
use super::{Layouts, Placed, Resource};
use crate::dense_map::DenseMap;
use crate::module::{Definitions, Function, Globals, Id, Instruction};

/// Chains on chains that add up to more indices than this are not followed.
const MAX_TERMS: usize = 64;

/// The most resources that are followed into one join.
pub const MAX_CANDIDATES: usize = 1024;

/// Where a path starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    /// A resource, by its place in [`Trace::resources`].
    Resource(u32),
    /// A value that is only known when the shader runs.
    Join(Id),
    /// A pointer into device memory, which no descriptor backs.
    Address(Id),
}

/// One run-time index in a byte offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The index.
    pub index: Id,
    /// Bytes for each step of it.
    pub stride: u32,
    /// Whether it is pointer arithmetic, which may rightly go backwards.
    pub is_step: bool,
}

/// A byte offset: a constant and a sum of terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    /// The part that is known.
    pub constant: i64,
    /// The rest, outermost first.
    pub terms: SmallVec<[Term; 2]>,
}

/// What a pointer or a handle refers to.
#[derive(Clone, Debug)]
pub struct Path {
    /// Where it starts.
    pub root: Root,
    /// Its index into an array of descriptors.
    pub descriptor_index: Option<Id>,
    /// Its distance from the root. `None` if the layout does not say.
    pub offset: Option<Offset>,
    /// What it points to.
    pub pointee: Placed,
    /// The block that it leads into, and the member of that block.
    pub member: Option<(Id, u32)>,
    /// The coordinate, if it points to a texel.
    pub texel: Option<Id>,
    /// The sampler that `OpSampledImage` put with it.
    pub sampler: Option<Id>,
}

/// The paths of a module's pointers and handles.
pub struct Trace {
    /// Every resource of the module.
    pub resources: Vec<Resource>,
    /// False if more than [`MAX_CANDIDATES`] resources meet somewhere. Joins then lack some.
    pub is_complete: bool,
    paths: DenseMap<Path>,
    /// The resources that can reach each join.
    reaching: FxHashMap<Id, Vec<u32>>,
}

/// The module as the tracer sees it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Its types and variables.
    pub globals: &'a Globals,
    /// Its local results.
    pub definitions: &'a Definitions<'a>,
    /// Its sizes and constants.
    pub layouts: &'a Layouts,
}

impl Context<'_> {
    /// The type of a value.
    pub fn type_of(&self, id: Id) -> Id {
        self.definitions.type_of(self.globals, id)
    }
}

impl Trace {
    /// Traces `functions`, which must include all callers that matter.
    pub fn new(context: Context<'_>, functions: &[&Function]) -> Self {
        let resources = Resource::all(context.globals, &context.layouts.constants);
        let mut trace = Self {
            resources,
            is_complete: true,
            paths: DenseMap::new(context.globals.bound()),
            reaching: FxHashMap::default(),
        };
        for (number, resource) in trace.resources.iter().enumerate() {
            let ty =
                context.globals.get(resource.variable).map(|v| context.globals.variable_type(v));
            trace.paths.insert(
                resource.variable.0,
                Path::at(Root::Resource(number as u32), ty.unwrap_or_default()),
            );
        }
        let by_id: FxHashMap<_, _> = functions.iter().map(|&f| (f.id, f)).collect();
        let (mut flows, mut heaps) = (Vec::new(), HeapPointers::new(context));
        for function in functions {
            for instruction in function.parameters().chain(function.instructions()) {
                let in_heap = heaps
                    .as_mut()
                    .and_then(|heaps| heaps.follow(context, instruction, &mut trace.resources));
                if let Some((id, path)) = in_heap {
                    trace.paths.insert(id.0, path);
                } else if let Some(path) = trace.follow(context, instruction) {
                    trace.paths.insert(instruction.id.0, path);
                }
                flows_of(context, function.id, instruction, &by_id, |join, from| {
                    flows.push((join, from))
                });
            }
        }
        trace.spread(&flows);
        trace
    }

    /// The path of a pointer or a handle.
    pub fn path(&self, id: Id) -> Option<&Path> {
        self.paths.get(id.0)
    }

    /// The resources that a path can start at, by their places in [`Self::resources`].
    pub fn candidates<'a>(&'a self, root: &'a Root) -> &'a [u32] {
        match root {
            Root::Resource(number) => std::slice::from_ref(number),
            Root::Join(join) => self.reaching.get(join).map_or(&[], Vec::as_slice),
            Root::Address(_) => &[],
        }
    }

    fn follow(&self, context: Context<'_>, instruction: &Instruction) -> Option<Path> {
        let from = |operand| self.path(instruction.id_at(operand)).cloned();
        let fresh = |root| Some(Path::at(root, context.globals.pointee(instruction.ty)));
        if let Some(chain) = Chain::of(instruction) {
            let base = instruction.id_at(chain.base);
            let is_address = context.globals.storage_class(instruction.ty)
                == Some(StorageClass::PhysicalStorageBuffer);
            let path = from(chain.base).or_else(|| {
                is_address.then(|| {
                    Path::at(Root::Address(base), context.globals.pointee(context.type_of(base)))
                })
            })?;
            return Some(chain.extend(context, instruction, path));
        }
        match instruction.op {
            Op::CopyObject => from(0),
            Op::Image => Some(Path { sampler: None, ..from(0)? }),
            Op::SampledImage => Some(Path { sampler: Some(instruction.id_at(1)), ..from(0)? }),
            Op::ImageTexelPointer => Some(Path { texel: Some(instruction.id_at(1)), ..from(0)? }),
            Op::UntypedImageTexelPointerEXT => {
                Some(Path { texel: Some(instruction.id_at(2)), ..from(1)? })
            }
            Op::Load
            | Op::Bitcast
            | Op::FunctionParameter
            | Op::Phi
            | Op::Select
            | Op::FunctionCall
                if !refers_to_descriptor(context.globals, instruction.ty) =>
            {
                None
            }
            Op::Bitcast => {
                Some(Path { pointee: context.globals.pointee(instruction.ty).into(), ..from(0)? })
            }
            Op::Load if is_holder(context, instruction.id_at(0)) => {
                fresh(Root::Join(instruction.id))
            }
            Op::Load => from(0).filter(|path| !matches!(path.root, Root::Address(_))),
            Op::FunctionParameter | Op::Phi | Op::Select | Op::FunctionCall => {
                fresh(Root::Join(instruction.id))
            }
            _ => None,
        }
    }

    /// Carries each resource along the flows to every join that it can reach.
    fn spread(&mut self, flows: &[(Id, Source)]) {
        let mut onward: FxHashMap<Id, Vec<Id>> = FxHashMap::default();
        let mut work = Vec::new();
        for &(join, source) in flows {
            let root = match source {
                Source::Value(id) => self.path(id).map(|path| path.root),
                Source::Join(id) => Some(Root::Join(id)),
            };
            match root {
                Some(Root::Resource(number)) => work.push((number, join)),
                Some(Root::Join(from)) => onward.entry(from).or_default().push(join),
                Some(Root::Address(_)) | None => {}
            }
        }
        // One resource is spread before the next begins, so each list grows in order.
        work.sort_unstable_by(|a, b| b.cmp(a));
        while let Some((number, join)) = work.pop() {
            let reaching = self.reaching.entry(join).or_default();
            if reaching.last() == Some(&number) {
                continue;
            }
            if reaching.len() == MAX_CANDIDATES {
                return self.is_complete = false;
            }
            reaching.push(number);
            work.extend(onward.get(&join).into_iter().flatten().map(|&next| (number, next)));
        }
    }
}

/// What flows into a join.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// A pointer or a handle.
    Value(Id),
    /// What a variable holds, or what a function returned.
    Join(Id),
}

/// Calls `flow` with each join that `instruction`, in `function`, feeds, and with what.
pub(crate) fn flows_of(
    context: Context<'_>,
    function: Id,
    instruction: &Instruction,
    functions: &FxHashMap<Id, &Function>,
    mut flow: impl FnMut(Id, Source),
) {
    let is_traced = |ty| {
        refers_to_descriptor(context.globals, ty)
            || context.globals.storage_class(ty) == Some(StorageClass::Workgroup)
    };
    let (result, first) = (instruction.id, instruction.id_at(0));
    match instruction.op {
        Op::Phi if is_traced(instruction.ty) => {
            instruction
                .operands
                .iter()
                .step_by(2)
                .for_each(|&value| flow(result, Source::Value(Id(value))));
        }
        Op::Select if is_traced(instruction.ty) => {
            [1, 2]
                .into_iter()
                .for_each(|side| flow(result, Source::Value(instruction.id_at(side))));
        }
        Op::Load if is_traced(instruction.ty) && is_holder(context, first) => {
            flow(result, Source::Join(first))
        }
        Op::Store
            if is_traced(context.type_of(instruction.id_at(1))) && is_holder(context, first) =>
        {
            flow(first, Source::Value(instruction.id_at(1)));
        }
        Op::ReturnValue if is_traced(context.type_of(first)) => {
            flow(function, Source::Value(first))
        }
        Op::FunctionCall => {
            let parameters =
                functions.get(&first).into_iter().flat_map(|callee| callee.parameters());
            for (parameter, &argument) in parameters.zip(instruction.words_from(1)) {
                if is_traced(parameter.ty) {
                    flow(parameter.id, Source::Value(Id(argument)));
                }
            }
            if is_traced(instruction.ty) {
                flow(result, Source::Join(first));
            }
        }
        _ => {}
    }
}

/// Whether `id` is a variable of the invocation's own, without an initial value.
pub(crate) fn is_holder(context: Context<'_>, id: Id) -> bool {
    let variable = context.definitions.get(id).or_else(|| context.globals.get(id));
    variable.is_some_and(|variable| {
        let class = StorageClass::from_u32(variable.word(0));
        variable.op == Op::Variable
            && matches!(class, Some(StorageClass::Function | StorageClass::Private))
    })
}

/// Whether values of `ty` are handles of images, samplers and the like.
pub(crate) fn is_handle(globals: &Globals, ty: Id) -> bool {
    matches!(
        globals.op_of(ty),
        Op::TypeImage
            | Op::TypeSampler
            | Op::TypeSampledImage
            | Op::TypeAccelerationStructureKHR
            | Op::TypeTensorARM
    )
}

/// Whether values of `ty` are handles, or pointers to what descriptors back.
pub(crate) fn refers_to_descriptor(globals: &Globals, ty: Id) -> bool {
    use StorageClass::{Image, StorageBuffer, Uniform, UniformConstant};
    match globals.storage_class(ty) {
        Some(class) => matches!(class, Uniform | StorageBuffer | UniformConstant | Image),
        None => is_handle(globals, ty),
    }
}

/// The operands of the forms of access chain.
pub(crate) struct Chain {
    /// The operand that is the base pointer.
    pub base: usize,
    /// Whether the first index steps over whole pointees.
    pub steps: bool,
}

impl Chain {
    pub fn of(instruction: &Instruction) -> Option<Self> {
        let (base, steps) = match instruction.op {
            Op::AccessChain | Op::InBoundsAccessChain | Op::RawAccessChainNV => (0, false),
            Op::PtrAccessChain | Op::InBoundsPtrAccessChain => (0, true),
            Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR => (1, false),
            Op::UntypedPtrAccessChainKHR | Op::UntypedInBoundsPtrAccessChainKHR => (1, true),
            _ => return None,
        };
        Some(Self { base, steps })
    }

    /// The pointer that `instruction` makes another from, if it is a chain of indices or a copy.
    pub fn base_of(instruction: &Instruction) -> Option<Id> {
        match instruction.op {
            Op::RawAccessChainNV => None,
            Op::CopyObject => Some(instruction.id_at(0)),
            _ => Self::of(instruction).map(|chain| instruction.id_at(chain.base)),
        }
    }

    fn extend(&self, context: Context<'_>, chain: &Instruction, mut path: Path) -> Path {
        let globals = context.globals;
        if self.base == 1 && path.pointee.ty != chain.id_at(0) {
            path.pointee = chain.id_at(0).into();
        }
        let mut indices = chain.words_from(self.base + 1).iter().map(|&id| Id(id));
        if chain.op == Op::RawAccessChainNV {
            path.offset = None;
            return path;
        }
        if self.steps
            && let Some(step) = indices.next()
        {
            let pointer_type = context.type_of(chain.id_at(self.base));
            let stride = globals.decoration(pointer_type, Decoration::ArrayStride);
            match stride.filter(|_| {
                !is_block(globals, path.pointee.ty) || matches!(path.root, Root::Address(_))
            }) {
                Some(stride) => path.add(context, Term { index: step, stride, is_step: true }),
                None if context.layouts.constants.unsigned(step) == Some(0) => {}
                // A step from one descriptor to another.
                None => path = Path::at(Root::Join(chain.id), path.pointee.ty),
            }
        }
        indices.for_each(|index| path.index(context, index));
        path
    }
}

pub(crate) fn is_descriptor_array(globals: &Globals, ty: &Instruction) -> bool {
    matches!(ty.op, Op::TypeArray | Op::TypeRuntimeArray)
        && (is_handle(globals, ty.id_at(0)) || is_block(globals, ty.id_at(0)))
}

fn is_block(globals: &Globals, ty: Id) -> bool {
    globals.op_of(ty) == Op::TypeStruct
        && (globals.is_decorated(ty, Decoration::Block)
            || globals.is_decorated(ty, Decoration::BufferBlock))
}

impl Path {
    /// The path of a root itself.
    pub fn at(root: Root, pointee: Id) -> Self {
        Self {
            root,
            descriptor_index: None,
            offset: Some(Offset::default()),
            pointee: pointee.into(),
            member: None,
            texel: None,
            sampler: None,
        }
    }

    fn index(&mut self, context: Context<'_>, index: Id) {
        let Context { globals, layouts, .. } = context;
        let Some(ty) = globals.get(self.pointee.ty) else { return self.offset = None };
        let is_of_descriptors = !matches!(self.root, Root::Address(_))
            && self.member.is_none()
            && is_descriptor_array(globals, ty);
        if is_of_descriptors {
            self.descriptor_index = Some(index);
            self.pointee = ty.id_at(0).into();
        } else if let Some(elements) = layouts.elements(globals, self.pointee) {
            self.add(context, Term { index, stride: elements.stride, is_step: false });
            self.pointee = elements.element;
        } else if let Some(number) = layouts.constants.u32(index)
            && let Some((member, offset)) = layouts.member(globals, ty.id, number)
        {
            self.member.get_or_insert((ty.id, number));
            self.add_bytes(offset.into());
            self.pointee = member.inside(self.pointee);
        } else {
            self.offset = None;
        }
    }

    fn add(&mut self, context: Context<'_>, term: Term) {
        match context.layouts.constants.signed(term.index) {
            // A negative index stays a term, which is reported wherever it lands.
            Some(index) if index >= 0 || term.is_step => {
                self.add_bytes(index.saturating_mul(term.stride.into()))
            }
            _ if term.stride == 0 => {}
            _ => {
                self.offset.take_if(|offset| offset.terms.len() == MAX_TERMS);
                self.offset.iter_mut().for_each(|offset| offset.terms.push(term));
            }
        }
    }

    fn add_bytes(&mut self, bytes: i64) {
        if let Some(offset) = &mut self.offset {
            offset.constant = offset.constant.saturating_add(bytes);
        }
    }
}
