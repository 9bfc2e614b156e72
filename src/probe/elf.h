/* What the loader reads of an ELF file. The file is never loaded, and may be anything at all. */
#ifndef CUDA_CONFIG_PROBE_ELF_H
#define CUDA_CONFIG_PROBE_ELF_H

#include "base/strings.h"

struct elf {
    int machine; /* 0 if the file is not ELF; negative if it is not little-endian and 64-bit */
    const char *fault;  /* why it is malformed, or NULL */
    const char *soname; /* NULL if it has none */
    struct strings needed;
    struct strings search_path; /* its RUNPATH, or else its RPATH, with $ORIGIN as written */
    bool has_runpath;
};

/* Read as much as makes sense. Returns 0, or errno if the file cannot be opened. */
int elf_read(struct arena *arena, const char *path, struct elf *out);

/* Only `machine`; 0 also if the file cannot be opened. */
int elf_machine_of(struct arena *arena, const char *path);

/* Whether the file is a shared library that defines `symbol`. */
bool elf_exports(struct arena *arena, const char *path, const char *symbol);

#endif
