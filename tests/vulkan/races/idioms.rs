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

#[test]
fn cooperative_matrix_through_shared_memory() {
    use feature::*;
    let body = "\n#extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        #extension GL_KHR_shader_subgroup_basic : require
        #pragma use_vulkan_memory_model
        layout(local_size_x = 64) in;
        shared float source[96], copy[64];
        void main() {
            uint i = gl_LocalInvocationIndex;
            source[i / 8 * 12 + i % 8] = i; // a
            barrier(); /* filled */
            if (gl_SubgroupID == 0) {
                coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> tile;
                coopMatLoad(tile, source, 0, 12 + 4 * p.i, gl_CooperativeMatrixLayoutRowMajor); // b
                coopMatStore(tile, copy, 0, 8, gl_CooperativeMatrixLayoutColumnMajor); // c
            }
            barrier(); /* stored */
            if (i % 9 == 1) result.v[i / 9] = uint(copy[i]); // d
        }";
    let features = [COOPERATIVE_MATRIX, MEMORY_MODEL];
    let faults: [(_, _, &[_]); 2] =
        [("barrier(); /* filled */", "", &["ab"]), ("barrier(); /* stored */", "", &["cd"])];
    twins(&features, body, &Vec::from_iter((8..64).step_by(9)), &faults);

    let gpu = gpu!(checking(HOMES[0]).features(&features));
    run(&Probe::new(&gpu), &kernel(body), u32::MAX);
    gpu.expect(&[warning("VKSAN-uninitialised").says("coopMatLoad")]);
}
