description: cuDLA, Jetson's deep learning accelerator
kind: toolkit
cuda: ">=11.6"
header: cudla.h
version: {toolkit: true}
libs: [cudla]
requires: [cudart]
packages:
  apt: libcudla-dev-{major}-{minor}
  nix: libcudla
