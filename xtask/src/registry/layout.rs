//! Lays structures out as C does, for each kind of target.

use super::xml::{Member, Registry, child_text};

/// The size of a pointer and the alignment of a 64-bit number: on 64-bit targets, on most 32-bit
/// ones, and on 32-bit x86 outside Windows.
const TARGETS: [(usize, usize); 3] = [(8, 8), (4, 8), (4, 4)];

/// A number of bytes on each of the targets.
pub type Bytes = [usize; TARGETS.len()];

#[derive(Default)]
pub struct Layout {
    pub size: Bytes,
    alignment: Bytes,
    pub offsets: Vec<Bytes>,
}

/// The Rust type of a number or a handle.
pub fn scalar(registry: &Registry<'_>, ty: &str) -> Option<&'static str> {
    let node = *registry.types.get(ty)?;
    let underlying = child_text(node, "type");
    Some(match (ty, node.attribute("category")) {
        ("char" | "uint8_t" | "int8_t", _) => "u8",
        ("uint16_t" | "int16_t", _) => "u16",
        ("uint32_t", _) => "u32",
        ("int32_t" | "int", _) => "i32",
        ("uint64_t" | "int64_t", _) => "u64",
        ("float", _) => "f32",
        ("double", _) => "f64",
        ("size_t", _) | (_, Some("funcpointer")) => "usize",
        (_, Some("handle")) if underlying == Some("VK_DEFINE_HANDLE") => "usize",
        (_, Some("handle")) => "u64",
        (_, Some("enum")) => {
            // The bits of a mask have the width of the mask.
            let mut masks = registry.types.values();
            let is_wide = ty.contains("FlagBits")
                && masks.any(|mask| {
                    mask.attribute("bitvalues") == Some(ty)
                        && child_text(*mask, "type") == Some("VkFlags64")
                });
            if is_wide {
                "u64"
            } else if ty.contains("FlagBits") {
                "u32"
            } else {
                "i32"
            }
        }
        (_, Some("bitmask" | "basetype")) => scalar(registry, underlying?)?,
        _ => return None,
    })
}

impl Layout {
    /// Of a type, or of the parameters of a command as a structure.
    /// `None` if it holds a bit field, or a type from another header.
    pub fn of(registry: &Registry<'_>, name: &str) -> Option<Self> {
        if let Some(scalar) = scalar(registry, name) {
            return Some(Self::of_scalar(scalar));
        }
        let category = registry.attribute(name, "category");
        if !matches!(category, Some("struct" | "union")) && !registry.commands.contains_key(name) {
            return None;
        }
        let mut all = Self { alignment: [1; _], ..Self::default() };
        for member in registry.members(name) {
            let own = Self::of_member(registry, &member)?;
            let mut offset = Bytes::default();
            for (target, offset) in offset.iter_mut().enumerate() {
                if category != Some("union") {
                    *offset = all.size[target].next_multiple_of(own.alignment[target]);
                }
                all.size[target] = all.size[target].max(*offset + own.size[target]);
                all.alignment[target] = all.alignment[target].max(own.alignment[target]);
            }
            all.offsets.push(offset);
        }
        all.size = std::array::from_fn(|own| all.size[own].next_multiple_of(all.alignment[own]));
        Some(all)
    }

    fn of_member(registry: &Registry<'_>, member: &Member<'_>) -> Option<Self> {
        if member.depth > 0 {
            return Some(Self::of_scalar("usize"));
        }
        let one = Self::of(registry, member.ty).filter(|_| !member.is_bit_field)?;
        Some(Self { size: one.size.map(|size| size * member.length.unwrap_or(1)), ..one })
    }

    fn of_scalar(scalar: &str) -> Self {
        let size =
            TARGETS.map(|(pointer, _)| scalar[1..].parse().map_or(pointer, |n: usize| n / 8));
        let alignment = std::array::from_fn(|target| size[target].min(TARGETS[target].1));
        Self { size, alignment, offsets: Vec::new() }
    }
}
