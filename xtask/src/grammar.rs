//! `cargo xtask grammar FILE`: writes the table of the instructions that are in a
//! `spirv.core.grammar.json` of SPIRV-Headers, and not yet in rspirv.

use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::process::ExitStatus;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::workspace;

const TABLE: &str = "instrument/src/module/grammar/newer.rs";

const HEAD: &str = "\
//! The instructions that are newer than rspirv. Written by `cargo xtask grammar`.

use rspirv::grammar::{LogicalOperand, OperandKind as K, OperandQuantifier as Q};

/// The opcode, the name and the operands of each.
#[rustfmt::skip]
pub(super) const INSTRUCTIONS: &[(u32, &str, &[LogicalOperand])] = &[
";

#[derive(Deserialize)]
struct Grammar {
    instructions: Vec<Instruction>,
}

#[derive(Deserialize)]
struct Instruction {
    opname: String,
    opcode: u32,
    #[serde(default)]
    operands: Vec<Operand>,
}

#[derive(Deserialize)]
struct Operand {
    kind: String,
    quantifier: Option<char>,
}

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let [file] = arguments else { bail!("name one spirv.core.grammar.json") };
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
    let Grammar { instructions } = serde_json::from_str(&text)?;
    let mut table = HEAD.to_owned();
    for Instruction { opname, opcode, operands } in instructions {
        if spirv::Op::from_u32(opcode).is_some() {
            continue;
        }
        writeln!(table, "    ({opcode}, {opname:?}, &[")?;
        for Operand { kind, quantifier } in operands {
            let quantifier = match quantifier {
                None => "One",
                Some('?') => "ZeroOrOne",
                Some(_) => "ZeroOrMore",
            };
            writeln!(
                table,
                "        LogicalOperand {{ kind: K::{kind}, quantifier: Q::{quantifier} }},"
            )?;
        }
        writeln!(table, "    ]),")?;
    }
    fs::write(workspace::root().join(TABLE), table + "];\n")?;
    Ok(ExitStatus::default())
}
