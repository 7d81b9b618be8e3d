//! One file for each subcommand: its arguments, whose `execute` returns the exit status.

pub mod completions;
pub mod demo;
pub mod doctor;
pub mod install;
pub mod instrument;
pub mod reflect;
pub mod run;
pub mod uninstall;
