# What NVIDIA's driver loads, and a machine without a desktop may lack.
name: vksan-spare-libraries
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libegl=1.7.0
  - xorg-libxext=1.3.7
