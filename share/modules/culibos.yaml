description: The layer under NVIDIA's static libraries
kind: toolkit
linkage: static
component: cuda_runtime
version: {toolkit: true}
libs: [culibos]
system_libs: [pthread, dl, rt]
packages:
  pip: nvidia-cuda-culibos{cu}=={version}.*
  conda: cuda-culibos-static
  apt: cuda-culibos-dev-{major}-{minor}
  nix: cuda_culibos
