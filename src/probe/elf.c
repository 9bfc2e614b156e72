#include "probe/elf.h"

#include <string.h>

#include "base/os.h"

/* Sizes and offsets in the 64-bit format. <elf.h> has them too, but not on every system. */
enum {
    HEADER_SIZE = 64,
    CLASS_AT = 4,
    BYTE_ORDER_AT = 5,
    MACHINE_AT = 18,
    SEGMENTS_AT = 32,
    SEGMENT_COUNT_AT = 56,

    SEGMENT_SIZE = 56,
    SEGMENT_OFFSET_AT = 8,
    SEGMENT_ADDRESS_AT = 16,
    SEGMENT_FILE_SIZE_AT = 32,

    ENTRY_SIZE = 16,
    ENTRY_VALUE_AT = 8,
};

enum {
    CLASS_64 = 2,
    LITTLE_ENDIAN_ORDER = 1,
    SEGMENT_LOAD = 1,
    SEGMENT_DYNAMIC = 2
};
enum {
    TAG_END = 0,
    TAG_NEEDED = 1,
    TAG_STRINGS = 5,
    TAG_SONAME = 14,
    TAG_RPATH = 15,
    TAG_RUNPATH = 29
};
enum {
    TABLE_SIZE_LIMIT = 64 * 1024,
    STRING_LIMIT = 4096,
    UNKNOWN_MACHINE = -1
};

struct reader {
    struct arena *arena;
    struct os_file file;
    struct bytes segments, dynamic;
};

static uint64_t number_at(const char *data, size_t size)
{
    uint64_t value = 0;

    while (size-- > 0)
        value = value << 8 | (unsigned char)data[size];
    return value;
}

/* Empty if it is not all in the file. */
static struct bytes read_table(const struct reader *reader, uint64_t offset, uint64_t size)
{
    if (size > TABLE_SIZE_LIMIT)
        return (struct bytes){"", 0};
    char *data = arena_alloc(reader->arena, (size_t)size);
    return (struct bytes){data,
                          os_read_at(&reader->file, offset, data, (size_t)size) ? (size_t)size : 0};
}

static const char *read_string(const struct reader *reader, uint64_t offset)
{
    char text[STRING_LIMIT];
    uint64_t left = offset < reader->file.status.size ? reader->file.status.size - offset : 0;
    size_t size = left < sizeof text ? (size_t)left : sizeof text;

    if (!os_read_at(&reader->file, offset, text, size) || !memchr(text, '\0', size))
        return "";
    return arena_copy(reader->arena, text, strlen(text));
}

static struct bytes read_dynamic(const struct reader *reader)
{
    for (size_t at = 0; at + SEGMENT_SIZE <= reader->segments.size; at += SEGMENT_SIZE) {
        const char *segment = reader->segments.data + at;
        if (number_at(segment, 4) == SEGMENT_DYNAMIC)
            return read_table(reader, number_at(segment + SEGMENT_OFFSET_AT, 8),
                              number_at(segment + SEGMENT_FILE_SIZE_AT, 8));
    }
    return (struct bytes){"", 0};
}

/* Where the byte that is loaded at `address` lies in the file; 0 if nowhere. */
static uint64_t file_offset(const struct reader *reader, uint64_t address)
{
    for (size_t at = 0; at + SEGMENT_SIZE <= reader->segments.size; at += SEGMENT_SIZE) {
        const char *segment = reader->segments.data + at;
        uint64_t within = address - number_at(segment + SEGMENT_ADDRESS_AT, 8);
        if (number_at(segment, 4) == SEGMENT_LOAD &&
            within < number_at(segment + SEGMENT_FILE_SIZE_AT, 8))
            return number_at(segment + SEGMENT_OFFSET_AT, 8) + within;
    }
    return 0;
}

/* The value of the next dynamic entry with `tag`, starting at *at. False if there is none. */
static bool next_value(const struct reader *reader, uint64_t tag, size_t *at, uint64_t *value)
{
    while (*at + ENTRY_SIZE <= reader->dynamic.size) {
        const char *entry = reader->dynamic.data + *at;
        if (number_at(entry, 8) == TAG_END)
            break;
        *at += ENTRY_SIZE;
        *value = number_at(entry + ENTRY_VALUE_AT, 8);
        if (number_at(entry, 8) == tag)
            return true;
    }
    return false;
}

static struct strings strings_tagged(const struct reader *reader, uint64_t tag)
{
    struct strings found = {0};
    uint64_t value = 0;
    size_t at = 0;
    uint64_t table = next_value(reader, TAG_STRINGS, &at, &value) ? file_offset(reader, value) : 0;

    for (at = 0; table && next_value(reader, tag, &at, &value);) {
        const char *text = read_string(reader, table + value);
        if (*text)
            strings_add(reader->arena, &found, text);
    }
    return found;
}

/* Read the header, and return the machine. */
static int read_header(const struct os_file *file, char header[HEADER_SIZE])
{
    if (!os_read_at(file, 0, header, HEADER_SIZE) || memcmp(header, "\177ELF", 4) != 0)
        return 0;
    if (header[CLASS_AT] != CLASS_64 || header[BYTE_ORDER_AT] != LITTLE_ENDIAN_ORDER)
        return UNKNOWN_MACHINE;
    return (int)number_at(header + MACHINE_AT, 2);
}

int elf_machine_of(const char *path)
{
    char header[HEADER_SIZE];
    struct os_file file;

    if (os_open(path, &file))
        return 0;
    int machine = read_header(&file, header);
    os_close(&file);
    return machine;
}

static void read_contents(struct reader *reader, struct elf *out)
{
    char header[HEADER_SIZE];

    out->machine = read_header(&reader->file, header);
    if (out->machine <= 0)
        return;
    reader->segments = read_table(reader, number_at(header + SEGMENTS_AT, 8),
                                  number_at(header + SEGMENT_COUNT_AT, 2) * SEGMENT_SIZE);
    reader->dynamic = read_dynamic(reader);

    struct strings sonames = strings_tagged(reader, TAG_SONAME);
    struct strings paths = strings_tagged(reader, TAG_RUNPATH);
    if (!paths.count)
        paths = strings_tagged(reader, TAG_RPATH);
    out->soname = sonames.count ? strings_at(&sonames, 0) : NULL;
    out->needed = strings_tagged(reader, TAG_NEEDED);
    out->search_path = strings_split(reader->arena, strings_at(&paths, 0), ":");
}

int elf_read(struct arena *arena, const char *path, struct elf *out)
{
    struct reader reader = {.arena = arena};
    int error = os_open(path, &reader.file);

    *out = (struct elf){0};
    if (error)
        return error;
    read_contents(&reader, out);
    os_close(&reader.file);
    return 0;
}
