description: The PTX compiler as a library
kind: toolkit
aliases: [nvptxcompiler_static]
cuda: ">=11.1"
linkage: static
component: cuda_nvcc
header: nvPTXCompiler.h
version: {toolkit: true}
libs: [nvptxcompiler_static]
system_libs: [stdc++, m, pthread, dl, rt]
packages:
  pip: nvidia-nvptxcompiler{cu}=={version}.*
  conda: cuda-nvcc
  apt: cuda-nvcc-{major}-{minor}
  nix: cuda_nvcc
