description: libcu++, which cuda_fp16.h and its like include (headers only)
kind: toolkit
cuda: ">=11.3"
component: cuda_cccl
header: nv/target
system_subdir: cccl
version: {headers: thrust/version.h, macros: THRUST_VERSION, places: [100000, 100, 1]}
packages:
  pip: nvidia-cuda-cccl{cu}=={version}.*
  conda: cuda-cccl
  apt: cuda-cccl-{major}-{minor}
  nix: cuda_cccl
