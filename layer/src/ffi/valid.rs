//! Proof that a structure or a call's arguments obey Vulkan, so that its pointers can be followed.
//!
//! `generated/accessors.rs` has a safe method for each pointer that the registry vouches for, named
//! as the member without its `p_`. A pointer that Vulkan may ignore has an unsafe one.

use std::ffi::{CStr, c_char, c_void};
use std::marker::PhantomData;
use std::ops::Deref;

use ash::vk::{self, TaggedStructure};
use parking_lot::ReentrantMutex;

use super::registry::size_of_structure;

/// Held while the `pNext` of an unknown structure leads to a [`ChainCopy`](super::ChainCopy). Threads may share
/// a chain, so the others wait for it before they read such a link.
pub(super) static REDIRECTING: ReentrantMutex<()> = ReentrantMutex::new(());

#[repr(transparent)]
pub struct Valid<T>(T);

/// A call that has succeeded, so that its outputs can be read too.
#[repr(transparent)]
pub struct Done<C>(Valid<C>);

/// A valid `pNext` chain.
#[derive(Clone, Copy, Default)]
pub struct Chain<'a>(*const c_void, PhantomData<&'a ()>);

impl<T> Valid<T> {
    /// # Safety
    /// `value` obeys Vulkan's rules, and all that it points to lasts as long as the borrow.
    pub unsafe fn new(value: &T) -> &Self {
        // SAFETY: the wrapper is transparent.
        unsafe { &*std::ptr::from_ref(value).cast() }
    }

    /// The same value, if `T` is `U`.
    #[inline]
    pub fn downcast<U: 'static>(&self) -> Option<&Valid<U>>
    where
        T: 'static,
    {
        (self as &dyn std::any::Any).downcast_ref()
    }

    /// A copy, which may be changed and so proves nothing.
    pub fn raw(&self) -> T
    where
        T: Copy,
    {
        self.0
    }
}

impl<T: TaggedStructure> Valid<T> {
    pub fn chain(&self) -> Chain<'_> {
        let header = std::ptr::from_ref(self).cast::<vk::BaseInStructure<'_>>();
        // SAFETY: a tagged structure begins with that header.
        Chain(unsafe { (*header).p_next }.cast(), PhantomData)
    }

    /// The structure of a type in its chain.
    pub fn find<U: TaggedStructure>(&self) -> Option<&Valid<U>> {
        self.chain().find()
    }
}

impl Valid<*const c_char> {
    pub fn text(&self) -> &CStr {
        // SAFETY: it is a valid string.
        unsafe { text(self.0) }
    }
}

impl<C> Done<C> {
    /// # Safety
    /// The driver has written the outputs of `call`.
    pub unsafe fn new(call: &Valid<C>) -> &Self {
        // SAFETY: the wrapper is transparent.
        unsafe { &*std::ptr::from_ref(call).cast() }
    }
}

impl<T> Deref for Valid<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<C> Deref for Done<C> {
    type Target = Valid<C>;

    fn deref(&self) -> &Valid<C> {
        &self.0
    }
}

impl<'a> Chain<'a> {
    /// # Safety
    /// `head` is null, or a valid chain that outlives `'a`.
    pub unsafe fn new(head: *const c_void) -> Self {
        Self(head, PhantomData)
    }

    pub fn head(self) -> *const c_void {
        self.0
    }

    /// The type of each structure, and the chain from that one on.
    pub fn nodes(self) -> impl Iterator<Item = (vk::StructureType, Self)> {
        let mut next = self.0.cast::<vk::BaseInStructure<'a>>();
        std::iter::from_fn(move || {
            let node = (!next.is_null()).then_some(next)?;
            // SAFETY: every node of a valid chain begins with this header.
            unsafe {
                let ty = (*node).s_type;
                let _settled = size_of_structure(ty).is_none().then(|| REDIRECTING.lock());
                next = (*node).p_next;
                Some((ty, Self(node.cast(), PhantomData)))
            }
        })
    }

    pub fn find_all<T: TaggedStructure + 'a>(self) -> impl Iterator<Item = &'a Valid<T>> {
        let found = self.nodes().filter(|&(ty, _)| ty == T::STRUCTURE_TYPE);
        // SAFETY: the tag says which structure a node is.
        found.map(|(_, node)| unsafe { &*node.0.cast() })
    }

    pub fn find<T: TaggedStructure + 'a>(self) -> Option<&'a Valid<T>> {
        self.find_all().next()
    }
}

/// An array of Vulkan's. Its pointer may be anything when its count is zero.
///
/// # Safety
/// `pointer` is null, or points to `count` values that outlive `'a`.
#[inline]
pub unsafe fn slice<'a, T>(pointer: *const T, count: usize) -> &'a [T] {
    if count == 0 || pointer.is_null() {
        return &[];
    }
    // SAFETY: as the caller promises.
    unsafe { std::slice::from_raw_parts(pointer, count) }
}

/// # Safety
/// `pointer` is null, or points to a value that outlives `'a`.
#[inline]
pub unsafe fn required<'a, T>(pointer: *const T) -> &'a T {
    // SAFETY: as the caller promises.
    unsafe { pointer.as_ref() }.expect("the application gave a null pointer that Vulkan forbids")
}

/// A string of Vulkan's; empty for null.
///
/// # Safety
/// `pointer` is null, or points to a terminated string that outlives `'a`.
pub unsafe fn text<'a>(pointer: *const c_char) -> &'a CStr {
    // SAFETY: as the caller promises.
    if pointer.is_null() { c"" } else { unsafe { CStr::from_ptr(pointer) } }
}
