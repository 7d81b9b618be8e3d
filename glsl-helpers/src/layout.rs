//! The layout of all that shaders and the host share, for Rust and GLSL alike.
//!
//! Everything is counted in 32-bit words. An address is two, low half first.
//!
//! - The **tables** are the device's, and only the host writes them.
//! - A **chunk** belongs to one command buffer, and has two buffers. The host writes the record of each command
//!   to one. A record gives places there as distances from its own start, so a descriptor may start there too.
//!   Shaders write a summary and their counters to the other.
//! - The **extras** are for `races` and `uninitialised` alone. The tables have their addresses.
//! - A **shadow** belongs to one workgroup, and says what was done to its shared memory.
//! - The **print buffer** holds the lines of `printf`.

macro_rules! layout {
    ($($(#[doc = $doc:literal])+ $name:ident = $value:expr;)+) => {
        $($(#[doc = $doc])+ pub const $name: u32 = $value;)+

        /// Every constant, as the GLSL compiler is given them.
        pub const DEFINES: &[(&str, u32)] = &[$((stringify!($name), $name)),+];
    };
}

layout! {
    /// The binding of the chunk's records in the reserved set.
    BINDING_RECORDS = 0;
    /// The binding of the tables.
    BINDING_TABLES = 1;
    /// The binding of the chunk's counters.
    BINDING_COUNTERS = 2;
    /// The binding of the print buffer.
    BINDING_PRINT = 3;

    /// Stands for the memory at any address. It is in no descriptor set.
    BINDING_ADDRESSED = 15;

    /// The constant id of the low half of the shader's id.
    CONSTANT_SHADER_LOW = 0;
    /// The constant id of the high half.
    CONSTANT_SHADER_HIGH = 1;

    /// The constant id of the number of invocations in a workgroup.
    CONSTANT_INVOCATIONS = 32;
    /// The constant id of the size of a shadow.
    CONSTANT_SHADOW_WORDS = 33;
    /// The constant id of the number of units in a slot of the pool: a power of two up to 32.
    CONSTANT_SLOT_UNITS = 34;
    /// The constant id of the number of such slots.
    CONSTANT_SLOTS = 35;
    /// The constant id of the lowest bit of a token's invocation.
    CONSTANT_WHO_SHIFT = 36;
    /// The constant id of the lowest bit of its kind.
    CONSTANT_KIND_SHIFT = 37;
    /// The constant id of the number of its bits that count subgroup barriers.
    CONSTANT_CLOCK_BITS = 38;
    /// The constant id of the place of the tokens in a shadow.
    CONSTANT_TOKENS = 39;
    /// The constant id of the place of the subgroups' clocks, which follow them.
    CONSTANT_CLOCKS = 40;
    /// The constant id of the place of each invocation's subgroup, which comes last.
    CONSTANT_SUBGROUPS = 41;

    /// In a shadow: two sums of the weights of invocations that have arrived at barriers.
    SHADOW_ARRIVALS = 0;
    /// The bits of such a weight that count. Those above tell barriers apart.
    ARRIVAL_BITS = 12;
    /// In a shadow: how many invocations have ended.
    SHADOW_EXITS = 2;
    /// In a shadow: a bit for each cell that has been written.
    SHADOW_BITS = 3;
    /// The bits of a cell's number.
    CELL_BITS = 19;
    /// The kind of a token: an atomic that only reads.
    KIND_ATOMIC_LOAD = 0;
    /// The kind of a token: any other atomic.
    KIND_ATOMIC = 1;
    /// The kind of a token: a plain read.
    KIND_READ = 2;
    /// The kind of a token: a plain write. Two kinds race if together they have both its bits.
    KIND_WRITE = 3;

    /// The size of a unit of the pool of shadows.
    POOL_UNIT_WORDS = 4096;
    /// How many units it has.
    POOL_UNITS = 1024;
    /// How often a workgroup tries for a slot before it runs without one.
    POOL_PATIENCE = 1 << 18;
    /// In the pool: the word that workgroups without a slot use.
    POOL_JUNK = 0;
    /// In the pool: its first unit.
    POOL_FIRST_UNIT = 64;
    /// In the claims: a number that spreads workgroups over the slots.
    CLAIMS_NEXT_SLOT = 0;
    /// In the claims: a bit for each unit that is taken.
    CLAIMS_UNITS = 1;
    /// The size of the claims.
    CLAIMS_WORDS = CLAIMS_UNITS + POOL_UNITS / 32;

    /// A page of written bits has two planes of this size: the shaders', and then the host's.
    PLANE_WORDS = 1 << 17;
    /// How many pages it takes to hold all the bits that a word can number.
    BIT_PAGES = (1 << 27) / PLANE_WORDS;

    /// In a record: the place of the flag in the summary that its faults set.
    RECORD_FLAG = 0;
    /// In a record: the distance to its directory, which it has if several shaders of one stage can run.
    RECORD_DIRECTORY = 1;
    /// In a record: the place in the tables of a row, with a bit for each class of image layout that is set if
    /// it is right. First comes the number of the row's last word, which stands for all later classes too.
    RECORD_LAYOUTS = 2;
    /// In a record: the first vertex index that the draw's buffers have no elements for.
    RECORD_VERTICES = 3;
    /// In a record: the first such instance index.
    RECORD_INSTANCES = 4;
    /// In a record: its own place in the chunk.
    RECORD_PLACE = 5;
    /// In a record: the address of the chunk's counters, on a device that has addresses.
    RECORD_COUNTERS_ADDRESS = 6;
    /// What the places of records, of their parts for stages and of counters are multiples of. Some
    /// compilers make one access of four words only where they can see that.
    QUAD_WORDS = 4;
    /// In a record: a part for each stage that runs. What a shader needs lies together, so that one load gets it.
    RECORD_STAGES = 2 * QUAD_WORDS;
    /// How many such parts there are. Stages that never run together share one.
    STAGE_PARTS = 5;
    /// In such a part: the place of its shader's counters. Zero if nothing is counted.
    STAGE_COUNTERS = 0;
    /// In such a part: [`RECORD_FLAG`] again.
    STAGE_FLAG = 1;
    /// In such a part: the first limits that the host has worked out for its shader.
    STAGE_LIMITS = 2;
    /// How many limits it has room for.
    NEAR_LIMITS = 5;
    /// In such a part: the distance to the other limits.
    STAGE_MORE_LIMITS = STAGE_LIMITS + NEAR_LIMITS;
    /// The most limits that a shader has.
    MOST_LIMITS = 128;
    /// The size of such a part.
    STAGE_WORDS = 2 * QUAD_WORDS;
    /// In a record: for each descriptor set, the place of its table.
    RECORD_SETS = RECORD_STAGES + STAGE_PARTS * STAGE_WORDS;

    /// Under descriptor buffers and heaps a record has a **route** in place of its sets.
    /// In a route: the address of the tables, low half first.
    ROUTE_TABLES = RECORD_SETS;
    /// In a route: the address of the print buffer.
    ROUTE_PRINT = ROUTE_TABLES + 2;
    /// In a route: the bytes from the record to its copy of the push constants, if it has one.
    ROUTE_PUSHED = ROUTE_PRINT + 2;
    /// In a route: a place for each descriptor set, or for the resource heap and the sampler heap.
    ROUTE_PLACES = ROUTE_PUSHED + 1;
    /// In the route of heaps: the copy of the push data.
    HEAP_PUSHED = (ROUTE_PLACES + 2 * PLACE_WORDS).next_multiple_of(2);

    /// In a place: the address of its descriptors.
    PLACE_ADDRESS = 0;
    /// In a place: how many bytes there are from that on.
    PLACE_SIZE = 2;
    /// In a place: where the made descriptors are, or the table of pushed descriptors.
    PLACE_TABLE = 3;
    /// In a place: the start and the end of a heap's reserved range.
    PLACE_RESERVED = 4;
    /// The size of a place.
    PLACE_WORDS = 6;

    /// In the entry of a descriptor that was made: the hash of its bytes. Its first word is odd.
    MADE_KEY = 0;
    /// In that entry: the descriptor's slot.
    MADE_SLOT = 2;
    /// In that entry: the `FIT` bits of the only image whose first two words hash to here, under a part of that hash.
    MADE_SHORTCUT = 3;
    /// The size of such an entry.
    MADE_WORDS = 4;
    /// In the first entry, which needs no key: the place of the entries' format words.
    MADE_FORMATS = MADE_KEY + 1;
    /// In the second entry, likewise: the number of the last entry.
    MADE_LAST = MADE_WORDS + MADE_KEY + 1;
    /// How many entries a search tries.
    MADE_STEPS = 16;
    /// How many bits the number of an entry may have.
    MADE_BITS = 20;
    /// The entry of bytes that are no descriptor.
    MADE_UNKNOWN = 0;
    /// The entry of an offset outside its buffer or heap.
    MADE_OUTSIDE = 1;
    /// The entry of an offset that is not aligned.
    MADE_MISALIGNED = 2;
    /// The entry of a heap index whose address is in no buffer.
    MADE_BAD_INDEX_ADDRESS = 3;
    /// The entry of a heap index whose address is not aligned.
    MADE_MISALIGNED_INDEX_ADDRESS = 4;
    /// What is added to those for the sampler of a combined image sampler.
    MADE_OF_SAMPLER = 5;
    /// The first entry that can be a descriptor's.
    MADE_FIRST = 2 * MADE_OF_SAMPLER;

    /// In a directory entry: the place of a shader's counters.
    /// Zero ends the directory.
    DIRECTORY_COUNTERS = 0;
    /// In a directory entry: that shader's id, low half first.
    DIRECTORY_SHADER = 1;
    /// The size of a directory entry.
    DIRECTORY_WORDS = 3;

    /// How many values a fault can keep.
    FAULT_VALUES = 4;
    /// How many words name an invocation.
    INVOCATION_WORDS = 4;

    /// In a counter: the first invocation that hit it, less its last word, which only printed lines have.
    COUNTER_INVOCATION = 0;
    /// In a counter: that invocation's values.
    COUNTER_VALUES = COUNTER_INVOCATION + INVOCATION_WORDS - 1;
    /// In a counter: how many invocations have hit it.
    COUNTER_COUNT = COUNTER_VALUES + FAULT_VALUES;
    /// The size of a counter.
    COUNTER_WORDS = 2 * QUAD_WORDS;

    /// In a summary, which comes before a chunk's counters: the place in the print buffer of its latest line, or zero.
    SUMMARY_LAST_LINE = 0;
    /// In a summary: how many lines did not fit.
    SUMMARY_DROPPED_LINES = 1;
    /// In a summary: a flag for each section of the counters, which is not zero if any counter there is.
    SUMMARY_FLAGS = 2;
    /// The size of a summary.
    SUMMARY_WORDS = 32;

    /// In a print buffer: how many words were asked for.
    PRINT_USED = 0;
    /// In a print buffer: how many words fit.
    PRINT_CAPACITY = 1;
    /// In a print buffer: the first line.
    PRINT_LINES = 2;

    /// In a line: the place of the chunk's line before it, or zero.
    LINE_PREVIOUS = 0;
    /// In a line: the place of its command's record.
    LINE_RECORD = 1;
    /// In a line: the shader's id, low half first.
    LINE_SHADER = 2;
    /// In a line: which of the shader's prints it is, from 1. Above that is the number of set bits
    /// in the payload, by which the host tells a whole line from one that has partly reached memory.
    LINE_PRINT = 4;
    /// How many low bits of that word hold the print's number.
    PRINT_NUMBER_BITS = 20;
    /// In a line: the invocation if lines are verbose, then the arguments.
    LINE_PAYLOAD = 5;

    /// In a set's table: the count of its variable-count binding.
    SET_VARIABLE_COUNT = 0;
    /// In a set's table: the first slot. There is one for each descriptor.
    SET_SLOTS = 1;
    /// The place of a table that does not exist. Every word of it reads as [`SLOT_ANYTHING`].
    SET_UNTRACKED = 0x4000_0000;

    /// A slot whose descriptor must not be used. A buffer's holds one more than its size.
    /// An image's or a sampler's has a `FIT` bit for each use that it allows.
    SLOT_INVALID = 0;
    /// The slot of an acceleration structure that no ray may start in.
    SLOT_BOTTOM_LEVEL = 1;
    /// A slot through which any access is right.
    SLOT_ANYTHING = u32::MAX;

    /// In a slot: the kind of number that the format holds. Each kind has two of these four bits.
    FIT_NUMBERS = 0b1111;
    /// Of those: floats.
    FIT_FLOAT = 0b0011;
    /// Of those: signed integers.
    FIT_SIGNED = 0b0101;
    /// Of those: unsigned integers.
    FIT_UNSIGNED = 0b0110;
    /// Of those: floats of 64 bits.
    FIT_WIDE_FLOAT = 0b1100;
    /// Of those: signed integers of 64 bits.
    FIT_WIDE_SIGNED = 0b1001;
    /// Of those: unsigned integers of 64 bits.
    FIT_WIDE_UNSIGNED = 0b1010;
    /// A texel buffer's slot has those four bits, and above them one more than its count of texels.
    TEXELS_SHIFT = 4;
    /// In a slot: the bits of [`VIEW_TYPE_FITS`].
    FIT_VIEW_TYPES = 0x1f << 4;
    /// In a slot: the image has one sample.
    FIT_ONE_SAMPLE = 1 << 9;
    /// In a slot: it has more.
    FIT_MANY_SAMPLES = 1 << 10;
    /// In a sampled image's slot: the format has depth comparison.
    FIT_COMPARE = 1 << 11;
    /// In a sampler's slot: its coordinates are normalised.
    FIT_NORMALISED = 1 << 12;
    /// In a combined image and sampler's slot: the view can be sampled with that sampler.
    FIT_SAMPLER = 1 << 13;
    /// In the slot of an image alone: it has linear filtering. In that of a sampler alone: it needs none.
    FIT_LINEAR = 1 << 14;
    /// The same for filtering by minimum or maximum.
    FIT_MINMAX = 1 << 15;
    /// An image and a sampler suit each other if together they have both those bits.
    FIT_FILTERS = FIT_LINEAR | FIT_MINMAX;
    /// In a slot, all set: the image is in the descriptor's layout for all pending work.
    FIT_LAYOUT = 0xffff << 16;
    /// Otherwise they are the class of its layout.
    LAYOUT_CLASS_SHIFT = 16;

    /// A storage image or a storage texel buffer has a **format word** besides its slot. In a set it
    /// lies as far before the table as the slot lies in it. In a format word: the format has atomics.
    FORMAT_ATOMICS = 1 << 0;
    /// In a format word: the resource is not sparse, or may have atomics of 64 bits even so.
    FORMAT_WIDE_ATOMICS = 1 << 1;
    /// In a format word: it can be read through a variable that names no format.
    FORMAT_UNNAMED_READ = 1 << 2;
    /// In a format word: it can be written through one.
    FORMAT_UNNAMED_WRITE = 1 << 3;
    /// In a format word: one component fills a texel. The next bits are for two and for three.
    FORMAT_COMPONENTS = 1 << 4;
    /// In a format word: the bits of [`format_name`].
    FORMAT_NAME = 0xfff << 8;

    /// In a range of device addresses: its start, low half first.
    RANGE_START = 0;
    /// In a range: its size in bytes.
    RANGE_SIZE = 2;
    /// In a range: the place of the next in its bucket, or zero.
    RANGE_NEXT = 3;
    /// The size of a range. The tables begin with one that is empty.
    RANGE_WORDS = 4;

    /// In the tables: a bit for each level of the address grid that has ranges,
    /// or [`LEVELS_UNTRACKED`].
    TABLES_LEVELS = RANGE_WORDS;
    /// In the tables: the place of the grid's buckets.
    TABLES_BUCKETS = TABLES_LEVELS + 1;
    /// In the tables: the right shift that turns a hash into a bucket.
    TABLES_BUCKET_SHIFT = TABLES_LEVELS + 2;
    /// In the tables: the device address of [`ZERO_BYTES`] zeros, low half first.
    TABLES_ZERO_ADDRESS = TABLES_LEVELS + 3;
    /// The distance from those three words of the buffers' grid to those of the acceleration structures'.
    GRID_OF_STRUCTURES = 5;
    /// Where those of both grids end.
    TABLES_GRIDS_END = TABLES_LEVELS + GRID_OF_STRUCTURES + 3;
    /// In the tables: the place of their last word, which is [`SLOT_ANYTHING`]. For `uninitialised` as many words
    /// follow it. Each is the first bit of a slot: where the written bits of its buffer begin.
    TABLES_LAST = TABLES_GRIDS_END;
    /// In the tables: the address of the pool of shadows.
    TABLES_POOL = TABLES_LAST + 2;
    /// In the tables: the address of the claims on that pool.
    TABLES_CLAIMS = TABLES_POOL + 2;
    /// In the tables, after the zeros: the address of each page of written bits.
    TABLES_BIT_PAGES = 2 * ZERO_BYTES / 4;
    /// The size of the tables' header.
    TABLES_HEADER_WORDS = TABLES_BIT_PAGES + 2 * BIT_PAGES;

    /// The value of [`TABLES_LEVELS`] when every address is to pass.
    LEVELS_UNTRACKED = u32::MAX;
    /// The cells of level `n` of the grid have `1 << (CELL_SHIFT + 2 * n)` bytes.
    CELL_SHIFT = 6;
    /// Spreads cells over buckets: the golden ratio of 2^32.
    HASH_SPREAD = 0x9e37_79b1;
    /// Mixes the level and the high half of an address into its cell number.
    HASH_MIX = 0x85eb_ca6b;
    /// The size of the block of zeros that faulty loads are sent to.
    ZERO_BYTES = 4096;
}

/// The hash of the cell of `level` that holds `address`. `addresses.glsl` computes the same.
pub fn cell_hash(level: u32, address: u64) -> u32 {
    let cell = (u64::from(address as u32) >> (CELL_SHIFT + 2 * level)) as u32;
    let rest = ((address >> 32) as u32).wrapping_mul(16).wrapping_add(level);
    cell.wrapping_add(rest.wrapping_mul(HASH_MIX)).wrapping_mul(HASH_SPREAD)
}

/// The bits of a slot for each `VkImageViewType`. None holds all of another's, and a view that is
/// both an array and none holds only its own two.
pub const VIEW_TYPE_FITS: [u32; 7] = {
    let [line, plane, cube, single, array] = [1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8];
    let volume = line | plane;
    [
        line | single,
        plane | single,
        volume,
        cube | single,
        line | array,
        plane | array,
        cube | array,
    ]
};

/// The bits of a format word for a SPIR-V image format: its number, and that inverted, so that none holds all of another's.
pub fn format_name(format: u32) -> u32 {
    (format & 63 | (!format & 63) << 6) << FORMAT_NAME.trailing_zeros()
}

/// The hash of some words of a descriptor. `descriptors.glsl` computes the same.
pub fn descriptor_hash(kind: u32, words: impl IntoIterator<Item = u32>) -> [u32; 2] {
    let mix = |[low, high]: [u32; 2], word: u32| {
        [(low ^ word).wrapping_mul(HASH_MIX), high.wrapping_add(word).wrapping_mul(HASH_SPREAD)]
            .map(|product| product ^ product >> 15)
    };
    let [low, high] = words.into_iter().fold([kind; 2], mix);
    [low | 1, high]
}
