//! The code round an entry point that gives its workgroup a shadow of shared memory.

use spirv::{BuiltIn, Capability, MemoryAccess, MemoryModel, Op, Scope, StorageClass};

use super::emitter::Emitter;
use super::expr::{Exprs, Node};
use super::invocation;
use super::plan::{Call, Lender, Shadow};
use crate::analysis::Numeric;
use crate::module::{Id, Section};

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

impl Shadow {
    /// Comes before any helper is linked.
    pub(super) fn configure(&self, emitter: &mut Emitter<'_>) {
        emitter.linker.define(&self.constants);
        for (name, other) in POOLED.into_iter().filter(|_| self.pool.is_some()) {
            emitter.linker.substitute(name, other);
        }
    }

    /// The helper that an invocation calls last, if there is a slot to give back.
    pub fn farewell(&self, exprs: &mut Exprs) -> Option<Call> {
        let counter = exprs.number(self.pool.as_ref()?.counter);
        let arguments = vec![exprs.make(Node::Counters), counter];
        Some(Call { helper: "vksan_leave_slot", arguments, answer: None, follows: false })
    }

    pub(super) fn begin(&self, emitter: &mut Emitter<'_>, interface: &mut Vec<Id>) {
        let code = &mut emitter.code;
        let (void, zero) = (code.globals.void_type(), code.globals.uint(0));
        let local = invocation::read_word(code, BuiltIn::LocalInvocationIndex, interface);
        let mut subgroup = zero;
        if self.has_subgroups {
            code.globals.require_capability(Capability::GroupNonUniform);
            subgroup = invocation::read_word(code, BuiltIn::SubgroupId, interface);
        }
        let lanes = [
            (BuiltIn::SubgroupLocalInvocationId, "vksan_lane"),
            (BuiltIn::SubgroupSize, "vksan_lanes"),
        ];
        for (built_in, name) in lanes.into_iter().filter(|_| self.has_matrices) {
            emitter.code.globals.require_capability(Capability::GroupNonUniform);
            let value = invocation::read_word(&mut emitter.code, built_in, interface);
            let variable = emitter.helper(name);
            emitter.code.store(variable, value);
        }
        let variable = emitter.helper("vksan_local");
        emitter.code.store(variable, local);
        if let Some(pool) = &self.pool {
            let is_first = emitter.code.op(Op::IEqual, emitter.code.boolean, &[local.0, zero.0]);
            pool.lender.share_slot(emitter, is_first);
        }
        emitter.call_helper(void, "vksan_begin_shadow", &[subgroup]);
    }

    pub(super) fn end(&self, emitter: &mut Emitter<'_>) {
        let farewell = self.farewell(&mut emitter.exprs);
        emitter.make_calls(farewell.as_slice(), false);
    }
}

impl Lender {
    /// The first invocation claims a slot, and tells the others. The number is left zero, as it may have been.
    fn share_slot(&self, emitter: &mut Emitter<'_>, is_first: Id) {
        let (uint, void) = (emitter.code.uint, emitter.code.globals.void_type());
        let pointer = self.pointer(emitter);
        let selection = emitter.code.begin_if(is_first, None);
        let slot = emitter.call_helper(uint, "vksan_claim_slot", &[]);
        self.store(emitter, pointer, slot);
        emitter.code.end_if(selection);
        emitter.call_helper(void, "vksan_barrier", &[]);

        let (slot, variable) = (self.load(emitter, pointer), emitter.helper("vksan_slot"));
        emitter.code.store(variable, slot);
        emitter.call_helper(void, "vksan_await_shadow", &[]);
        let (selection, zero) =
            (emitter.code.begin_if(is_first, None), emitter.code.globals.uint(0));
        self.store(emitter, pointer, zero);
        emitter.code.end_if(selection);
    }

    fn pointer(&self, emitter: &mut Emitter<'_>) -> Id {
        let (code, variable) = (&mut emitter.code, self.variable);
        let zeros = vec![code.globals.uint(0).0; self.depth];
        match code.globals.get(variable).filter(|v| v.op == Op::UntypedVariableKHR) {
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
            Numeric::Signed => code.op(Op::Bitcast, code.uint, &[value.0]),
            _ => value,
        }
    }
}

/// The memory operands that the Vulkan memory model needs for other invocations to see an access.
fn visibility(emitter: &mut Emitter<'_>, how: MemoryAccess) -> Vec<u32> {
    let globals = &mut *emitter.code.globals;
    let model = globals.section(Section::MemoryModel).first().map(|model| model.word(1));
    if model != Some(MemoryModel::Vulkan as u32) {
        return Vec::new();
    }
    vec![(how | MemoryAccess::NON_PRIVATE_POINTER).bits(), globals.uint(Scope::Workgroup as u32).0]
}
