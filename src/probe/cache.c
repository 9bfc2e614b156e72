/*
 * An entry is a file of NUL-terminated fields, then a checksum of them:
 * the format, the subject, the number of inputs, a name and a stamp for each, and the values.
 */
#include "probe/cache.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/path.h"
#include "base/regex.h"
#include "base/text.h"
#include "config.h"

#define FORMAT "cuda-config probe cache 1, " PACKAGE_VERSION
#define ENTRY_NAMES "*-????????????????*"

enum {
    FORMAT_FIELD,
    SUBJECT_FIELD,
    INPUT_COUNT_FIELD,
    FIRST_INPUT_FIELD
};
enum {
    ENTRY_SIZE_LIMIT = 256 * 1024,
    SCRIPT_SIZE_LIMIT = 256 * 1024,
    ENTRY_COUNT_LIMIT = 1000
};

/* How far behind the clock a file's time stamp may be: a timer tick, or two whole seconds. */
#define TICK_NS INT64_C(11000000)
#define SECOND_NS INT64_C(1000000000)

struct fact fact_about(struct machine *machine, const char *kind, const char *subject)
{
    return (struct fact){.machine = machine, .kind = kind, .subject = subject};
}

static const char *entry_path(const struct fact *fact)
{
    struct arena *arena = fact->machine->arena;

    return arena_printf(arena, "%s/%s-%s", fact->machine->cache_dir, fact->kind,
                        hash_text(arena, (struct bytes){fact->subject, strlen(fact->subject)}));
}

static const char *file_stamp(struct arena *arena, struct os_status status)
{
    if (status.kind == OS_ABSENT)
        return "";
    return arena_printf(arena, "%" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64,
                        status.device, status.inode, status.size, (uint64_t)status.modified_ns,
                        (uint64_t)status.changed_ns);
}

/* A hash, because a value may be a secret. */
static const char *variable_stamp(struct arena *arena, const char *name)
{
    const char *value = os_variable(name);

    return value ? hash_text(arena, (struct bytes){value, strlen(value)}) : "";
}

static const char *stamp_of(struct arena *arena, const char *input)
{
    return *input == '$' ? variable_stamp(arena, input + 1) : file_stamp(arena, os_status(input));
}

static bool read_entry(struct arena *arena, const char *path, struct strings *fields)
{
    struct os_file file;

    if (os_open(path, &file))
        return false;
    size_t size = (size_t)file.status.size;
    bool is_usable = os_is_ours(&file.status) && size > HASH_LENGTH && size <= ENTRY_SIZE_LIMIT;
    char *data = arena_alloc(arena, is_usable ? size + 1 : 1);
    is_usable = is_usable && os_read_at(&file, 0, data, size);
    os_close(&file);
    if (!is_usable)
        return false;

    struct bytes body = {data, size - HASH_LENGTH};
    if (!text_equal(hash_text(arena, body), data + body.size))
        return false;
    for (const char *field = data; field < data + body.size; field += strlen(field) + 1)
        strings_add(arena, fields, field);
    return true;
}

bool fact_recall(struct fact *fact)
{
    struct arena *arena = fact->machine->arena;
    struct strings fields = {0};

    if (!fact->machine->cache_dir || !read_entry(arena, entry_path(fact), &fields) ||
        !text_equal(strings_at(&fields, FORMAT_FIELD), FORMAT) ||
        !text_equal(strings_at(&fields, SUBJECT_FIELD), fact->subject))
        return false;

    size_t inputs = (size_t)text_number(strings_at(&fields, INPUT_COUNT_FIELD));
    size_t first_value = FIRST_INPUT_FIELD + 2 * inputs;
    if (first_value > fields.count)
        return false;
    for (size_t i = FIRST_INPUT_FIELD; i < first_value; i += 2)
        if (!text_equal(stamp_of(arena, strings_at(&fields, i)), strings_at(&fields, i + 1)))
            return false;
    for (size_t i = first_value; i < fields.count; i++)
        strings_add(arena, &fact->values, strings_at(&fields, i));
    return true;
}

static void add_input(struct fact *fact, const char *name, const char *stamp)
{
    strings_add(fact->machine->arena, &fact->inputs, name);
    strings_add(fact->machine->arena, &fact->inputs, stamp);
}

/*
 * A file that changed a moment ago could change again and keep its stamp. Let a timer tick pass
 * before it is read; where stamps count whole seconds, do without the cache this time.
 */
static void let_settle(struct fact *fact, struct os_status status)
{
    int64_t now = os_wall_clock_ns();

    if (status.changed_ns > now + SECOND_NS)
        return;
    if (status.changed_ns % SECOND_NS == 0 && status.changed_ns > now - 2 * SECOND_NS)
        fact->is_unsteady = true;
    else if (status.changed_ns > now - TICK_NS)
        os_sleep_ns(TICK_NS);
}

void fact_needs_file(struct fact *fact, const char *path)
{
    if (!fact->machine->cache_dir || strings_contain(&fact->inputs, path))
        return;
    struct os_status status = os_status(path);
    let_settle(fact, status);
    add_input(fact, path, file_stamp(fact->machine->arena, status));
}

void fact_needs_variable(struct fact *fact, const char *name)
{
    const char *input = arena_printf(fact->machine->arena, "$%s", name);

    if (!strings_contain(&fact->inputs, input))
        add_input(fact, input, variable_stamp(fact->machine->arena, name));
}

void fact_needs_program(struct fact *fact, const char *path)
{
    struct arena *arena = fact->machine->arena;
    struct bytes script;

    fact_needs_file(fact, path);
    if (!fact->machine->cache_dir || os_status(path).size > SCRIPT_SIZE_LIMIT ||
        os_read_file(arena, path, SCRIPT_SIZE_LIMIT, &script) ||
        !text_starts_with(script.data, "#!"))
        return;

    struct strings variables = regex_find_all(arena, "\\$\\{?([A-Za-z]\\w*)", script.data);
    struct strings paths = regex_find_all(arena, "(?<![\\w}])/[\\w./+@-]+", script.data);
    fact_needs_variable(fact, "PATH");
    FOR_EACH (variable, &variables)
        fact_needs_variable(fact, *variable);
    FOR_EACH (mentioned, &paths)
        if (os_is_program(*mentioned))
            fact_needs_file(fact, *mentioned);
}

/* When the cache is full, drop the entries that were written before the median one. */
static void make_room(struct arena *arena, const char *dir)
{
    struct strings names = {0};
    struct strings dated = {0};

    os_list(arena, dir, ENTRY_NAMES, &names);
    if (names.count < ENTRY_COUNT_LIMIT)
        return;
    FOR_EACH (name, &names) {
        int64_t minute = os_status(path_join(arena, dir, *name)).modified_ns / SECOND_NS / 60;
        strings_add(arena, &dated, arena_printf(arena, "%" PRId64 "/%s", minute, *name));
    }
    strings_sort(&dated);
    for (size_t i = 0; i < dated.count / 2; i++)
        os_remove(path_join(arena, dir, path_name(strings_at(&dated, i))));
}

/* Under sudo, files made in another user's home would be in that user's way for good. */
static bool is_ours_to_make(struct arena *arena, const char *dir)
{
    while (os_status(dir).kind == OS_ABSENT && !text_equal(dir, path_parent(arena, dir)))
        dir = path_parent(arena, dir);
    struct os_status status = os_status(dir);
    return os_is_ours(&status) || os_is_shared_directory(dir);
}

static void add_fields(struct buffer *entry, const struct strings *fields)
{
    FOR_EACH (field, fields)
        buffer_add_bytes(entry, *field, strlen(*field) + 1);
}

void fact_keep(const struct fact *fact)
{
    struct arena *arena = fact->machine->arena;
    const char *dir = fact->machine->cache_dir;
    struct buffer entry = {.arena = arena};

    if (!dir || fact->is_unsteady || !is_ours_to_make(arena, dir) ||
        os_make_directories(arena, dir))
        return;

    struct strings head =
        STRINGS(arena, FORMAT, fact->subject, arena_printf(arena, "%zu", fact->inputs.count / 2));
    add_fields(&entry, &head);
    add_fields(&entry, &fact->inputs);
    add_fields(&entry, &fact->values);
    buffer_add(&entry, hash_text(arena, (struct bytes){entry.data, entry.size}));
    if (entry.size > ENTRY_SIZE_LIMIT)
        return;
    make_room(arena, dir);
    os_replace_file(arena, entry_path(fact), (struct bytes){entry.data, entry.size});
}
