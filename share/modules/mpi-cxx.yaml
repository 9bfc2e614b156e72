description: MPI with its C++ bindings
kind: mpi
binding: cxx
header: mpi.h
