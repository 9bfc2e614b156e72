/* What the commands share. */
#ifndef CUDA_CONFIG_CLI_COMMAND_H
#define CUDA_CONFIG_CLI_COMMAND_H

#include "cli/options.h"
#include "resolve/resolver.h"

struct session {
    struct arena *arena;
    struct options *options; /* the resolver reads its request from here */
    struct resolver *resolver;
    struct buffer *out; /* printed only if the command succeeds */
    bool is_quiet;      /* set by a command whose failure is an answer, not a fault */
};

struct command {
    const char *name;
    const char *usage, *help;
    int (*run)(struct session *session, struct error *err);
};

/* What runs when the first argument is no command's name. */
extern const struct command query_command;

extern const struct command list_command;

/* The named commands. Ends with NULL. */
extern const struct command *const command_table[];

/* Make the operands from `first` on the request's modules; if there are none, `by_default` or none.
 */
int session_take_modules(struct session *session, size_t first, const char *by_default,
                         struct error *err);

/* Fail if an option asks for something that `command` does not print. ACTION_COUNT allows none. */
int session_allow_only(const struct session *session, const struct command *command,
                       enum action_kind allowed, struct error *err);

#endif
