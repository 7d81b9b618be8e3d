//! The code round an entry point that gives its workgroup a shadow of shared memory.
//!
//! A shadow that does not fit in shared memory is kept in a pool in device memory. The workgroup takes a piece
//! of the pool on entry and gives it back at its end. One of the shader's own shared variables tells all
//! invocations which piece it is, before the shader uses that variable.

use spirv::{BuiltIn, Capability, MemoryAccess, Op, Scope, StorageClass};

use crate::analysis::{EntryPoint, Numeric, Shape, Stage};
use crate::guard::{Emitter, Expr, Exprs, Extension, Node, read_built_in};
use crate::module::Id;

/// The shadow of shared memory that each workgroup keeps.
#[derive(Clone, Default)]
pub(crate) struct Setup {
    /// Its layout, as the helpers' constants.
    pub constants: Vec<(u32, u32)>,
    pub has_races: bool,
    pub has_subgroups: bool,
    pub has_matrices: bool,
    /// How a workgroup learns its slot of the pool. `None` if the shadow is in shared memory itself.
    pub pool: Option<Mailbox>,
}

/// The number in shared memory through which a workgroup learns its slot: there may be no room for another.
#[derive(Clone)]
pub(crate) struct Mailbox {
    pub variable: Id,
    /// How many indices, all zero, lead to it.
    pub depth: usize,
    pub shape: Shape,
}

/// The helpers that reach the shadow, and what stands for each where that is in the pool.
const POOLED: [(&str, &str); 7] = [
    ("vksan_shadow_add", "vksan_pooled_add"),
    ("vksan_shadow_or", "vksan_pooled_or"),
    ("vksan_shadow_max", "vksan_pooled_max"),
    ("vksan_shadow_load", "vksan_pooled_load"),
    ("vksan_shadow_store", "vksan_pooled_store"),
    ("vksan_shadow_fence", "vksan_pooled_fence"),
    ("vksan_shadow_answer", "vksan_pooled_answer"),
];

/// The counter of the workgroups that got no slot of the pool.
pub(super) const POOL_COUNTER: u32 = 0;

impl Setup {
    /// The arguments of `vksan_leave_slot`, which an invocation calls last if there is a slot to give back.
    pub fn leaving(&self, exprs: &Exprs) -> Option<[Expr; 2]> {
        self.pool.as_ref().map(|_| [exprs.make(Node::Counters), exprs.number(POOL_COUNTER)])
    }
}

impl Extension for Setup {
    fn configure(&self, emitter: &mut Emitter<'_>) {
        // The helpers take the invocation from a variable, which is filled on entry.
        emitter.entry_point = None;
        emitter.linker.define(&self.constants);
        for (name, other) in POOLED.into_iter().filter(|_| self.pool.is_some()) {
            emitter.linker.substitute(name, other);
        }
    }

    fn enter(&self, emitter: &mut Emitter<'_>, EntryPoint { interface, .. }: &mut EntryPoint) {
        let code = &mut emitter.code;
        let zero = code.globals.uint(0);
        let local = read_built_in(code, BuiltIn::LocalInvocationIndex, interface);
        let mut subgroup = zero;
        if self.has_subgroups {
            code.globals.require_capability(Capability::GroupNonUniform);
            subgroup = read_built_in(code, BuiltIn::SubgroupId, interface);
        }
        let lanes = [
            (BuiltIn::SubgroupLocalInvocationId, "vksan_lane"),
            (BuiltIn::SubgroupSize, "vksan_lanes"),
        ];
        for (built_in, name) in lanes.into_iter().filter(|_| self.has_matrices) {
            emitter.code.globals.require_capability(Capability::GroupNonUniform);
            let value = read_built_in(&mut emitter.code, built_in, interface);
            emitter.set_helper(name, value);
        }
        emitter.set_helper("vksan_local", local);
        if let Some(pool) = &self.pool {
            emitter.run_helper("vksan_find_pool", &[]);
            let is_first = emitter.code.test(Op::IEqual, local, zero);
            pool.share_slot(emitter, is_first);
        }
        emitter.run_helper("vksan_begin_shadow", &[subgroup]);
    }

    fn leave(&self, emitter: &mut Emitter<'_>, _: Stage) {
        if let Some(arguments) = self.leaving(emitter.exprs) {
            emitter.call_void("vksan_leave_slot", &arguments);
        }
    }
}

impl Mailbox {
    /// The first invocation claims a slot, and tells the others. The number is left zero, as it may have been.
    fn share_slot(&self, emitter: &mut Emitter<'_>, is_first: Id) {
        let (uint, pointer) = (emitter.code.uint, self.pointer(emitter));
        let selection = emitter.code.begin_if(is_first, None);
        let slot = emitter.call_helper(uint, "vksan_claim_slot", &[]);
        self.store(emitter, pointer, slot);
        emitter.code.end_if(selection);
        emitter.run_helper("vksan_barrier", &[]);

        let slot = self.load(emitter, pointer);
        emitter.set_helper("vksan_slot", slot);
        emitter.run_helper("vksan_await_shadow", &[]);
        let (selection, zero) =
            (emitter.code.begin_if(is_first, None), emitter.code.globals.uint(0));
        self.store(emitter, pointer, zero);
        emitter.code.end_if(selection);
    }

    fn pointer(&self, emitter: &mut Emitter<'_>) -> Id {
        let (code, variable) = (&mut emitter.code, self.variable);
        let zeros = vec![code.globals.uint(0).0; self.depth];
        match code.globals.get_as(variable, Op::UntypedVariableKHR) {
            Some(untyped) => {
                let (ty, base) = (untyped.ty, [untyped.word(1), variable.0]);
                code.op(Op::UntypedAccessChainKHR, ty, &[&base[..], &zeros].concat())
            }
            None => {
                let ty = code.globals.pointer_type(StorageClass::Workgroup, self.shape.scalar);
                code.op(Op::AccessChain, ty, &[&[variable.0][..], &zeros].concat())
            }
        }
    }

    /// The type of 32 bits that the number converts to, and the conversion either way.
    fn wide(&self, emitter: &mut Emitter<'_>) -> (Id, Op) {
        let globals = &mut *emitter.code.globals;
        let (ty, convert) = match self.shape.numeric {
            Numeric::Float => (globals.float_type(), Op::FConvert),
            Numeric::Signed => (globals.intern(Op::TypeInt, Id::NONE, &[32, 1]), Op::SConvert),
            _ => (globals.uint_type(), Op::UConvert),
        };
        (ty, if self.shape.width == 32 { Op::CopyObject } else { convert })
    }

    fn store(&self, emitter: &mut Emitter<'_>, pointer: Id, word: Id) {
        let (wide, convert) = self.wide(emitter);
        let operands = visibility(emitter, MemoryAccess::MAKE_POINTER_AVAILABLE);
        let code = &mut emitter.code;
        let cast = match self.shape.numeric {
            Numeric::Float => Op::ConvertUToF,
            Numeric::Signed => Op::Bitcast,
            _ => Op::CopyObject,
        };
        let value = code.op(cast, wide, &[word.0]);
        let value = code.op(convert, self.shape.scalar, &[value.0]);
        code.statement(Op::Store, &[&[pointer.0, value.0][..], &operands].concat());
    }

    fn load(&self, emitter: &mut Emitter<'_>, pointer: Id) -> Id {
        let (wide, convert) = self.wide(emitter);
        let operands = visibility(emitter, MemoryAccess::MAKE_POINTER_VISIBLE);
        let code = &mut emitter.code;
        let value = code.op(Op::Load, self.shape.scalar, &[&[pointer.0][..], &operands].concat());
        let value = code.op(convert, wide, &[value.0]);
        match self.shape.numeric {
            Numeric::Float => code.op(Op::ConvertFToU, code.uint, &[value.0]),
            Numeric::Signed => code.bitcast(code.uint, value),
            _ => value,
        }
    }
}

/// The memory operands that the Vulkan memory model needs for other invocations to see an access.
fn visibility(emitter: &mut Emitter<'_>, how: MemoryAccess) -> Vec<u32> {
    let globals = &mut *emitter.code.globals;
    if !globals.has_vulkan_memory_model() {
        return Vec::new();
    }
    vec![(how | MemoryAccess::NON_PRIVATE_POINTER).bits(), globals.uint(Scope::Workgroup as u32).0]
}
