# The tools and libraries that `make` installs into .tools/env.
name: assay
channels:
  - conda-forge
  - nodefaults
dependencies:
  - catch2=3.16.0
  - cli11=2.7.2
  - cmake=4.4.4
  - cocotb=2.0.1
  - elfutils=0.194
  - fmt=12.2.0
  - lz4-c=1.10.0
  - mypy=1.20.0
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - pip=26.2.1
  - pytest=9.1.1
  - python=3.13.16
  - ruff=0.16.9
  - setuptools=84.0.0
  - shellcheck=0.11.0
  - verilator=5.052
  - yosys=0.69
  - z3-solver=5.1.0.0
  - zlib=1.3.2
