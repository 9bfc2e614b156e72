description: NCCL, collective communication between GPUs
header: nccl.h
version:
  macros: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]
  packaged: true
libs: [nccl]
cuda_major: 'NCCL version [\d.]+\+cuda(\d+)\.'
requires: [cudart]
static:
  system_libs: [stdc++, m, pthread, dl, rt]
packages:
  pip: nvidia-nccl-cu{major}
  conda: nccl
  apt: ["libnccl2=*+cuda{major}.*", "libnccl-dev=*+cuda{major}.*"]
  nix: nccl
  spack: nccl
