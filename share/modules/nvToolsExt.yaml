description: NVTX 2, which nvtx3 replaces
kind: toolkit
cuda: "<12.9"
component: nvtx
header: nvToolsExt.h
version: {macros: NVTX_VERSION}
libs: [nvToolsExt]
packages:
  pip: nvidia-nvtx{cu}=={version}.*
  conda: cuda-nvtx-dev
  apt: cuda-nvtx-{major}-{minor}
  nix: cuda_nvtx
