# An FFmpeg that uses descriptor buffers. It cannot share an environment with the newer one.
name: vksan-ffmpeg8
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ffmpeg=8.0.1=gpl*
