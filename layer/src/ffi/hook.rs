//! The one way to hook a command.
//!
//! A command's hooks nest as layers do: the last that was added gets the call first.
//!
//! ```text
//! application ─▶ hook ─▶ hook ─▶ next layer
//! ```
//!
//! A hook that panics is reported, and its device stops checking. It is then tried once more, since
//! it may have work that a valid program needs, such as binding what an instrumented shader reads.
//! Whatever happens, the call goes on down, and only once, unless the hook is there `instead` of that.

use std::any::Any;
use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::Deref;

use vksan_report::Finding;

use super::commands::{Command, CommandId, Next, Output};
use super::panics::{self, Panic};
use super::valid::{Done, Valid};
use super::vk;

/// Instance, device or command buffer: what a command is called on, and so which state its hooks get.
pub trait Level: 'static {
    /// A borrow of the state of the object that was called on. It lasts for the call.
    type State<'a>;

    fn reborrow<'a>(state: &'a mut Self::State<'_>) -> Self::State<'a>;
    /// The next layer, and at that level the command buffer.
    fn next<'a>(state: &'a Self::State<'_>) -> (&'a Next, vk::CommandBuffer);
    /// Reports that a hook has panicked, and stops trusting the state.
    fn fail(state: &Self::State<'_>, failure: Finding);
}

type State<'a, C> = <<C as Command>::Level as Level>::State<'a>;

/// A hook together with those below it.
type Hook<C> = Box<dyn Fn(State<'_, C>, &Valid<C>) -> <C as Command>::Output + Send + Sync>;

/// The hooks of one level: a [`Hook`] for each command that has any.
pub struct Hooks<L>(Box<[Option<Box<dyn Any + Send + Sync>>]>, PhantomData<L>);

/// The arguments of a call, and its way down.
pub struct Call<'a, C: Command<Level: Level>> {
    arguments: &'a Valid<C>,
    below: Option<&'a Hook<C>>,
    output: Cell<Option<C::Output>>,
}

#[inline]
fn run<C: Command<Level: Level>>(
    hook: Option<&Hook<C>>,
    state: State<'_, C>,
    arguments: &Valid<C>,
) -> C::Output {
    let Some(hook) = hook else {
        let (next, commands) = C::Level::next(&state);
        // SAFETY: the arguments are valid for the object whose state this is.
        return unsafe { arguments.raw().call(next, commands) };
    };
    hook(state, arguments)
}

/// Runs `work` for `command`, and after a panic once more if it `may_retry`. `None` if it never finished.
#[inline]
pub fn attempt<L: Level, T>(
    state: &mut L::State<'_>,
    command: &str,
    mut work: impl FnMut(L::State<'_>) -> T,
    may_retry: impl Fn() -> bool,
) -> Option<T> {
    let mut is_retry = false;
    loop {
        match panics::catch(|| {
            panics::inject(command, is_retry);
            work(L::reborrow(state))
        }) {
            Ok(result) => return Some(result),
            Err(panic) => fail::<L>(state, command, panic),
        }
        if std::mem::replace(&mut is_retry, true) || !may_retry() {
            return None;
        }
    }
}

/// Gives a call to a hook that can pass it down itself. `None` if it neither finished nor did that.
#[inline]
fn hand_over<C: Command<Level: Level>>(
    hook: impl Fn(State<'_, C>, &Call<'_, C>) -> C::Output,
    state: &mut State<'_, C>,
    arguments: &Valid<C>,
    below: Option<&Hook<C>>,
) -> Option<C::Output> {
    let call = Call { arguments, below, output: Cell::new(None) };
    let may_retry = || call.output().is_none();
    attempt::<C::Level, _>(state, C::NAME, |own| hook(own, &call), may_retry).or(call.output())
}

#[cold]
fn fail<L: Level>(state: &L::State<'_>, command: &str, panic: Panic) {
    // Reporting may be what panics.
    _ = panics::catch(|| L::fail(state, panic.finding(format!("vksan failed in {command}"))));
}

impl<L> Default for Hooks<L> {
    fn default() -> Self {
        Self((0..CommandId::COUNT).map(|_| None).collect(), PhantomData)
    }
}

impl<L: Level> Hooks<L> {
    /// Adds a hook that looks at a call before it goes down.
    pub fn before<C: Command<Level = L>>(
        &mut self,
        hook: impl Fn(L::State<'_>, &Valid<C>) + Send + Sync + 'static,
    ) {
        let below = self.take::<C>();
        self.put::<C>(Box::new(move |mut state, call| {
            attempt::<L, _>(&mut state, C::NAME, |state| hook(state, call), || true);
            run(below.as_ref(), state, call)
        }));
    }

    /// Adds a hook that looks at a call which has succeeded.
    pub fn after<C: Command<Level = L>>(
        &mut self,
        hook: impl Fn(L::State<'_>, &Done<C>) + Send + Sync + 'static,
    ) {
        let below = self.take::<C>();
        self.put::<C>(Box::new(move |mut state, call| {
            let output = run(below.as_ref(), L::reborrow(&mut state), call);
            if output.is_success() {
                // SAFETY: it has succeeded.
                let done = unsafe { Done::new(call) };
                attempt::<L, _>(&mut state, C::NAME, |state| hook(state, done), || true);
            }
            output
        }));
    }

    /// Adds a hook that passes the call down itself, and so can change its arguments or its result.
    pub fn around<C: Command<Level = L>>(
        &mut self,
        hook: impl Fn(L::State<'_>, &Call<'_, C>) -> C::Output + Send + Sync + 'static,
    ) {
        let below = self.take::<C>();
        self.put::<C>(Box::new(move |mut state, arguments| {
            hand_over(&hook, &mut state, arguments, below.as_ref())
                .unwrap_or_else(|| run(below.as_ref(), state, arguments))
        }));
    }

    /// Adds a hook that may keep a call back, as for an object that the layer destroys later. After a panic
    /// the call is not passed down for it, since a leak does less harm than destroying twice.
    pub fn instead<C: Command<Level = L, Output = ()>>(
        &mut self,
        hook: impl Fn(L::State<'_>, &Call<'_, C>) + Send + Sync + 'static,
    ) {
        let below = self.take::<C>();
        self.put::<C>(Box::new(move |mut state, arguments| {
            hand_over(&hook, &mut state, arguments, below.as_ref());
        }));
    }

    fn take<C: Command<Level = L>>(&mut self) -> Option<Hook<C>> {
        self.0[C::ID as usize].take()?.downcast().ok().map(|hook| *hook)
    }

    fn put<C: Command<Level = L>>(&mut self, hook: Hook<C>) {
        self.0[C::ID as usize] = Some(Box::new(hook));
    }

    pub fn has(&self, command: CommandId) -> bool {
        self.0[command as usize].is_some()
    }

    /// Takes a call through its hooks to the next layer.
    #[inline]
    pub fn run<C: Command<Level = L>>(&self, state: L::State<'_>, call: &Valid<C>) -> C::Output {
        run(self.0[C::ID as usize].as_ref().and_then(|hook| hook.downcast_ref()), state, call)
    }
}

impl<C: Command<Level: Level>> Call<'_, C> {
    /// Passes it on as it is.
    #[inline]
    pub fn down(&self, state: State<'_, C>) -> C::Output {
        // SAFETY: they are its own.
        unsafe { self.down_with(state, self.raw()) }
    }

    /// Passes it on with other arguments.
    ///
    /// # Safety
    /// They are as valid as its own, and have the same outputs.
    #[inline]
    pub unsafe fn down_with(&self, state: State<'_, C>, arguments: C) -> C::Output {
        // SAFETY: as the caller promises.
        let output = run(self.below, state, unsafe { Valid::new(&arguments) });
        self.output.set(Some(output));
        panics::inject(C::NAME, false);
        output
    }

    /// `None` until it has been passed on.
    pub fn output(&self) -> Option<C::Output> {
        self.output.get()
    }
}

impl<C: Command<Level: Level>> Deref for Call<'_, C> {
    type Target = Valid<C>;

    fn deref(&self) -> &Valid<C> {
        self.arguments
    }
}
