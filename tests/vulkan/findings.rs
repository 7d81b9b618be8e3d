//! The findings that tests expect, by the command that they happen in.

use std::ops::Range;

use vksan_tests::*;

/// A recorded command, which decides the ids of its findings.
#[derive(Clone, Copy)]
pub struct During {
    command: &'static str,
    shader_objects: bool,
}

pub const DISPATCH: During = during("vkCmdDispatch");
pub const DRAW: During = during("vkCmdDraw");

pub const fn during(command: &'static str) -> During {
    During { command, shader_objects: false }
}

pub fn unchecked() -> Expected {
    warning("VKSAN-unchecked")
}

pub fn past_texels(access: &str) -> Expected {
    let id = if Model::current() == Model::Heaps {
        "VUID-vkCmdDispatch-None-11372|VUID-vkCmdDispatch-None-11373"
    } else {
        "VKSAN-texel-buffer"
    };
    error(id).says(format!("{access} past the end of a texel buffer"))
}

/// A load, store or atomic through a bad pointer.
pub fn bad_address(access: &str) -> Expected {
    error("VUID-RuntimeSpirv-PhysicalStorageBuffer64-11819").says(format!("{access} through a"))
}

pub fn outside(access: &str) -> Expected {
    bad_address(access).says("pointer outside every buffer")
}

pub fn dangling(access: &str) -> Expected {
    bad_address(access).says("dangling pointer")
}

pub fn misaligned(access: &str, alignment: u32) -> Expected {
    error("VUID-RuntimeSpirv-PhysicalStorageBuffer64-06315")
        .says(format!("{access} through a misaligned pointer"))
        .says(format!("not a multiple of the {alignment} that"))
}

pub fn bad_format() -> Expected {
    warning("VKSAN-printf-format")
}

pub fn dropped_lines(count: usize) -> Expected {
    let were = if count == 1 { "line was" } else { "lines were" };
    let finding = warning("VKSAN-printf-overflow").says(format!("{count} {were} dropped"));
    finding.says("printf_buffer_size")
}

impl During {
    pub const fn with_shader_objects(self) -> Self {
        Self { shader_objects: true, ..self }
    }

    pub fn rule(self, rule: &str) -> Expected {
        error(format!("VUID-{}-{rule}", self.command))
    }

    /// `access` is "load", "store" or "atomic", and `buffer` is "uniform" or "storage".
    pub fn past(self, access: &str, buffer: &str, bound: u64) -> Expected {
        self.beyond(buffer)
            .says(format!("{access} past the end of a {buffer} buffer"))
            .says(format!("but {bound} are bound"))
    }

    /// Any access past the end of a "uniform" or a "storage" buffer.
    pub fn beyond(self, buffer: &str) -> Expected {
        let rule = match (buffer, self.shader_objects) {
            (_, true) if Model::current() == Model::Heaps => "None-11374",
            ("uniform", _) if Model::current() == Model::Heaps => "None-11372",
            _ if Model::current() == Model::Heaps => "None-11373",
            ("uniform", false) => "uniformBuffers-06935",
            ("uniform", true) => "None-08612",
            (_, false) => "storageBuffers-06936",
            (_, true) => "None-08613",
        };
        self.rule(rule)
    }

    pub fn load(self, bytes: Range<i64>, bound: u64) -> Expected {
        self.past("load", "storage", bound).says(format!("read bytes {bytes:?}"))
    }

    pub fn uniform_load(self, bytes: Range<i64>, bound: u64) -> Expected {
        self.past("load", "uniform", bound).says(format!("read bytes {bytes:?}"))
    }

    pub fn store(self, bytes: Range<i64>, bound: u64) -> Expected {
        self.past("store", "storage", bound).says(format!("wrote bytes {bytes:?}"))
    }

    pub fn atomic(self, bytes: Range<i64>, bound: u64) -> Expected {
        self.past("atomic", "storage", bound).says(format!("bytes {bytes:?}"))
    }

    /// The load of word 4 where four words are bound, which is a probe's usual fault.
    pub fn overrun(self) -> Expected {
        self.load(16..20, 16)
    }

    pub fn index(self, index: i64, count: u32) -> Expected {
        let used = format!("used index {index}");
        if Model::current() == Model::Heaps {
            // A runtime array has no end there, so the index leads to nothing, or out of the heap.
            let ids = format!(
                "VUID-{0}-None-10068|VUID-{0}-None-11309|VUID-{0}-None-12472",
                self.command
            );
            return error(ids).says_any([used, format!("[{}]`", index as u32)]);
        }
        let finding = self.rule("None-10068").says("index past the end of a descriptor array");
        finding.says(used).says(format!("which has {count} descriptor"))
    }

    fn invalid(self) -> Expected {
        match Model::current() {
            Model::Sets => self.rule("None-08114"),
            Model::Buffers => {
                self.rule(if self.shader_objects { "None-08604" } else { "None-08116" })
            }
            Model::Heaps => self.rule("None-12472"),
        }
    }

    pub fn unwritten(self) -> Expected {
        self.invalid().says("use of a descriptor that was never written")
    }

    pub fn destroyed(self) -> Expected {
        self.invalid().says("use of a descriptor whose resource was destroyed")
    }
}
