__device__ int squared;

__global__ void square(int number)
{
    squared = number * number;
}

extern "C" cudaError_t square_on_gpu(int number, int *result)
{
    square<<<1, 1>>>(number);
    cudaError_t status = cudaGetLastError();
    return status == cudaSuccess ? cudaMemcpyFromSymbol(result, squared, sizeof *result) : status;
}
