//! A whole module, and its words.

use super::{Function, Globals, Instruction, write_all};

/// A whole module.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// Everything before the first function.
    pub globals: Globals,
    /// The functions, in order.
    pub functions: Vec<Function>,
    /// Lines and non-semantic instructions after the last function.
    pub trailing: Vec<Instruction>,
}

impl Module {
    /// Every instruction in order, without labels and `OpFunctionEnd`.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        let functions = self.functions.iter().flat_map(Function::every_instruction);
        self.globals.instructions().chain(functions).chain(&self.trailing)
    }

    /// The instruction that stood at `word_offset` when the module was loaded.
    pub fn instruction_at(&self, word_offset: u32) -> Option<&Instruction> {
        self.instructions().find(|i| i.word_offset == word_offset).filter(|_| word_offset != 0)
    }

    /// The module as words.
    pub fn write(&self) -> Vec<u32> {
        let mut functions = Vec::new();
        self.functions.iter().for_each(|function| function.write(&mut functions));
        self.write_around(functions)
    }

    /// The module as words, with `words` in place of its functions.
    pub(crate) fn write_around(&self, mut words: Vec<u32>) -> Vec<u32> {
        let mut globals = Vec::new();
        self.globals.write(&mut globals);
        words.splice(..0, globals);
        write_all(&self.trailing, &mut words);
        words
    }
}
