#include "kernel.h"

#include <nccl.h>

__device__ int result;

__global__ void add(int a, int b)
{
    result = a + b;
}

const char *add_on_gpu(int a, int b, int *sum)
{
    add<<<1, 1>>>(a, b);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess)
        status = cudaMemcpyFromSymbol(sum, result, sizeof *sum);
    return status == cudaSuccess ? nullptr : cudaGetErrorString(status);
}

int kernel_nccl_version(void)
{
    return NCCL_VERSION_CODE;
}
