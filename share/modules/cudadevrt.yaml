description: The device runtime, for kernels that launch kernels
kind: toolkit
linkage: static
component: cuda_runtime
version: {toolkit: true}
libs: [cudadevrt]
requires: [cudart]
packages:
  pip: nvidia-cuda-runtime{cu}=={version}.*
  conda: cuda-cudart-static
  apt: cuda-cudart-dev-{major}-{minor}
  nix: cuda_cudart
