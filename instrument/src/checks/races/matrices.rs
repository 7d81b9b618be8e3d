//! The shared memory that a cooperative matrix is loaded from or stored to.

use spirv::Scope;

use super::positions::Position;
use crate::analysis::{Access, Extent, Ruler, moved_matrix};
use crate::module::{Id, Instruction, Version};

/// The rows or the columns of a matrix, in the units of the ruler.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub count: u32,
    pub length: u32,
    /// They are `stride` times `unit` apart.
    pub stride: Id,
    pub unit: u32,
}

impl Lines {
    /// `None` unless it is a subgroup's matrix, whose lines end where scalars do.
    pub fn of(
        ruler: &Ruler<'_>,
        position: &Position,
        (instruction, access): (&Instruction, &Access),
    ) -> Option<Self> {
        let Extent::CooperativeMatrix { rows, size, .. } = access.extent else { return None };
        let (context, globals) = (ruler.context, ruler.context.globals);
        let (matrix, _) = moved_matrix(context, instruction);
        let scope = context.constant(globals.get(matrix)?.id_at(1))?;
        let pointee = globals.pointee(context.type_of(access.through));
        let bytes = u32::try_from(context.size_of(pointee)?).ok()?;
        let unit = ruler.size(position.pointee)?;
        let scaled = u32::try_from(size).ok()?.checked_mul(unit)?;
        let lines = Self {
            count: rows.stride.checked_div(bytes)?.checked_add(1)?,
            length: scaled / bytes,
            stride: rows.index,
            unit,
        };
        let knows_lanes = scope == Scope::Subgroup as u32 && globals.version() >= Version(1, 3);
        (knows_lanes && scaled % bytes == 0 && lines.length > 0).then_some(lines)
    }
}
