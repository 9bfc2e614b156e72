name: rocm
title: ROCm
language: HIP
key_prefix: rocm
runtime: hip
compiler: hipcc
is_nvcc: false
version_program: bin/hipconfig
root_option: --rocm-root
clang_option: --rocm-path
source_suffix: hip
cmake_roots: [CMAKE_HIP_COMPILER_ROCM_ROOT, ROCM_PATH, hip_ROOT]
