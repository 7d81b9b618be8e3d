//! Operands for which an operation has no defined result.

use vksan_tests::*;

use crate::probe::*;

#[test]
fn division_by_zero_is_a_warning() {
    let gpu = gpu!(Setup::default().setting(Setting::text("checks", "default,arithmetic")));
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels("void main() { result.v[0] = 12 / p.i; }") {
        assert_eq!(probe.run(&pipeline, 3, &[]), [4]);
        probe.run(&pipeline, 0, &[warning("VKSAN-division-by-zero")]);
    }
}
