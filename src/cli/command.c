#include "cli/command.h"

const struct command *const command_table[] = {&list_command, NULL};

int session_take_modules(struct session *session, size_t first, const char *by_default,
                         struct error *err)
{
    struct arena *arena = session->arena;
    struct options *options = session->options;
    struct requirements *modules = &options->request.modules;
    struct strings words = {0};

    for (size_t i = first; i < options->operands.count; i++)
        strings_add(arena, &words, options->operands.items[i]);
    if (requirements_parse(arena, strings_join(arena, &words, " "), modules, err))
        return -1;
    if (!modules->count && by_default)
        VECTOR_ADD(arena, modules, (struct requirement){.name = by_default});
    FOR_EACH (module, modules)
        FOR_EACH (test, &options->version_tests)
            VECTOR_ADD(arena, &module->constraints, *test);
    return 0;
}

int session_allow_only(const struct session *session, const struct command *command,
                       enum action_kind allowed, struct error *err)
{
    FOR_EACH (action, &session->options->actions) {
        if (action->kind != allowed) {
            error_set(err, "%s is not an option of '%s'", action->option, command->name);
            return error_fix(err, "write: cuda-config %s", command->usage);
        }
    }
    return 0;
}
