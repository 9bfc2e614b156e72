description: cuFile's RDMA support
kind: toolkit
cuda: ">=11.4"
component: cufile
header: cufile.h
version: {packaged: true}
libs: [cufile_rdma]
requires: [cufile]
static:
  system_libs: [mlx5, rdmacm, ibverbs]
  packages: {conda: libcufile-static}
packages:
  pip: nvidia-cufile{cu}
  conda: libcufile-dev
  apt: libcufile-dev-{major}-{minor}
  nix: libcufile
