//! Every command of an instance, a device or a command buffer, and the next layer's function for each.
//!
//! A command's row in `generated/commands.rs` has its name, the name of its method, all its names in
//! C, its level, and its parameters. Those become a structure of that name. A command buffer is
//! left out of it, so that the same arguments can be recorded into another.

use std::ffi::{CStr, c_char, c_void};

pub(crate) use super::generated::commands::commands;
use super::registry::{Structure, described};
use super::vk;

/// What a command is called on. A physical device counts as its instance, and a queue as its device.
pub enum InstanceLevel {}
pub enum DeviceLevel {}
pub enum CommandBufferLevel {}

pub trait Command: Copy + 'static {
    const ID: CommandId;
    /// Its name in Vulkan's rules, which is the newest.
    const NAME: &'static str;
    /// Describes its arguments, if it is a command of a command buffer.
    const STRUCTURE: Option<&'static Structure> = None;
    type Level;
    type Output: Output;

    /// Calls the next layer.
    ///
    /// # Safety
    /// The call is valid, with `commands` if it is one of a command buffer.
    unsafe fn call(self, next: &Next, commands: vk::CommandBuffer) -> Self::Output;
}

/// For sorting commands by their names when the layer is compiled.
pub const fn name_has(name: &str, part: &str) -> bool {
    let (name, part, mut start, mut matched) = (name.as_bytes(), part.as_bytes(), 0, 0);
    while matched < part.len() && start + part.len() <= name.len() {
        (start, matched) = match name[start + matched] == part[matched] {
            true => (start, matched + 1),
            false => (start + 1, 0),
        };
    }
    matched == part.len()
}

pub trait Output: Copy {
    /// What a command returns that has no result, and so can be run later.
    const NOTHING: Option<Self> = None;

    /// Whether the command has written its outputs.
    fn is_success(self) -> bool {
        true
    }
}

impl Output for () {
    const NOTHING: Option<Self> = Some(());
}
impl Output for u32 {}
impl Output for u64 {}
impl Output for vk::Result {
    fn is_success(self) -> bool {
        matches!(self, Self::SUCCESS | Self::INCOMPLETE)
    }
}

/// The next layer's functions for an instance or a device.
pub struct Next {
    functions: Box<[unsafe extern "system" fn()]>,
    lookup: Box<dyn Fn(&CStr) -> vk::PFN_vkVoidFunction + Send + Sync>,
}

/// Stands for a function that the next layer lacks, and which is therefore never called.
extern "system" fn missing() {
    eprintln!("vksan: a Vulkan function was called that is not enabled");
    std::process::abort();
}

impl Next {
    /// # Safety
    /// `lookup` gives the function of each name, for an instance if `is_instance` and else for a device.
    pub unsafe fn new(
        is_instance: bool,
        lookup: impl Fn(&CStr) -> vk::PFN_vkVoidFunction + Send + Sync + 'static,
    ) -> Self {
        // An extension's name comes first, since the next layer offers it only when it may be called.
        let find = |&(level, names): &(&str, &[&str])| {
            let names = names.iter().filter(|_| (level == "InstanceLevel") == is_instance);
            let mut names = names.flat_map(|name| CStr::from_bytes_with_nul(name.as_bytes()));
            names.find_map(&lookup).unwrap_or(missing)
        };
        Self { functions: NAMES.iter().map(find).collect(), lookup: Box::new(lookup) }
    }

    pub fn lookup(&self, name: &CStr) -> vk::PFN_vkVoidFunction {
        (self.lookup)(name)
    }

    /// The same as ash's tables take it.
    pub fn address(&self, name: &CStr) -> *const c_void {
        self.lookup(name).map_or(std::ptr::null(), |function| function as _)
    }
}

macro_rules! define_commands {
    ($($name:ident $method:ident [$($alias:literal)+] $level:ident $(in $commands:ident)?
        ($($parameter:ident: $ty:ty),*) -> $output:ty;)+) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum CommandId { $($name),+ }

        /// The level and the names of each command, with a zero at their ends.
        const NAMES: &[(&str, &[&str])] = &[$((stringify!($level), &[$(concat!($alias, "\0")),+])),+];

        impl CommandId {
            pub const COUNT: usize = NAMES.len();

            pub fn is_of_instance(self) -> bool {
                NAMES[self as usize].0 == "InstanceLevel"
            }

            pub fn of(name: &CStr) -> Option<Self> {
                match name.to_str().ok()? {
                    $($($alias)|+ => Some(Self::$name),)+
                    _ => None,
                }
            }

        }

        #[allow(clippy::too_many_arguments, clippy::unused_unit)]
        impl Next {$(
            /// # Safety
            /// The call is valid.
            #[inline]
            pub unsafe fn $method(&self, $($commands: vk::CommandBuffer,)? $($parameter: $ty),*) -> $output {
                type Function = unsafe extern "system" fn($($commands: vk::CommandBuffer,)? $($ty),*) -> $output;
                let function = self.functions[CommandId::$name as usize];
                // SAFETY: it was found by this command's name.
                unsafe { std::mem::transmute::<unsafe extern "system" fn(), Function>(function)($($commands,)? $($parameter),*) }
            }
        )+}

        $(#[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name { $(pub $parameter: $ty),* }

        impl Command for $name {
            const ID: CommandId = CommandId::$name;
            const NAME: &'static str = concat!("vk", stringify!($name));
            $(const STRUCTURE: Option<&'static Structure> = { let $commands = &described::$name; Some($commands) };)?
            type Level = $level;
            type Output = $output;

            #[inline]
            unsafe fn call(self, next: &Next, _commands: vk::CommandBuffer) -> Self::Output {
                // SAFETY: as the caller promises.
                unsafe { next.$method($({ let $commands = _commands; $commands },)? $(self.$parameter),*) }
            }
        })+
    };
}
commands!(define_commands);
