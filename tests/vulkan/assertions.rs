//! The standard assertions, except that they hold once work was submitted to a driver that executes
//! nothing. They still evaluate their operands, which may record and submit more.

macro_rules! assert {
    ($condition:expr $(,)?) => {
        assert!($condition, "assertion failed: {}", stringify!($condition))
    };
    ($condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        std::assert!(holds || vksan_tests::lacks_results(), $($message)+)
    }};
}

macro_rules! compare {
    ($assertion:ident, $left:expr, $right:expr $(, $($message:tt)*)?) => {
        match (&$left, &$right) {
            _ if vksan_tests::lacks_results() => {}
            (left, right) => std::$assertion!(*left, *right $(, $($message)*)?),
        }
    };
}

macro_rules! assert_eq {
    ($($arguments:tt)+) => { compare!(assert_eq, $($arguments)+) };
}

macro_rules! assert_ne {
    ($($arguments:tt)+) => { compare!(assert_ne, $($arguments)+) };
}
