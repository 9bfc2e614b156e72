description: CUB, building blocks for kernels (headers only)
kind: toolkit
addon_when: "<11"
component: cuda_cccl
# A checkout of CUB has cub/ at its top.
dirs: {include: .}
header: cub/cub.cuh
system_subdir: cccl
version: {headers: cub/version.cuh, macros: CUB_VERSION, places: [100000, 100, 1]}
requires: [cudart]
packages:
  pip: nvidia-cuda-cccl{cu}=={version}.*
  conda: cuda-cccl
  apt: cuda-cccl-{major}-{minor}
  nix: cuda_cccl
