//! A last pass for lavapipe: the checks' private variables become the members of one local
//! variable of the entry point, which is passed down to the functions that use it.
//!
//! Lavapipe optimises a shader to a fixed point before it turns private variables into values.
//! With them in place that takes some forty rounds, and most of the time of creating a pipeline.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Op, StorageClass};

use crate::module::{Function, Globals, Id, Instruction, Module, Section};
use crate::reflect::{CallGraph, EntryPoint};

/// SPIR-V's limits on the parameters of a function and the members of a struct.
const MAX_PARAMETERS: usize = 255;
const MAX_MEMBERS: usize = 16_383;

struct State {
    /// The number and the type of each variable's member.
    members: FxHashMap<Id, (u32, Id)>,
    pointer_type: Id,
    /// The functions that use it, or call one that does.
    users: FxHashSet<Id>,
}

/// Moves the private variables from `first_new_id` on. Arrays stay, since one may be indexed.
pub(crate) fn make_local(module: &mut Module, first_new_id: Id) {
    let Module { globals, functions, .. } = module;
    let is_own = |variable: &&Instruction| {
        variable.op == Op::Variable
            && variable.id >= first_new_id
            && variable.word(0) == StorageClass::Private as u32
            && globals.op_of(globals.variable_type(variable)) != Op::TypeArray
    };
    let own = globals.section(Section::Declarations).iter().filter(is_own).take(MAX_MEMBERS);
    let own = Vec::from_iter(own.map(|variable| (variable.id, globals.variable_type(variable))));
    let members = FxHashMap::from_iter((0..).zip(&own).map(|(at, &(id, ty))| (id, (at, ty))));
    let uses = |function: &&Function| {
        function.instructions().any(|i| is_access(i.op) && members.contains_key(&i.id_at(0)))
    };
    let users = CallGraph::new(functions).reaching(functions.iter().filter(uses).map(|f| f.id));
    if users.is_empty() || functions.iter().any(|f| users.contains(&f.id) && is_rigid(f)) {
        return;
    }

    let types = Vec::from_iter(own.iter().map(|(_, ty)| ty.0));
    let ty = globals.declare(Op::TypeStruct, Id::NONE, &types);
    let state =
        State { members, pointer_type: globals.pointer_type(StorageClass::Function, ty), users };
    let entries = FxHashSet::from_iter(EntryPoint::all(globals).map(|entry| entry.function));
    for function in functions.iter_mut().filter(|function| state.users.contains(&function.id)) {
        state.give_to(globals, function, entries.contains(&function.id));
    }
    globals.remove_variables(|id| state.members.contains_key(&id));
}

/// All that is ever done to the checks' variables.
fn is_access(op: Op) -> bool {
    matches!(op, Op::Load | Op::Store | Op::AccessChain)
}

/// Whether `function` has no room for a parameter, or calls another in a way that passes none.
fn is_rigid(function: &Function) -> bool {
    function.parameters().count() >= MAX_PARAMETERS
        || function
            .instructions()
            .any(|i| i.op != Op::FunctionCall && CallGraph::callee(i).is_some())
}

impl State {
    fn give_to(&self, globals: &mut Globals, function: &mut Function, is_entry: bool) {
        let state = globals.fresh_id();
        for block in &mut function.blocks {
            for instruction in std::mem::take(&mut block.body) {
                self.rewrite(globals, instruction, state, &mut block.body);
            }
        }
        if is_entry {
            let class = StorageClass::Function as u32;
            let variable = Instruction::new(Op::Variable, self.pointer_type, state, &[class]);
            return function.blocks[0].body.insert(0, variable);
        }
        for header in function.head.iter_mut().filter(|i| i.op == Op::Function) {
            let mut types =
                globals.get(header.id_at(1)).map_or(Vec::new(), |ty| ty.operands.to_vec());
            types.push(self.pointer_type.0);
            header.operands[1] = globals.intern(Op::TypeFunction, Id::NONE, &types).0;
            // It is no longer pure, if it was.
            header.operands[0] &=
                !(spirv::FunctionControl::PURE | spirv::FunctionControl::CONST).bits();
        }
        function.head.push(Instruction::new(Op::FunctionParameter, self.pointer_type, state, &[]));
    }

    fn rewrite(
        &self,
        globals: &mut Globals,
        mut instruction: Instruction,
        state: Id,
        code: &mut Vec<Instruction>,
    ) {
        let first = instruction.id_at(0);
        match (instruction.op, self.members.get(&first)) {
            (Op::FunctionCall, _) if self.users.contains(&first) => {
                instruction.operands.push(state.0)
            }
            (Op::AccessChain, Some(&(member, _))) => {
                instruction.ty =
                    globals.pointer_type(StorageClass::Function, globals.pointee(instruction.ty));
                instruction.operands[0] = globals.uint(member).0;
                instruction.operands.insert(0, state.0);
            }
            (Op::Load | Op::Store, Some(&(member, ty))) => {
                let (ty, member) =
                    (globals.pointer_type(StorageClass::Function, ty), globals.uint(member));
                instruction.operands[0] = globals.fresh_id().0;
                code.push(Instruction::new(
                    Op::AccessChain,
                    ty,
                    instruction.id_at(0),
                    &[state.0, member.0],
                ));
            }
            _ => {}
        }
        code.push(instruction);
    }
}
