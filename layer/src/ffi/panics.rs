//! Keeps a panic from the application.

use std::panic::{AssertUnwindSafe, catch_unwind};

use vksan_report::{Finding, INTERNAL};

/// What a panic said.
pub struct Panic(String);

#[inline]
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| Panic::of(&*panic))
}

impl Panic {
    #[cold]
    fn of(panic: &dyn std::any::Any) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Self(text.or(panic.downcast_ref().copied()).unwrap_or("a panic").into())
    }

    /// An error, since a run in which vksan has failed must not pass.
    pub fn finding(self, title: String) -> Finding {
        let notes = vec![format!("this is a bug of vksan: {}", self.0)];
        Finding { id: INTERNAL.into(), title, notes, count: 1, ..Finding::default() }
    }
}

/// Lets the tests of a debug build make hooks panic. `VKSAN_TESTS_PANIC` is the start of the names
/// of their commands. With a `!` after it, a hook that is tried again panics again.
#[inline]
pub fn inject(command: &str, is_retry: bool) {
    static CHOSEN: std::sync::OnceLock<Option<String>> = std::sync::OnceLock::new();
    if cfg!(debug_assertions)
        && let Some(chosen) = CHOSEN.get_or_init(|| std::env::var("VKSAN_TESTS_PANIC").ok())
        && command.starts_with(chosen.trim_end_matches('!'))
        && (!is_retry || chosen.ends_with('!'))
    {
        panic!("a test asked for this");
    }
}

#[cfg(test)]
mod tests {
    use vksan_report::Severity;

    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert!(catch(|| ()).is_ok());
        let panic = catch(|| panic!("no site {}", std::hint::black_box(7))).err().unwrap();
        let failure = panic.finding(String::new());
        assert_eq!((failure.severity, &*failure.id), (Severity::Error, INTERNAL));
        assert_eq!(failure.notes, ["this is a bug of vksan: no site 7"]);
    }
}
