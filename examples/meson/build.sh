#!/bin/sh
set -eu

out=$PWD/build/$(cuda-config --cache-key nccl mpi)
cuda-config export pkgconfig "$out/pkgconfig"
cuda-config export meson --output="$out/cuda.ini" nccl mpi
meson setup "$out" --native-file="$out/cuda.ini" --pkg-config-path="$out/pkgconfig" "$@"
meson compile -C "$out"
