#include "probe/library.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "probe/loader.h"
#include "probe/scan.h"

const char *library_path(struct arena *arena, const struct library *library)
{
    return path_join(arena, library->dir, library->file);
}

static const char *real_file(struct arena *arena, const struct library *library)
{
    return path_end_of_links(arena, library_path(arena, library));
}

const char *library_file_version(struct arena *arena, const struct library *library)
{
    const char *suffix = strstr(path_name(real_file(arena, library)), ".so.");

    return suffix && version_is_valid(suffix + 4) ? suffix + 4 : NULL;
}

/* Debian's Open MPI has only the .so link in its own directory, and the rest in the system's. */
static const char *find_load_dir(struct arena *arena, const struct library *library)
{
    if (os_is_file(path_join(arena, library->dir, library->soname)))
        return library->dir;
    const char *real_dir = path_parent(arena, real_file(arena, library));
    return os_is_file(path_join(arena, real_dir, library->soname)) ? real_dir : NULL;
}

static bool open_shared(struct machine *machine, const char *dir, const char *file,
                        struct library *out)
{
    const char *path = path_join(machine->arena, dir, file);

    if (!scan_has_file(machine, path))
        return false;
    *out = (struct library){.dir = dir, .file = file};
    int error = elf_read(machine->arena, path, &out->elf);
    const char *fault = error ? strerror(error) : out->elf.fault;
    if (fault || !loader_accepts(machine, out->elf.machine)) {
        journal_trace(machine->journal, "passed over %s: %s", path,
                      fault ? fault : "it is for another processor");
        return false;
    }
    out->soname = out->elf.soname ? out->elf.soname : file;
    out->load_dir = find_load_dir(machine->arena, out);
    return true;
}

/* Wheels have no libNAME.so. Take the newest libNAME.so.N, by its soname if that is there too. */
static bool open_versioned(struct machine *machine, const char *dir, const char *name,
                           struct library *out)
{
    struct strings files =
        scan_names(machine, dir, arena_printf(machine->arena, "lib%s.so.[0-9]*", name));

    FOR_EACH (file, &files) {
        if (!open_shared(machine, dir, *file, out))
            continue;
        if (strings_contain(&files, out->soname))
            out->file = out->soname;
        out->link_name = arena_printf(machine->arena, ":%s", out->file);
        return true;
    }
    return false;
}

bool library_find_shared(struct machine *machine, const struct strings *dirs, const char *name,
                         struct library *out)
{
    const char *exact = text_after(name, ":");
    const char *plain = exact ? exact : arena_printf(machine->arena, "lib%s.so", name);

    FOR_EACH (dir, dirs) {
        if (open_shared(machine, *dir, plain, out)) {
            out->link_name = name;
            return true;
        }
        if (!exact && open_versioned(machine, *dir, name, out))
            return true;
    }
    return false;
}

bool library_find_archive(struct machine *machine, const struct strings *dirs, const char *name,
                          struct library *out)
{
    struct arena *arena = machine->arena;
    const char *file = arena_printf(arena, "lib%s.a", name);
    const char *dir = scan_first_holding(machine, dirs, file);

    if (!dir)
        return false;
    *out = (struct library){.dir = dir, .file = file, .link_name = name, .is_archive = true};
    if (os_is_file(arena_printf(arena, "%s/lib%s.so", dir, name)))
        out->link_name = arena_printf(arena, ":%s", file);
    return true;
}
