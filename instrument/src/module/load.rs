//! From words to a [`Module`].
//!
//! The loader checks form, not meaning. What the rest of the crate may count
//! on: operands that the grammar requires are there, ids are inside the bound
//! and defined once, types nest finitely, and every block ends in a terminator.

use rspirv::grammar::OperandKind;
use rustc_hash::FxHashMap;
use spirv::Op;

use super::grammar::{Syntax, is_extended};
use super::{
    Block, Cause, ExtendedSet, Function, Globals, Id, Instruction, LoadError, MAX_DECORATIONS,
    MAX_ENTRY_POINTS, MAX_ID_BOUND, MAX_TYPE_DEPTH, MAX_WORDS, Module, Section, Version, grammar,
};

const HEADER_WORDS: usize = 5;

impl Module {
    /// Reads a module.
    pub fn load(words: &[u32]) -> Result<Self, LoadError> {
        let fail = |word_offset, cause| LoadError { word_offset, cause };
        let globals = load_header(words)?;
        let defined = vec![false; globals.bound() as usize];
        let module = Module { globals, ..Module::default() };
        let mut loader = Loader { defined, module, ..Loader::default() };
        let mut at = HEADER_WORDS;
        while at < words.len() {
            let length = (words[at] >> 16) as usize;
            let instruction = words.get(at..at + length).ok_or(fail(at, Cause::Truncated))?;
            loader.read(instruction, at as u32).map_err(|cause| fail(at, cause))?;
            at += length;
        }
        loader.finish().map_err(|cause| fail(at, cause))
    }
}

fn load_header(words: &[u32]) -> Result<Globals, LoadError> {
    let fail = |word_offset, cause| Err(LoadError { word_offset, cause });
    if let Some(&magic) = words.first().filter(|&&magic| magic != spirv::MAGIC_NUMBER) {
        return fail(0, Cause::WrongMagic(magic));
    }
    let Some(&header) = words.first_chunk() else { return fail(words.len(), Cause::Truncated) };
    let globals = Globals::new(header);
    match globals.version() {
        _ if words.len() > MAX_WORDS => fail(MAX_WORDS, Cause::TooLarge(words.len())),
        version if version > Version(1, 6) => fail(1, Cause::UnknownVersion(version.0, version.1)),
        _ if globals.bound() > MAX_ID_BOUND => fail(3, Cause::BoundTooLarge(globals.bound())),
        _ => Ok(globals),
    }
}

#[derive(Default)]
struct Loader {
    module: Module,
    defined: Vec<bool>,
    type_depths: FxHashMap<Id, u16>,
    function: Option<Function>,
    block: Option<Block>,
    /// The instructions of the open block, or those outside any block, which go with what comes next.
    loose: Vec<Instruction>,
}

impl Loader {
    fn read(&mut self, words: &[u32], word_offset: u32) -> Result<(), Cause> {
        let (&first, mut rest) = words.split_first().ok_or(Cause::ZeroLength)?;
        let opcode = first & 0xffff;
        let known = grammar::syntax(opcode);
        let syntax = known.unwrap_or_else(|| Syntax::unknown(self.begins_with_result(rest)));
        let op = syntax.op;
        let mut take_id = |present: bool| match present {
            true => self.check_id(*rest.split_off_first().ok_or(Cause::MissingOperand(op))?),
            false => Ok(Id::NONE),
        };
        let (ty, id) = (take_id(syntax.has_type)?, take_id(syntax.has_result)?);
        let mut instruction = Instruction { word_offset, ..Instruction::new(op, ty, id, rest) };
        if op == Op::Nop && words != [1 << 16] {
            instruction.operands.insert(0, opcode);
        }
        if known.is_some() {
            self.check_operands(&instruction)?;
        }
        if id.is_some() && std::mem::replace(&mut self.defined[id.0 as usize], true) {
            return Err(Cause::DefinedTwice(id.0));
        }
        self.place(instruction)
    }

    /// Whether `operands` are a type and a new id, and then anything.
    fn begins_with_result(&self, operands: &[u32]) -> bool {
        matches!(*operands, [ty, id, ..]
            if id != 0 && self.type_depths.contains_key(&Id(ty)) && self.defined.get(id as usize) == Some(&false))
    }

    fn check_id(&self, id: u32) -> Result<Id, Cause> {
        let bound = self.module.globals.bound();
        if (1..bound).contains(&id) { Ok(Id(id)) } else { Err(Cause::IdOutOfBound { id, bound }) }
    }

    fn check_operands(&self, instruction: &Instruction) -> Result<(), Cause> {
        // The older sets of debug information mix literals with their ids.
        let has_literals = matches!(
            self.module.globals.extended_set(instruction),
            Some(ExtendedSet::OpenClDebugInfo | ExtendedSet::DebugInfo)
        );
        let (mut bad, bound) = (None, self.module.globals.bound());
        grammar::walk(instruction.op, &instruction.operands, |kind, index| {
            let word = instruction.operands[index];
            if kind == OperandKind::IdRef && !has_literals && !(1..bound).contains(&word) {
                bad.get_or_insert(word);
            }
        })
        .map_err(|_| Cause::MissingOperand(instruction.op))?;
        bad.map_or(Ok(()), |id| self.check_id(id).map(drop))
    }

    fn place(&mut self, instruction: Instruction) -> Result<(), Cause> {
        let (op, newer) = (instruction.op, instruction.newer_opcode());
        if let Some(block) = &mut self.block {
            if matches!(op, Op::Label | Op::FunctionEnd)
                && let Some(terminator) = self.loose.last().and_then(Instruction::newer_opcode)
            {
                return Err(Cause::UnknownOpcode(terminator as u16));
            }
            let is_last = instruction.is_terminator();
            match op {
                Op::Function => return Err(Cause::FunctionInFunction),
                Op::Label => return Err(Cause::LabelInOpenBlock),
                Op::FunctionEnd => return Err(Cause::MissingTerminator),
                Op::FunctionParameter => return Err(Cause::Misplaced(op)),
                _ if Section::of(op).is_some() => return Err(Cause::Misplaced(op)),
                _ => self.loose.push(instruction),
            }
            if let Some(function) = self.function.as_mut().filter(|_| is_last) {
                // One allocation of the right size, and the list is used again.
                block.body.reserve_exact(self.loose.len());
                block.body.append(&mut self.loose);
                function.blocks.extend(self.block.take());
            }
            return Ok(());
        }
        let is_line = matches!(op, Op::Line | Op::NoLine | Op::Nop);
        let before_functions = self.function.is_none() && self.module.functions.is_empty();
        if let Some(opcode) = newer {
            // Only a constant is harmless here. A type may be that of a pointer or a handle.
            return match before_functions && instruction.ty.is_some() {
                true => self.place_global(instruction),
                false => Err(Cause::UnknownOpcode(opcode as u16)),
            };
        }
        match (op, &mut self.function) {
            (Op::Function, Some(_)) => return Err(Cause::FunctionInFunction),
            (Op::Function, None) => {
                let id = instruction.id;
                self.loose.push(instruction);
                let head = self.loose.drain(..).collect();
                self.function = Some(Function { id, head, ..Function::default() });
            }
            (Op::FunctionParameter, Some(function)) if function.blocks.is_empty() => {
                function.head.append(&mut self.loose);
                function.head.push(instruction);
            }
            (Op::Label, Some(_)) => {
                let leading = self.loose.drain(..).collect();
                self.block = Some(Block { leading, label: instruction.id, body: Vec::new() });
            }
            (Op::Label, None) => return Err(Cause::LabelOutsideFunction),
            (Op::FunctionEnd, Some(function)) => {
                function.tail.append(&mut self.loose);
                self.module.functions.extend(self.function.take());
            }
            (Op::FunctionParameter | Op::FunctionEnd, _) => return Err(Cause::Misplaced(op)),
            _ if is_line => self.loose.push(instruction),
            _ if before_functions => self.place_global(instruction)?,
            _ if self.module.globals.is_debug(&instruction) => self.loose.push(instruction),
            _ if Section::of(op).is_some() => return Err(Cause::Misplaced(op)),
            _ => return Err(Cause::OutsideBlock(op)),
        }
        Ok(())
    }

    fn place_global(&mut self, instruction: Instruction) -> Result<(), Cause> {
        let op = instruction.op;
        let anywhere = matches!(op, Op::Variable | Op::UntypedVariableKHR | Op::Undef | Op::Nop);
        if Section::of(op).is_none() && !anywhere && !is_extended(op) {
            return Err(Cause::OutsideBlock(op));
        }
        if op.is_type() {
            self.measure_type(&instruction)?;
        }
        self.loose.drain(..).for_each(|line| self.module.globals.push(line));
        let globals = &mut self.module.globals;
        globals.push(instruction);
        match op {
            Op::EntryPoint if globals.section(Section::EntryPoints).len() > MAX_ENTRY_POINTS => {
                Err(Cause::TooManyEntryPoints)
            }
            _ if globals.most_decorations() > MAX_DECORATIONS => Err(Cause::TooManyDecorations),
            _ => Ok(()),
        }
    }

    /// Parts come before the type that holds them, so only pointers can close a cycle.
    fn measure_type(&mut self, ty: &Instruction) -> Result<(), Cause> {
        let parts = match ty.op {
            Op::TypeForwardPointer => {
                self.type_depths.entry(ty.id_at(0)).or_insert(0);
                return Ok(());
            }
            Op::TypeStruct => &ty.operands[..],
            Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray => {
                &ty.operands[..1]
            }
            Op::TypeSampledImage | Op::TypeVectorIdEXT | Op::TypeCooperativeMatrixKHR => {
                &ty.operands[..1]
            }
            _ => &[],
        };
        let mut depth = 0;
        for &part in parts {
            depth =
                depth.max(1 + *self.type_depths.get(&Id(part)).ok_or(Cause::UndeclaredType(part))?);
        }
        let was_promised = self.type_depths.insert(ty.id, depth).is_some();
        match ty.op {
            _ if depth > MAX_TYPE_DEPTH => Err(Cause::TypesTooDeep),
            Op::TypePointer | Op::TypeUntypedPointerKHR => Ok(()),
            _ if was_promised => Err(Cause::DefinedTwice(ty.id.0)),
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Module, Cause> {
        if self.block.is_some() {
            return Err(Cause::MissingTerminator);
        }
        if self.function.is_some() {
            return Err(Cause::MissingFunctionEnd);
        }
        self.module.trailing = self.loose;
        self.module.globals.find_gaps(&self.defined);
        Ok(self.module)
    }
}
