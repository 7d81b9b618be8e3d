//! Which parts of a loaded value are needed.
//!
//! Compilers load a whole vector for a swizzle and a whole struct for a member, and some change one
//! component by loading all and storing all. So each part is followed through copies, variables and
//! calls. It is needed once anything else is done with it, other than putting it back.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};
use spirv::{Op, StorageClass};

use super::{AccessKind, Context, Locals, Lvalue, Scalar, Shape, original, part_count};
use crate::module::{Function, Id, Instruction, functions_by_id};

/// How many uses are looked at for one load, and how deep its parts go. Past that, all is needed.
const MAX_STEPS: u32 = 4096;
const MAX_DEPTH: usize = 16;

/// The indices that lead to a part of a value. None lead to the whole.
pub(crate) type Part = SmallVec<[u32; 2]>;

/// The needed parts of each load and atomic exchange that has others too.
#[derive(Default)]
pub(crate) struct NeededParts(FxHashMap<Id, Vec<Part>>);

impl NeededParts {
    pub fn new(context: Context<'_>, locals: &Locals<'_>) -> Self {
        let mut users = FxHashMap::<_, Vec<_>>::default();
        for user in context.semantic_code() {
            user.for_each_id(|at, id| users.entry(id).or_default().push((user, at)));
        }
        let functions = functions_by_id(context.functions);
        let mut search = Search { context, locals, users, functions, steps: 0, puts_back: false };
        let is_wanted = |read: &&Instruction| match read.op {
            Op::Load => matches!(
                context.class_of(read.id_at(0)),
                Some(StorageClass::Workgroup | StorageClass::StorageBuffer | StorageClass::Uniform)
            ),
            op => op == Op::AtomicExchange,
        };
        let partly = context.code().filter(is_wanted).filter_map(|read| {
            (search.steps, search.puts_back) = (0, false);
            let parts = search.needed(read, Part::new(), read.ty);
            // A load that serves nothing at all is the author's own, and no artefact of a compiler.
            let is_idle = read.op == Op::Load && parts.is_empty() && !search.puts_back;
            (!is_idle && !parts.iter().any(Part::is_empty)).then_some((read.id, parts))
        });
        Self(partly.collect())
    }

    /// The needed parts of the result of an instruction. `None` for all of it.
    pub fn of(&self, result: Id) -> Option<&[Part]> {
        self.0.get(&result).map(Vec::as_slice)
    }
}

/// What an instruction does with a part of its operand, or of what that points to.
enum Fate {
    Dropped,
    PutBack,
    /// It is now this part of another value, or of what another pointer points to.
    Moved(Id, Part),
    Needed,
    /// Its own parts go different ways.
    Divided,
}

#[derive(PartialEq)]
enum Index {
    Known(u32),
    Varying(Scalar),
}

struct Search<'a, 'l> {
    context: Context<'a>,
    locals: &'l Locals<'l>,
    users: FxHashMap<Id, Vec<(&'a Instruction, usize)>>,
    functions: FxHashMap<Id, &'a Function>,
    steps: u32,
    /// Whether any part of the current load is stored where it came from.
    puts_back: bool,
}

impl Search<'_, '_> {
    /// What is needed of `part` of the result of `read`. The type of the part is `ty`.
    fn needed(&mut self, read: &Instruction, part: Part, ty: Id) -> Vec<Part> {
        let count = part_count(self.context, ty);
        let count = count.filter(|&count| count < MAX_STEPS && part.len() < MAX_DEPTH);
        match (self.end(read, &part), count, self.context.globals.get(ty)) {
            (Fate::Dropped, ..) => Vec::new(),
            (Fate::Divided, Some(count), Some(ty)) => {
                let inner = |index| Part::from_iter(part.iter().copied().chain([index]));

                let found = (0..count)
                    .flat_map(|index| self.needed(read, inner(index), ty.part_type(index)));
                let found: Vec<_> = found.collect();
                if found.iter().cloned().eq((0..count).map(inner)) { vec![part] } else { found }
            }
            _ => vec![part],
        }
    }

    /// What becomes of `part` of the result of `read`, after all its moves.
    fn end(&mut self, read: &Instruction, part: &Part) -> Fate {
        let (mut work, mut seen) = (vec![(read.id, part.clone())], FxHashSet::default());
        let mut end = Fate::Dropped;
        while let Some((holder, place)) = work.pop() {
            for &(user, at) in self.users.get(&holder).into_iter().flatten() {
                self.steps += 1;
                if self.steps > MAX_STEPS || place.len() > MAX_DEPTH {
                    return Fate::Needed;
                }
                for fate in self.fates((read, part), (user, at), &place) {
                    match fate {
                        Fate::Dropped => {}
                        Fate::PutBack => self.puts_back = true,
                        Fate::Moved(id, place) if seen.insert((id, place.clone())) => {
                            work.push((id, place))
                        }
                        Fate::Moved(..) => {}
                        Fate::Needed => return Fate::Needed,
                        Fate::Divided => end = Fate::Divided,
                    }
                }
            }
        }
        end
    }

    /// What `user` does with `place` in its operand `at`, which holds `origin`.
    fn fates(
        &self,
        origin: (&Instruction, &Part),
        (user, at): (&Instruction, usize),
        place: &[u32],
    ) -> SmallVec<[Fate; 1]> {
        let globals = self.context.globals;
        let moved = |before: &[u32], after: &[u32]| {
            Fate::Moved(user.id, Part::from_iter(before.iter().chain(after).copied()))
        };
        let lanes = |id: &u32| Shape::of(globals, self.context.type_of(Id(*id))).map(|it| it.count);
        // Where an operand's components begin among those of all.
        let first_lane = || user.operands[..at].iter().filter_map(lanes).sum::<u32>();
        let is_vector = globals.op_of(user.ty) == Op::TypeVector;
        smallvec![match (user.op, at) {
            (Op::CopyObject | Op::CopyLogical | Op::Load, 0) | (Op::Phi, _) | (Op::Select, 1..) => {
                moved(&[], place)
            }
            (Op::CompositeExtract, 0) => {
                chosen(user.id, place, user.words_from(1).iter().map(|&index| Some(index)))
            }
            (Op::AccessChain | Op::InBoundsAccessChain, 0) => {
                let indices = user.words_from(1).iter();
                chosen(user.id, place, indices.map(|&index| self.context.constant(Id(index))))
            }
            (Op::CompositeInsert, 0) => moved(user.words_from(2), place),
            (Op::CompositeInsert, _) if place.starts_with(user.words_from(2)) => Fate::Dropped,
            (Op::CompositeInsert, _) if user.words_from(2).starts_with(place) => Fate::Divided,
            (Op::CompositeInsert, _) => moved(&[], place),
            (Op::CompositeConstruct, _) if is_vector => match place {
                [] if lanes(&user.word(at)) != Some(1) => Fate::Divided,
                _ => moved(&[first_lane().wrapping_add(*place.first().unwrap_or(&0))], &[]),
            },
            (Op::CompositeConstruct, _) if part_count(self.context, user.ty).is_some() => {
                moved(&[at as u32], place)
            }
            (Op::VectorShuffle, _) => {
                let Some(lane) = place.first() else { return smallvec![Fate::Divided] };
                let source = first_lane().wrapping_add(*lane);
                let picks = (0..).zip(user.words_from(2)).filter(|&(_, &pick)| pick == source);
                return picks.map(|(lane, _)| moved(&[lane], &[])).collect();
            }
            (Op::FunctionCall, 1..) => (self.functions.get(&user.id_at(0)))
                .and_then(|callee| callee.parameters().nth(at - 1))
                .map_or(Fate::Needed, |parameter| Fate::Moved(parameter.id, place.into())),
            (Op::Store, 0) => Fate::Dropped,
            (Op::Store, 1) => self.stored(origin, user.id_at(0), place),
            _ => Fate::Needed,
        }]
    }

    /// The fate of `place` in a value that is stored through `pointer`.
    fn stored(&self, (read, part): (&Instruction, &Part), pointer: Id, place: &[u32]) -> Fate {
        let Some(target) = self.address(pointer, place) else { return Fate::Needed };
        if Some(&target) == self.address(read.id_at(0), part).as_ref() {
            return Fate::PutBack;
        }
        let (root, indices) = target;
        let is_local = self.context.definitions.get_as(root, Op::Variable).is_some();
        let known =
            |index: &Index| if let Index::Known(known) = index { Some(*known) } else { None };
        let place = indices.iter().map(known).collect::<Option<_>>();
        place.filter(|_| is_local).map_or(Fate::Needed, |place| Fate::Moved(root, place))
    }

    /// The variable that `pointer` leads into, and the way from there to `part` of its value.
    fn address(&self, pointer: Id, part: &[u32]) -> Option<(Id, Vec<Index>)> {
        let (context, lvalue) = (self.context, Lvalue::of(self.context, pointer));
        let outer = lvalue.subscripts.iter().map(|subscript| {
            let index = original(context, self.locals, (subscript.index, 0));
            context.constant(index.0).map_or(Index::Varying(index), Index::Known)
        });
        let indices = outer.chain(part.iter().map(|&index| Index::Known(index)));
        (!lvalue.has_stepped).then(|| (lvalue.root, indices.collect()))
    }
}

/// The fate of `place` when `result` is what `indices` choose. One that is not known may choose it.
fn chosen(result: Id, mut place: &[u32], indices: impl Iterator<Item = Option<u32>>) -> Fate {
    for index in indices {
        match place.split_first() {
            None => return Fate::Divided,
            Some((&own, _)) if index.is_some_and(|index| index != own) => return Fate::Dropped,
            Some((_, rest)) => place = rest,
        }
    }
    Fate::Moved(result, place.into())
}

/// Whether an access needs the old value, and whether it leaves a new one.
#[derive(Clone, Copy)]
pub(crate) struct MemoryEffect {
    pub reads: bool,
    pub writes: bool,
}

impl MemoryEffect {
    pub fn of(instruction: &Instruction, kind: AccessKind, needed: &NeededParts) -> Self {
        let (reads, writes) = match (kind, instruction.op) {
            (AccessKind::Read, _) | (_, Op::AtomicLoad) => (true, false),
            (AccessKind::Write, _) | (_, Op::AtomicStore) => (false, true),
            // With its result thrown away, this is how some languages spell an atomic store.
            (_, Op::AtomicExchange) => (needed.of(instruction.id).is_none(), true),
            (AccessKind::Atomic, _) => (true, true),
            _ => (false, false),
        };
        Self { reads, writes }
    }
}
