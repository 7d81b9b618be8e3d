//! Locks for state that threads seldom meet at, and never wait under.
//!
//! They take one atomic instruction where a sleeping lock takes two, and those are most of what a hook costs.

pub type BriefLock<T> = spin::mutex::SpinMutex<T, spin::Yield>;

pub type SetOnce<T> = spin::once::Once<T, spin::Yield>;
