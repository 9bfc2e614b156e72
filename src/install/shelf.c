#include "install/shelf.h"

#include <string.h>

#include "base/path.h"
#include "base/string_set.h"
#include "base/text.h"
#include "emit/stored.h"
#include "install/files.h"

#define WORK_DIR ".cuda-config-work"
#define FILE_LIST RECORD_DIR "/files"

/* In the workspace: an install on its way out, and a link that says where it came from. */
#define OUTGOING "outgoing"
#define ORIGIN "origin"

enum {
    FILE_LIST_LIMIT = 64 << 20
};

/* Only names that are truly there count, so a list cannot lead through a link or outside. */
static int listed_files(struct arena *arena, const char *prefix, struct strings *out,
                        struct error *err)
{
    const char *path = path_join(arena, prefix, FILE_LIST);
    struct strings present = files_below(arena, prefix);
    struct strings listed = {0};
    struct bytes list;

    if (check_errno(os_read_file(arena, path, FILE_LIST_LIMIT, &list), "read", path, err))
        return -1;
    for (const char *name = list.data; name < list.data + list.size; name += strlen(name) + 1)
        strings_add(arena, &listed, name);
    struct string_set made = string_set_of(arena, &listed);
    FOR_EACH (name, &present)
        if (string_set_has(&made, *name))
            strings_add(arena, out, *name);
    return 0;
}

static void remove_empty_parents(const struct shelf *shelf, const char *prefix)
{
    while (!text_equal(prefix, shelf->dir) && path_below(prefix, shelf->dir) &&
           (!files_exist(shelf->work.arena, prefix) ||
            (os_is_true_directory(prefix) && os_remove(prefix) == 0)))
        prefix = path_parent(shelf->work.arena, prefix);
}

/* Remove what `install` made of the outgoing tree, and put the rest back. */
static int retire(const struct shelf *shelf, const char *prefix, struct error *err)
{
    struct arena *arena = shelf->work.arena;
    const char *outgoing = workspace_path(&shelf->work, OUTGOING);
    const char *record = path_join(arena, outgoing, RECORD_DIR);
    struct strings made = {0};

    if (os_is_file(path_join(arena, outgoing, FILE_LIST)) &&
        listed_files(arena, outgoing, &made, err))
        return -1;
    for (size_t i = made.count; i-- > 0;) {
        const char *path = path_join(arena, outgoing, made.items[i]);
        int error = os_remove(path);

        if (!os_is_true_directory(path) && check_errno(error, "remove", path, err))
            return -1;
    }
    if (check_errno(os_remove_tree(arena, record), "remove", record, err))
        return -1;
    if (os_remove(outgoing) == 0)
        return 0;
    os_make_directories(arena, path_parent(arena, prefix));
    return files_merge(arena, outgoing, prefix, err);
}

/* Finish a removal or a replacement, unless that lacks its second rename: then take it back. */
static int settle(const struct shelf *shelf, struct error *err)
{
    struct arena *arena = shelf->work.arena;
    const char *outgoing = workspace_path(&shelf->work, OUTGOING);
    const char *origin = os_link_target(arena, workspace_path(&shelf->work, ORIGIN));
    const char *prefix = origin ? path_join(arena, shelf->dir, origin) : NULL;

    if (!prefix)
        return 0;
    if (os_is_true_directory(outgoing) &&
        (os_is_true_directory(shelf->draft) ? files_merge(arena, outgoing, prefix, err)
                                            : retire(shelf, prefix, err)))
        return -1;
    remove_empty_parents(shelf, prefix);
    return 0;
}

static int tidy(const struct shelf *shelf, const struct strings *kept, struct error *err)
{
    return settle(shelf, err) ? -1 : workspace_clear(&shelf->work, kept, err);
}

bool shelf_is_untidy(struct arena *arena, const char *dir)
{
    return os_is_directory(path_join(arena, dir, WORK_DIR));
}

int shelf_open(struct job *job, const char *dir, const struct strings *kept, struct shelf *out,
               struct error *err)
{
    if (workspace_open(job, path_join(job->arena, dir, WORK_DIR), &out->work, err))
        return -1;
    out->dir = dir;
    out->draft = workspace_path(&out->work, "draft");
    if (tidy(out, kept, err) == 0)
        return 0;
    workspace_close(&out->work);
    return -1;
}

void shelf_close(struct shelf *shelf)
{
    struct error ignored = {.arena = shelf->work.arena};

    tidy(shelf, &(struct strings){0}, &ignored);
    workspace_close(&shelf->work);
}

int shelf_copy(const struct shelf *shelf, const struct stored *stored, struct error *err)
{
    struct arena *arena = shelf->work.arena;
    struct strings made = {0};

    if (listed_files(arena, stored->prefix, &made, err) ||
        check_errno(os_make_directories(arena, shelf->draft), "make", shelf->draft, err))
        return -1;
    FOR_EACH (name, &made) {
        const char *from = path_join(arena, stored->prefix, *name);
        const char *to = path_join(arena, shelf->draft, *name);

        if (check_errno(os_is_true_directory(from) ? os_make_directories(arena, to)
                                                   : os_hard_link(from, to),
                        "make", to, err))
            return -1;
    }
    return 0;
}

static int write_record(const struct shelf *shelf, struct stored record, struct error *err)
{
    struct arena *arena = shelf->work.arena;
    const char *dir = path_join(arena, shelf->draft, RECORD_DIR);
    struct buffer list = {.arena = arena};
    struct buffer text = {.arena = arena};
    struct json json = {.out = &text};
    int error = os_remove_tree(arena, dir);
    struct strings made = files_below(arena, shelf->draft);

    FOR_EACH (name, &made)
        buffer_add_bytes(&list, *name, strlen(*name) + 1);
    record.prefix = NULL;
    stored_json(&json, &record);
    if (json_finish(&json, err))
        return -1;
    if (!error)
        error = os_make_directories(arena, dir);
    if (!error)
        error = os_replace_file(arena, path_join(arena, shelf->draft, FILE_LIST),
                                (struct bytes){list.data, list.size});
    if (!error)
        error = os_replace_file(arena, path_join(arena, shelf->draft, RECORD_FILE),
                                (struct bytes){text.data, text.size});
    return check_errno(error, "write in", dir, err);
}

/* Note that `prefix` is about to change, and move what is there out of the way. */
static int displace(const struct shelf *shelf, const char *prefix, struct error *err)
{
    struct arena *arena = shelf->work.arena;
    int error = os_replace_link(arena, workspace_path(&shelf->work, ORIGIN),
                                path_below(prefix, shelf->dir) + 1);

    if (!error && files_exist(arena, prefix))
        error = os_rename(prefix, workspace_path(&shelf->work, OUTGOING));
    return check_errno(error, "change", prefix, err);
}

int shelf_put(const struct shelf *shelf, const struct stored *record, struct error *err)
{
    const char *parent = path_parent(shelf->work.arena, record->prefix);

    if (write_record(shelf, *record, err) || displace(shelf, record->prefix, err) ||
        check_errno(os_make_directories(shelf->work.arena, parent), "make", parent, err) ||
        check_errno(os_rename(shelf->draft, record->prefix), "make", record->prefix, err))
        return -1;
    return settle(shelf, err);
}

int shelf_remove(const struct shelf *shelf, const struct stored *stored, struct error *err)
{
    if (!os_is_true_directory(stored->prefix)) {
        error_set(err, "%s is a link, which install did not make", stored->prefix);
        return error_fix(err, "remove the link yourself");
    }
    return displace(shelf, stored->prefix, err) ? -1 : settle(shelf, err);
}
