#include "emit/shell.h"

#include "base/text.h"
#include "base/words.h"
#include "emit/archs.h"
#include "emit/line.h"

/* Each ends in a semicolon, because fish and csh join the lines before they evaluate them. */
static int assign(struct buffer *out, enum shell shell, const char *name, const char *value,
                  struct error *err)
{
    struct arena *arena = out->arena;

    if (shell != SHELL_SH &&
        check_carried(value, "\r\n", shell == SHELL_GITHUB ? "GITHUB_ENV" : "this shell's eval",
                      err))
        return -1;
    switch (shell) {
    case SHELL_FISH:
        buffer_printf(out, "set -gx %s '%s';\n", name, escape_characters(arena, value, "\\'"));
        break;
    case SHELL_CSH:
        buffer_printf(out, "setenv %s '%s';\n", name,
                      text_replace(arena, text_replace(arena, value, "'", "'\\''"), "!", "\\!"));
        break;
    case SHELL_GITHUB:
        buffer_printf(out, "%s=%s\n", name, value);
        break;
    default:
        buffer_printf(out, "export %s='%s';\n", name, text_replace(arena, value, "'", "'\\''"));
    }
    return 0;
}

static int assign_archs(struct journal *journal, const struct archs *archs, enum shell shell,
                        struct buffer *out, struct error *err)
{
    const char *list;

    if (archs_text(out->arena, archs, ARCH_STYLE_CMAKE, &list, err) ||
        assign(out, shell, "CUDAARCHS", list, err))
        return -1;
    if (archs_text(out->arena, archs, ARCH_STYLE_TORCH, &list, err) == 0)
        return assign(out, shell, "TORCH_CUDA_ARCH_LIST", list, err);
    journal_warn(journal, "TORCH_CUDA_ARCH_LIST is left as it is: %s", err->summary);
    return 0;
}

int shell_exports(struct journal *journal, const struct setup *setup,
                  const struct assignments *variables, enum shell shell, struct buffer *out,
                  struct error *err)
{
    const struct resolution *resolution = &setup->resolution;

    FOR_EACH (variable, variables)
        if (assign(out, shell, variable->name, variable->value, err))
            return -1;
    if (!resolution->archs.is_guess &&
        assign_archs(journal, &resolution->archs.archs, shell, out, err))
        return -1;
    return shell == SHELL_GITHUB ? assign(out, shell, "CUDA_CACHE_KEY", resolution->cache_key, err)
                                 : 0;
}
