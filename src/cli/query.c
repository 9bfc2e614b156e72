#include "base/text.h"
#include "cli/answers.h"
#include "resolve/graph.h"
#include "resolve/survey.h"

/* Modules alone mean --exists, which is silent. That must not hide a misspelt command. */
static int imply_exists(struct context *context, struct error *err)
{
    const char *first = strings_at(&context->options->operands, 0);
    const struct module_spec *spec;
    struct strings commands = {0};

    if (!context->options->operands.count) {
        error_set(err, "nothing was asked");
        return error_fix(
            err,
            "try 'cuda-config --cflags --libs cudart', 'cuda-config list' or 'cuda-config --help'");
    }
    for (const struct command *const *command = command_table; *command; command++)
        strings_add(context->arena, &commands, (*command)->name);
    if (strings_contain(&commands, first)) {
        error_set(err, "the command '%s' must be the first argument", first);
        return error_fix(err, "put the options after it");
    }
    if (strings_nearest(context->arena, &commands, first) &&
        catalog_module(context->resolver->catalog, first, &spec, err)) {
        error_set(err, "'%s' is neither a command nor a module", first);
        return error_suggest(err, first, &commands);
    }
    VECTOR_ADD(context->arena, &context->options->actions, (struct action){.kind = ACTION_EXISTS});
    return 0;
}

static int run(struct context *context, struct error *err)
{
    struct options *options = context->options;
    struct query query = {.context = context, .resolver = context->resolver};
    bool is_about_modules = false;
    bool only_tests = true;

    if (!options->actions.count && imply_exists(context, err))
        return -1;
    FOR_EACH (action, &options->actions) {
        const struct answer *answer = &answer_table[action->kind];
        is_about_modules |= answer->is_about_modules;
        only_tests &= action->kind == ACTION_EXISTS;
        options->request.needs_headers |=
            answer->needs_headers || (action->kind == ACTION_FLAGS && action->choice & CFLAGS);
    }
    options->request.is_for_running = !options->request.needs_headers &&
                                      !options_have_action(options, ACTION_FLAGS) &&
                                      (options_have_action(options, ACTION_RUNTIME_LIBS) ||
                                       options_have_action(options, ACTION_RUNTIME_DIRS));
    if (context_take_modules(context, 0, is_about_modules ? RUNTIME_MODULE : NULL, err))
        return -1;

    context->is_quiet = only_tests && !options->print_errors;
    if (resolve_requested(context->resolver, &query.named, err))
        return -1;
    query.bystanders = survey_bystanders(context->resolver, false);
    FOR_EACH (action, &options->actions)
        if (answer_table[action->kind].give(&query, action, err))
            return -1;
    return 0;
}

const struct command query_command = {.usage = "[OPTION...] [MODULE [OP VERSION]]...", .run = run};
