//! From a traced path to expressions: which descriptor, and how far into it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{Decoration, Op};
use vksan_glsl_helpers::layout::{RECORD_SETS, SET_UNTRACKED, SET_VARIABLE_COUNT, SLOT_INVALID};

use super::shared::SharedMemory;
use crate::dense_map::DenseMap;
use crate::guard::expr::{Expr, Exprs, Field, Node};
use crate::guard::plan::{Carried, Query};
use crate::model::Model;
use crate::module::{Block, Function, Id, Instruction};
use crate::options::Bindings;
use crate::reflect::access::is_inert;
use crate::reflect::interval::Interval;
use crate::reflect::parts::NeededParts;
use crate::reflect::ranges::Ranges;
use crate::reflect::trace::Chain;
use crate::reflect::{
    Context, Declared, EntryPoint, Extent, Numeric, Path, Root, Shape, Term, Trace,
};

/// An offset that no buffer reaches, and that no later step brings back into one.
const LOST_OFFSET: u32 = 0xc000_0000;

/// An access chain with more operands than this is not compared with others.
const MAX_NUMBERED_OPERANDS: usize = 6;

/// The descriptor that an access goes through.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub resource: Expr,
    /// The place of the binding's first slot in the tables.
    pub(super) slots: Expr,
    pub count: Expr,
    pub index: Expr,
    /// Its slot, if that is not simply a word of the tables. A buffer with one has no descriptor.
    pub word: Option<Expr>,
    /// Where it is in its descriptor buffer or heap. The greatest number if that is not known.
    pub offset: Expr,
}

/// A byte offset, as `constant + outer * stride + rest`.
pub(crate) struct Distance {
    pub constant: i64,
    /// The outermost index, which must not be negative.
    pub outer: Option<Term>,
    /// What the other indices add. It may be negative.
    pub rest: Expr,
    others: SmallVec<[Term; 2]>,
}

/// Builds expressions from the shader's values.
pub(crate) struct Translator<'a> {
    pub context: Context<'a>,
    pub trace: &'a Trace,
    /// Those that are kept; the layer keeps one.
    pub entry_points: &'a [EntryPoint],
    pub exprs: Exprs,
    /// Only for `races` and `uninitialised`.
    pub shared: Option<SharedMemory<'a>>,
    pub needed: NeededParts,
    pub marked_sets: u32,
    /// The functions that the entry points reach, and the block that is being planned.
    pub functions: &'a [&'a Function],
    pub block: Option<&'a Block>,
    pub queries: Vec<Query>,
    /// Built when it is first needed.
    ranges: Option<Ranges<'a>>,
    bindings: &'a Bindings,
    pub model: Option<&'a Model>,
    /// For a value, an earlier one that is known to equal it.
    equals: DenseMap<Id>,
}

impl<'a> Translator<'a> {
    pub fn new(
        context: Context<'a>,
        trace: &'a Trace,
        functions: &'a [&'a Function],
        entry_points: &'a [EntryPoint],
        bindings: &'a Bindings,
    ) -> Self {
        Self {
            context,
            entry_points,
            trace,
            exprs: Exprs::default(),
            shared: None,
            needed: NeededParts::default(),
            marked_sets: 0,
            functions,
            block: None,
            queries: Vec::new(),
            ranges: None,
            bindings,
            model: None,
            equals: DenseMap::new(context.globals.bound()),
        }
    }

    /// Finds the values of `block` that repeat earlier ones. Unoptimised code loads an
    /// index anew for each use, and its checks would not be seen to be the same.
    pub fn number_values(&mut self, block: &'a Block) {
        self.block = Some(block);
        let mut held: FxHashMap<Id, Id> = FxHashMap::default();
        let mut computed: FxHashMap<(Op, Id, [Id; MAX_NUMBERED_OPERANDS]), Id> =
            FxHashMap::default();
        // What was loaded through each pointer since anything could have written to memory.
        let mut loaded: FxHashMap<Id, Id> = FxHashMap::default();
        let definitions = self.context.definitions;
        let is_local =
            |id| definitions.get(id).is_some_and(|definition| definition.op == Op::Variable);
        for instruction in &block.body {
            let first = instruction.id_at(0);
            let earlier = match instruction.op {
                Op::Load if is_local(first) => *held.entry(first).or_insert(instruction.id),
                Op::Store if is_local(first) => {
                    held.insert(first, self.earliest(instruction.id_at(1)));
                    continue;
                }
                Op::Load if self.is_repeatable(instruction) => {
                    *loaded.entry(self.earliest(first)).or_insert(instruction.id)
                }
                Op::IAdd
                | Op::ISub
                | Op::IMul
                | Op::Bitcast
                | Op::ShiftLeftLogical
                | Op::ShiftRightLogical
                | Op::BitwiseAnd
                | Op::UMod
                | Op::AccessChain
                | Op::CopyObject
                    if instruction.operands.len() <= MAX_NUMBERED_OPERANDS =>
                {
                    let operands = std::array::from_fn(|at| self.earliest(instruction.id_at(at)));
                    *computed
                        .entry((instruction.op, instruction.ty, operands))
                        .or_insert(instruction.id)
                }
                op if is_inert(op) => continue,
                // Anything else that is given a pointer to a variable may write to it.
                op => {
                    let only_reads = matches!(
                        op,
                        Op::SampledImage
                            | Op::ImageSampleImplicitLod
                            | Op::ImageSampleExplicitLod
                            | Op::ImageFetch
                    ) || Chain::of(instruction).is_some()
                        || (op == Op::Store
                            && self.context.globals.storage_class(self.context.type_of(first))
                                == Some(spirv::StorageClass::Function))
                        || (op == Op::ExtInst
                            && self.trace.accesses(self.context, instruction).is_empty());
                    if !only_reads
                        && !loaded.is_empty()
                        && (op != Op::Load || instruction.operands.len() > 1)
                    {
                        loaded = FxHashMap::default();
                    }
                    let is_local_pointer = |id| {
                        self.context.globals.storage_class(self.context.type_of(id))
                            == Some(spirv::StorageClass::Function)
                    };
                    if !held.is_empty()
                        && instruction.op != Op::Load
                        && !self.context.globals.is_debug(instruction)
                    {
                        instruction.for_each_id(|_, id| {
                            if is_local_pointer(id) {
                                held = FxHashMap::default();
                            }
                        });
                    }
                    continue;
                }
            };
            if earlier != instruction.id {
                self.equals.insert(instruction.id.0, earlier);
            }
        }
    }

    /// Whether a driver may take the result of `load` from an earlier one through the same pointer.
    fn is_repeatable(&self, load: &Instruction) -> bool {
        use spirv::StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
        let (globals, pointer) = (self.context.globals, load.id_at(0));
        let is_shared = |id| {
            [Decoration::Coherent, Decoration::Volatile]
                .iter()
                .any(|&qualifier| globals.is_decorated(id, qualifier))
        };
        let is_plain = |path: &Path| {
            let is_plain_root = match path.root {
                Root::Resource(number) => {
                    !is_shared(self.trace.resources[number as usize].variable)
                }
                Root::Address(_) => true,
                Root::Join(_) => false,
            };
            // A whole struct may have such members.
            is_plain_root
                && !path.pointee.coherent
                && !path.pointee.volatile
                && !matches!(globals.op_of(load.ty), Op::TypeStruct | Op::TypeArray)
        };
        load.word(1) & !spirv::MemoryAccess::ALIGNED.bits() == 0
            && match globals.storage_class(self.context.type_of(pointer)) {
                Some(PushConstant) => true,
                Some(Uniform | StorageBuffer | PhysicalStorageBuffer) => self
                    .trace
                    .path(pointer)
                    .is_some_and(|path| is_plain(path) && path.pointee.ty == load.ty),
                _ => false,
            }
    }

    pub fn earliest(&self, id: Id) -> Id {
        self.equals.get(id.0).copied().unwrap_or(id)
    }

    /// An integer of the shader's.
    pub fn value(&mut self, id: Id) -> Expr {
        let id = self.earliest(id);
        match self.context.layouts.constants.signed(id) {
            Some(number) if number >> 32 == 0 || number >> 31 == -1 => {
                self.exprs.number(number as u32)
            }
            _ => self.exprs.make(Node::Value(id)),
        }
    }

    pub fn ranges(&mut self) -> &mut Ranges<'a> {
        self.ranges
            .get_or_insert_with(|| Ranges::new(self.context, self.functions, self.entry_points))
    }

    /// What a component of an integer can be in the current block.
    pub fn range(&mut self, id: Id, component: u32) -> Interval {
        if let Some(number) = self.context.layouts.constants.signed_component(id, component) {
            return Interval { low: number.into(), high: number.into() };
        }
        let label = self.block.map_or(Id::NONE, |block| block.label);
        self.ranges().of(id, component, label)
    }

    /// Whether `index` is proved to be from zero up to, but not including, `end`.
    pub fn is_below(&mut self, index: Id, end: Expr) -> bool {
        self.exprs.as_number(end).is_some_and(|end| self.range(index, 0).is_below(end))
    }

    /// Whether the index of `path` is below the count of its descriptors.
    pub fn is_inside(&mut self, path: &Path, target: &Target) -> Expr {
        // A runtime array in a heap has no count.
        if self.exprs.as_number(target.count) == Some(u32::MAX) {
            return self.exprs.truth(true);
        }
        match path.descriptor_index.is_some_and(|index| self.is_below(index, target.count)) {
            true => self.exprs.truth(true),
            false => self.exprs.less(target.index, target.count),
        }
    }

    /// The answer of an image, which is a vector if it has several words.
    pub fn query(&mut self, query: Query) -> Expr {
        self.queries.push(query);
        self.exprs.make(Node::Query(self.queries.len() as u32 - 1))
    }

    /// Whether all of `conditions` hold, and the `values` of the first that does not.
    pub fn first_fault<const N: usize>(
        &mut self,
        conditions: &[Expr],
        mut values: impl FnMut(&mut Self, u32) -> [Expr; N],
    ) -> (Expr, [Expr; N]) {
        let always = self.exprs.truth(true);
        let (mut all, mut chosen) = (always, None);
        for (place, &holds) in conditions.iter().enumerate().rev().filter(|&(_, &it)| it != always)
        {
            let own = values(self, place as u32);
            all = self.exprs.and(holds, all);
            chosen = Some(chosen.map_or(own, |later: [Expr; N]| {
                std::array::from_fn(|at| self.exprs.select(holds, later[at], own[at]))
            }));
        }
        (all, chosen.unwrap_or([self.exprs.number(0); N]))
    }

    /// The shape of a value, if it is a scalar or a vector.
    pub fn shape(&self, id: Id) -> Option<Shape> {
        Shape::of(self.context.globals, self.context.type_of(id))
    }

    /// A component of a vector, or a scalar, as [`Node::Bits`] has it: the low word and the high.
    /// The high one is zero for a type of up to 32 bits.
    pub fn halves(&mut self, id: Id, component: u32) -> [Expr; 2] {
        let (id, constants) = (self.earliest(id), &self.context.layouts.constants);
        let Some(Shape { numeric, width, .. }) = self.shape(id) else {
            return [self.exprs.number(0); 2];
        };
        let known = constants
            .unsigned(id)
            .or_else(|| constants.components(id)?.get(component as usize).copied())
            .and_then(|bits| match (numeric, width) {
                (Numeric::Float, 16) => None,
                (Numeric::Signed, ..32) => {
                    Some(((bits << (64 - width)) as i64 >> (64 - width)) as u64)
                }
                _ => Some(bits),
            });
        [0, 1].map(|half| match known {
            _ if half == 1 && width < 64 => self.exprs.number(0),
            Some(bits) => self.exprs.number((bits >> (32 * half)) as u32),
            None => self.exprs.make(Node::Bits(id, component, half)),
        })
    }

    pub fn is_signed(&self, id: Id) -> bool {
        self.context.globals.get(self.context.type_of(id)).is_some_and(|ty| ty.word(1) != 0)
    }

    /// The descriptor at the end of `path`, or why it cannot be checked.
    pub fn target(&mut self, path: &Path) -> Result<Target, &'static str> {
        if let (Some(model), Root::Resource(number)) = (self.model, path.root) {
            return self.stored(model, number, path.descriptor_index);
        }
        let mut target = match path.root {
            Root::Resource(number) => {
                let set = self.trace.resources[number as usize].set;
                let table = self.exprs.record(RECORD_SETS.saturating_add(set));
                self.binding_in(number, table)?
            }
            Root::Join(join) if !self.trace.candidates(&path.root).is_empty() => {
                let [resource, slots, count, index, _] =
                    Field::ALL.map(|field| self.exprs.make(Node::Carried(join, field)));
                Target {
                    resource,
                    slots,
                    count,
                    index,
                    word: None,
                    offset: self.exprs.number(u32::MAX),
                }
            }
            _ => return Err(UNTRACEABLE),
        };
        if let Some(index) = path.descriptor_index {
            if let Some(model) = self.model {
                return self.stored_among(model, self.trace.candidates(&path.root), target, index);
            }
            target.index = self.value(index);
        }
        Ok(target)
    }

    /// The first descriptor of a resource whose set has `table`.
    pub(super) fn binding_in(&mut self, number: u32, table: Expr) -> Result<Target, &'static str> {
        let resource = &self.trace.resources[number as usize];
        let binding = self
            .bindings
            .get(&(resource.set, resource.binding))
            .ok_or("the layout has no such binding")?;
        let exprs = &mut self.exprs;

        let mut count = match binding.count {
            Some(count) => exprs.number(count),
            None => {
                let at = exprs.add(table, SET_VARIABLE_COUNT);
                exprs.table(at)
            }
        };
        if let Declared::Array(declared) = resource.declared {
            let is_fewer = exprs.less(declared, count);
            count = exprs.select(is_fewer, declared, count);
        }
        let slots = exprs.add(table, binding.first_slot);
        Ok(Target {
            resource: exprs.number(number),
            slots,
            count: exprs.hoist(count),
            index: exprs.number(0),
            word: None,
            offset: exprs.number(u32::MAX),
        })
    }

    /// The index of `path` into its array of descriptors, if that varies, and the same kept inside the array.
    pub fn clamped_index(&mut self, path: &Path) -> Option<(Id, Expr)> {
        let (id, target) = (path.descriptor_index?, self.target(path).ok()?);
        let (index, mut is_inside) = (target.index, self.is_inside(path, &target));
        if self.model.is_some() {
            // The array may reach past its descriptor buffer or its heap.
            let slot = self.slot(&target);
            let is_valid = self.exprs.less(SLOT_INVALID, slot);
            is_inside = self.exprs.and(is_inside, is_valid);
        }
        let clamped = self.exprs.select(is_inside, index, 0);
        (self.exprs.as_number(index).is_none() && clamped != index).then_some((id, clamped))
    }

    /// The slot of `target`. It means nothing unless the index is below the count.
    pub fn slot(&mut self, target: &Target) -> Expr {
        let at = self.exprs.add(target.slots, target.index);
        target.word.unwrap_or_else(|| self.exprs.table(at))
    }

    /// The place of the bit for the first word of `target`'s range; zero if it has no bits.
    pub fn slot_twin(&mut self, target: &Target) -> Expr {
        let at = self.exprs.add(target.slots, target.index);
        let twin = self.exprs.make(Node::Twin(at));
        self.exprs.hoist(twin)
    }

    /// The member that `path` leads into, if its block has no name of its own in the source.
    pub fn member_name(&self, path: &Path) -> Option<String> {
        let (globals, trace) = (self.context.globals, self.trace);
        let &[only] = trace.candidates(&path.root) else { return None };
        let is_anonymous = globals.name(trace.resources[only as usize].variable).is_none();
        path.member.filter(|_| is_anonymous).and_then(|member| globals.name(member))
    }

    pub fn distance(&mut self, path: &Path) -> Option<Distance> {
        let offset = path.offset.as_ref()?;
        let mut others = offset.terms.clone();
        let has_steps = others.iter().any(|term| term.is_step);
        let outer = (!others.is_empty() && !has_steps).then(|| others.remove(0));
        let mut rest = match path.root {
            Root::Join(join) => self.exprs.make(Node::Carried(join, Field::Offset)),
            _ => self.exprs.number(0),
        };
        for term in &others {
            let bytes = self.bytes(term);
            rest = self.exprs.add(rest, bytes);
        }
        Some(Distance { constant: offset.constant, outer, rest, others })
    }

    fn bytes(&mut self, term: &Term) -> Expr {
        let index = self.value(term.index);
        self.exprs.multiply(index, term.stride)
    }

    /// `distance` in 32 bits, and whether that is its true value.
    ///
    /// No index may move further than `reach` bytes, so a product cannot wrap round into range.
    pub fn total(&mut self, distance: &Distance, reach: Expr) -> (Expr, Expr) {
        let mut is_true = self.exprs.truth(distance.constant.unsigned_abs() <= u32::MAX.into());
        let mut total = self.exprs.add(distance.rest, distance.constant as u32);
        if let Some(outer) = &distance.outer {
            let (index, bytes, most) =
                (self.value(outer.index), self.bytes(outer), self.most_steps(outer, reach));
            let is_near = self.exprs.at_most(index, most);
            is_true = self.exprs.and(is_true, is_near);
            total = self.exprs.add(total, bytes);
        }
        for term in &distance.others {
            let (index, most) = (self.value(term.index), self.most_steps(term, reach));
            let exprs = &mut self.exprs;
            // -most <= index <= most, in one unsigned comparison.
            let is_small = exprs.at_most(most, i32::MAX as u32);
            let most = exprs.select(is_small, most, i32::MAX as u32);
            let most = exprs.hoist(most);
            let (shifted, span) = (exprs.add(index, most), exprs.multiply(most, 2));
            let is_near = exprs.at_most(shifted, span);
            is_true = exprs.and(is_true, is_near);
        }
        (total, is_true)
    }

    fn most_steps(&mut self, term: &Term, reach: Expr) -> Expr {
        let most = self.exprs.divide(reach, term.stride.max(1));
        self.exprs.hoist(most)
    }

    /// The bytes that `extent` covers, or why that is not known.
    pub fn size(&mut self, extent: Extent) -> Result<Expr, &'static str> {
        let clamp = |size: u64| size.try_into().unwrap_or(u32::MAX);
        match extent {
            Extent::Value(placed) => {
                let size =
                    self.context.layouts.size(self.context.globals, placed).ok_or(UNMEASURABLE)?;
                Ok(self.exprs.number(clamp(size)))
            }
            Extent::Bytes(size) => Ok(self.value(size)),
            Extent::CooperativeMatrix { rows, size } => {
                let (stride, bytes) = (self.value(rows.index), self.bytes(&rows));
                let is_near =
                    self.exprs.at_most(stride, (u32::MAX - clamp(size)) / rows.stride.max(1));
                let whole = self.exprs.add(bytes, clamp(size));
                Ok(self.exprs.select(is_near, whole, u32::MAX))
            }
            Extent::Nothing | Extent::Texel(_) | Extent::Unknown => Err(UNMEASURABLE),
        }
    }

    /// The fields that stand for `path` at a join.
    pub fn carried(&mut self, path: &Path) -> Result<Carried, &'static str> {
        let Target { resource, slots, count, index, .. } = self.target(path)?;
        let distance = self.distance(path).ok_or(UNMEASURABLE)?;
        let reach = self.exprs.number(u32::MAX);
        let (total, is_true) = self.total(&distance, reach);
        Ok([resource, slots, count, index, self.exprs.select(is_true, total, LOST_OFFSET)])
    }

    /// Fields that pass every check.
    pub fn carried_unknown(&mut self) -> Carried {
        [u32::MAX, SET_UNTRACKED, u32::MAX, 0, 0].map(|number| self.exprs.number(number))
    }
}

pub(crate) const UNTRACEABLE: &str = "its pointer or handle cannot be traced to a descriptor";
pub(crate) const UNMEASURABLE: &str = "the bytes that it touches cannot be worked out";
