#include "probe/child.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"

enum {
    OUTPUT_LIMIT_MB = 4
};

int child_failed(const struct machine *machine, const char *label, const struct os_outcome *outcome,
                 struct error *err)
{
    const char *said = text_excerpt(machine->arena, *outcome->err ? outcome->err : outcome->out);

    switch (outcome->ending) {
    case OS_TIMED_OUT:
        error_set(err, "%s hung: no answer within the time limit of %g s", label, machine->timeout);
        return error_fix(err, "if it is only slow, raise CUDA_CONFIG_TIMEOUT");
    case OS_FLOODED:
        return error_set(err, "%s printed more than %d MB", label, OUTPUT_LIMIT_MB);
    case OS_NOT_STARTED:
        return error_set(err, "%s could not be started: %s", label, strerror(outcome->code));
    case OS_CRASHED:
        return error_set(err, "%s crashed with signal %d", label, outcome->code);
    default:
        return error_set(err, "%s failed with status %d%s%s", label, outcome->code,
                         *said ? ": " : "", said);
    }
}

int child_ask(struct machine *machine, const struct child_query *query, struct os_outcome *out,
              struct error *err)
{
    struct arena *arena = machine->arena;
    const char *label = query->label ? query->label : words_quote(arena, &query->argv);

    if (machine->state->deadline == 0)
        machine->state->deadline = os_steady_seconds() + machine->timeout;
    if (os_steady_seconds() >= machine->state->deadline) {
        *out = (struct os_outcome){.ending = OS_NOT_STARTED, .out = "", .err = ""};
        error_set(err, "%s was not run: the time limit of %g s had passed", label,
                  machine->timeout);
        return error_fix(err, "raise CUDA_CONFIG_TIMEOUT");
    }

    struct os_command command = {
        .argv = query->argv,
        .environment = STRINGS(arena, "LC_ALL=C"),
        .deadline = machine->state->deadline,
        .output_limit = (size_t)OUTPUT_LIMIT_MB << 20,
    };
    strings_add_all(arena, &command.environment, &query->unset);
    journal_trace(machine->journal, "running %s", label);
    *out = os_finish(os_start(arena, &command));
    if (out->ending == OS_EXITED && out->code == 0)
        return 0;
    return child_failed(machine, label, out, err);
}
