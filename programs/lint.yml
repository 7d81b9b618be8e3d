# The Python linters that `cargo xtask lint-python` installs into target/.
name: vksan-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - mypy==2.5.0
      - numpy==2.4.6
      - ruff==0.17.8
