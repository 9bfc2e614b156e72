# The programs around nvcc. src/catalog/tools.h explains each key.

host_compiler:
  # `env` always sets the first, and the second where nvcc needs to be told.
  variables: [CUDAHOSTCXX, NVCC_CCBIN]
  nvcc_variable: NVCC_CCBIN
  general_variable: CXX
  program: g++
  limits_header: crt/host_config.h
  override: -allow-unsupported-compiler
  flag_variables: [NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS]
  families:
    - {name: Intel, version: '(?:\(ICC\)|oneAPI.*Compiler) (\d+(?:\.\d+)+)'}
    - name: clang
      version: 'clang version (\d+(?:\.\d+)*)'
      refused: '^\s*#\s*if\s*\(?\s*__clang_major__\s*>=\s*(\d+)'
    - name: gcc
      version: '(?|\) (\d+\.\d+(?:\.\d+)?)|(?:[gc]\+\+|gcc)[^()\n]*?\b(\d+\.\d+\.\d+))'
      newest: '^\s*#\s*if\s*\(?\s*__GNUC__\s*>\s*(\d+)'

root:
  programs:
    [__nvcc_device_query, bin2c, crt, cudafe++, fatbinary, nvlink, ptxas, tileiras, cu++filt,
     cuobjdump, nvdisasm, nvprune, compute-sanitizer, cuda-gdb]
  device_compiler: [nvvm, cuda_nvcc/nvvm]
  headers:
    [cu*, nv*, npp*, crt, cccl, thrust, builtin_types.h, channel_descriptor.h, common_functions.h,
     cooperative_groups*, device_*, driver_*, fatbinary*, generated_*_meta.h, host_config.h,
     host_defines.h, library_types.h, math_constants.h, math_functions.h, mma.h, sanitizer*,
     sm_*, surface_*, texture_*, vector_*]
  profile: |
    TOP = $(_HERE_)/..
    CICC_PATH = $(TOP)/nvvm/bin
    NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
    LD_LIBRARY_PATH += $(TOP)/lib:
    PATH += $(TOP)/nvvm/bin:$(_HERE_):
    INCLUDES += "-I$(TOP)/include" $(_SPACE_)
    LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib/stubs" "-L$(TOP)/lib"
  # CMake refuses a directory that nvcc names and that does not exist.
  profile_for_subdir: |
    SYSTEM_INCLUDES += "-isystem" "$(TOP)/include/cccl" $(_SPACE_)
