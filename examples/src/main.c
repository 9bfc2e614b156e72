#include <mpi.h>
#include <nccl.h>
#include <stdio.h>

#include "kernel.h"

int main(int argc, char **argv)
{
    int ranks = 0;
    int nccl = 0;
    int sum = 0;

    MPI_Init(&argc, &argv);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    ncclGetVersion(&nccl);
    printf("ranks: %d; NCCL: %d for C, %d for CUDA, %d loaded\n", ranks, NCCL_VERSION_CODE,
           kernel_nccl_version(), nccl);

    const char *failure = add_on_gpu(2, 3, &sum);
    if (failure)
        printf("no kernel ran: %s\n", failure);
    else
        printf("2 + 3 = %d\n", sum);
    return MPI_Finalize();
}
