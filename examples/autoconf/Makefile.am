AM_CPPFLAGS = $(CUDART_CFLAGS) $(NCCL_CFLAGS) $(MPI_CFLAGS)

# The kernel in a shared library, and a program that uses it.
lib_LTLIBRARIES = libkernel.la
libkernel_la_SOURCES = kernel.cu kernel.h
libkernel_la_LIBADD = $(CUDART_LIBS)

bin_PROGRAMS = demo
demo_SOURCES = main.c
demo_LDADD = libkernel.la $(CUDART_LIBS) $(NCCL_LIBS) $(MPI_LIBS)

# The kernel straight in a program.
noinst_PROGRAMS = standalone
standalone_SOURCES = main.c standalone.cu
standalone_LDADD = $(CUDART_LIBS) $(NCCL_LIBS) $(MPI_LIBS)

# nvcc's objects are C++. These files never exist; naming them picks the C++ linker.
nodist_EXTRA_libkernel_la_SOURCES = none.cc
nodist_EXTRA_standalone_SOURCES = other.cc

NVCC_COMPILE = $(NVCC) $(NVCCFLAGS) $(AM_CPPFLAGS) $(CPPFLAGS)

.cu.o:
	$(NVCC_COMPILE) -c $< -o $@

# nvcc does not know -fPIC, so libtool must pass it in nvcc's way rather than add it.
.cu.lo:
	$(LIBTOOL) --tag=CXX --mode=compile $(NVCC_COMPILE) -prefer-non-pic -Wc,-Xcompiler=-fPIC -c $< -o $@

all-local: standalone$(EXEEXT)
	ln -f standalone$(EXEEXT) demo-$(CUDA_CACHE_KEY)

CLEANFILES = demo-cu*
