//! Reads `pNext` chains.

use std::ffi::c_void;

use ash::vk::{self, TaggedStructure};

/// The structures of a chain.
///
/// # Safety
/// `next` is null or a valid chain that outlives the iterator.
pub unsafe fn nodes<'a>(
    next: *const c_void,
) -> impl Iterator<Item = *const vk::BaseInStructure<'a>> {
    let present = |node: *const vk::BaseInStructure<'a>| (!node.is_null()).then_some(node);
    // SAFETY: every node of a valid chain begins with this header.
    std::iter::successors(present(next.cast()), move |&node| present(unsafe { (*node).p_next }))
}

/// Every structure of a type in a chain.
///
/// # Safety
/// `next` is null or a valid chain that outlives `'a`.
pub unsafe fn find_all<'a, T: TaggedStructure + 'a>(
    next: *const c_void,
) -> impl Iterator<Item = &'a T> {
    // SAFETY: the tag says which structure a node is.
    unsafe {
        nodes(next)
            .filter(|&node| (*node).s_type == T::STRUCTURE_TYPE)
            .map(|node| &*node.cast::<T>())
    }
}

/// The structure of a type in a chain.
///
/// # Safety
/// As for [`find_all`].
pub unsafe fn find<'a, T: TaggedStructure + 'a>(next: *const c_void) -> Option<&'a T> {
    // SAFETY: as the caller promises.
    unsafe { find_all(next).next() }
}
