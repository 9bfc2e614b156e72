#include "cli/export.h"
#include "emit/shell.h"

static int run(struct session *session, struct error *err)
{
    struct resolver *resolver = session->resolver;
    struct assignments variables = {0};
    struct setup setup;

    if (session_take_modules(session, 0, NULL, err))
        return -1;
    /* Other tools cannot see our options, so a copy that one of them names needs variables too. */
    FOR_EACH (placement, &resolver->placements)
        VECTOR_ADD(session->arena, &session->options->request.modules,
                   (struct requirement){.name = placement->spec->name});
    if (export_setup(session, ROOT_SERVES_ALL, &setup, err) ||
        setup_environment(resolver, &setup, &variables, err))
        return -1;
    return shell_exports(resolver->journal, &setup, &variables, session->options->shell,
                         session->out, err);
}

const struct command env_command = {
    .name = "env",
    .usage = "env [MODULE...]",
    .help = "variables that make other tools agree",
    .own_options = "--shell --root",
    .run = run,
};
