# The Vulkan driver, loader, layer and shader tools that `cargo xtask` installs into target/.
name: vksan
channels:
  - conda-forge
  - nodefaults
dependencies:
  - glslang=16.6.0
  - libvulkan-headers=1.4.341
  - libvulkan-loader=1.4.341
  - mesa-lavapipe=26.2.3
  - spirv-tools=2026.4
  - vulkan-tools=1.4.341
  - vulkan-validation-layers=1.4.341
