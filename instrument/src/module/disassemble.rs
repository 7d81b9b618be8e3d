//! One instruction as a line of assembly.

use std::fmt::{self, Write};

use rspirv::grammar::OperandKind;
use spirv::{ImageOperands, MemoryAccess};

use super::{Instruction, grammar};

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kinds = vec![OperandKind::LiteralInteger; self.operands.len()];
        let _ = grammar::walk(self.op, &self.operands, |kind, index| kinds[index] = kind);
        if self.id.is_some() {
            write!(f, "{} = ", self.id)?;
        }
        match (self.newer_name(), self.newer_opcode()) {
            (Some(name), _) => f.write_str(name)?,
            (None, Some(opcode)) => write!(f, "Op#{opcode}")?,
            (None, None) => write!(f, "Op{:?}", self.op)?,
        }
        if self.ty.is_some() {
            write!(f, " {}", self.ty)?;
        }
        let mut index = usize::from(self.newer_opcode().is_some());
        while let Some(&word) = self.operands.get(index) {
            f.write_char(' ')?;
            let mut next = index + 1;
            match kinds[index] {
                OperandKind::IdRef => write!(f, "%{word}")?,
                OperandKind::LiteralString => {
                    write!(f, "{:?}", self.string_at(index))?;
                    next = self.after_string(index);
                }
                OperandKind::ImageOperands => flags::<ImageOperands>(word, f)?,
                OperandKind::MemoryAccess if word != 0 => flags::<MemoryAccess>(word, f)?,
                _ => write!(f, "{word}")?,
            }
            index = next;
        }
        Ok(())
    }
}

fn flags<F: bitflags::Flags<Bits = u32>>(word: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    bitflags::parser::to_writer(&F::from_bits_retain(word), f)
}
