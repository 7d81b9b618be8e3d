# The lavapipe for the work on which the Khronos layer crashes the pinned one.
name: vksan-older-lavapipe
channels:
  - conda-forge
  - nodefaults
dependencies:
  - mesa-lavapipe=26.1.6
