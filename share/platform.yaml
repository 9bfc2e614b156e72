# What makes this catalog CUDA's, on Linux. The files of windows/ and rocm/ are read over those of
# this directory, key by key. src/catalog/platform.h explains each key.

name: cuda
title: CUDA
language: CUDA
key_prefix: cu
runtime: cudart
compiler: nvcc
is_nvcc: true
root_option: --cuda-root
clang_option: --cuda-path
source_suffix: cu
cmake_roots: [CUDAToolkit_ROOT, CUDA_TOOLKIT_ROOT_DIR]

system:
  link_file: "lib{name}.so"
  archive_file: "lib{name}.a"
  loaded_files: "lib{name}.so.[0-9]*"
  driver_files: "lib{name}.so.1"
  owned_files: "lib{name}[._-]*"
