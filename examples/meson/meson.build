project('demo', 'c', 'cpp', 'cuda')

# nvcc would link, and Meson does not hand it an rpath intact; so the C++ compiler does.
executable('demo', 'main.c', 'kernel.cu',
  dependencies: [dependency('cudart'), dependency('nccl', version: '>= 2.18'),
                 dependency('mpi', method: 'pkg-config')],
  link_language: 'cpp',
  install: true)
