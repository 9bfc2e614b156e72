#include "probe/load_map.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "probe/loader.h"

static bool is_loaded(const struct load_map *map, const char *name)
{
    FOR_EACH (load, map)
        if (text_equal(load->name, name) ||
            (load->elf.soname && text_equal(load->elf.soname, name)))
            return true;
    return false;
}

static void consider(const struct machine *machine, struct load *load, const char *path,
                     const char *via)
{
    if (!path)
        return;
    path = path_tidy(machine->arena, path);
    if (!load->path) {
        load->path = path;
        load->via = via;
        return;
    }
    FOR_EACH (earlier, &load->shadowed)
        if (os_same_file(*earlier, path))
            return;
    if (!os_same_file(load->path, path))
        strings_add(machine->arena, &load->shadowed, path);
}

static void consider_own_path(const struct machine *machine, struct load *load,
                              const struct load *owner, const char *via)
{
    consider(machine, load,
             loader_find_bundled(machine, &owner->elf, path_parent(machine->arena, owner->path),
                                 load->name),
             via);
}

/* An RPATH serves all that is loaded below its file, unless the file that asks has a RUNPATH. */
static void search(struct machine *machine, const struct load_map *map, struct load *load)
{
    const struct load *asker = &map->items[load->parent];
    const char *variable = os_variable("LD_LIBRARY_PATH");
    struct strings dirs = strings_split(machine->arena, variable ? variable : "", ":;");

    for (const struct load *owner = asker; !asker->elf.has_runpath;
         owner = &map->items[owner->parent]) {
        if (!owner->elf.has_runpath)
            consider_own_path(machine, load, owner, "RPATH");
        if (owner == map->items)
            break;
    }
    consider(machine, load, loader_find_in(machine, &dirs, load->name), "LD_LIBRARY_PATH");
    if (asker->elf.has_runpath)
        consider_own_path(machine, load, asker, "RUNPATH");
    consider(machine, load, loader_find(machine, load->name), "system");
}

static void add_needed(struct machine *machine, struct load_map *map, size_t parent,
                       const char *name)
{
    struct load load = {.name = name, .needed_by = map->items[parent].path, .parent = parent};

    if (!strchr(name, '/'))
        search(machine, map, &load);
    else if (os_is_file(name))
        consider(machine, &load, name, "path");
    if (load.path)
        elf_read(machine->arena, load.path, &load.elf);
    VECTOR_ADD(machine->arena, map, load);
}

int load_map_read(struct machine *machine, const char *path, struct load_map *out,
                  struct error *err)
{
    const char *real = os_real_path(machine->arena, path);
    struct load first = {.name = path, .path = path_tidy(machine->arena, path)};
    int error = elf_read(machine->arena, path, &first.elf);

    *out = (struct load_map){0};
    if (error)
        return error_set(err, "cannot read %s: %s", path,
                         os_status(path).kind == OS_SPECIAL ? "it is not a regular file"
                                                            : strerror(error));
    if (first.elf.fault)
        return error_set(err, "%s is malformed: %s", path, first.elf.fault);
    if (!first.elf.machine)
        return error_set(err, "%s is not an ELF program or library", path);
    if (!loader_accepts(machine, first.elf.machine))
        return error_set(err, "%s is not built for %s", path, machine->target->name);

    /* A program's $ORIGIN is where it really is; a library's is where it was found. */
    if (real && !first.elf.soname)
        first.path = real;
    VECTOR_ADD(machine->arena, out, first);
    for (size_t i = 0; i < out->count; i++) {
        struct strings needed = out->items[i].elf.needed;
        FOR_EACH (name, &needed)
            if (!is_loaded(out, *name))
                add_needed(machine, out, i, *name);
    }
    return 0;
}
