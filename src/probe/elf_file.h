/* Reading a little-endian 64-bit ELF file in pieces. It may be anything at all, and any size. */
#ifndef CUDA_CONFIG_PROBE_ELF_FILE_H
#define CUDA_CONFIG_PROBE_ELF_FILE_H

#include "base/os.h"

enum {
    ELF_HEADER_SIZE = 64,
    ELF_OTHER_FORMAT = -1
};

struct elf_file {
    struct arena *arena;
    struct os_file file;
    char header[ELF_HEADER_SIZE];
    int machine;       /* 0 if it is not ELF; ELF_OTHER_FORMAT if it is 32-bit or big-endian */
    const char *fault; /* the first thing found wrong, to follow "it is malformed:"; or NULL */
};

struct elf_section {
    uint64_t offset, size;
    uint32_t link;
};

/* Returns 0, or errno. Close it with os_close(&out->file). */
int elf_file_open(struct arena *arena, const char *path, struct elf_file *out);

/* The little-endian number in `size` bytes. */
uint64_t elf_number(const char *data, size_t size);

/* Whether those bytes are in the file. If not, that is a fault, about `what`. */
bool elf_file_has(struct elf_file *elf, uint64_t offset, uint64_t size, const char *what);

/* Those bytes, followed by a NUL. Empty, and a fault, if they are not there or are far too many. */
struct bytes elf_file_read(struct elf_file *elf, uint64_t offset, uint64_t size, const char *what);

/* The section called `name`, and unless `linked` is NULL, the one that it links to. */
bool elf_file_section(struct elf_file *elf, const char *name, struct elf_section *out,
                      struct elf_section *linked);

#endif
