//! `addresses`: an access through a physical pointer lies in one live buffer, and is aligned.

use rspirv::grammar::OperandKind;
use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{MemoryAccess, Op};

use super::buffers::WHOLE_VALUE;
use super::fault::{AddressRange, Explanation, Fault, Host, Remedy, Requirement, counted};
use super::translator::Translator;
use crate::analysis::chain::Chain;
use crate::analysis::{Access, AccessKind, Extent};
use crate::guard::expr::Node;
use crate::module::{Id, Instruction, grammar};

/// How many ranges an invocation remembers. Each takes three registers.
const CACHES: u32 = 4;

/// Addresses below this are taken for a null pointer and an offset.
const NULL_PAGE: u64 = 1 << 16;

/// The rules of `addresses`. A fault's values are the address, low half first, and the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// One buffer holds every byte.
    Inside {
        /// Whether the value is a struct, an array or a matrix.
        is_aggregate: bool,
    },
    /// The address is a multiple of what the shader promised.
    Aligned {
        /// That promise, in bytes.
        alignment: u32,
    },
    /// A cooperative matrix, in any memory, is aligned. A fault's values are the remainders of its pointer and its stride.
    Matrix {
        /// What both must be multiples of, in bytes.
        alignment: u32,
    },
}

/// Gives pointers that come from one place one cache, so that a loop over two
/// buffers does not search for each in turn.
#[derive(Default)]
pub(crate) struct Caches(FxHashMap<(Id, Id), u32>);

impl Caches {
    fn of(&mut self, translator: &Translator<'_>, base: Id) -> u32 {
        let definitions = translator.context.definitions;
        let source =
            definitions.get(base).filter(|base| base.op == Op::Load).map(|load| load.id_at(0));
        let member = source
            .and_then(|source| definitions.get(source))
            .filter(|source| Chain::of(source).is_some());
        let origin = match (member, source) {
            (Some(chain), _) => (translator.context.type_of(chain.id_at(0)), chain.id_at(1)),
            (None, source) => (source.unwrap_or(base), Id::NONE),
        };
        let next = self.0.len() as u32 % CACHES;
        *self.0.entry(origin).or_insert(next)
    }
}

pub(crate) fn require(
    translator: &mut Translator<'_>,
    caches: &mut Caches,
    instruction: &Instruction,
    access: &Access,
    base: Id,
) -> Result<[Requirement<Rule>; 2], &'static str> {
    let (size, pointer) = (translator.size(access.extent)?, translator.earliest(access.through));
    let cache = caches.of(translator, base);
    let is_aggregate = matches!(access.extent, Extent::Value(placed)
        if matches!(translator.context.globals.op_of(placed.ty), Op::TypeStruct | Op::TypeArray | Op::TypeMatrix));
    let exprs = &mut translator.exprs;
    let alignment = match access.kind {
        AccessKind::Atomic => exprs.as_number(size),
        // glslang promises for a column of a row-major matrix what is only true of the matrix.
        _ if matches!(access.extent, Extent::Value(placed) if placed.row_major)
            && !is_aggregate =>
        {
            None
        }
        _ => promised_alignment(instruction, access.kind),
    };
    let alignment = alignment.filter(|alignment| alignment.is_power_of_two()).unwrap_or(1);

    let [low, high] = [0, 1].map(|half| exprs.make(Node::AddressHalf(pointer, half)));
    let values = [low, high, size, exprs.number(0)];
    let room = exprs.make(Node::Room { pointer, size, cache });
    let is_inside = exprs.at_most(size, room);
    let misalignment = exprs.mask(low, alignment - 1);
    let (is_outside, is_aligned) = (exprs.not(is_inside), exprs.less(misalignment, 1));
    let holds = exprs.or(is_outside, is_aligned);
    Ok([
        Requirement {
            rule: Rule::Inside { is_aggregate },
            holds: is_inside,
            values,
            is_contained: true,
            remedy: Remedy::Trim(room),
        },
        // Most devices perform it as the programmer meant, and programs count on that.
        Requirement {
            rule: Rule::Aligned { alignment },
            holds,
            values,
            is_contained: false,
            remedy: Remedy::Skip,
        },
    ])
}

/// The `Aligned` operand. A copy may have two masks, and the second is then for its source.
fn promised_alignment(instruction: &Instruction, kind: AccessKind) -> Option<u32> {
    let mut mask = None;
    let _ = grammar::walk(instruction.op, &instruction.operands, |operand, index| {
        if operand == OperandKind::MemoryAccess && (mask.is_none() || kind == AccessKind::Read) {
            mask = Some(index);
        }
    });
    mask.filter(|&mask| instruction.word(mask) & MemoryAccess::ALIGNED.bits() != 0)
        .map(|mask| instruction.word(mask + 1))
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let (noun, verb) = fault.action();
    let id = |number| format!("VUID-RuntimeSpirv-PhysicalStorageBuffer64-{number}");
    let (id, mut title) = match rule {
        Rule::Matrix { alignment } => return super::matrices::explain_alignment(alignment, fault),
        Rule::Inside { .. } => {
            (id("11819"), format!("{noun} through a pointer outside every buffer"))
        }
        Rule::Aligned { .. } => (id("06315"), format!("{noun} through a misaligned pointer")),
    };
    let [low, high, size, _] = fault.values;
    let (address, size) = (u64::from(high) << 32 | u64::from(low), u64::from(size));
    let mut notes = vec![format!("{verb} {} at {address:#x}", counted(size, "byte"))];
    let buffer = (address >= NULL_PAGE).then(|| host.buffer_near(address)).flatten();
    match (rule, buffer) {
        (Rule::Aligned { alignment }, buffer) => {
            notes[0] +=
                &format!(", which is not a multiple of the {alignment} that the shader declares");
            notes.extend(buffer.map(|buffer| {
                format!("that is byte {} of {}", address.wrapping_sub(buffer.start), buffer.name)
            }));
        }
        (_, None) if address < NULL_PAGE => {
            title = format!("{noun} through a null pointer");
            notes.push(if address == 0 {
                "null pointer".into()
            } else {
                format!("null pointer plus {}", counted(address, "byte"))
            });
        }
        (_, None) => notes.push("no buffer is near that address".into()),
        (_, Some(buffer)) => {
            if buffer.fate.is_some() {
                title = format!("{noun} through a dangling pointer");
            }
            notes.push(relative_to(&buffer, address, size));
        }
    }
    if let (Rule::Inside { is_aggregate: true }, AccessKind::Read) = (rule, fault.access) {
        notes.push(WHOLE_VALUE.into());
    }
    Explanation::error(id, title, notes)
}

fn relative_to(buffer: &AddressRange, address: u64, size: u64) -> String {
    let AddressRange { start, name, fate, .. } = buffer;
    let (end, sized) =
        (start.saturating_add(buffer.size), format!("{name} ({})", counted(buffer.size, "byte")));
    let last = address.saturating_add(size);
    match fate {
        Some(fate) => format!(
            "inside {name}, {fate} (byte {} of {})",
            address.wrapping_sub(*start),
            buffer.size
        ),
        None if address < *start => {
            format!("{} before the start of {sized}", counted(start - address, "byte"))
        }
        None if address > end => {
            format!("{} past the end of {sized}", counted(address - end, "byte"))
        }
        None if last > end => {
            format!("reaching {} past the end of {sized}", counted(last - end, "byte"))
        }
        None => format!("inside {sized}, which did not have that address yet when the command ran"),
    }
}
