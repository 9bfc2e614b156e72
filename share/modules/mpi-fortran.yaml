description: MPI for Fortran
kind: mpi
binding: fortran
header: [mpi.mod, mpif.h]
