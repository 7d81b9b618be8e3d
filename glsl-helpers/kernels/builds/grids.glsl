// Lets `addresses.glsl` search the grid of acceleration structures as well as that of buffers.

uint vksan_grid;
#define VKSAN_GRID vksan_grid
