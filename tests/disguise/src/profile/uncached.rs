//! Mapped memory that the host may write, and that ends the process when the host reads it.
//!
//! x86 has no write-only pages. So the host gets a second mapping of the driver's pages, with no
//! access at all, and a handler of `SIGSEGV` decodes each instruction that touches it:
//!
//! - One that reads there is reported. That includes atomics and `add [memory], 1`.
//! - A plain store is done by the handler, in the driver's mapping.
//! - For a block copy or a long run of stores that would be too slow, so their page is opened. It is
//!   closed by the next fault elsewhere, or the next submit. Until then a read of it is missed.

use std::backtrace::Backtrace;
use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard};
use std::{mem, process, ptr, slice};

use iced_x86::{
    Decoder, DecoderOptions, Instruction, InstructionInfoFactory, Mnemonic, OpAccess, OpKind,
    Register,
};

const PAGE: usize = 4096;
/// After so many stores that each begin where the last ended, pages are opened.
const LONG_RUN: u32 = 64;
const LONGEST_INSTRUCTION: usize = 15;
/// The bit of a page fault's error code that says that the access writes.
const WRITES: i64 = 2;

/// The general registers of a thread that faulted.
type Registers = [libc::greg_t; 23];

/// No code touches a view while it holds this, so the handler may wait for it.
struct Watch {
    /// By the first address of each view: its length, and where the driver has the same pages.
    views: BTreeMap<usize, (usize, usize)>,
    open: Range<usize>,
    run_end: usize,
    run_length: u32,
    /// There is a handler only while there are views, since the loader may unload this library.
    former_handler: Option<libc::sigaction>,
}

fn watch() -> MutexGuard<'static, Watch> {
    static WATCH: Mutex<Watch> = Mutex::new(Watch {
        views: BTreeMap::new(),
        open: 0..0,
        run_end: 0,
        run_length: 0,
        former_handler: None,
    });
    WATCH.lock().unwrap()
}

/// The write-only mapping of one allocation.
pub struct View {
    start: usize,
}

impl View {
    /// # Safety
    /// The driver keeps `size` bytes mapped at `mapped` for as long as the view lives.
    pub unsafe fn new(mapped: *mut c_void, size: usize) -> Self {
        let within = mapped as usize % PAGE;
        let (real, length) = (mapped as usize - within, (within + size).next_multiple_of(PAGE));
        // SAFETY: with an old size of zero, this only adds a mapping.
        let view = unsafe { libc::mremap(real as _, 0, length, libc::MREMAP_MAYMOVE) };
        assert_ne!(view, libc::MAP_FAILED, "this profile needs a driver whose mappings are shared");
        let view = view as usize;
        protect(&(view..view + length), libc::PROT_NONE);
        let mut watch = watch();
        watch.views.insert(view, (length, real));
        watch.former_handler.get_or_insert_with(|| {
            // SAFETY: zeros are an action with an empty mask.
            let mut action: libc::sigaction = unsafe { mem::zeroed() };
            // Not on the alternate stack, which is too small for a backtrace.
            (action.sa_sigaction, action.sa_flags) = (on_fault as *const () as _, libc::SA_SIGINFO);
            swap_handler(action)
        });
        Self { start: view + within }
    }

    pub fn start(&self) -> *mut c_void {
        self.start as *mut c_void
    }
}

impl Drop for View {
    fn drop(&mut self) {
        let (view, mut watch) = (self.start / PAGE * PAGE, watch());
        watch.open_only(0..0);
        let (length, _) = watch.views.remove(&view).unwrap();
        // SAFETY: the application has given up the mapping.
        unsafe { libc::munmap(view as _, length) };
        if watch.views.is_empty() {
            watch.former_handler.take().map(swap_handler);
        }
    }
}

/// Closes the page that is open.
pub fn close() {
    watch().open_only(0..0);
}

impl Watch {
    fn open_only(&mut self, pages: Range<usize>) {
        protect(&mem::replace(&mut self.open, pages), libc::PROT_NONE);
        protect(&self.open, libc::PROT_READ | libc::PROT_WRITE);
    }
}

fn protect(pages: &Range<usize>, access: c_int) {
    if !pages.is_empty() {
        // SAFETY: they are pages of a view, to which Rust has no reference.
        assert_eq!(unsafe { libc::mprotect(pages.start as _, pages.len(), access) }, 0);
    }
}

fn swap_handler(mut action: libc::sigaction) -> libc::sigaction {
    let new = action;
    // SAFETY: the action is `on_fault`, or the one that it replaced.
    unsafe { libc::sigaction(libc::SIGSEGV, &new, &mut action) };
    action
}

unsafe extern "C" fn on_fault(
    _: c_int,
    info: *mut libc::siginfo_t,
    context: *mut libc::ucontext_t,
) {
    // SAFETY: the kernel passes both, for this thread alone.
    let (address, registers) =
        unsafe { ((*info).si_addr() as usize, &mut (*context).uc_mcontext.gregs) };
    let mut watch = watch();
    let view = watch.views.range(..=address).next_back();
    let Some((&view, &(length, real))) =
        view.filter(|(view, (length, _))| address < *view + length)
    else {
        // The instruction faults again, and is then the former handler's.
        watch.former_handler.take().map(swap_handler);
        return;
    };
    let at = registers[libc::REG_RIP as usize];
    // SAFETY: the decoder reads no further than the instruction, which the processor has fetched.
    let code = unsafe { slice::from_raw_parts(at as *const u8, LONGEST_INSTRUCTION) };
    let instruction = Decoder::with_ip(64, code, at as u64, DecoderOptions::NONE).decode();
    let store = plain_store(&instruction, registers);
    if registers[libc::REG_ERR as usize] & WRITES == 0
        || (store.is_none() && modifies(&instruction))
    {
        drop(watch);
        report(address - view);
    }

    watch.run_length = if address == watch.run_end { watch.run_length + 1 } else { 0 };
    let size = instruction.memory_size().size();
    match store.filter(|_| watch.run_length < LONG_RUN) {
        Some((start, value)) => {
            watch.open_only(0..0);
            assert!(view <= start && start + size <= view + length, "a store leaves its mapping");
            // SAFETY: the driver's mapping has these bytes too.
            unsafe { write(start - view + real, value, size) };
            watch.run_end = start + size;
            registers[libc::REG_RIP as usize] = instruction.next_ip() as i64;
        }
        None => {
            // One access may lie across two pages, and faults in either.
            let first = (address + 1 - size.max(1)).max(view) / PAGE * PAGE;
            watch.run_end = (address + size.max(1)).next_multiple_of(PAGE).min(view + length);
            let end = watch.run_end;
            watch.open_only(first..end);
        }
    }
}

/// The address and the value of a `mov` from a general register or a constant.
fn plain_store(instruction: &Instruction, registers: &Registers) -> Option<(usize, u64)> {
    use libc::{REG_R8, REG_RAX, REG_RBP, REG_RBX, REG_RCX, REG_RDI, REG_RDX, REG_RSI, REG_RSP};
    let read = |register: Register| {
        if register.is_segment_register() {
            return Some(0);
        }
        let first = [REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI];
        let number = register.is_gpr().then(|| register.full_register().number())?;
        let place = first.get(number).copied().unwrap_or(REG_R8 + number as c_int - 8) as usize;
        let is_high = (Register::AH..=Register::BH).contains(&register);
        Some(registers[place] as u64 >> if is_high { 8 } else { 0 })
    };
    if instruction.mnemonic() != Mnemonic::Mov || instruction.op0_kind() != OpKind::Memory {
        return None;
    }
    let value = match instruction.op1_kind() {
        OpKind::Register => read(instruction.op1_register())?,
        _ => instruction.immediate(1),
    };
    Some((instruction.virtual_address(0, 0, |register, _, _| read(register))? as usize, value))
}

/// Whether it reads what it writes. The processor reports only the write.
fn modifies(instruction: &Instruction) -> bool {
    let mut factory = InstructionInfoFactory::new();
    let mut accesses = factory.info(instruction).used_memory().iter();
    accesses.any(|it| matches!(it.access(), OpAccess::ReadWrite | OpAccess::ReadCondWrite))
}

/// Stores the low `size` bytes of `value` at once, since the device may be reading them.
///
/// # Safety
/// They may be written at `address`.
unsafe fn write(address: usize, value: u64, size: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        match if address.is_multiple_of(size) { size } else { 0 } {
            4 => ptr::write_volatile(address as *mut u32, value as u32),
            8 => ptr::write_volatile(address as *mut u64, value),
            _ => ptr::copy(value.to_le_bytes().as_ptr(), address as *mut u8, size),
        }
    }
}

fn report(offset: usize) -> ! {
    let trace = Backtrace::force_capture();
    let text = format!("the host read uncached memory, at byte {offset} of a mapping\n{trace}\n");
    let _ = io::stderr().write_all(text.as_bytes());
    process::abort()
}
