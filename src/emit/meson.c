#include "emit/meson.h"

#include "emit/archs.h"
#include "emit/generated.h"
#include "emit/line.h"

/* Meson doubles every backslash in a machine file before it reads it, so nothing can be escaped. */
static int assign(struct buffer *out, const char *name, struct strings values, struct error *err)
{
    buffer_printf(out, "%s = [", name);
    FOR_EACH (value, &values) {
        if (check_carried(*value, "'\r\n", "a Meson native file", err) ||
            check_utf8(*value, "a Meson native file", err))
            return -1;
        buffer_printf(out, "%s'%s'", value == values.items ? "" : ", ", *value);
    }
    buffer_add(out, "]\n");
    return 0;
}

/* Meson has no HIP language: a project finds hipcc as a program, and reads the properties. */
static int add_hip(const struct setup *setup, struct buffer *out, struct error *err)
{
    buffer_add(out, GENERATED_HEADING "[binaries]\n");
    if (assign(out, "hipcc", STRINGS(out->arena, setup->compiler), err))
        return -1;
    buffer_printf(out, "\n[properties]\nhip_cache_key = '%s'\n", setup->resolution.cache_key);
    return assign(out, "hip_args",
                  archs_options(out->arena, &setup->resolution.archs.archs, DIALECT_CLANG), err);
}

static int add_cuda(const struct setup *setup, struct buffer *out, struct error *err)
{
    struct arena *arena = out->arena;
    struct strings host = archs_nvcc_flags(arena, &(struct archs){0}, &setup->host);
    struct strings command = STRINGS(arena, setup->compiler);

    /* It adds quotes that nvcc keeps, and so nvcc would quietly take the toolkit's copy. */
    FOR_EACH (dir, &setup->contested)
        if (check_carried(*dir, " \t,'\"$\\", "Meson, on its way to nvcc,", err))
            return -1;

    /* As part of the command, -ccbin also reaches the checks that Meson makes of the compiler. */
    strings_add_all(arena, &command, &host);
    buffer_add(out, GENERATED_HEADING "[binaries]\n");
    if (assign(out, "cuda", command, err))
        return -1;
    buffer_add(out, "\n[built-in options]\n");

    struct strings gencode = archs_options(arena, &setup->resolution.archs.archs, DIALECT_NVCC);
    if (assign(out, "cuda_args", gencode, err) || assign(out, "cuda_link_args", gencode, err))
        return -1;
    buffer_printf(out, "\n[properties]\ncuda_cache_key = '%s'\n", setup->resolution.cache_key);
    return 0;
}

int meson_native_file(const struct setup *setup, struct buffer *out, struct error *err)
{
    return (setup->resolution.toolkit->platform->is_nvcc ? add_cuda : add_hip)(setup, out, err);
}
