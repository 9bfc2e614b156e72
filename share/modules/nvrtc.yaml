description: NVRTC, compiling kernels at run time
kind: toolkit
component: cuda_nvrtc
header: nvrtc.h
version: {packaged: true, toolkit: true}
libs: [nvrtc]
loads: [nvrtc_builtins]
static:
  requires: [nvrtc_builtins, nvptxcompiler]
  system_libs: [stdc++, m, pthread, dl, rt]
  packages: {conda: cuda-nvrtc-static}
packages:
  pip: nvidia-cuda-nvrtc{cu}=={version}.*
  conda: cuda-nvrtc-dev
  apt: cuda-nvrtc-dev-{major}-{minor}
  nix: cuda_nvrtc
