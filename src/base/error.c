#include "base/error.h"

int error_set(struct error *err, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    *err = (struct error){.arena = err->arena,
                          .summary = arena_vprintf(err->arena, format, arguments)};
    va_end(arguments);
    return -1;
}

int error_detail(struct error *err, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    strings_add_once(err->arena, &err->details, arena_vprintf(err->arena, format, arguments));
    va_end(arguments);
    return -1;
}

int error_fix(struct error *err, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    strings_add_once(err->arena, &err->fixes, arena_vprintf(err->arena, format, arguments));
    va_end(arguments);
    return -1;
}

void error_copy(struct error *to, const struct error *from)
{
    *to = (struct error){
        .arena = from->arena, .summary = from->summary, .is_absence = from->is_absence};
    strings_add_all(to->arena, &to->details, &from->details);
    strings_add_all(to->arena, &to->fixes, &from->fixes);
}

int error_within(struct error *err, const char *context)
{
    err->summary = arena_printf(err->arena, "%s: %s", context, err->summary);
    return -1;
}

int error_suggest(struct error *err, const char *word, const struct strings *known)
{
    const char *nearest = strings_nearest(err->arena, known, word);

    if (!nearest)
        return error_fix(err, "use one of: %s", strings_join(err->arena, known, ", "));
    err->summary = arena_printf(err->arena, "%s; did you mean '%s'?", err->summary, nearest);
    return -1;
}
