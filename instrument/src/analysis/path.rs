//! What a pointer or a handle refers to, and how an index changes that.

use smallvec::SmallVec;

use super::{Context, LaidOut, is_descriptor_array};
use crate::module::Id;

/// Chains on chains that add up to more indices than this are not followed.
const MAX_TERMS: usize = 64;

/// Where a path starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    /// A resource, by its place in [`Trace::resources`](super::Trace::resources).
    Resource(u32),
    /// A value that is only known when the shader runs.
    Join(Id),
    /// A pointer into device memory, which no descriptor backs.
    Address(Id),
}

/// One run-time index in a byte offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The index.
    pub index: Id,
    /// Bytes for each step of it.
    pub stride: u32,
    /// Whether it is pointer arithmetic, which may rightly go backwards.
    pub is_step: bool,
}

/// A byte offset: a constant and a sum of terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    /// The part that is known.
    pub constant: i64,
    /// The rest, outermost first.
    pub terms: SmallVec<[Term; 2]>,
}

/// What a pointer or a handle refers to.
#[derive(Clone, Debug)]
pub struct Path {
    /// Where it starts.
    pub root: Root,
    /// Its index into an array of descriptors.
    pub descriptor_index: Option<Id>,
    /// Its distance from the root. `None` if the layout does not say.
    pub offset: Option<Offset>,
    /// What it points to.
    pub pointee: LaidOut,
    /// The block that it leads into, and the member of that block.
    pub member: Option<(Id, u32)>,
    /// The coordinate, if it points to a texel.
    pub texel: Option<Id>,
    /// The sampler that `OpSampledImage` put with it.
    pub sampler: Option<Id>,
}

impl Path {
    /// The path of a root itself.
    pub fn at(root: Root, pointee: Id) -> Self {
        Self {
            root,
            descriptor_index: None,
            offset: Some(Offset::default()),
            pointee: pointee.into(),
            member: None,
            texel: None,
            sampler: None,
        }
    }

    pub(super) fn index(&mut self, context: Context<'_>, index: Id) {
        let Context { globals, layouts, .. } = context;
        let Some(ty) = globals.get(self.pointee.ty) else {
            self.offset = None;
            return;
        };
        let is_of_descriptors = !matches!(self.root, Root::Address(_))
            && self.member.is_none()
            && is_descriptor_array(globals, ty);
        if is_of_descriptors {
            self.descriptor_index = Some(index);
            self.pointee = ty.id_at(0).into();
        } else if let Some(elements) = layouts.elements(globals, self.pointee) {
            self.add(context, Term { index, stride: elements.stride, is_step: false });
            self.pointee = elements.element;
        } else if let Some(number) = layouts.constants.u32(index)
            && let Some((member, offset)) = layouts.member(globals, ty.id, number)
        {
            self.member.get_or_insert((ty.id, number));
            self.add_bytes(offset.into());
            self.pointee = member.inside(self.pointee);
        } else {
            self.offset = None;
        }
    }

    pub(super) fn add(&mut self, context: Context<'_>, term: Term) {
        match context.layouts.constants.signed(term.index) {
            // A negative index stays a term, which is reported wherever it lands.
            Some(index) if index >= 0 || term.is_step => {
                self.add_bytes(index.saturating_mul(term.stride.into()))
            }
            _ if term.stride == 0 => {}
            _ => {
                self.offset.take_if(|offset| offset.terms.len() == MAX_TERMS);
                if let Some(offset) = &mut self.offset {
                    offset.terms.push(term);
                }
            }
        }
    }

    fn add_bytes(&mut self, bytes: i64) {
        if let Some(offset) = &mut self.offset {
            offset.constant = offset.constant.saturating_add(bytes);
        }
    }
}
