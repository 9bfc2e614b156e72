#include "cli/report.h"

#define PROGRAM "cuda-config"

/* Messages quote what users and tools gave us, which must not get to steer a terminal. */
static void add_line(struct buffer *out, const char *prefix, const char *text)
{
    buffer_add(out, prefix);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            buffer_printf(out, "\\x%02x", (unsigned)*text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '\n');
}

void report_remarks(const struct journal *journal, bool is_quiet)
{
    static const char *const prefixes[] = {[REMARK_TRACE] = PROGRAM ": ",
                                           [REMARK_NOTE] = PROGRAM ": note: ",
                                           [REMARK_WARNING] = PROGRAM ": warning: "};
    struct buffer out = {.arena = journal->arena};

    FOR_EACH (remark, journal)
        if (!is_quiet || remark->level == REMARK_TRACE)
            add_line(&out, prefixes[remark->level], remark->text);
    os_write(OS_STDERR, (struct bytes){out.data, out.size});
}

void report_error(const struct error *err, const struct options *options)
{
    struct buffer out = {.arena = err->arena};

    add_line(&out, PROGRAM ": ", err->summary);
    if (!options->short_errors) {
        FOR_EACH (detail, &err->details)
            add_line(&out, "  ", *detail);
        FOR_EACH (fix, &err->fixes)
            add_line(&out, fix == err->fixes.items ? "  fix: " : "   or: ", *fix);
    }
    os_write(options->errors_to_stdout ? OS_STDOUT : OS_STDERR, (struct bytes){out.data, out.size});
}
