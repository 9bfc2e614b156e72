description: MPI's C API, for C, C++ and CUDA sources
kind: mpi
binding: c
header: mpi.h
