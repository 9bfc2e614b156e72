#include "install/ledger.h"

#include <string.h>

#include "base/os_install.h"
#include "base/path.h"
#include "base/schema.h"
#include "emit/json.h"
#include "install/job.h"
#include "probe/store.h"

#define LEDGER_FILE RECORD_DIR "/environment.json"

/* clang-format off */
RECORD(ledger, false,
    {FIELD(ledger, format, NUMBER), .is_required = true},
    {FIELD(ledger, via, TEXT), .is_required = true},
    {FIELD(ledger, created, FLAG), .is_required = true},
    {FIELD(ledger, modules, TEXTS)},
    {FIELD(ledger, added, TEXTS)},
    {FIELD(ledger, replaced, TEXTS)},
    {FIELD(ledger, sha256, TEXT)},
    {FIELD(ledger, pending, FLAG)},
    {FIELD(ledger, before, TEXTS)});
/* clang-format on */

bool ledger_exists(struct arena *arena, const char *prefix)
{
    return os_is_file(path_join(arena, prefix, LEDGER_FILE));
}

int ledger_read(struct arena *arena, const char *prefix, struct ledger *out, struct error *err)
{
    struct document document;

    *out = (struct ledger){0};
    if (record_load(arena, path_join(arena, prefix, LEDGER_FILE), &document, err))
        return -1;
    return schema_decode(arena, &document, &ledger_record, out, err);
}

int ledger_write(struct arena *arena, const char *prefix, const struct ledger *ledger,
                 struct error *err)
{
    const char *path = path_join(arena, prefix, LEDGER_FILE);
    struct buffer text = {.arena = arena};
    struct json json = {.out = &text};
    int error = os_make_directories(arena, path_parent(arena, path));

    json_open(&json, NULL, '{');
    json_number(&json, "format", RECORD_FORMAT);
    json_string(&json, "via", ledger->via);
    json_bool(&json, "created", ledger->created);
    json_strings(&json, "modules", &ledger->modules);
    json_strings(&json, "added", &ledger->added);
    json_strings(&json, "replaced", &ledger->replaced);
    if (ledger->sha256)
        json_string(&json, "sha256", ledger->sha256);
    json_bool(&json, "pending", ledger->pending);
    json_strings(&json, "before", &ledger->before);
    json_close(&json, '}');
    if (json_finish(&json, err))
        return -1;
    return check_errno(error ? error
                             : os_replace_file(arena, path, (struct bytes){text.data, text.size}),
                       "write", path, err);
}

int ledger_remove(struct arena *arena, const char *prefix, struct error *err)
{
    const char *dir = path_join(arena, prefix, RECORD_DIR);

    return check_errno(os_remove_tree(arena, dir), "remove", dir, err);
}

bool ledger_is_unfinished(const struct ledger *ledger)
{
    return ledger->created && ledger->pending && !ledger->before.count;
}

static const char *package_name(struct arena *arena, const char *package)
{
    return arena_copy(arena, package, strcspn(package, " "));
}

static struct strings names_of(struct arena *arena, const struct strings *packages)
{
    struct strings names = {0};

    FOR_EACH (package, packages)
        strings_add(arena, &names, package_name(arena, *package));
    return names;
}

void ledger_settle(struct arena *arena, struct ledger *ledger, const struct strings *now)
{
    struct strings had = names_of(arena, &ledger->before);
    struct strings has = names_of(arena, now);
    struct strings replaced = names_of(arena, &ledger->replaced);
    struct strings added = {0};

    if (!ledger->pending)
        return;
    FOR_EACH (package, &ledger->before) {
        const char *name = package_name(arena, *package);

        if (!strings_contain(now, *package) && !strings_contain(&ledger->added, name) &&
            !strings_contain(&replaced, name))
            strings_add(arena, &ledger->replaced, *package);
    }
    FOR_EACH (name, &has)
        if (strings_contain(&ledger->added, *name) ||
            (!strings_contain(&had, *name) && !strings_contain(&replaced, *name)))
            strings_add(arena, &added, *name);
    ledger->added = added;
    ledger->before = (struct strings){0};
    ledger->pending = false;
}
