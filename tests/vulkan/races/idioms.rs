//! The usual ways to share memory, right and with one mistake.

use super::*;

#[test]
fn tiled_matrix_product() {
    let body = "layout(local_size_x = 4, local_size_y = 4) in;
        shared uint left[4][4], right[4][4];
        void main() {
            uint x = gl_LocalInvocationID.x, y = gl_LocalInvocationID.y, sum = 0;
            for (uint tile = 0; tile < 3 + p.i; tile++) {
                left[y][x] = y + tile; // a
                right[y][x] = x + y; // b
                barrier(); /* filled */
                for (uint k = 0; k < 4; k++) sum += left[y][k] * right[k][x]; // c
                barrier(); /* used */
            }
            result.v[y * 4 + x] = sum;
        }";
    let product = Vec::from_iter((0..16).map(|i| (3 * (i / 4) + 3) * (4 * (i % 4) + 6)));
    let races = &["ac", "bc"][..];
    let faults = [("barrier(); /* filled */", "", races), ("barrier(); /* used */", "", races)];
    twins(&[], body, &product, &faults);
}

#[test]
fn reduction_in_a_function() {
    let body = "layout(local_size_x = 64) in;
        shared uint sums[64];
        void wait() { memoryBarrierShared(); barrier(); }
        uint total(uint own) {
            uint i = gl_LocalInvocationIndex;
            sums[i] = own; // c
            wait();
            for (uint stride = 32; stride > 0; stride /= 2) {
                if (i < stride) sums[i] += sums[i + stride]; // a
                wait(); /* step */
            }
            wait();
            uint all = sums[0]; // b
            wait(); /* read */
            return all;
        }
        void main() { result.v[0] = total(total(gl_LocalInvocationIndex)); }";
    let faults: [(_, _, &[_]); 2] =
        [("wait(); /* step */", "", &["aa"]), ("wait(); /* read */", "", &["bc"])];
    twins(&[], body, &[64 * 2016], &faults);
}

#[test]
fn prefix_sum() {
    let body = "layout(local_size_x = 16) in;
        shared uint sums[16];
        void main() {
            uint i = gl_LocalInvocationIndex;
            sums[i] = 1;
            barrier();
            for (uint back = 1; back < 16; back *= 2) {
                uint sum = sums[i] + (i >= back ? sums[i - back] : 0); // a
                barrier(); /* read */
                sums[i] = sum; // b
                barrier();
            }
            result.v[i] = sums[i];
        }";
    twins(&[], body, &Vec::from_iter(1..=16), &[("barrier(); /* read */", "", &["ab"])]);
}

#[test]
fn histogram() {
    let body = "layout(local_size_x = 32) in;
        shared uint bins[4];
        void main() {
            uint i = gl_LocalInvocationIndex;
            if (i < 4) bins[i] = 0; // a
            barrier(); /* cleared */
            atomicAdd(bins[i % 4], i); // b
            barrier(); /* counted */
            if (i < 4) result.v[i] = bins[i]; // c
        }";
    let faults: [(_, _, &[_]); 3] = [
        ("barrier(); /* cleared */", "", &["ab"]),
        ("barrier(); /* counted */", "", &["bc"]),
        ("atomicAdd(bins[i % 4], i);", "bins[i % 4] += i;", &["bb"]),
    ];
    twins(&[], body, &[112, 120, 128, 136], &faults);
}

#[test]
fn subgroup_shuffles_and_barriers() {
    let body = "\n#extension GL_KHR_shader_subgroup_shuffle : require
        layout(local_size_x = 256) in;
        shared uint lanes[256], totals[256];
        void main() {
            uint own = gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
            if (gl_SubgroupInvocationID == 1) subgroupBarrier();
            lanes[own] = 1; // a
            subgroupBarrier(); /* within */
            uint sum = lanes[own ^ 1]; // b
            for (uint far = 1; far < gl_SubgroupSize; far *= 2) sum += subgroupShuffleXor(sum, far);
            if (subgroupElect()) totals[gl_SubgroupID] = sum; // c
            barrier(); /* across */
            sum = 0;
            for (uint k = 0; k < gl_NumSubgroups; k++) sum += totals[k]; // d
            result.v[0] = sum;
        }";
    let faults: [(_, _, &[_]); 2] = [
        ("subgroupBarrier(); /* within */", "", &["ab"]),
        ("barrier(); /* across */", "subgroupBarrier();", &["cd"]),
    ];
    twins(&[], body, &[256], &faults);
}
