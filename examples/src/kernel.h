#ifndef KERNEL_H
#define KERNEL_H

#ifdef __cplusplus
extern "C" {
#endif

/* Add two numbers on the GPU. Returns NULL, or why that could not be done. */
const char *add_on_gpu(int a, int b, int *sum);

/* The version of the NCCL header that nvcc saw. */
int kernel_nccl_version(void);

#ifdef __cplusplus
}
#endif

#endif
