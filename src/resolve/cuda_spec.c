#include "resolve/cuda_spec.h"

#include <string.h>

#include "base/text.h"

/* Release 12.4.1 has nvcc 12.4.131. A third part below this counts updates, which nvcc does not. */
enum {
    FIRST_BUILD_NUMBER = 10
};

static const char *as_toolkit_version(struct arena *arena, const char *version)
{
    if (text_is_number(version) && strlen(version) > 2)
        return arena_printf(arena, "%.2s.%s", version, version + 2);
    if (version_part(version, 2) < FIRST_BUILD_NUMBER)
        return version_cut(arena, version, 2);
    return version;
}

int cuda_spec_parse(struct arena *arena, const char *text, struct constraints *out,
                    struct error *err)
{
    const char *without_wildcard =
        text_replace(arena, text_replace(arena, text_lower(arena, text), ".x", ""), ".*", "");

    if (constraints_parse(arena, without_wildcard, out, err) || !out->count) {
        error_set(err, "not a CUDA version");
        return error_fix(err, "write it as 12, 12.x, 12.4, 124 or '>=12.2'");
    }
    FOR_EACH (constraint, out)
        constraint->version = as_toolkit_version(arena, constraint->version);
    return 0;
}
