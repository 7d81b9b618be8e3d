//! Changes a `pNext` chain in a copy, since the application's structures are not the layer's to write.
//!
//! The structure that changes is copied with those before it, and the rest are shared. A structure
//! that is newer than the registry has no known size and cannot be copied. It stays where it is, and
//! its `pNext` leads to the copies for as long as they last.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use ash::vk::{self, TaggedStructure};
use parking_lot::ReentrantMutexGuard;
use region::{ProtectGuard, Protection};

use super::loader::DeviceCreateInfo;
use super::registry::size_of_structure;
use super::valid::{Chain, REDIRECTING};

type Header = vk::BaseInStructure<'static>;

pub struct ChainCopy<'a> {
    front: Vec<Node>,
    rest: Chain<'a>,
}

enum Node {
    Copied(vk::StructureType, Vec<MaybeUninit<u64>>),
    Redirected(Redirected),
}

struct Redirected {
    header: *mut Header,
    original_next: *const Header,
    _writable: ProtectGuard,
    _lock: ReentrantMutexGuard<'static, ()>,
}

fn size_of_node(ty: vk::StructureType) -> Option<usize> {
    let is_loaders = ty == DeviceCreateInfo::STRUCTURE_TYPE;
    if is_loaders { Some(size_of::<DeviceCreateInfo>()) } else { size_of_structure(ty) }
}

impl Node {
    /// # Safety
    /// `source` has `size` bytes.
    unsafe fn copy(ty: vk::StructureType, source: *const u8, size: usize) -> Self {
        let mut words = vec![MaybeUninit::uninit(); size.div_ceil(8)];
        // SAFETY: as the caller promises.
        unsafe { words.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(source, size) };
        Self::Copied(ty, words)
    }

    /// # Safety
    /// `header` is in a valid chain that outlives the result.
    unsafe fn redirect(header: *mut Header) -> Self {
        let _lock = REDIRECTING.lock();
        // SAFETY: as the caller promises. The page only gains the right to be written, as a constant needs.
        let (original_next, writable) = unsafe {
            let link = &raw const (*header).p_next;
            let rights = region::query(link).map(|page| page.protection() | Protection::WRITE);
            (*link, rights.and_then(|rights| region::protect_with_handle(link, 1, rights)))
        };
        let _writable = writable.expect("a structure that vksan does not know cannot be passed");
        Self::Redirected(Redirected { header, original_next, _writable, _lock })
    }

    fn header(&mut self) -> *mut Header {
        match self {
            Self::Copied(_, words) => words.as_mut_ptr().cast(),
            Self::Redirected(own) => own.header,
        }
    }

    fn is(&self, wanted: vk::StructureType) -> bool {
        matches!(self, Self::Copied(ty, _) if *ty == wanted)
    }
}

impl Drop for Redirected {
    fn drop(&mut self) {
        // SAFETY: the chain is still there, and its page can still be written.
        unsafe { (*self.header).p_next = self.original_next };
    }
}

impl Drop for ChainCopy<'_> {
    /// Backwards, since two structures may be on a page that the first has made writable.
    fn drop(&mut self) {
        while self.front.pop().is_some() {}
    }
}

impl<'a> ChainCopy<'a> {
    pub fn of(chain: Chain<'a>) -> Self {
        Self { front: Vec::new(), rest: chain }
    }

    /// Whether `T` can be changed in several copies of `chain` that are in use at once.
    pub fn is_independent<T: TaggedStructure + 'a>(chain: Chain<'a>) -> bool {
        let mut earlier = chain.nodes().take_while(|&(ty, _)| ty != T::STRUCTURE_TYPE);
        chain.find::<T>().is_none() || earlier.all(|(ty, _)| size_of_node(ty).is_some())
    }

    /// A copy of the structure `T`, if the chain has one, which takes its place.
    pub fn edit<T: TaggedStructure + 'a>(&mut self) -> Option<&mut T> {
        while !self.front.iter().any(|node| node.is(T::STRUCTURE_TYPE)) {
            self.rest.find::<T>()?;
            let mut nodes = self.rest.nodes();
            let (ty, node) = nodes.next()?;
            // SAFETY: the chain is valid, and its tag says how large a structure is.
            self.front.push(unsafe {
                match size_of_node(ty) {
                    Some(size) => Node::copy(ty, node.head().cast(), size),
                    None => Node::redirect(node.head().cast_mut().cast()),
                }
            });
            self.rest = nodes.next().map(|(_, rest)| rest).unwrap_or_default();
        }
        let node = self.front.iter_mut().find(|node| node.is(T::STRUCTURE_TYPE))?;
        // SAFETY: it is a copy of a `T`, which `self` owns.
        Some(unsafe { &mut *node.header().cast() })
    }

    /// The same, with a default one at the front if the chain has none.
    pub fn edit_or_add<T: TaggedStructure + Default + 'a>(&mut self) -> &mut T {
        if self.edit::<T>().is_none() {
            let new = T::default();
            // SAFETY: that is its size.
            let node =
                unsafe { Node::copy(T::STRUCTURE_TYPE, (&raw const new).cast(), size_of::<T>()) };
            self.front.insert(0, node);
        }
        self.edit().expect("it has been added")
    }

    /// What to put in a `pNext`. It is good until `self` is changed or dropped.
    pub fn head(&mut self) -> *const c_void {
        self.front.iter_mut().rev().fold(self.rest.head(), |next, node| {
            // SAFETY: each node is a copy, or has been made writable.
            unsafe { (*node.header()).p_next = next.cast() };
            node.header().cast()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Constant<T>(T);
    // SAFETY: the test's structures point only to each other.
    unsafe impl<T> Sync for Constant<T> {}

    static FLAGS: Constant<vk::MemoryAllocateFlagsInfo<'static>> =
        Constant(vk::MemoryAllocateFlagsInfo {
            s_type: vk::StructureType::MEMORY_ALLOCATE_FLAGS_INFO,
            p_next: std::ptr::null(),
            flags: vk::MemoryAllocateFlags::empty(),
            device_mask: 1,
            _marker: std::marker::PhantomData,
        });
    static UNKNOWN: Constant<[Header; 2]> =
        Constant([unknown(&raw const UNKNOWN.0[1]), unknown((&raw const FLAGS).cast())]);

    const fn unknown(p_next: *const Header) -> Header {
        let s_type = vk::StructureType::from_raw(1_000_999_000);
        Header { s_type, p_next, _marker: std::marker::PhantomData }
    }

    fn constants() -> Chain<'static> {
        // SAFETY: they are a chain.
        unsafe { Chain::new(std::hint::black_box((&raw const UNKNOWN).cast())) }
    }

    fn mask() -> u32 {
        constants().find::<vk::MemoryAllocateFlagsInfo<'_>>().unwrap().device_mask
    }

    fn with_mask(device_mask: u32) -> ChainCopy<'static> {
        let mut copy = ChainCopy::of(constants());
        copy.edit::<vk::MemoryAllocateFlagsInfo<'_>>().unwrap().device_mask = device_mask;
        assert_eq!(copy.head(), constants().head());
        copy
    }

    #[test]
    fn constants_that_nobody_knows_lead_to_the_copy_and_are_put_back() {
        let copy = with_mask(2);
        assert_eq!(mask(), 2);
        drop(copy);
        assert_eq!(mask(), 1);
    }

    #[test]
    fn another_thread_never_sees_the_copy() {
        let copy = with_mask(2);
        let other = std::thread::spawn(mask);
        std::thread::sleep(std::time::Duration::from_millis(50));
        drop(copy);
        assert_eq!(other.join().unwrap(), 1);
    }
}
