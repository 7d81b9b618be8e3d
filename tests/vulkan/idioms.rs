//! The usual ways of writing compute shaders are silent under every check, and give the right sums.

use vksan_tests::*;

use crate::probe::*;

/// `data.v[n]` is `100 + n` for each of the 64 invocations, which are `me`.
#[track_caller]
fn gives(declarations: &str, statements: &str, expected: u32) {
    let gpu = gpu!(checking("all"));
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 4 * 128);
    let body = format!(
        "layout(local_size_x = 8, local_size_y = 8) in; {declarations}
        void main() {{ uint me = gl_LocalInvocationIndex; {statements} }}"
    );
    let shaders: Vec<_> = match body.contains("subgroup") {
        true => subgroup_flavours(&body).collect(),
        false => flavours(vk::ShaderStageFlags::COMPUTE, &body).collect(),
    };
    for shader in shaders {
        assert_eq!(probe.run(&probe.pipeline(&shader), 16, &[]), [expected]);
    }
}

const SUM: u32 = 64 * 100 + 63 * 64 / 2;

#[test]
fn a_tiled_matrix_product() {
    gives(
        "shared float a[8][8], b[8][8];",
        "uvec2 at = gl_LocalInvocationID.xy;
        float sum = 0;
        for (int tile = 0; tile < (p.i + 7) / 8; tile++) {
            a[at.y][at.x] = data.v[at.y * p.i + tile * 8 + at.x];
            b[at.y][at.x] = data.v[(tile * 8 + at.y) * 8 + at.x];
            barrier();
            for (int k = 0; k < 8; k++) sum += a[at.y][k] * b[k][at.x];
            barrier();
        }
        if (me == 63) result.v[0] = uint(sum);",
        (0..16).map(|k| (100 + 7 * 16 + k) * (100 + 8 * k + 7)).sum(),
    );
}

#[test]
fn a_reduction() {
    gives(
        "shared uint part[64];",
        "part[me] = data.v[me];
        barrier();
        for (uint step = 2 * p.i; step > 0; step >>= 1) {
            if (me < step) part[me] += part[me + step];
            barrier();
        }
        if (me == 0) result.v[0] = part[0];",
        SUM,
    );
}

#[test]
fn a_prefix_sum() {
    gives(
        "shared uint sums[2][64];",
        "uint side = 0;
        sums[0][me] = data.v[me];
        for (uint step = 1; step < 64; step *= 2) {
            barrier();
            sums[1 - side][me] = sums[side][me] + (me >= step ? sums[side][me - step] : 0);
            side = 1 - side;
        }
        if (me == 63) result.v[0] = sums[side][me];",
        SUM,
    );
}

#[test]
fn a_sum_by_subgroup_shuffles() {
    gives(
        "shared uint part[64];",
        "uint sum = data.v[me];
        for (uint step = gl_SubgroupSize / 2; step > 0; step /= 2) sum += subgroupShuffleXor(sum, step);
        if (subgroupElect()) part[gl_SubgroupID] = sum;
        barrier();
        if (me > 0) return;
        sum = 0;
        for (uint k = 0; k < gl_NumSubgroups; k++) sum += part[k];
        result.v[0] = sum;",
        SUM,
    );
}

#[test]
fn a_stack_and_a_mask_of_bits() {
    gives(
        "",
        "uint stack[32], top = 0, sum = 0;
        for (uint bits = 0x80000001u | p.i; bits != 0; bits &= bits - 1) stack[top++] = findLSB(bits);
        while (top > 0) {
            uint width = stack[--top] + 1, mask = (1u << width) - 1;
            sum += bitCount(width < 32 ? mask : ~0u);
        }
        if (me == 0) result.v[0] = sum;",
        1 + 5 + 32,
    );
}
