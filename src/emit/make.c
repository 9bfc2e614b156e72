#include "emit/make.h"

#include <string.h>

#include "base/text.h"
#include "emit/archs.h"
#include "emit/generated.h"
#include "emit/line.h"

/* Backslashes mean nothing to make, except in a run that ends at a #. */
static void add_value(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '$')
            buffer_add_char(out, '$');
        if (text[strspn(text, "\\")] == '#')
            buffer_add_char(out, '\\');
        buffer_add_char(out, *text);
    }
}

static int assign(struct buffer *out, const char *name, struct strings words, struct error *err)
{
    const char *line;

    if (line_of_words(out->arena, &words, &line, err))
        return -1;
    buffer_printf(out, "%s :=%s", name, *line ? " " : "");
    add_value(out, line);
    buffer_add_char(out, '\n');
    return 0;
}

/*
 * make hands a variable that came from the environment on to its recipes with the new value. So
 * if the user's NVCC chose the toolkit we must not set it, or our answer would outlive theirs.
 */
static int assign_compiler(struct buffer *out, const struct setup *setup, struct error *err)
{
    const char *origin = setup->resolution.toolkit->origin;
    bool beats_variable = *origin == '-' || text_equal(origin, "CUDACXX");

    if (!beats_variable)
        buffer_add(out, "ifeq ($(and $(value NVCC),$(filter environment,$(origin NVCC))),)\n");
    if (!setup->nvcc)
        buffer_add(out, "NVCC = $(error this CUDA toolkit has no nvcc; cuda-config --nvcc says how "
                        "to get one)\n");
    else if (assign(out, "NVCC", STRINGS(out->arena, setup->nvcc), err))
        return -1;
    if (!beats_variable)
        buffer_add(out, "endif\n");
    return assign(out, "NVCCFLAGS",
                  archs_nvcc_flags(out->arena, &setup->resolution.archs.archs, &setup->host), err);
}

int make_fragment(const struct setup *setup, enum dialect dialect, struct buffer *out,
                  struct error *err)
{
    const struct resolution *resolution = &setup->resolution;
    /* nvcc has variables of its own here, so the warning that it would mangle a path is not due. */
    struct journal unheard = {.arena = out->arena};

    buffer_add(out, GENERATED_HEADING);
    if (assign_compiler(out, setup, err) ||
        assign(out, "CUDA_CACHE_KEY", STRINGS(out->arena, resolution->cache_key), err) ||
        assign(out, "CUDA_CFLAGS", dialect_words(&unheard, dialect, &resolution->compile, CFLAGS),
               err) ||
        assign(out, "CUDA_LIBS", dialect_words(&unheard, dialect, &resolution->link, LIBS), err) ||
        assign(out, "NVCC_CFLAGS",
               dialect_words(&unheard, DIALECT_NVCC, &resolution->compile, CFLAGS), err) ||
        assign(out, "NVCC_LIBS", dialect_words(&unheard, DIALECT_NVCC, &resolution->link, LIBS),
               err))
        return -1;
    return 0;
}
