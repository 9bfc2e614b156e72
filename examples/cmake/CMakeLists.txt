cmake_minimum_required(VERSION 3.18)
project(demo C CXX)

find_package(CudaConfig REQUIRED)
cuda_config_setup()
enable_language(CUDA)
cuda_config_find("nccl >= 2.18" mpi REQUIRED)

add_executable(demo main.c kernel.cu)
target_link_libraries(demo PRIVATE CudaConfig::nccl CudaConfig::mpi)
set_target_properties(demo PROPERTIES OUTPUT_NAME demo-${CUDA_CACHE_KEY})
install(TARGETS demo)
