#include "catalog/packagers.h"

#include "base/text.h"
#include "base/words.h"

static const char *const namings[] = {[NAMING_PIP] = "pip",
                                      [NAMING_CONDA] = "conda",
                                      [NAMING_APT] = "apt",
                                      [NAMING_DEBIAN] = "debian",
                                      [NAMING_NIX] = "nix",
                                      [NAMING_SPACK] = "spack",
                                      NULL};

/* clang-format off */
RECORD(packager, false,
    {FIELD(packager, name, TEXT), .is_required = true},
    {FIELD(packager, cuda, CONSTRAINTS)},
    {FIELD(packager, names, CHOICE), .choices = namings},
    {FIELD(packager, suffix, TEXT)},
    {FIELD(packager, command, TEXT)},
    {FIELD(packager, toolkit_command, TEXT)},
    {FIELD(packager, compiler_advice, TEXT)});

RECORD(packager_table, false,
    {FIELD(packager_table, get_toolkit, TEXTS), .is_required = true},
    {FIELD(packager_table, get_host_compiler, TEXTS), .is_required = true},
    {FIELD(packager_table, packagers, RECORDS), .record = &packager_record});
/* clang-format on */

int packager_table_decode(struct arena *arena, const struct document *document,
                          struct packager_table *out, struct error *err)
{
    return schema_decode(arena, document, &packager_table_record, out, err);
}

const struct packager *packager_find(const struct packager_table *table, const char *name,
                                     const char *cuda_version)
{
    FOR_EACH (packager, &table->packagers)
        if (text_equal(packager->name, name) && constraints_hold(&packager->cuda, cuda_version))
            return packager;
    return NULL;
}

const char *packager_fill_in(struct arena *arena, const char *pattern, const char *version)
{
    const struct placeholder placeholders[] = {
        {"major", version_cut(arena, version, 1)},
        {"minor", arena_printf(arena, "%d", version_part(version, 1))},
        {"version", version_cut(arena, version, 2)},
        {0},
    };

    return text_expand(arena, pattern, placeholders);
}

struct strings packager_packages(struct arena *arena, const struct packager *packager,
                                 const struct module_spec *spec, const char *cuda_version,
                                 bool is_static)
{
    const struct strings *patterns = &spec->packages.names[packager->names];
    struct strings packages = {0};

    if (is_static && spec->archive.packages.names[packager->names].count)
        patterns = &spec->archive.packages.names[packager->names];
    FOR_EACH (pattern, patterns) {
        const char *name =
            text_replace(arena, *pattern, "{cu}", packager->suffix ? packager->suffix : "");
        strings_add(arena, &packages, packager_fill_in(arena, name, cuda_version));
    }
    return packages;
}

const char *packager_command(struct arena *arena, const struct packager *packager,
                             const struct module_spec *spec, const char *cuda_version,
                             bool is_static)
{
    if (packager->toolkit_command && module_kind_in(spec, cuda_version) == MODULE_TOOLKIT)
        return packager_fill_in(
            arena, text_replace(arena, packager->toolkit_command, "{module}", spec->name),
            cuda_version);

    struct strings packages = packager_packages(arena, packager, spec, cuda_version, is_static);
    if (!packager->command || !packages.count)
        return NULL;
    return text_replace(arena, packager_fill_in(arena, packager->command, cuda_version),
                        "{packages}", words_quote(arena, &packages));
}
