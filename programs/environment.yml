# The real programs that `cargo xtask programs` installs into target/. llama.cpp comes from npm.
name: vksan-programs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ffmpeg=9.0.2=gpl*
  - nodejs=24
  - python=3.11
  - pip
  - pip:
      - gguf==0.19.0
      - numpy==2.4.6
      - python-xlib==0.33
      - slangpy==0.43.1
      - taichi==1.7.4
      - wgpu==0.33.0
