#include "install/files.h"

#include "base/os_install.h"
#include "base/path.h"
#include "base/text.h"
#include "install/job.h"

struct strings files_in(struct arena *arena, const char *dir)
{
    struct strings names = {0};

    if (os_is_true_directory(dir))
        os_list(arena, dir, "*", &names);
    strings_sort(&names);
    return names;
}

struct strings files_below(struct arena *arena, const char *dir)
{
    struct strings paths = files_in(arena, dir);

    for (size_t i = 0; i < paths.count; i++) {
        const char *parent = paths.items[i];
        struct strings names = files_in(arena, path_join(arena, dir, parent));

        FOR_EACH (name, &names)
            strings_add(arena, &paths, path_join(arena, parent, *name));
    }
    return paths;
}

bool files_exist(struct arena *arena, const char *path)
{
    return os_exists(path) || os_link_target(arena, path);
}

int files_merge(struct arena *arena, const char *from, const char *to, struct error *err)
{
    if (!os_is_true_directory(from) || !os_is_true_directory(to))
        return check_errno(os_rename(from, to), "make", to, err);
    struct strings names = files_in(arena, from);
    FOR_EACH (name, &names)
        if (files_merge(arena, path_join(arena, from, *name), path_join(arena, to, *name), err))
            return -1;
    return check_errno(os_remove(from), "remove", from, err);
}

/* A `..` after a name could climb out of another link, so it may only come first. */
static bool stays_inside(struct arena *arena, const char *link, const char *target)
{
    struct strings steps = strings_split(arena, target, "/");
    size_t height = strings_split(arena, link, "/").count - 1;

    FOR_EACH (step, &steps) {
        if (text_equal(*step, "..") && height-- == 0)
            return false;
        if (!text_equal(*step, "..") && !text_equal(*step, "."))
            height = 0;
    }
    return !path_is_absolute(target);
}

int files_check_links(struct arena *arena, const char *dir, struct error *err)
{
    struct strings paths = files_below(arena, dir);

    FOR_EACH (path, &paths) {
        const char *target = os_link_target(arena, path_join(arena, dir, *path));

        if (target && !stays_inside(arena, *path, target)) {
            error_set(err, "refused the link %s -> %s, which leads outside the destination", *path,
                      target);
            return error_fix(err, "get the archive again, from a source that you trust");
        }
    }
    return 0;
}
