#include "probe/toolkit.h"

#include <string.h>

#include "base/path.h"
#include "base/regex.h"
#include "base/text.h"
#include "probe/header.h"
#include "probe/nvcc.h"
#include "probe/provenance.h"

enum {
    VERSION_FILE_LIMIT = 1 << 20
};

/* In a toolkit with targets/, all else is the build machine's. */
static bool serves_target(const struct machine *machine, const struct toolkit *toolkit,
                          const char *part, const char *pattern)
{
    if (!machine->is_cross || strstr(pattern, "{target}"))
        return true;
    return !toolkit->target_dir && !os_is_directory(path_join(machine->arena, part, "targets"));
}

static void add_dirs(const struct machine *machine, const struct toolkit *toolkit,
                     const struct module_spec *spec, const struct strings *patterns,
                     struct strings *dirs)
{
    struct arena *arena = machine->arena;
    const struct placeholder placeholders[] = {
        {"target", toolkit->target_dir},
        {"triplet", machine->target->triplet},
        {"leaf", path_name(toolkit->root)},
        {"component", spec->component},
        {"name", text_lower(arena, spec->name)},
        {"major", toolkit->version ? version_cut(arena, toolkit->version, 1) : NULL},
        {"version", toolkit->version ? version_cut(arena, toolkit->version, 2) : NULL},
        {0},
    };

    FOR_EACH (part, &toolkit->parts) {
        FOR_EACH (pattern, patterns) {
            const char *relative = text_expand(arena, *pattern, placeholders);
            if (relative && serves_target(machine, toolkit, *part, *pattern))
                strings_add(arena, dirs, path_tidy(arena, path_join(arena, *part, relative)));
        }
    }
}

/* The module's own patterns come before the layout's. */
static struct strings dirs_for(const struct machine *machine, const struct toolkit *toolkit,
                               const struct module_spec *spec, const struct strings *layouts,
                               const struct strings *modules)
{
    struct strings dirs = {0};

    add_dirs(machine, toolkit, spec, modules, &dirs);
    add_dirs(machine, toolkit, spec, layouts, &dirs);
    return dirs;
}

struct strings toolkit_include_dirs(const struct machine *machine, const struct toolkit *toolkit,
                                    const struct module_spec *spec)
{
    return dirs_for(machine, toolkit, spec, &toolkit->layout->include, &spec->dirs.include);
}

struct strings toolkit_lib_dirs(const struct machine *machine, const struct toolkit *toolkit,
                                const struct module_spec *spec)
{
    return dirs_for(machine, toolkit, spec, &toolkit->layout->lib, &spec->dirs.lib);
}

struct strings toolkit_stub_dirs(const struct machine *machine, const struct toolkit *toolkit,
                                 const struct module_spec *spec)
{
    return dirs_for(machine, toolkit, spec, &toolkit->layout->stubs, &(struct strings){0});
}

struct strings toolkit_addon_prefixes(const struct machine *machine, const struct toolkit *toolkit,
                                      const struct module_spec *spec)
{
    return dirs_for(machine, toolkit, spec, &toolkit->layout->addons, &(struct strings){0});
}

static const char *header_dir(const struct machine *machine, const struct toolkit *toolkit,
                              const struct module_spec *spec)
{
    struct strings dirs = toolkit_include_dirs(machine, toolkit, spec);

    return header_find(machine, &dirs, spec).dir;
}

bool toolkit_has_headers(const struct machine *machine, const struct toolkit *toolkit)
{
    return header_dir(machine, toolkit, machine->catalog->runtime) != NULL;
}

bool toolkit_can_compile(const struct machine *machine, const struct toolkit *toolkit)
{
    if (!toolkit_has_headers(machine, toolkit))
        return false;
    FOR_EACH (included, &machine->catalog->runtime->includes)
        if (toolkit->layout->is_split && !included->optional &&
            !header_dir(machine, toolkit, included->spec))
            return false;
    return true;
}

static bool find_runtime(struct machine *machine, const struct toolkit *toolkit,
                         struct library *out)
{
    const struct module_spec *runtime = machine->catalog->runtime;
    struct strings dirs = toolkit_lib_dirs(machine, toolkit, runtime);

    FOR_EACH (library, &runtime->libs)
        if (library_find_shared(machine, &dirs, strings_at(&library->name, 0), out))
            return true;
    return false;
}

bool toolkit_is_inhabited(struct machine *machine, const struct toolkit *toolkit)
{
    struct library runtime;

    return toolkit->nvcc || toolkit_has_headers(machine, toolkit) ||
           find_runtime(machine, toolkit, &runtime);
}

const char *toolkit_header_version(const struct machine *machine, const struct toolkit *toolkit)
{
    const char *dir = header_dir(machine, toolkit, machine->catalog->runtime);

    return dir ? header_module_version(machine, dir, machine->catalog->runtime) : NULL;
}

static const char *version_file_version(const struct machine *machine,
                                        const struct toolkit *toolkit)
{
    struct arena *arena = machine->arena;
    struct bytes text;

    FOR_EACH (file, &machine->catalog->search.toolkit.version_files) {
        if (os_read_file(arena, path_join(arena, toolkit->root, file->path), VERSION_FILE_LIMIT,
                         &text))
            continue;
        const char *version = regex_find_in_bytes(arena, file->pattern, text);
        if (version)
            return version;
    }
    return NULL;
}

static const char *version_from_files(struct machine *machine, const struct toolkit *toolkit)
{
    const char *stated = toolkit_header_version(machine, toolkit);
    struct library runtime;

    if (!stated)
        stated = version_file_version(machine, toolkit);
    if (!find_runtime(machine, toolkit, &runtime))
        return stated;
    return provenance_version(machine, machine->catalog->runtime, stated, &runtime,
                              toolkit->site_packages, NULL);
}

int toolkit_read_version(struct machine *machine, struct toolkit *toolkit, struct error *err)
{
    if (toolkit->nvcc)
        return nvcc_version(machine, toolkit->nvcc, &toolkit->version, err);
    toolkit->version = version_from_files(machine, toolkit);
    if (toolkit->version)
        return 0;
    error_set(err, "the toolkit at %s has no nvcc, and none of its files gives its version",
              toolkit->root);
    return error_fix(err, "install its nvcc or its headers, or name another with --cuda-root=DIR");
}

int toolkit_architectures(struct machine *machine, const struct toolkit *toolkit,
                          struct strings *out, struct error *err)
{
    if (toolkit->nvcc)
        return nvcc_architectures(machine, toolkit->nvcc, out, err);
    *out = arch_table_supported(machine->arena, &machine->catalog->archs, toolkit->version);
    return 0;
}
