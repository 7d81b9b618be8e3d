//! Compares the tables with ash.
//!
//! Each row declares an empty structure of its name, which ash's hides if there is one.

use std::mem::offset_of;

use super::pick;
use crate::ffi::generated::tables::{other_structures, structures};

/// They are provisional, and have gained members since ash's version.
const GROWN: [&str; 3] = [
    "ExecutionGraphPipelineScratchSizeAMDX",
    "PhysicalDeviceShaderEnqueueFeaturesAMDX",
    "PhysicalDeviceShaderEnqueuePropertiesAMDX",
];

macro_rules! compare {
    ($($name:ident $(= $tag:literal)? [$($size:literal)+] $({$(
        $field:ident [$($offset:literal)+] $(by $by:ident [$($by_offset:literal)+])?
        $(as $pointer:ident)? = $kind:expr $(, $doubt:ident)?;
    )*})?)+) => {
        [$({
            #[allow(dead_code)]
            struct $name { $($($field: (),)*)? }
            {
                #[allow(unused_imports)]
                use ash::vk::*;
                let pairs: &[_] = &[
                    (size_of::<$name>(), pick([$($size),+])),
                    $($((offset_of!($name, $field), pick([$($offset),+])),)*)?
                ];
                agree(stringify!($name), pairs)
            }
        }),+]
    };
}

/// Whether ash has the structure. The first pair is its size there and in the tables.
fn agree(name: &str, pairs: &[(usize, usize)]) -> bool {
    let is_in_ash = pairs[0].0 > 0 && !GROWN.contains(&name);
    assert!(!is_in_ash || pairs.iter().all(|(ash, own)| ash == own), "{name}: {pairs:?}");
    is_in_ash
}

#[test]
fn sizes_and_offsets_are_those_of_ash() {
    let (described, others) = (structures!(compare), other_structures!(compare));
    assert!(described.iter().filter(|&&is_compared| is_compared).count() > 150);
    assert!(others.iter().filter(|&&is_compared| is_compared).count() > 500);
}
