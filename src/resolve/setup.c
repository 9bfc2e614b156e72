#include "resolve/setup.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "resolve/precedence.h"
#include "resolve/toolkit_choice.h"

static void find_contested(const struct resolver *resolver, struct setup *setup)
{
    struct strings own =
        toolkit_include_dirs(resolver->machine, resolver->toolkit, resolver->catalog->runtime);

    FOR_EACH (module, &setup->resolution.modules) {
        struct claim claim = {.dir = (*module)->header.dir, .file = (*module)->header.name};
        FOR_EACH (dir, &own)
            if ((*module)->kind == MODULE_ADDON && claim.dir &&
                claim_rival_in(resolver->arena, &claim, *dir))
                strings_add_once(resolver->arena, &setup->contested, claim.dir);
    }
}

int resolve_setup(struct resolver *resolver, const char *link_root, struct setup *out,
                  struct error *err)
{
    *out = (struct setup){0};
    if (resolve_toolkit(resolver, err))
        return -1;
    out->home = link_root ? link_root : resolver->toolkit->root;
    if (resolver->toolkit->nvcc) {
        out->nvcc =
            link_root ? path_join(resolver->arena, link_root, "bin/nvcc") : resolver->toolkit->nvcc;
        check_nvcc_path(resolver->journal, out->nvcc);
        if (resolve_host_compiler(resolver, &out->host, err))
            return -1;
    }
    if (resolve_all(resolver, &out->resolution, err))
        return -1;
    find_contested(resolver, out);
    return 0;
}

bool toolkit_serves(const struct toolkit *toolkit, enum root_use need)
{
    return toolkit->parts.count == 1 && toolkit->layout->root_serves >= need;
}

static void assign(struct arena *arena, struct assignments *out, const char *name,
                   const char *value)
{
    if (value)
        VECTOR_ADD(arena, out, (struct assignment){name, value});
}

/* The first `always` of the variables are set; the others only where they would disagree. */
static void assign_family(struct arena *arena, struct assignments *out, const struct strings *names,
                          size_t always, const char *value)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *present = os_variable(names->items[i]);
        /* Nix's list says more than one directory could. */
        bool is_list = present && strchr(present, ';') && !os_is_directory(present);
        if (i < always || (present && !is_list))
            assign(arena, out, names->items[i], value);
    }
}

static int assign_path(const struct resolver *resolver, const char *nvcc, struct assignments *out,
                       struct error *err)
{
    struct arena *arena = resolver->arena;
    const char *path = os_variable("PATH") ? os_variable("PATH") : "";
    const char *first = machine_find_program(resolver->machine, "nvcc");
    const char *dir = path_parent(arena, nvcc);

    if (strstr(dir, OS_PATH_SEPARATOR)) {
        error_set(err, "PATH cannot carry the character '" OS_PATH_SEPARATOR "', as in %s", dir);
        return error_fix(err, "pass --root=DIR, with a plainer name");
    }
    if (!first || !text_equal(first, nvcc))
        path = arena_printf(arena, "%s%s%s", dir, *path ? OS_PATH_SEPARATOR : "", path);
    assign(arena, out, "PATH", path);
    return 0;
}

static void assign_module(const struct resolver *resolver, const struct module *module,
                          struct assignments *out)
{
    struct arena *arena = resolver->arena;
    const char *stem = text_identifier(arena, module->spec->name);

    if (module->kind == MODULE_ADDON) {
        assign(arena, out, arena_printf(arena, "%s_ROOT", stem), module->prefix);
        assign(arena, out, arena_printf(arena, "%s_HOME", stem), module->prefix);
    } else if (module->mpi && module->spec->binding == BINDING_C) {
        assign(arena, out, strings_at(&resolver->catalog->mpi.wrapper_variables, 0),
               module->mpi->wrapper);
    }
}

int setup_environment(const struct resolver *resolver, const struct setup *setup,
                      struct assignments *out, struct error *err)
{
    const struct catalog *catalog = resolver->catalog;
    struct arena *arena = resolver->arena;

    assign_family(arena, out, &catalog->search.toolkit.root_variables, 2, setup->home);
    assign_family(arena, out, &catalog->search.toolkit.compiler_variables, 1, setup->nvcc);
    assign_family(arena, out, &catalog->tools.host_compiler.variables,
                  setup->host.must_be_named ? 2 : 1, setup->host.path);
    FOR_EACH (module, &setup->resolution.modules)
        assign_module(resolver, *module, out);
    return setup->nvcc ? assign_path(resolver, setup->nvcc, out, err) : 0;
}
