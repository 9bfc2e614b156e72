#include "cli/messages.h"

#include <string.h>

#include "emit/message.h"

#define PROGRAM "cuda-config"

const char *take_remarks(struct journal *journal, bool is_quiet)
{
    static const char *const prefixes[] = {[REMARK_TRACE] = PROGRAM ": ",
                                           [REMARK_NOTE] = PROGRAM ": note: ",
                                           [REMARK_WARNING] = PROGRAM ": warning: "};
    struct buffer out = {.arena = journal->arena};

    for (; journal->printed < journal->count; journal->printed++) {
        const struct remark *remark = &journal->items[journal->printed];

        if (!is_quiet || remark->level == REMARK_TRACE)
            message_line(&out, prefixes[remark->level], remark->text);
    }
    return buffer_text(&out);
}

void print_to_stderr(const char *text)
{
    os_write(OS_STDERR, (struct bytes){text, strlen(text)});
}

void print_error(const struct error *err, const struct options *options)
{
    struct buffer out = {.arena = err->arena};

    if (options->short_errors)
        message_line(&out, PROGRAM ": ", err->summary);
    else
        message_print(&out, PROGRAM ": ", err);
    os_write(options->errors_to_stdout ? OS_STDOUT : OS_STDERR, (struct bytes){out.data, out.size});
}
