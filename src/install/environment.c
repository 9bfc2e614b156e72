#include "install/environment.h"

#include "base/path.h"
#include "base/text.h"
#include "base/wildcard.h"
#include "base/words.h"
#include "emit/json.h"
#include "install/files.h"
#include "resolve/cuda_spec.h"

bool environment_is_named(const struct job *job)
{
    return job->options->into &&
           ledger_exists(job->arena, path_tidy(job->arena, job->options->into));
}

/* The operands `python` and `cuda` are no modules: each gives a version. */
static int take_operands(struct environment *env, struct error *err)
{
    struct resolver *resolver = env->job->resolver;
    struct requirements *operands = &env->job->context->options->request.modules;
    struct requirements modules = {0};

    FOR_EACH (operand, operands) {
        const char *versions = constraints_text(env->arena, &operand->constraints);

        strings_add_once(env->arena, &env->names, text_lower(env->arena, operand->name));
        if (text_equal_any_case(operand->name, PYTHON)) {
            env->python = constraints_exact(&operand->constraints);
            if (*versions && !env->python)
                return error_set(err, "write one version of Python, as in " PYTHON "=3.12");
        } else if (text_equal_any_case(operand->name, TOOLKIT_PRODUCT)) {
            FOR_EACH (name, &env->job->index->toolkit_modules)
                VECTOR_ADD(env->arena, &modules, (struct requirement){.name = *name});
            if (!*versions)
                continue;
            resolver->cuda = (struct constraints){0};
            resolver->cuda_setting = "the operand";
            if (cuda_spec_parse(env->arena, versions, &resolver->cuda, err))
                return -1;
        } else {
            VECTOR_ADD(env->arena, &modules, *operand);
        }
    }
    *operands = modules;
    return 0;
}

int environment_describe(struct job *job, struct environment *out, struct error *err)
{
    const struct manager *named = job->options->via == VIA_PIP ? &pip_manager : &conda_manager;

    *out = (struct environment){.job = job, .arena = job->arena, .manager = named};
    if (!job->options->into) {
        error_set(err, "--via needs an environment");
        return error_fix(err, "name its directory with --into=DIR");
    }
    out->prefix = path_end_of_links(job->arena, path_tidy(job->arena, job->options->into));
    return take_operands(out, err);
}

int environment_enter(struct environment *env, struct error *err)
{
    const char *dir = arena_printf(env->arena, "%s/.%s.cuda-config-work",
                                   path_parent(env->arena, env->prefix), path_name(env->prefix));
    bool is_dry = env->job->options->dry_run;

    if (!is_dry && (workspace_open(env->job, dir, &env->work, err) ||
                    workspace_clear(&env->work, &(struct strings){0}, err)))
        return -1;
    if (ledger_read(env->arena, env->prefix, &env->ledger, err))
        return err->is_absence ? 0 : -1;
    if (env->job->options->via && !text_equal(env->ledger.via, env->manager->name)) {
        error_set(err, "%s was filled with --via=%s", env->prefix, env->ledger.via);
        return error_fix(err, "go on with that, or name another environment");
    }
    env->manager = text_equal(env->ledger.via, pip_manager.name) ? &pip_manager : &conda_manager;
    return 0;
}

int environment_leave(struct environment *env, int result)
{
    struct error ignored = {.arena = env->arena};

    if (env->work.lock.path) {
        workspace_clear(&env->work, &(struct strings){0}, &ignored);
        workspace_close(&env->work);
    }
    return result;
}

int environment_discard(struct environment *env, struct error *err)
{
    return check_errno(os_rename(env->prefix, workspace_path(&env->work, "outgoing")), "remove",
                       env->prefix, err);
}

void environment_settle(struct environment *env)
{
    struct strings now = env->manager->packages(env->job, env->prefix);

    ledger_settle(env->arena, &env->ledger, &now);
}

int environment_print(const struct environment *env, const struct strings *command,
                      struct error *err)
{
    struct context *context = env->job->context;
    struct json json = {.out = context->out};

    if (!options_have_action(context->options, ACTION_JSON)) {
        context_print(context, command ? words_quote(env->arena, command) : env->prefix);
        return 0;
    }
    json_open(&json, NULL, '{');
    json_number(&json, "schema", 1);
    json_string(&json, "prefix", env->prefix);
    if (command)
        json_strings(&json, "command", command);
    json_close(&json, '}');
    return json_finish(&json, err);
}

int environment_run(struct environment *env, enum manager_task task, const struct strings *operands,
                    struct error *err)
{
    struct strings argv;

    if (!operands->count)
        return 0;
    if (env->manager->command(env->job, env->prefix, task, operands, &argv, err))
        return -1;
    return env->job->options->dry_run ? environment_print(env, &argv, err)
                                      : manager_run(env->job, &argv, err);
}

int environment_run_on_record(struct environment *env, enum manager_task task,
                              const struct strings *operands, struct error *err)
{
    struct error later = {.arena = env->arena};

    if (env->job->options->dry_run)
        return environment_run(env, task, operands, err);
    environment_settle(env);
    env->ledger.before = env->manager->packages(env->job, env->prefix);
    env->ledger.pending = true;
    if (ledger_write(env->arena, env->prefix, &env->ledger, err))
        return -1;
    int result = environment_run(env, task, operands, err);
    environment_settle(env);
    return ledger_write(env->arena, env->prefix, &env->ledger, result ? &later : err) || result ? -1
                                                                                                : 0;
}

bool environment_is_vacant(const struct environment *env)
{
    return !files_exist(env->arena, env->prefix) ||
           (os_is_directory(env->prefix) && !files_in(env->arena, env->prefix).count);
}

int environment_claim(struct environment *env, const char *draft, struct error *err)
{
    env->ledger = (struct ledger){
        .via = env->manager->name, .created = true, .sha256 = env->ledger.sha256, .pending = true};
    if (ledger_remove(env->arena, draft, err) || ledger_write(env->arena, draft, &env->ledger, err))
        return -1;
    return check_errno(os_rename(draft, env->prefix), "make", env->prefix, err);
}
