//! Written by `cargo xtask registry` from version 359 of `vk.xml`. Do not edit.

#[derive(Clone, Copy, PartialEq)]
pub enum Numeric { Bool, Sfixed5, Sfloat, Sint, Snorm, Srgb, Sscaled, Ufloat, Uint, Unorm, Uscaled }

macro_rules! formats { ($callback:ident) => { $callback! {
1000470000 2 [1 1 1] ['A' 1 Unorm,'B' 5 Unorm,'G' 5 Unorm,'R' 5 Unorm,] [] Unknown; // A1B5G5R5_UNORM_PACK16
8 2 [1 1 1] ['A' 1 Unorm,'R' 5 Unorm,'G' 5 Unorm,'B' 5 Unorm,] [] Unknown; // A1R5G5B5_UNORM_PACK16
69 4 [1 1 1] ['A' 2 Sint,'B' 10 Sint,'G' 10 Sint,'R' 10 Sint,] [] Unknown; // A2B10G10R10_SINT_PACK32
65 4 [1 1 1] ['A' 2 Snorm,'B' 10 Snorm,'G' 10 Snorm,'R' 10 Snorm,] [] Unknown; // A2B10G10R10_SNORM_PACK32
67 4 [1 1 1] ['A' 2 Sscaled,'B' 10 Sscaled,'G' 10 Sscaled,'R' 10 Sscaled,] [] Unknown; // A2B10G10R10_SSCALED_PACK32
68 4 [1 1 1] ['A' 2 Uint,'B' 10 Uint,'G' 10 Uint,'R' 10 Uint,] [] Rgb10a2ui; // A2B10G10R10_UINT_PACK32
64 4 [1 1 1] ['A' 2 Unorm,'B' 10 Unorm,'G' 10 Unorm,'R' 10 Unorm,] [] Rgb10A2; // A2B10G10R10_UNORM_PACK32
66 4 [1 1 1] ['A' 2 Uscaled,'B' 10 Uscaled,'G' 10 Uscaled,'R' 10 Uscaled,] [] Unknown; // A2B10G10R10_USCALED_PACK32
63 4 [1 1 1] ['A' 2 Sint,'R' 10 Sint,'G' 10 Sint,'B' 10 Sint,] [] Unknown; // A2R10G10B10_SINT_PACK32
59 4 [1 1 1] ['A' 2 Snorm,'R' 10 Snorm,'G' 10 Snorm,'B' 10 Snorm,] [] Unknown; // A2R10G10B10_SNORM_PACK32
61 4 [1 1 1] ['A' 2 Sscaled,'R' 10 Sscaled,'G' 10 Sscaled,'B' 10 Sscaled,] [] Unknown; // A2R10G10B10_SSCALED_PACK32
62 4 [1 1 1] ['A' 2 Uint,'R' 10 Uint,'G' 10 Uint,'B' 10 Uint,] [] Unknown; // A2R10G10B10_UINT_PACK32
58 4 [1 1 1] ['A' 2 Unorm,'R' 10 Unorm,'G' 10 Unorm,'B' 10 Unorm,] [] Unknown; // A2R10G10B10_UNORM_PACK32
60 4 [1 1 1] ['A' 2 Uscaled,'R' 10 Uscaled,'G' 10 Uscaled,'B' 10 Uscaled,] [] Unknown; // A2R10G10B10_USCALED_PACK32
1000340001 2 [1 1 1] ['A' 4 Unorm,'B' 4 Unorm,'G' 4 Unorm,'R' 4 Unorm,] [] Unknown; // A4B4G4R4_UNORM_PACK16
1000340000 2 [1 1 1] ['A' 4 Unorm,'R' 4 Unorm,'G' 4 Unorm,'B' 4 Unorm,] [] Unknown; // A4R4G4B4_UNORM_PACK16
56 4 [1 1 1] ['A' 8 Sint,'B' 8 Sint,'G' 8 Sint,'R' 8 Sint,] [] Unknown; // A8B8G8R8_SINT_PACK32
52 4 [1 1 1] ['A' 8 Snorm,'B' 8 Snorm,'G' 8 Snorm,'R' 8 Snorm,] [] Unknown; // A8B8G8R8_SNORM_PACK32
57 4 [1 1 1] ['A' 8 Unorm,'B' 8 Srgb,'G' 8 Srgb,'R' 8 Srgb,] [] Unknown; // A8B8G8R8_SRGB_PACK32
54 4 [1 1 1] ['A' 8 Sscaled,'B' 8 Sscaled,'G' 8 Sscaled,'R' 8 Sscaled,] [] Unknown; // A8B8G8R8_SSCALED_PACK32
55 4 [1 1 1] ['A' 8 Uint,'B' 8 Uint,'G' 8 Uint,'R' 8 Uint,] [] Unknown; // A8B8G8R8_UINT_PACK32
51 4 [1 1 1] ['A' 8 Unorm,'B' 8 Unorm,'G' 8 Unorm,'R' 8 Unorm,] [] Unknown; // A8B8G8R8_UNORM_PACK32
53 4 [1 1 1] ['A' 8 Uscaled,'B' 8 Uscaled,'G' 8 Uscaled,'R' 8 Uscaled,] [] Unknown; // A8B8G8R8_USCALED_PACK32
1000470001 1 [1 1 1] ['A' 8 Unorm,] [] Unknown; // A8_UNORM
1000066011 16 [10 10 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_10x10_SFLOAT_BLOCK
180 16 [10 10 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_10x10_SRGB_BLOCK
179 16 [10 10 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_10x10_UNORM_BLOCK
1000066008 16 [10 5 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_10x5_SFLOAT_BLOCK
174 16 [10 5 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_10x5_SRGB_BLOCK
173 16 [10 5 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_10x5_UNORM_BLOCK
1000066009 16 [10 6 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_10x6_SFLOAT_BLOCK
176 16 [10 6 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_10x6_SRGB_BLOCK
175 16 [10 6 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_10x6_UNORM_BLOCK
1000066010 16 [10 8 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_10x8_SFLOAT_BLOCK
178 16 [10 8 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_10x8_SRGB_BLOCK
177 16 [10 8 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_10x8_UNORM_BLOCK
1000066012 16 [12 10 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_12x10_SFLOAT_BLOCK
182 16 [12 10 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_12x10_SRGB_BLOCK
181 16 [12 10 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_12x10_UNORM_BLOCK
1000066013 16 [12 12 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_12x12_SFLOAT_BLOCK
184 16 [12 12 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_12x12_SRGB_BLOCK
183 16 [12 12 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_12x12_UNORM_BLOCK
1000288002 16 [3 3 3] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_3x3x3_SFLOAT_BLOCK_EXT
1000288001 16 [3 3 3] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_3x3x3_SRGB_BLOCK_EXT
1000288000 16 [3 3 3] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_3x3x3_UNORM_BLOCK_EXT
1000288005 16 [4 3 3] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_4x3x3_SFLOAT_BLOCK_EXT
1000288004 16 [4 3 3] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_4x3x3_SRGB_BLOCK_EXT
1000288003 16 [4 3 3] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_4x3x3_UNORM_BLOCK_EXT
1000066000 16 [4 4 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_4x4_SFLOAT_BLOCK
158 16 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_4x4_SRGB_BLOCK
157 16 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_4x4_UNORM_BLOCK
1000288008 16 [4 4 3] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_4x4x3_SFLOAT_BLOCK_EXT
1000288007 16 [4 4 3] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_4x4x3_SRGB_BLOCK_EXT
1000288006 16 [4 4 3] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_4x4x3_UNORM_BLOCK_EXT
1000288011 16 [4 4 4] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_4x4x4_SFLOAT_BLOCK_EXT
1000288010 16 [4 4 4] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_4x4x4_SRGB_BLOCK_EXT
1000288009 16 [4 4 4] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_4x4x4_UNORM_BLOCK_EXT
1000066001 16 [5 4 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_5x4_SFLOAT_BLOCK
160 16 [5 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_5x4_SRGB_BLOCK
159 16 [5 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_5x4_UNORM_BLOCK
1000288014 16 [5 4 4] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_5x4x4_SFLOAT_BLOCK_EXT
1000288013 16 [5 4 4] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_5x4x4_SRGB_BLOCK_EXT
1000288012 16 [5 4 4] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_5x4x4_UNORM_BLOCK_EXT
1000066002 16 [5 5 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_5x5_SFLOAT_BLOCK
162 16 [5 5 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_5x5_SRGB_BLOCK
161 16 [5 5 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_5x5_UNORM_BLOCK
1000288017 16 [5 5 4] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_5x5x4_SFLOAT_BLOCK_EXT
1000288016 16 [5 5 4] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_5x5x4_SRGB_BLOCK_EXT
1000288015 16 [5 5 4] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_5x5x4_UNORM_BLOCK_EXT
1000288020 16 [5 5 5] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_5x5x5_SFLOAT_BLOCK_EXT
1000288019 16 [5 5 5] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_5x5x5_SRGB_BLOCK_EXT
1000288018 16 [5 5 5] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_5x5x5_UNORM_BLOCK_EXT
1000066003 16 [6 5 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_6x5_SFLOAT_BLOCK
164 16 [6 5 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_6x5_SRGB_BLOCK
163 16 [6 5 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_6x5_UNORM_BLOCK
1000288023 16 [6 5 5] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_6x5x5_SFLOAT_BLOCK_EXT
1000288022 16 [6 5 5] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_6x5x5_SRGB_BLOCK_EXT
1000288021 16 [6 5 5] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_6x5x5_UNORM_BLOCK_EXT
1000066004 16 [6 6 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_6x6_SFLOAT_BLOCK
166 16 [6 6 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_6x6_SRGB_BLOCK
165 16 [6 6 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_6x6_UNORM_BLOCK
1000288026 16 [6 6 5] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_6x6x5_SFLOAT_BLOCK_EXT
1000288025 16 [6 6 5] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_6x6x5_SRGB_BLOCK_EXT
1000288024 16 [6 6 5] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_6x6x5_UNORM_BLOCK_EXT
1000288029 16 [6 6 6] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_6x6x6_SFLOAT_BLOCK_EXT
1000288028 16 [6 6 6] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Srgb,] [] Unknown; // ASTC_6x6x6_SRGB_BLOCK_EXT
1000288027 16 [6 6 6] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_6x6x6_UNORM_BLOCK_EXT
1000066005 16 [8 5 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_8x5_SFLOAT_BLOCK
168 16 [8 5 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_8x5_SRGB_BLOCK
167 16 [8 5 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_8x5_UNORM_BLOCK
1000066006 16 [8 6 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_8x6_SFLOAT_BLOCK
170 16 [8 6 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_8x6_SRGB_BLOCK
169 16 [8 6 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_8x6_UNORM_BLOCK
1000066007 16 [8 8 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,'A' 0 Sfloat,] [] Unknown; // ASTC_8x8_SFLOAT_BLOCK
172 16 [8 8 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ASTC_8x8_SRGB_BLOCK
171 16 [8 8 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ASTC_8x8_UNORM_BLOCK
122 4 [1 1 1] ['B' 10 Ufloat,'G' 11 Ufloat,'R' 11 Ufloat,] [] R11fG11fB10f; // B10G11R11_UFLOAT_PACK32
1000156011 8 [2 1 1] ['B' 10 Unorm,'G' 10 Unorm,'R' 10 Unorm,'G' 10 Unorm,] [] Unknown; // B10X6G10X6R10X6G10X6_422_UNORM_4PACK16
1000156021 8 [2 1 1] ['B' 12 Unorm,'G' 12 Unorm,'R' 12 Unorm,'G' 12 Unorm,] [] Unknown; // B12X4G12X4R12X4G12X4_422_UNORM_4PACK16
1000156028 8 [2 1 1] ['B' 16 Unorm,'G' 16 Unorm,'R' 16 Unorm,'G' 16 Unorm,] [] Unknown; // B16G16R16G16_422_UNORM
3 2 [1 1 1] ['B' 4 Unorm,'G' 4 Unorm,'R' 4 Unorm,'A' 4 Unorm,] [] Unknown; // B4G4R4A4_UNORM_PACK16
7 2 [1 1 1] ['B' 5 Unorm,'G' 5 Unorm,'R' 5 Unorm,'A' 1 Unorm,] [] Unknown; // B5G5R5A1_UNORM_PACK16
5 2 [1 1 1] ['B' 5 Unorm,'G' 6 Unorm,'R' 5 Unorm,] [] Unknown; // B5G6R5_UNORM_PACK16
49 4 [1 1 1] ['B' 8 Sint,'G' 8 Sint,'R' 8 Sint,'A' 8 Sint,] [] Unknown; // B8G8R8A8_SINT
45 4 [1 1 1] ['B' 8 Snorm,'G' 8 Snorm,'R' 8 Snorm,'A' 8 Snorm,] [] Unknown; // B8G8R8A8_SNORM
50 4 [1 1 1] ['B' 8 Srgb,'G' 8 Srgb,'R' 8 Srgb,'A' 8 Unorm,] [] Unknown; // B8G8R8A8_SRGB
47 4 [1 1 1] ['B' 8 Sscaled,'G' 8 Sscaled,'R' 8 Sscaled,'A' 8 Sscaled,] [] Unknown; // B8G8R8A8_SSCALED
48 4 [1 1 1] ['B' 8 Uint,'G' 8 Uint,'R' 8 Uint,'A' 8 Uint,] [] Unknown; // B8G8R8A8_UINT
44 4 [1 1 1] ['B' 8 Unorm,'G' 8 Unorm,'R' 8 Unorm,'A' 8 Unorm,] [] Unknown; // B8G8R8A8_UNORM
46 4 [1 1 1] ['B' 8 Uscaled,'G' 8 Uscaled,'R' 8 Uscaled,'A' 8 Uscaled,] [] Unknown; // B8G8R8A8_USCALED
1000156001 4 [2 1 1] ['B' 8 Unorm,'G' 8 Unorm,'R' 8 Unorm,'G' 8 Unorm,] [] Unknown; // B8G8R8G8_422_UNORM
35 3 [1 1 1] ['B' 8 Sint,'G' 8 Sint,'R' 8 Sint,] [] Unknown; // B8G8R8_SINT
31 3 [1 1 1] ['B' 8 Snorm,'G' 8 Snorm,'R' 8 Snorm,] [] Unknown; // B8G8R8_SNORM
36 3 [1 1 1] ['B' 8 Srgb,'G' 8 Srgb,'R' 8 Srgb,] [] Unknown; // B8G8R8_SRGB
33 3 [1 1 1] ['B' 8 Sscaled,'G' 8 Sscaled,'R' 8 Sscaled,] [] Unknown; // B8G8R8_SSCALED
34 3 [1 1 1] ['B' 8 Uint,'G' 8 Uint,'R' 8 Uint,] [] Unknown; // B8G8R8_UINT
30 3 [1 1 1] ['B' 8 Unorm,'G' 8 Unorm,'R' 8 Unorm,] [] Unknown; // B8G8R8_UNORM
32 3 [1 1 1] ['B' 8 Uscaled,'G' 8 Uscaled,'R' 8 Uscaled,] [] Unknown; // B8G8R8_USCALED
134 8 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // BC1_RGBA_SRGB_BLOCK
133 8 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // BC1_RGBA_UNORM_BLOCK
132 8 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,] [] Unknown; // BC1_RGB_SRGB_BLOCK
131 8 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,] [] Unknown; // BC1_RGB_UNORM_BLOCK
136 16 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // BC2_SRGB_BLOCK
135 16 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // BC2_UNORM_BLOCK
138 16 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // BC3_SRGB_BLOCK
137 16 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // BC3_UNORM_BLOCK
140 8 [4 4 1] ['R' 0 Snorm,] [] Unknown; // BC4_SNORM_BLOCK
139 8 [4 4 1] ['R' 0 Unorm,] [] Unknown; // BC4_UNORM_BLOCK
142 16 [4 4 1] ['R' 0 Snorm,'G' 0 Snorm,] [] Unknown; // BC5_SNORM_BLOCK
141 16 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,] [] Unknown; // BC5_UNORM_BLOCK
144 16 [4 4 1] ['R' 0 Sfloat,'G' 0 Sfloat,'B' 0 Sfloat,] [] Unknown; // BC6H_SFLOAT_BLOCK
143 16 [4 4 1] ['R' 0 Ufloat,'G' 0 Ufloat,'B' 0 Ufloat,] [] Unknown; // BC6H_UFLOAT_BLOCK
146 16 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // BC7_SRGB_BLOCK
145 16 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // BC7_UNORM_BLOCK
124 2 [1 1 1] ['D' 16 Unorm,] [] Unknown; // D16_UNORM
128 3 [1 1 1] ['D' 16 Unorm,'S' 8 Uint,] [] Unknown; // D16_UNORM_S8_UINT
129 4 [1 1 1] ['D' 24 Unorm,'S' 8 Uint,] [] Unknown; // D24_UNORM_S8_UINT
126 4 [1 1 1] ['D' 32 Sfloat,] [] Unknown; // D32_SFLOAT
130 5 [1 1 1] ['D' 32 Sfloat,'S' 8 Uint,] [] Unknown; // D32_SFLOAT_S8_UINT
123 4 [1 1 1] ['B' 9 Ufloat,'G' 9 Ufloat,'R' 9 Ufloat,] [] Unknown; // E5B9G9R9_UFLOAT_PACK32
156 16 [4 4 1] ['R' 11 Snorm,'G' 11 Snorm,] [] Unknown; // EAC_R11G11_SNORM_BLOCK
155 16 [4 4 1] ['R' 11 Unorm,'G' 11 Unorm,] [] Unknown; // EAC_R11G11_UNORM_BLOCK
154 8 [4 4 1] ['R' 11 Snorm,] [] Unknown; // EAC_R11_SNORM_BLOCK
153 8 [4 4 1] ['R' 11 Unorm,] [] Unknown; // EAC_R11_UNORM_BLOCK
150 8 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ETC2_R8G8B8A1_SRGB_BLOCK
149 8 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ETC2_R8G8B8A1_UNORM_BLOCK
152 16 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // ETC2_R8G8B8A8_SRGB_BLOCK
151 16 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // ETC2_R8G8B8A8_UNORM_BLOCK
148 8 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,] [] Unknown; // ETC2_R8G8B8_SRGB_BLOCK
147 8 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,] [] Unknown; // ETC2_R8G8B8_UNORM_BLOCK
1000156010 8 [2 1 1] ['G' 10 Unorm,'B' 10 Unorm,'G' 10 Unorm,'R' 10 Unorm,] [] Unknown; // G10X6B10X6G10X6R10X6_422_UNORM_4PACK16
1000156013 6 [1 1 1] ['G' 10 Unorm,'B' 10 Unorm,'R' 10 Unorm,] [2 1 1,4 2 2,] Unknown; // G10X6_B10X6R10X6_2PLANE_420_UNORM_3PACK16
1000156015 6 [1 1 1] ['G' 10 Unorm,'B' 10 Unorm,'R' 10 Unorm,] [2 1 1,4 2 1,] Unknown; // G10X6_B10X6R10X6_2PLANE_422_UNORM_3PACK16
1000330001 6 [1 1 1] ['G' 10 Unorm,'B' 10 Unorm,'R' 10 Unorm,] [2 1 1,4 1 1,] Unknown; // G10X6_B10X6R10X6_2PLANE_444_UNORM_3PACK16
1000156012 6 [1 1 1] ['G' 10 Unorm,'B' 10 Unorm,'R' 10 Unorm,] [2 1 1,2 2 2,2 2 2,] Unknown; // G10X6_B10X6_R10X6_3PLANE_420_UNORM_3PACK16
1000156014 6 [1 1 1] ['G' 10 Unorm,'B' 10 Unorm,'R' 10 Unorm,] [2 1 1,2 2 1,2 2 1,] Unknown; // G10X6_B10X6_R10X6_3PLANE_422_UNORM_3PACK16
1000156016 6 [1 1 1] ['G' 10 Unorm,'B' 10 Unorm,'R' 10 Unorm,] [2 1 1,2 1 1,2 1 1,] Unknown; // G10X6_B10X6_R10X6_3PLANE_444_UNORM_3PACK16
1000156020 8 [2 1 1] ['G' 12 Unorm,'B' 12 Unorm,'G' 12 Unorm,'R' 12 Unorm,] [] Unknown; // G12X4B12X4G12X4R12X4_422_UNORM_4PACK16
1000156023 6 [1 1 1] ['G' 12 Unorm,'B' 12 Unorm,'R' 12 Unorm,] [2 1 1,4 2 2,] Unknown; // G12X4_B12X4R12X4_2PLANE_420_UNORM_3PACK16
1000156025 6 [1 1 1] ['G' 12 Unorm,'B' 12 Unorm,'R' 12 Unorm,] [2 1 1,4 2 1,] Unknown; // G12X4_B12X4R12X4_2PLANE_422_UNORM_3PACK16
1000330002 6 [1 1 1] ['G' 12 Unorm,'B' 12 Unorm,'R' 12 Unorm,] [2 1 1,4 1 1,] Unknown; // G12X4_B12X4R12X4_2PLANE_444_UNORM_3PACK16
1000156022 6 [1 1 1] ['G' 12 Unorm,'B' 12 Unorm,'R' 12 Unorm,] [2 1 1,2 2 2,2 2 2,] Unknown; // G12X4_B12X4_R12X4_3PLANE_420_UNORM_3PACK16
1000156024 6 [1 1 1] ['G' 12 Unorm,'B' 12 Unorm,'R' 12 Unorm,] [2 1 1,2 2 1,2 2 1,] Unknown; // G12X4_B12X4_R12X4_3PLANE_422_UNORM_3PACK16
1000156026 6 [1 1 1] ['G' 12 Unorm,'B' 12 Unorm,'R' 12 Unorm,] [2 1 1,2 1 1,2 1 1,] Unknown; // G12X4_B12X4_R12X4_3PLANE_444_UNORM_3PACK16
1000609012 6 [1 1 1] ['G' 14 Unorm,'B' 14 Unorm,'R' 14 Unorm,] [2 1 1,4 2 2,] Unknown; // G14X2_B14X2R14X2_2PLANE_420_UNORM_3PACK16_ARM
1000609013 6 [1 1 1] ['G' 14 Unorm,'B' 14 Unorm,'R' 14 Unorm,] [2 1 1,4 2 1,] Unknown; // G14X2_B14X2R14X2_2PLANE_422_UNORM_3PACK16_ARM
1000156027 8 [2 1 1] ['G' 16 Unorm,'B' 16 Unorm,'G' 16 Unorm,'R' 16 Unorm,] [] Unknown; // G16B16G16R16_422_UNORM
1000156030 6 [1 1 1] ['G' 16 Unorm,'B' 16 Unorm,'R' 16 Unorm,] [2 1 1,4 2 2,] Unknown; // G16_B16R16_2PLANE_420_UNORM
1000156032 6 [1 1 1] ['G' 16 Unorm,'B' 16 Unorm,'R' 16 Unorm,] [2 1 1,4 2 1,] Unknown; // G16_B16R16_2PLANE_422_UNORM
1000330003 6 [1 1 1] ['G' 16 Unorm,'B' 16 Unorm,'R' 16 Unorm,] [2 1 1,4 1 1,] Unknown; // G16_B16R16_2PLANE_444_UNORM
1000156029 6 [1 1 1] ['G' 16 Unorm,'B' 16 Unorm,'R' 16 Unorm,] [2 1 1,2 2 2,2 2 2,] Unknown; // G16_B16_R16_3PLANE_420_UNORM
1000156031 6 [1 1 1] ['G' 16 Unorm,'B' 16 Unorm,'R' 16 Unorm,] [2 1 1,2 2 1,2 2 1,] Unknown; // G16_B16_R16_3PLANE_422_UNORM
1000156033 6 [1 1 1] ['G' 16 Unorm,'B' 16 Unorm,'R' 16 Unorm,] [2 1 1,2 1 1,2 1 1,] Unknown; // G16_B16_R16_3PLANE_444_UNORM
1000156000 4 [2 1 1] ['G' 8 Unorm,'B' 8 Unorm,'G' 8 Unorm,'R' 8 Unorm,] [] Unknown; // G8B8G8R8_422_UNORM
1000156003 3 [1 1 1] ['G' 8 Unorm,'B' 8 Unorm,'R' 8 Unorm,] [1 1 1,2 2 2,] Unknown; // G8_B8R8_2PLANE_420_UNORM
1000156005 3 [1 1 1] ['G' 8 Unorm,'B' 8 Unorm,'R' 8 Unorm,] [1 1 1,2 2 1,] Unknown; // G8_B8R8_2PLANE_422_UNORM
1000330000 3 [1 1 1] ['G' 8 Unorm,'B' 8 Unorm,'R' 8 Unorm,] [1 1 1,2 1 1,] Unknown; // G8_B8R8_2PLANE_444_UNORM
1000156002 3 [1 1 1] ['G' 8 Unorm,'B' 8 Unorm,'R' 8 Unorm,] [1 1 1,1 2 2,1 2 2,] Unknown; // G8_B8_R8_3PLANE_420_UNORM
1000156004 3 [1 1 1] ['G' 8 Unorm,'B' 8 Unorm,'R' 8 Unorm,] [1 1 1,1 2 1,1 2 1,] Unknown; // G8_B8_R8_3PLANE_422_UNORM
1000156006 3 [1 1 1] ['G' 8 Unorm,'B' 8 Unorm,'R' 8 Unorm,] [1 1 1,1 1 1,1 1 1,] Unknown; // G8_B8_R8_3PLANE_444_UNORM
1000054004 8 [8 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // PVRTC1_2BPP_SRGB_BLOCK_IMG
1000054000 8 [8 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // PVRTC1_2BPP_UNORM_BLOCK_IMG
1000054005 8 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // PVRTC1_4BPP_SRGB_BLOCK_IMG
1000054001 8 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // PVRTC1_4BPP_UNORM_BLOCK_IMG
1000054006 8 [8 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // PVRTC2_2BPP_SRGB_BLOCK_IMG
1000054002 8 [8 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // PVRTC2_2BPP_UNORM_BLOCK_IMG
1000054007 8 [4 4 1] ['R' 0 Srgb,'G' 0 Srgb,'B' 0 Srgb,'A' 0 Unorm,] [] Unknown; // PVRTC2_4BPP_SRGB_BLOCK_IMG
1000054003 8 [4 4 1] ['R' 0 Unorm,'G' 0 Unorm,'B' 0 Unorm,'A' 0 Unorm,] [] Unknown; // PVRTC2_4BPP_UNORM_BLOCK_IMG
1000609002 8 [1 1 1] ['R' 10 Uint,'G' 10 Uint,'B' 10 Uint,'A' 10 Uint,] [] Unknown; // R10X6G10X6B10X6A10X6_UINT_4PACK16_ARM
1000156009 8 [1 1 1] ['R' 10 Unorm,'G' 10 Unorm,'B' 10 Unorm,'A' 10 Unorm,] [] Unknown; // R10X6G10X6B10X6A10X6_UNORM_4PACK16
1000609001 4 [1 1 1] ['R' 10 Uint,'G' 10 Uint,] [] Unknown; // R10X6G10X6_UINT_2PACK16_ARM
1000156008 4 [1 1 1] ['R' 10 Unorm,'G' 10 Unorm,] [] Unknown; // R10X6G10X6_UNORM_2PACK16
1000609000 2 [1 1 1] ['R' 10 Uint,] [] Unknown; // R10X6_UINT_PACK16_ARM
1000156007 2 [1 1 1] ['R' 10 Unorm,] [] Unknown; // R10X6_UNORM_PACK16
1000609005 8 [1 1 1] ['R' 12 Uint,'G' 12 Uint,'B' 12 Uint,'A' 12 Uint,] [] Unknown; // R12X4G12X4B12X4A12X4_UINT_4PACK16_ARM
1000156019 8 [1 1 1] ['R' 12 Unorm,'G' 12 Unorm,'B' 12 Unorm,'A' 12 Unorm,] [] Unknown; // R12X4G12X4B12X4A12X4_UNORM_4PACK16
1000609004 4 [1 1 1] ['R' 12 Uint,'G' 12 Uint,] [] Unknown; // R12X4G12X4_UINT_2PACK16_ARM
1000156018 4 [1 1 1] ['R' 12 Unorm,'G' 12 Unorm,] [] Unknown; // R12X4G12X4_UNORM_2PACK16
1000609003 2 [1 1 1] ['R' 12 Uint,] [] Unknown; // R12X4_UINT_PACK16_ARM
1000156017 2 [1 1 1] ['R' 12 Unorm,] [] Unknown; // R12X4_UNORM_PACK16
1000609008 8 [1 1 1] ['R' 14 Uint,'G' 14 Uint,'B' 14 Uint,'A' 14 Uint,] [] Unknown; // R14X2G14X2B14X2A14X2_UINT_4PACK16_ARM
1000609011 8 [1 1 1] ['R' 14 Unorm,'G' 14 Unorm,'B' 14 Unorm,'A' 14 Unorm,] [] Unknown; // R14X2G14X2B14X2A14X2_UNORM_4PACK16_ARM
1000609007 4 [1 1 1] ['R' 14 Uint,'G' 14 Uint,] [] Unknown; // R14X2G14X2_UINT_2PACK16_ARM
1000609010 4 [1 1 1] ['R' 14 Unorm,'G' 14 Unorm,] [] Unknown; // R14X2G14X2_UNORM_2PACK16_ARM
1000609006 2 [1 1 1] ['R' 14 Uint,] [] Unknown; // R14X2_UINT_PACK16_ARM
1000609009 2 [1 1 1] ['R' 14 Unorm,] [] Unknown; // R14X2_UNORM_PACK16_ARM
97 8 [1 1 1] ['R' 16 Sfloat,'G' 16 Sfloat,'B' 16 Sfloat,'A' 16 Sfloat,] [] Rgba16f; // R16G16B16A16_SFLOAT
96 8 [1 1 1] ['R' 16 Sint,'G' 16 Sint,'B' 16 Sint,'A' 16 Sint,] [] Rgba16i; // R16G16B16A16_SINT
92 8 [1 1 1] ['R' 16 Snorm,'G' 16 Snorm,'B' 16 Snorm,'A' 16 Snorm,] [] Rgba16Snorm; // R16G16B16A16_SNORM
94 8 [1 1 1] ['R' 16 Sscaled,'G' 16 Sscaled,'B' 16 Sscaled,'A' 16 Sscaled,] [] Unknown; // R16G16B16A16_SSCALED
95 8 [1 1 1] ['R' 16 Uint,'G' 16 Uint,'B' 16 Uint,'A' 16 Uint,] [] Rgba16ui; // R16G16B16A16_UINT
91 8 [1 1 1] ['R' 16 Unorm,'G' 16 Unorm,'B' 16 Unorm,'A' 16 Unorm,] [] Rgba16; // R16G16B16A16_UNORM
93 8 [1 1 1] ['R' 16 Uscaled,'G' 16 Uscaled,'B' 16 Uscaled,'A' 16 Uscaled,] [] Unknown; // R16G16B16A16_USCALED
90 6 [1 1 1] ['R' 16 Sfloat,'G' 16 Sfloat,'B' 16 Sfloat,] [] Unknown; // R16G16B16_SFLOAT
89 6 [1 1 1] ['R' 16 Sint,'G' 16 Sint,'B' 16 Sint,] [] Unknown; // R16G16B16_SINT
85 6 [1 1 1] ['R' 16 Snorm,'G' 16 Snorm,'B' 16 Snorm,] [] Unknown; // R16G16B16_SNORM
87 6 [1 1 1] ['R' 16 Sscaled,'G' 16 Sscaled,'B' 16 Sscaled,] [] Unknown; // R16G16B16_SSCALED
88 6 [1 1 1] ['R' 16 Uint,'G' 16 Uint,'B' 16 Uint,] [] Unknown; // R16G16B16_UINT
84 6 [1 1 1] ['R' 16 Unorm,'G' 16 Unorm,'B' 16 Unorm,] [] Unknown; // R16G16B16_UNORM
86 6 [1 1 1] ['R' 16 Uscaled,'G' 16 Uscaled,'B' 16 Uscaled,] [] Unknown; // R16G16B16_USCALED
1000464000 4 [1 1 1] ['R' 16 Sfixed5,'G' 16 Sfixed5,] [] Unknown; // R16G16_SFIXED5_NV
83 4 [1 1 1] ['R' 16 Sfloat,'G' 16 Sfloat,] [] Rg16f; // R16G16_SFLOAT
82 4 [1 1 1] ['R' 16 Sint,'G' 16 Sint,] [] Rg16i; // R16G16_SINT
78 4 [1 1 1] ['R' 16 Snorm,'G' 16 Snorm,] [] Rg16Snorm; // R16G16_SNORM
80 4 [1 1 1] ['R' 16 Sscaled,'G' 16 Sscaled,] [] Unknown; // R16G16_SSCALED
81 4 [1 1 1] ['R' 16 Uint,'G' 16 Uint,] [] Rg16ui; // R16G16_UINT
77 4 [1 1 1] ['R' 16 Unorm,'G' 16 Unorm,] [] Rg16; // R16G16_UNORM
79 4 [1 1 1] ['R' 16 Uscaled,'G' 16 Uscaled,] [] Unknown; // R16G16_USCALED
76 2 [1 1 1] ['R' 16 Sfloat,] [] R16f; // R16_SFLOAT
1000460001 2 [1 1 1] ['R' 16 Sfloat,] [] Unknown; // R16_SFLOAT_FPENCODING_BFLOAT16_ARM
75 2 [1 1 1] ['R' 16 Sint,] [] R16i; // R16_SINT
71 2 [1 1 1] ['R' 16 Snorm,] [] R16Snorm; // R16_SNORM
73 2 [1 1 1] ['R' 16 Sscaled,] [] Unknown; // R16_SSCALED
74 2 [1 1 1] ['R' 16 Uint,] [] R16ui; // R16_UINT
70 2 [1 1 1] ['R' 16 Unorm,] [] R16; // R16_UNORM
72 2 [1 1 1] ['R' 16 Uscaled,] [] Unknown; // R16_USCALED
109 16 [1 1 1] ['R' 32 Sfloat,'G' 32 Sfloat,'B' 32 Sfloat,'A' 32 Sfloat,] [] Rgba32f; // R32G32B32A32_SFLOAT
108 16 [1 1 1] ['R' 32 Sint,'G' 32 Sint,'B' 32 Sint,'A' 32 Sint,] [] Rgba32i; // R32G32B32A32_SINT
107 16 [1 1 1] ['R' 32 Uint,'G' 32 Uint,'B' 32 Uint,'A' 32 Uint,] [] Rgba32ui; // R32G32B32A32_UINT
106 12 [1 1 1] ['R' 32 Sfloat,'G' 32 Sfloat,'B' 32 Sfloat,] [] Unknown; // R32G32B32_SFLOAT
105 12 [1 1 1] ['R' 32 Sint,'G' 32 Sint,'B' 32 Sint,] [] Unknown; // R32G32B32_SINT
104 12 [1 1 1] ['R' 32 Uint,'G' 32 Uint,'B' 32 Uint,] [] Unknown; // R32G32B32_UINT
103 8 [1 1 1] ['R' 32 Sfloat,'G' 32 Sfloat,] [] Rg32f; // R32G32_SFLOAT
102 8 [1 1 1] ['R' 32 Sint,'G' 32 Sint,] [] Rg32i; // R32G32_SINT
101 8 [1 1 1] ['R' 32 Uint,'G' 32 Uint,] [] Rg32ui; // R32G32_UINT
100 4 [1 1 1] ['R' 32 Sfloat,] [] R32f; // R32_SFLOAT
99 4 [1 1 1] ['R' 32 Sint,] [] R32i; // R32_SINT
98 4 [1 1 1] ['R' 32 Uint,] [] R32ui; // R32_UINT
2 2 [1 1 1] ['R' 4 Unorm,'G' 4 Unorm,'B' 4 Unorm,'A' 4 Unorm,] [] Unknown; // R4G4B4A4_UNORM_PACK16
1 1 [1 1 1] ['R' 4 Unorm,'G' 4 Unorm,] [] Unknown; // R4G4_UNORM_PACK8
6 2 [1 1 1] ['R' 5 Unorm,'G' 5 Unorm,'B' 5 Unorm,'A' 1 Unorm,] [] Unknown; // R5G5B5A1_UNORM_PACK16
4 2 [1 1 1] ['R' 5 Unorm,'G' 6 Unorm,'B' 5 Unorm,] [] Unknown; // R5G6B5_UNORM_PACK16
121 32 [1 1 1] ['R' 64 Sfloat,'G' 64 Sfloat,'B' 64 Sfloat,'A' 64 Sfloat,] [] Unknown; // R64G64B64A64_SFLOAT
120 32 [1 1 1] ['R' 64 Sint,'G' 64 Sint,'B' 64 Sint,'A' 64 Sint,] [] Unknown; // R64G64B64A64_SINT
119 32 [1 1 1] ['R' 64 Uint,'G' 64 Uint,'B' 64 Uint,'A' 64 Uint,] [] Unknown; // R64G64B64A64_UINT
118 24 [1 1 1] ['R' 64 Sfloat,'G' 64 Sfloat,'B' 64 Sfloat,] [] Unknown; // R64G64B64_SFLOAT
117 24 [1 1 1] ['R' 64 Sint,'G' 64 Sint,'B' 64 Sint,] [] Unknown; // R64G64B64_SINT
116 24 [1 1 1] ['R' 64 Uint,'G' 64 Uint,'B' 64 Uint,] [] Unknown; // R64G64B64_UINT
115 16 [1 1 1] ['R' 64 Sfloat,'G' 64 Sfloat,] [] Unknown; // R64G64_SFLOAT
114 16 [1 1 1] ['R' 64 Sint,'G' 64 Sint,] [] Unknown; // R64G64_SINT
113 16 [1 1 1] ['R' 64 Uint,'G' 64 Uint,] [] Unknown; // R64G64_UINT
112 8 [1 1 1] ['R' 64 Sfloat,] [] Unknown; // R64_SFLOAT
111 8 [1 1 1] ['R' 64 Sint,] [] R64i; // R64_SINT
110 8 [1 1 1] ['R' 64 Uint,] [] R64ui; // R64_UINT
42 4 [1 1 1] ['R' 8 Sint,'G' 8 Sint,'B' 8 Sint,'A' 8 Sint,] [] Rgba8i; // R8G8B8A8_SINT
38 4 [1 1 1] ['R' 8 Snorm,'G' 8 Snorm,'B' 8 Snorm,'A' 8 Snorm,] [] Rgba8Snorm; // R8G8B8A8_SNORM
43 4 [1 1 1] ['R' 8 Srgb,'G' 8 Srgb,'B' 8 Srgb,'A' 8 Unorm,] [] Unknown; // R8G8B8A8_SRGB
40 4 [1 1 1] ['R' 8 Sscaled,'G' 8 Sscaled,'B' 8 Sscaled,'A' 8 Sscaled,] [] Unknown; // R8G8B8A8_SSCALED
41 4 [1 1 1] ['R' 8 Uint,'G' 8 Uint,'B' 8 Uint,'A' 8 Uint,] [] Rgba8ui; // R8G8B8A8_UINT
37 4 [1 1 1] ['R' 8 Unorm,'G' 8 Unorm,'B' 8 Unorm,'A' 8 Unorm,] [] Rgba8; // R8G8B8A8_UNORM
39 4 [1 1 1] ['R' 8 Uscaled,'G' 8 Uscaled,'B' 8 Uscaled,'A' 8 Uscaled,] [] Unknown; // R8G8B8A8_USCALED
28 3 [1 1 1] ['R' 8 Sint,'G' 8 Sint,'B' 8 Sint,] [] Unknown; // R8G8B8_SINT
24 3 [1 1 1] ['R' 8 Snorm,'G' 8 Snorm,'B' 8 Snorm,] [] Unknown; // R8G8B8_SNORM
29 3 [1 1 1] ['R' 8 Srgb,'G' 8 Srgb,'B' 8 Srgb,] [] Unknown; // R8G8B8_SRGB
26 3 [1 1 1] ['R' 8 Sscaled,'G' 8 Sscaled,'B' 8 Sscaled,] [] Unknown; // R8G8B8_SSCALED
27 3 [1 1 1] ['R' 8 Uint,'G' 8 Uint,'B' 8 Uint,] [] Unknown; // R8G8B8_UINT
23 3 [1 1 1] ['R' 8 Unorm,'G' 8 Unorm,'B' 8 Unorm,] [] Unknown; // R8G8B8_UNORM
25 3 [1 1 1] ['R' 8 Uscaled,'G' 8 Uscaled,'B' 8 Uscaled,] [] Unknown; // R8G8B8_USCALED
21 2 [1 1 1] ['R' 8 Sint,'G' 8 Sint,] [] Rg8i; // R8G8_SINT
17 2 [1 1 1] ['R' 8 Snorm,'G' 8 Snorm,] [] Rg8Snorm; // R8G8_SNORM
22 2 [1 1 1] ['R' 8 Srgb,'G' 8 Srgb,] [] Unknown; // R8G8_SRGB
19 2 [1 1 1] ['R' 8 Sscaled,'G' 8 Sscaled,] [] Unknown; // R8G8_SSCALED
20 2 [1 1 1] ['R' 8 Uint,'G' 8 Uint,] [] Rg8ui; // R8G8_UINT
16 2 [1 1 1] ['R' 8 Unorm,'G' 8 Unorm,] [] Rg8; // R8G8_UNORM
18 2 [1 1 1] ['R' 8 Uscaled,'G' 8 Uscaled,] [] Unknown; // R8G8_USCALED
1000460000 1 [1 1 1] ['R' 8 Bool,] [] Unknown; // R8_BOOL_ARM
1000460002 1 [1 1 1] ['R' 8 Sfloat,] [] Unknown; // R8_SFLOAT_FPENCODING_FLOAT8E4M3_ARM
1000460003 1 [1 1 1] ['R' 8 Sfloat,] [] Unknown; // R8_SFLOAT_FPENCODING_FLOAT8E5M2_ARM
14 1 [1 1 1] ['R' 8 Sint,] [] R8i; // R8_SINT
10 1 [1 1 1] ['R' 8 Snorm,] [] R8Snorm; // R8_SNORM
15 1 [1 1 1] ['R' 8 Srgb,] [] Unknown; // R8_SRGB
12 1 [1 1 1] ['R' 8 Sscaled,] [] Unknown; // R8_SSCALED
13 1 [1 1 1] ['R' 8 Uint,] [] R8ui; // R8_UINT
9 1 [1 1 1] ['R' 8 Unorm,] [] R8; // R8_UNORM
11 1 [1 1 1] ['R' 8 Uscaled,] [] Unknown; // R8_USCALED
127 1 [1 1 1] ['S' 8 Uint,] [] Unknown; // S8_UINT
125 4 [1 1 1] ['D' 24 Unorm,] [] Unknown; // X8_D24_UNORM_PACK32
}}}

pub(crate) use formats;
