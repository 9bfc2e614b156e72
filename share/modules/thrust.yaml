description: Thrust, parallel algorithms (headers only)
kind: toolkit
component: cuda_cccl
header: thrust/version.h
system_subdir: cccl
version: {macros: THRUST_VERSION, places: [100000, 100, 1]}
requires: [cudart]
packages:
  pip: nvidia-cuda-cccl{cu}=={version}.*
  conda: cuda-cccl
  apt: cuda-cccl-{major}-{minor}
  nix: cuda_cccl
