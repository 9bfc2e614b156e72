/* share/packagers.yaml: the commands that install what is missing. */
#ifndef CUDA_CONFIG_CATALOG_PACKAGERS_H
#define CUDA_CONFIG_CATALOG_PACKAGERS_H

#include "base/schema.h"
#include "catalog/module_spec.h"

struct packager {
    const char *name;
    struct constraints cuda;
    enum package_naming names;
    const char *suffix;          /* what {cu} stands for in a package's name */
    const char *command;         /* NULL if it installs nothing by name */
    const char *toolkit_command; /* for toolkit modules, where one package has them all */
    const char *compiler_advice; /* for a toolkit that has no nvcc */
};

struct packager_table {
    struct strings get_toolkit, get_host_compiler;
    struct {
        VECTOR_OF(struct packager);
    } packagers;
};

int packager_table_decode(struct arena *arena, const struct document *document,
                          struct packager_table *out, struct error *err);

/* The packager called `name`, for that CUDA version; NULL if there is none. */
const struct packager *packager_find(const struct packager_table *table, const char *name,
                                     const char *cuda_version);

/* `pattern` with {major}, {minor} and {version} taken from the CUDA version. */
const char *packager_fill_in(struct arena *arena, const char *pattern, const char *version);

/* The packages of `spec` as this packager names them; with `is_static`, those with its archives. */
struct strings packager_packages(struct arena *arena, const struct packager *packager,
                                 const struct module_spec *spec, const char *cuda_version,
                                 bool is_static);

/* The command that installs them, or NULL if the catalog knows none. */
const char *packager_command(struct arena *arena, const struct packager *packager,
                             const struct module_spec *spec, const char *cuda_version,
                             bool is_static);

#endif
