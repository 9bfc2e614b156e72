/*
 * The code is a row of fat binaries, one for each source file. Each is a header and a row of
 * entries, and each entry a header and a payload. Compression leaves the headers as they are.
 */
#include "probe/gpu_code.h"

#include <string.h>

#include "probe/elf_file.h"

#define FAT_MAGIC 0xba55ed50U

enum {
    FAT_HEADER_SIZE = 16,
    FAT_HEADER_SIZE_AT = 6,
    FAT_SIZE_AT = 8,
    ALIGNMENT = 8,
    PADDING_LIMIT = 64 * 1024
};
enum {
    ENTRY_HEADER_SIZE = 48,
    ENTRY_HEADER_SIZE_AT = 4,
    PAYLOAD_SIZE_AT = 8,
    ARCH_AT = 28,
    FLAGS_AT = 40
};
enum {
    KIND_PTX = 1,
    KIND_MACHINE_CODE = 2,
    FLAG_SUFFIX_A = 1 << 20,
    FLAG_SUFFIX_F = 1 << 21
};
enum {
    ARCH_LIMIT = 1000
};

struct span {
    uint64_t at, end;
};

/* Read a header of `size` bytes at the start of `span`. */
static bool peek(const struct elf_file *elf, struct span span, char *header, size_t size)
{
    return span.end - span.at >= size && os_read_at(&elf->file, span.at, header, size);
}

/* Move past a header and its body, whose sizes the file states. False if they cannot be right. */
static bool advance(struct span *span, uint64_t header_size, uint64_t least, uint64_t body_size)
{
    uint64_t left = span->end - span->at;

    if (header_size < least || header_size > left || body_size > left - header_size)
        return false;
    span->at += header_size + body_size;
    return true;
}

static void add_entry(struct arena *arena, const char *header, struct gpu_code *out)
{
    uint64_t kind = elf_number(header, 2);
    uint64_t flags = elf_number(header + FLAGS_AT, 8);
    const char *suffix = flags & FLAG_SUFFIX_F ? "f" : "";

    if (flags & FLAG_SUFFIX_A)
        suffix = "a";
    if (kind == KIND_PTX || kind == KIND_MACHINE_CODE)
        strings_add_once(
            arena, kind == KIND_PTX ? &out->ptx : &out->machine_code,
            arena_printf(arena, "%u%s", (unsigned)elf_number(header + ARCH_AT, 4), suffix));
}

static bool read_entries(const struct elf_file *elf, struct span span, struct gpu_code *out)
{
    char header[ENTRY_HEADER_SIZE];

    while (span.at < span.end) {
        if (!peek(elf, span, header, sizeof header) ||
            elf_number(header + ARCH_AT, 4) >= ARCH_LIMIT ||
            !advance(&span, elf_number(header + ENTRY_HEADER_SIZE_AT, 4), sizeof header,
                     elf_number(header + PAYLOAD_SIZE_AT, 8)))
            return false;
        add_entry(elf->arena, header, out);
    }
    return true;
}

static bool read_fat_binaries(const struct elf_file *elf, struct span span, struct gpu_code *out)
{
    char header[FAT_HEADER_SIZE];
    size_t padding = 0;

    while (peek(elf, span, header, sizeof header)) {
        if (elf_number(header, ALIGNMENT) == 0 && padding < PADDING_LIMIT) {
            span.at += ALIGNMENT;
            padding += ALIGNMENT;
            continue;
        }
        uint64_t size = elf_number(header + FAT_SIZE_AT, 8);
        if (elf_number(header, 4) != FAT_MAGIC ||
            !advance(&span, elf_number(header + FAT_HEADER_SIZE_AT, 2), sizeof header, size) ||
            !read_entries(elf, (struct span){span.at - size, span.at}, out))
            return false;
        padding = 0;
    }
    return true;
}

int gpu_code_read(struct arena *arena, const char *path, struct gpu_code *out, struct error *err)
{
    struct elf_section section;
    struct elf_file elf;
    int error = elf_file_open(arena, path, &elf);

    *out = (struct gpu_code){0};
    if (error)
        return error_set(err, "cannot read %s: %s", path, strerror(error));
    /*
     * The second holds relocatable code, which counts only until a device link
     * has made the first.
     */
    if ((elf_file_section(&elf, ".nv_fatbin", &section, NULL) ||
         elf_file_section(&elf, "__nv_relfatbin", &section, NULL)) &&
        !read_fat_binaries(&elf, (struct span){section.offset, section.offset + section.size},
                           out) &&
        !elf.fault)
        elf.fault = "the headers of its GPU code make no sense";
    os_close(&elf.file);
    return elf.fault ? error_set(err, "%s is malformed: %s", path, elf.fault) : 0;
}
