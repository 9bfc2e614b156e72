description: CCCL, which is Thrust, CUB and libcu++ (headers only)
kind: toolkit
cuda: ">=11"
component: cuda_cccl
header: thrust/version.h
system_subdir: cccl
# The three share Thrust's version, which is older than CCCL's own macro.
version: {macros: THRUST_VERSION, places: [100000, 100, 1]}
requires: [cudart]
packages:
  pip: nvidia-cuda-cccl{cu}=={version}.*
  conda: cuda-cccl
  apt: cuda-cccl-{major}-{minor}
  nix: cuda_cccl
