#!/bin/sh
# A build that knows only CUDA_HOME, as many old ones do.
set -eu

out=$PWD/build/$(cuda-config --cache-key nccl mpi)
exports=$(cuda-config env --root="$out/cuda")
eval "$exports"

nvcc -c kernel.cu -o "$out/kernel.o"
mpicc -I"$CUDA_HOME/include" -c main.c -o "$out/main.o"
mpicxx "$out/main.o" "$out/kernel.o" -L"$CUDA_HOME/lib64" -Wl,-rpath,"$CUDA_HOME/lib64" -lnccl -lcudart \
    -o "$out/demo"
