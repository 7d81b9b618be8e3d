//! What is kept of one command, to say where a fault was.

use std::ffi::CStr;

/// A draw, a dispatch or a trace that ran checks.
#[derive(Clone, Copy)]
pub struct Command {
    pub name: &'static CStr,
    /// Its number among the command buffer's draws, dispatches and traces, from 1.
    pub number: u32,
    /// Places in `Recording::programs`, `Recording::sets` and `Recording::labels`.
    pub program: u32,
    pub first_set: u32,
    pub labels: u32,
    /// Its chunk, and the places in that of its record and its counters.
    pub chunk: u32,
    pub record: u32,
    pub counters: u32,
    /// Its place in `Recording::backtraces`, if those are kept.
    pub backtrace: u32,
}
