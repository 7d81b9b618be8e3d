//! Changes a `pNext` chain in a copy. The application's structures may be shared between threads,
//! or in memory that cannot be written.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use ash::vk::{self, TaggedStructure};

use super::chain::find;
use super::loader;
use super::registry::size_of_structure;

/// More than any structure of features takes.
const LARGEST_STRUCTURE: usize = 512;

/// Owns the copies that a changed chain is made of.
#[derive(Default)]
pub struct Copies(Vec<Vec<MaybeUninit<u64>>>);

impl Copies {
    /// Makes `*head` lead to a copy of its structure `T`, and returns that copy.
    /// What comes before it is copied too; what comes after is shared.
    ///
    /// # Safety
    /// `*head` is null or a valid chain. It is not used after `self` is dropped.
    pub unsafe fn edit<T: TaggedStructure>(&mut self, head: &mut *const c_void) -> Option<&mut T> {
        // SAFETY: each node is copied whole, and only the copies are written to.
        unsafe {
            find::<T>(*head)?;
            let mut link: *mut *const c_void = head;
            loop {
                let node = (*link).cast::<vk::BaseInStructure<'_>>();
                let is_wanted = (*node).s_type == T::STRUCTURE_TYPE;
                let size = if is_wanted {
                    Some(size_of::<T>())
                } else if (*node).s_type == loader::DeviceCreateInfo::STRUCTURE_TYPE {
                    Some(size_of::<loader::DeviceCreateInfo>())
                } else {
                    size_of_structure((*node).s_type)
                };
                let size = size.unwrap_or_else(|| readable_size(node));
                let mut storage = vec![MaybeUninit::<u64>::uninit(); size.div_ceil(8)];
                let copy = storage.as_mut_ptr().cast::<vk::BaseInStructure<'_>>();
                self.0.push(storage);
                for byte in 0..size {
                    let value = node.cast::<MaybeUninit<u8>>().add(byte).read_volatile();
                    copy.cast::<MaybeUninit<u8>>().add(byte).write(value);
                }
                *link = copy.cast();
                if is_wanted {
                    return Some(&mut *copy.cast());
                }
                link = (&raw mut (*copy).p_next).cast();
            }
        }
    }
}

/// A structure newer than the layer must get through whole, and its size cannot
/// be known. So as much is taken as any could need, where that can be read.
fn readable_size(node: *const vk::BaseInStructure<'_>) -> usize {
    let page = region::page::size();
    let in_page = page - node.addr() % page;
    let next_is_readable =
        || region::query(node.wrapping_byte_add(in_page)).is_ok_and(|next| next.is_readable());
    if in_page >= LARGEST_STRUCTURE || next_is_readable() { LARGEST_STRUCTURE } else { in_page }
}
