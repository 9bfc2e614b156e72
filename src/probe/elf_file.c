#include "probe/elf_file.h"

#include <string.h>

#include "base/text.h"

/* Offsets in the 64-bit format. <elf.h> has them too, but not on every system. */
enum {
    CLASS_AT = 4,
    BYTE_ORDER_AT = 5,
    MACHINE_AT = 18,
    SECTIONS_AT = 40,
    SECTION_COUNT_AT = 60,
    NAMES_INDEX_AT = 62
};
enum {
    SECTION_SIZE = 64,
    TYPE_AT = 4,
    OFFSET_AT = 24,
    SIZE_AT = 32,
    LINK_AT = 40
};
enum {
    CLASS_64 = 2,
    LITTLE_ENDIAN_ORDER = 1,
    TYPE_NO_CONTENTS = 8,
    INDEX_ESCAPE = 0xffff
};

/* The symbol names of the largest C++ libraries take some tens of megabytes. */
enum {
    TABLE_SIZE_LIMIT = 256 << 20
};

uint64_t elf_number(const char *data, size_t size)
{
    uint64_t value = 0;

    while (size-- > 0)
        value = value << 8 | (unsigned char)data[size];
    return value;
}

int elf_file_open(struct arena *arena, const char *path, struct elf_file *out)
{
    *out = (struct elf_file){.arena = arena};
    int error = os_open(path, &out->file);
    if (error)
        return error;

    uint64_t size =
        out->file.status.size < ELF_HEADER_SIZE ? out->file.status.size : ELF_HEADER_SIZE;
    if (!os_read_at(&out->file, 0, out->header, (size_t)size) ||
        memcmp(out->header, "\177ELF", 4) != 0)
        return 0;
    if (!elf_file_has(out, 0, ELF_HEADER_SIZE, "header") || out->header[CLASS_AT] != CLASS_64 ||
        out->header[BYTE_ORDER_AT] != LITTLE_ENDIAN_ORDER)
        out->machine = ELF_OTHER_FORMAT;
    else
        out->machine = (int)elf_number(out->header + MACHINE_AT, 2);
    return 0;
}

bool elf_file_has(struct elf_file *elf, uint64_t offset, uint64_t size, const char *what)
{
    if (offset <= elf->file.status.size && size <= elf->file.status.size - offset)
        return true;
    if (!elf->fault)
        elf->fault = arena_printf(elf->arena, "the file ends before its %s does", what);
    return false;
}

struct bytes elf_file_read(struct elf_file *elf, uint64_t offset, uint64_t size, const char *what)
{
    if (!elf_file_has(elf, offset, size, what))
        return (struct bytes){"", 0};

    char *data = size <= TABLE_SIZE_LIMIT ? arena_alloc(elf->arena, (size_t)size + 1) : NULL;
    if (data && os_read_at(&elf->file, offset, data, (size_t)size))
        return (struct bytes){data, (size_t)size};
    if (!elf->fault)
        elf->fault = arena_printf(elf->arena, "its %s is over 256 MB, or unreadable", what);
    return (struct bytes){"", 0};
}

/* All zeroes past the end of the table. */
static struct elf_section section_at(struct bytes table, uint64_t index)
{
    if (index >= table.size / SECTION_SIZE)
        return (struct elf_section){0};

    const char *entry = table.data + index * SECTION_SIZE;
    bool has_contents = elf_number(entry + TYPE_AT, 4) != TYPE_NO_CONTENTS;
    return (struct elf_section){elf_number(entry + OFFSET_AT, 8),
                                has_contents ? elf_number(entry + SIZE_AT, 8) : 0,
                                (uint32_t)elf_number(entry + LINK_AT, 4)};
}

/* A count or an index that does not fit the header is kept in the first entry. */
static struct bytes read_sections(struct elf_file *elf, uint64_t *names_index)
{
    uint64_t offset = elf_number(elf->header + SECTIONS_AT, 8);
    uint64_t count = elf_number(elf->header + SECTION_COUNT_AT, 2);

    *names_index = elf_number(elf->header + NAMES_INDEX_AT, 2);
    if (!offset)
        return (struct bytes){"", 0};
    struct elf_section first =
        section_at(elf_file_read(elf, offset, SECTION_SIZE, "table of sections"), 0);
    if (*names_index == INDEX_ESCAPE)
        *names_index = first.link;
    return elf_file_read(elf, offset, (count ? count : (uint32_t)first.size) * SECTION_SIZE,
                         "table of sections");
}

bool elf_file_section(struct elf_file *elf, const char *name, struct elf_section *out,
                      struct elf_section *linked)
{
    uint64_t names_index;

    if (elf->machine <= 0)
        return false;
    struct bytes table = read_sections(elf, &names_index);
    struct elf_section where = section_at(table, names_index);
    struct bytes names = elf_file_read(elf, where.offset, where.size, "list of section names");

    for (size_t i = 0; i < table.size / SECTION_SIZE; i++) {
        uint64_t name_at = elf_number(table.data + i * SECTION_SIZE, 4);
        if (name_at >= names.size || !text_equal(names.data + name_at, name))
            continue;
        *out = section_at(table, i);
        if (linked)
            *linked = section_at(table, out->link);
        return elf_file_has(elf, out->offset, out->size,
                            arena_printf(elf->arena, "section %s", name));
    }
    return false;
}
