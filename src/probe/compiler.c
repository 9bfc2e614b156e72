#include "probe/compiler.h"

#include "base/regex.h"
#include "base/text.h"
#include "probe/cache.h"
#include "probe/child.h"

enum {
    HEADER_SIZE_LIMIT = 1 << 20
};

int compiler_identify(struct machine *machine, const char *path, struct compiler *out,
                      struct error *err)
{
    struct arena *arena = machine->arena;
    struct fact fact = fact_about(machine, "compiler", path);
    struct os_outcome outcome;

    if (!fact_recall(&fact)) {
        struct child_query query = {.argv = STRINGS(arena, path, "--version")};
        fact_needs_program(&fact, path);
        if (child_ask(machine, &query, &outcome, err))
            return -1;
        strings_add(arena, &fact.values, *outcome.out ? outcome.out : outcome.err);
        /* What ccache runs under a compiler's name can change while ccache stays the same. */
        if (!machine_is_launcher(machine, path))
            fact_keep(&fact);
    }

    *out = (struct compiler){.path = path};
    FOR_EACH (family, &machine->catalog->tools.host_compiler.families) {
        out->version = regex_find(arena, family->version, strings_at(&fact.values, 0));
        if (out->version) {
            out->family = family;
            break;
        }
    }
    return 0;
}

int compiler_ceiling(struct arena *arena, const char *path, const struct compiler_family *family)
{
    const char *pattern = family->newest ? family->newest : family->refused;
    struct bytes header;

    if (!pattern || os_read_file(arena, path, HEADER_SIZE_LIMIT, &header))
        return 0;
    const char *limit = regex_find_in_bytes(arena, pattern, header);
    return limit ? text_number(limit) - !family->newest : 0;
}
