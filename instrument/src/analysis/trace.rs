//! Follows pointers and handles back to the resources that they come from.
//!
//! Most lead straight to a variable. Where several can meet (a parameter, a
//! phi, a select, a returned value, a variable that holds one) the path starts
//! afresh at a *join*, and the trace knows what can flow into each join.

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use super::{
    Chain, Context, HeapPointers, Inflow, Path, Resource, Root, flows_of, is_holder,
    refers_to_descriptor,
};
use crate::module::{DenseMap, Id, Instruction, functions_by_id};

/// The most resources that are followed into one join.
pub const MAX_CANDIDATES: usize = 1024;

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

impl Trace {
    /// Traces the functions of `context`, which must include all callers that matter.
    pub fn new(context: Context<'_>) -> Self {
        let resources = Resource::all(context.globals, &context.layouts.constants);
        let mut trace = Self {
            resources,
            is_complete: true,
            paths: DenseMap::new(context.globals.bound()),
            reaching: FxHashMap::default(),
        };
        for (number, resource) in trace.resources.iter().enumerate() {
            let variable = context.globals.get(resource.variable);
            let ty = variable.map_or(Id::NONE, |it| context.globals.variable_type(it));
            trace.paths.insert(resource.variable.0, Path::at(Root::Resource(number as u32), ty));
        }
        let by_id = functions_by_id(context.functions);
        let (mut flows, mut heaps) = (Vec::new(), HeapPointers::new(context));
        for function in context.functions {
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
            let address =
                || Path::at(Root::Address(base), context.globals.pointee(context.type_of(base)));
            let path = from(chain.base).or_else(|| is_address.then(address))?;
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
    fn spread(&mut self, flows: &[(Id, Inflow)]) {
        let mut onward: FxHashMap<Id, Vec<Id>> = FxHashMap::default();
        let mut work = Vec::new();
        for &(join, source) in flows {
            let root = match source {
                Inflow::Value(id) => self.path(id).map(|path| path.root),
                Inflow::Join(id) => Some(Root::Join(id)),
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
                self.is_complete = false;
                return;
            }
            reaching.push(number);
            work.extend(onward.get(&join).into_iter().flatten().map(|&next| (number, next)));
        }
    }
}
