//! The checks, one file or one folder each, and their table.
//!
//! A check says where it applies, what must hold there, and how its finding reads. The guard emits
//! the code. `docs/adding-a-check.md` follows one.

pub mod addresses;
pub mod arithmetic;
pub mod arrays;
pub mod buffers;
pub mod descriptor_use;
pub mod descriptors;
pub mod exports;
pub mod loops;
pub mod members;
pub mod mesh;
pub mod nonuniform;
pub mod printf;
pub mod races;
pub mod rays;
pub mod robust;
pub mod texels;
pub mod uninitialised;
pub mod vertices;

// Users see the checks in this order, and each instruction is shown to them in it.
// One without a module has no shader part: the layer implements it.
crate::plan::check_table! {
    Descriptors(descriptors) "descriptors" default
        "index past a descriptor array; descriptor never written, or its resource destroyed";
    Buffers(buffers) "buffers" default
        "access past the bound range of a uniform, storage or texel buffer";
    Addresses(addresses) "addresses" default
        "device address that is null, freed, outside every buffer or misaligned";
    Printf(printf) "printf" default
        "delivers the lines of debugPrintfEXT, and of printf in HLSL and Slang";
    Arrays(arrays) "arrays" default
        "index past a shared, private, local, push-constant, payload, input or output array, matrix or vector";
    DescriptorUse(descriptor_use) "descriptor-use" default
        "accessed descriptor that does not fit its use: view type, format, samples, sampler or layout";
    Indirect "indirect" default
        "parameters of an indirect dispatch, draw, trace or copy that are past a limit or a buffer";
    Vertices(vertices) "vertices" default "index or instance that fetches outside a vertex buffer";
    Copies "copies" default "depth value outside 0 to 1 copied to an image";
    Builds "builds" default
        "bad instance, index or box in an acceleration structure's input; update that changes too much";
    Mesh(mesh) "mesh" default
        "mesh count, output or index past its limit; task payload that nothing gave";
    Rays(rays) "rays" default
        "ray with a bad origin, direction, range, flags or structure; bad hit kind";
    Races(races) "races" all
        "data race in shared memory; barrier that only part of a workgroup reaches";
    Uninitialised(uninitialised) "uninitialised" all
        "read of shared memory, or of a storage buffer, that nothing wrote";
    Arithmetic(arithmetic) "arithmetic" all
        "division by zero, shift past the width, float that does not fit its integer; bad operands of pow, atan2, min, max and gather";
    Texels(texels) "texels" all
        "fetch, read, write or atomic outside an image's size, layers, levels or samples";
    Nonuniform(nonuniform) "nonuniform" all
        "descriptor index that differs within a subgroup and is not marked NonUniform";
    Exports(exports) "exports" all
        "NaN or infinity written to a position, a colour or a storage image";
    Loops(loops) "loops" all
        "loop past a budget of turns, which is left unless it holds a barrier";
    Members(members) "members" all
        "index past an array inside a buffer; pointer arithmetic that lands in another buffer";
    Robust(robust) "robust" all "overrun that robust buffer access is hiding";
}
