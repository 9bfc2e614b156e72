all:

# A recipe, unlike $(shell), stops the build if it fails, and sees the variables on make's command line.
include cuda.mk
cuda.mk: FORCE
	@cuda-config export make --output=$@ nccl mpi
FORCE:

out := build/$(CUDA_CACHE_KEY)

all: $(out)/demo

$(out)/demo: $(out)/main.o $(out)/kernel.o
	$(NVCC) $(NVCCFLAGS) $^ $(NVCC_LIBS) -o $@

$(out)/main.o: main.c kernel.h cuda.mk | $(out)
	$(CC) $(CFLAGS) $(CUDA_CFLAGS) -c $< -o $@

$(out)/kernel.o: kernel.cu kernel.h cuda.mk | $(out)
	$(NVCC) $(NVCCFLAGS) $(NVCC_CFLAGS) -c $< -o $@

$(out):
	mkdir -p $@

.PHONY: all
