#include "probe/elf.h"

#include <string.h>

#include "base/text.h"
#include "probe/elf_file.h"

enum {
    SEGMENTS_AT = 32,
    SEGMENT_COUNT_AT = 56
};
enum {
    SEGMENT_SIZE = 56,
    SEGMENT_OFFSET_AT = 8,
    SEGMENT_ADDRESS_AT = 16,
    SEGMENT_FILE_SIZE_AT = 32
};
enum {
    SEGMENT_LOAD = 1,
    SEGMENT_DYNAMIC = 2
};
enum {
    ENTRY_SIZE = 16,
    ENTRY_VALUE_AT = 8,
    ENTRY_LIMIT = 4096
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
    SYMBOL_SIZE = 24,
    SYMBOL_SECTION_AT = 6
};
enum {
    WINDOW_SIZE = 2048,
    STRING_LIMIT = 64 * 1024
};

struct reader {
    struct elf_file elf;
    struct bytes segments, dynamic;

    /* The names that a library needs lie close together, so one read serves most of them. */
    uint64_t window_at;
    struct bytes window;
};

static const char *string_in_window(const struct reader *reader, uint64_t offset)
{
    uint64_t within = offset - reader->window_at;

    if (within >= reader->window.size ||
        !memchr(reader->window.data + within, '\0', reader->window.size - (size_t)within))
        return NULL;
    return reader->window.data + within;
}

static const char *read_string(struct reader *reader, uint64_t offset)
{
    uint64_t file_size = reader->elf.file.status.size;
    uint64_t left = offset < file_size ? file_size - offset : 0;
    const char *text = string_in_window(reader, offset);

    for (uint64_t size = WINDOW_SIZE; !text && size <= STRING_LIMIT && !reader->elf.fault;
         size *= 2) {
        reader->window_at = offset;
        reader->window =
            elf_file_read(&reader->elf, offset, size < left ? size : left, "table of names");
        text = string_in_window(reader, offset);
    }
    if (!text && !reader->elf.fault)
        reader->elf.fault = "a name in its dynamic section has no end";
    return text ? text : "";
}

static void read_segments(struct reader *reader)
{
    struct elf_file *elf = &reader->elf;

    reader->segments = elf_file_read(elf, elf_number(elf->header + SEGMENTS_AT, 8),
                                     elf_number(elf->header + SEGMENT_COUNT_AT, 2) * SEGMENT_SIZE,
                                     "table of segments");
    for (size_t at = 0; at < reader->segments.size; at += SEGMENT_SIZE) {
        const char *segment = reader->segments.data + at;
        uint64_t offset = elf_number(segment + SEGMENT_OFFSET_AT, 8);
        uint64_t size = elf_number(segment + SEGMENT_FILE_SIZE_AT, 8);
        if (elf_number(segment, 4) == SEGMENT_LOAD && size)
            elf_file_has(elf, offset, size, "code or data");
        if (elf_number(segment, 4) == SEGMENT_DYNAMIC && !reader->dynamic.data)
            reader->dynamic = elf_file_read(
                elf, offset,
                size / ENTRY_SIZE < ENTRY_LIMIT ? size : (uint64_t)ENTRY_LIMIT * ENTRY_SIZE,
                "dynamic section");
    }
}

/* Where the byte that is loaded at `address` lies in the file; past any file's end if nowhere. */
static uint64_t file_offset(const struct reader *reader, uint64_t address)
{
    for (size_t at = 0; at < reader->segments.size; at += SEGMENT_SIZE) {
        const char *segment = reader->segments.data + at;
        uint64_t within = address - elf_number(segment + SEGMENT_ADDRESS_AT, 8);
        if (elf_number(segment, 4) == SEGMENT_LOAD &&
            within < elf_number(segment + SEGMENT_FILE_SIZE_AT, 8))
            return elf_number(segment + SEGMENT_OFFSET_AT, 8) + within;
    }
    return INT64_MAX;
}

/* The dynamic entry at `at`. False past the last. */
static bool entry_at(const struct reader *reader, size_t at, uint64_t *tag, uint64_t *value)
{
    if (at + ENTRY_SIZE > reader->dynamic.size)
        return false;
    *tag = elf_number(reader->dynamic.data + at, 8);
    *value = elf_number(reader->dynamic.data + at + ENTRY_VALUE_AT, 8);
    return *tag != TAG_END;
}

static void read_dynamic(struct reader *reader, struct elf *out)
{
    struct arena *arena = reader->elf.arena;
    uint64_t names = INT64_MAX;
    uint64_t tag;
    uint64_t value;

    for (size_t at = 0; entry_at(reader, at, &tag, &value); at += ENTRY_SIZE)
        if (tag == TAG_STRINGS)
            names = file_offset(reader, value);
    for (size_t at = 0; !reader->elf.fault && entry_at(reader, at, &tag, &value);
         at += ENTRY_SIZE) {
        if (tag == TAG_NEEDED)
            strings_add(arena, &out->needed, read_string(reader, names + value));
        else if (tag == TAG_SONAME)
            out->soname = read_string(reader, names + value);
        else if (tag == TAG_RUNPATH || (tag == TAG_RPATH && !out->has_runpath))
            out->search_path = strings_split(arena, read_string(reader, names + value), ":");
        out->has_runpath |= tag == TAG_RUNPATH;
    }
}

int elf_read(struct arena *arena, const char *path, struct elf *out)
{
    struct reader reader = {0};
    int error = elf_file_open(arena, path, &reader.elf);

    *out = (struct elf){.machine = reader.elf.machine};
    if (error)
        return error;
    if (out->machine > 0) {
        read_segments(&reader);
        read_dynamic(&reader, out);
    }
    out->fault = reader.elf.fault;
    os_close(&reader.elf.file);
    return 0;
}

int elf_machine_of(struct arena *arena, const char *path)
{
    struct elf_file elf;

    if (elf_file_open(arena, path, &elf) == 0)
        os_close(&elf.file);
    return elf.machine;
}

bool elf_exports(struct arena *arena, const char *path, const char *symbol)
{
    struct elf_section table = {0};
    struct elf_section strings = {0};
    struct elf_file elf;

    if (elf_file_open(arena, path, &elf))
        return false;
    bool has_table = elf_file_section(&elf, ".dynsym", &table, &strings);
    struct bytes symbols =
        elf_file_read(&elf, table.offset, has_table ? table.size : 0, "table of symbols");
    struct bytes names = elf_file_read(&elf, strings.offset, strings.size, "table of names");
    os_close(&elf.file);

    for (size_t at = 0; at + SYMBOL_SIZE <= symbols.size; at += SYMBOL_SIZE) {
        uint64_t name = elf_number(symbols.data + at, 4);
        bool is_defined = elf_number(symbols.data + at + SYMBOL_SECTION_AT, 2) != 0;
        if (is_defined && name < names.size && text_equal(names.data + name, symbol))
            return true;
    }
    return false;
}
