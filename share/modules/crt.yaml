description: The compiler's headers, which cuda_runtime.h includes
kind: toolkit
component: cuda_nvcc
header: crt/host_config.h
version: {toolkit: true}
packages:
  pip: nvidia-cuda-nvcc{cu}=={version}.*
  conda: cuda-nvcc
  apt: cuda-nvcc-{major}-{minor}
  nix: cuda_nvcc
