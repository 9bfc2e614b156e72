/* What the loader reads of an ELF file. The file is never loaded, and may be anything at all. */
#ifndef CUDA_CONFIG_PROBE_ELF_H
#define CUDA_CONFIG_PROBE_ELF_H

#include "base/strings.h"

struct elf {
    int machine;        /* 0 if the file is not ELF */
    const char *soname; /* NULL if it has none */
    struct strings needed;
    struct strings search_path; /* its RUNPATH, or else its RPATH, with $ORIGIN as written */
};

/*
 * Read as much as makes sense. Only little-endian 64-bit files, as all of CUDA's are, yield more
 * than `machine`. Returns 0, or errno if the file cannot be opened.
 */
int elf_read(struct arena *arena, const char *path, struct elf *out);

/* Only `machine`; 0 also if the file cannot be opened. */
int elf_machine_of(const char *path);

#endif
