#include "install/environment.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "base/wildcard.h"
#include "base/words.h"
#include "emit/json.h"
#include "install/download.h"
#include "install/files.h"
#include "install/ledger.h"
#include "install/managers.h"
#include "install/unpack.h"
#include "install/workspace.h"
#include "resolve/cuda_spec.h"

#define PYTHON "python"

struct environment {
    struct job *job;
    struct arena *arena;
    const char *prefix;
    const struct manager *manager;
    struct ledger ledger;
    struct workspace work;
    const char *python;   /* the version that was asked for, or NULL */
    struct strings names; /* of the operands */
    struct strings specs;
};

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

static int describe(struct job *job, struct environment *out, struct error *err)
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

/* Take the environment's lock, then read its ledger and bring that up to date. */
static int enter(struct environment *env, struct error *err)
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

static int leave(struct environment *env, int result)
{
    struct error ignored = {.arena = env->arena};

    if (env->work.lock.path) {
        workspace_clear(&env->work, &(struct strings){0}, &ignored);
        workspace_close(&env->work);
    }
    return result;
}

/* It goes by a rename, so that a kill leaves all or nothing. */
static int discard(struct environment *env, struct error *err)
{
    return check_errno(os_rename(env->prefix, workspace_path(&env->work, "outgoing")), "remove",
                       env->prefix, err);
}

static void settle(struct environment *env)
{
    struct strings now = env->manager->packages(env->job, env->prefix);

    ledger_settle(env->arena, &env->ledger, &now);
}

static int run_task(struct environment *env, enum manager_task task, const struct strings *operands,
                    struct error *err)
{
    struct strings argv;

    if (!operands->count)
        return 0;
    if (env->manager->command(env->job, env->prefix, task, operands, &argv, err))
        return -1;
    if (!env->job->options->dry_run)
        return manager_run(env->job, &argv, err);
    if (!options_have_action(env->job->context->options, ACTION_JSON)) {
        context_print(env->job->context, words_quote(env->arena, &argv));
        return 0;
    }
    struct json json = {.out = env->job->context->out};
    json_open(&json, NULL, '{');
    json_number(&json, "schema", 1);
    json_strings(&json, "command", &argv);
    json_close(&json, '}');
    return json_finish(&json, err);
}

/* Run a task, and record what it changed even if it fails. */
static int run_on_record(struct environment *env, enum manager_task task,
                         const struct strings *operands, struct error *err)
{
    struct error later = {.arena = env->arena};

    if (env->job->options->dry_run)
        return run_task(env, task, operands, err);
    settle(env);
    env->ledger.before = env->manager->packages(env->job, env->prefix);
    env->ledger.pending = true;
    if (ledger_write(env->arena, env->prefix, &env->ledger, err))
        return -1;
    int result = run_task(env, task, operands, err);
    settle(env);
    return ledger_write(env->arena, env->prefix, &env->ledger, result ? &later : err) || result ? -1
                                                                                                : 0;
}

static bool is_vacant(const struct environment *env)
{
    return !files_exist(env->arena, env->prefix) ||
           (os_is_directory(env->prefix) && !files_in(env->arena, env->prefix).count);
}

static int check_python(const struct environment *env, struct error *err)
{
    const char *lib = env->python ? arena_printf(env->arena, "%s/lib/" PYTHON "%s", env->prefix,
                                                 version_cut(env->arena, env->python, 2))
                                  : NULL;

    if (!lib || env->manager != &pip_manager || version_part_count(env->python) < 2 ||
        os_is_directory(lib))
        return 0;
    error_set(err, "the Python of %s is not %s", env->prefix, env->python);
    return error_fix(err, "leave out " PYTHON "=%s, or name a new environment", env->python);
}

/* The directory appears with its ledger in it, so that it is known for ours from the start. */
static int claim(struct environment *env, const char *draft, struct error *err)
{
    env->ledger = (struct ledger){
        .via = env->manager->name, .created = true, .sha256 = env->ledger.sha256, .pending = true};
    if (ledger_remove(env->arena, draft, err) || ledger_write(env->arena, draft, &env->ledger, err))
        return -1;
    return check_errno(os_rename(draft, env->prefix), "make", env->prefix, err);
}

static int fill(struct environment *env, struct error *err)
{
    bool is_new = is_vacant(env) || (env->ledger.created && !env->ledger.modules.count &&
                                     !env->ledger.sha256 && env->ledger.pending);
    struct error later = {.arena = env->arena};

    if (!is_new &&
        !files_exist(env->arena, path_join(env->arena, env->prefix, env->manager->marker))) {
        error_set(err, "%s is not empty, and has no %s as a %s environment would", env->prefix,
                  env->manager->marker, env->manager->name);
        return error_fix(err, "name a new directory, or change --via");
    }
    if (env->job->options->dry_run)
        return run_task(env, TASK_INSTALL, &env->specs, err);
    if (is_vacant(env) && claim(env, workspace_path(&env->work, "draft"), err))
        return -1;
    env->ledger.via = env->manager->name;
    if ((is_new && env->manager->create(env->job, env->prefix, env->python, err)) ||
        check_python(env, err) || run_on_record(env, TASK_INSTALL, &env->specs, err)) {
        if (is_new)
            discard(env, &later);
        return -1;
    }
    FOR_EACH (name, &env->names)
        strings_add_once(env->arena, &env->ledger.modules, *name);
    return ledger_write(env->arena, env->prefix, &env->ledger, err);
}

/* Its files still name the place where it was packed. */
static int relocate(struct environment *env, struct error *err)
{
    struct strings dirs = STRINGS(env->arena, path_join(env->arena, env->prefix, "bin"));
    struct strings path = path_list(env->arena, "PATH");
    const char *script = path_join(env->arena, env->prefix, "bin/conda-unpack");

    strings_add_all(env->arena, &dirs, &path);
    struct strings argv =
        STRINGS(env->arena, path_find_program(env->arena, &dirs, PYTHON "3"), "-E", script);
    if (!os_is_file(script))
        return 0;
    return argv.count ? manager_run(env->job, &argv, err)
                      : error_set(err, "found no " PYTHON "3 to run %s", script);
}

static int restore(struct environment *env, struct error *err)
{
    const char *path = strings_at(&env->job->options->from, 0);
    struct error later = {.arena = env->arena};
    struct download archive;

    if (download_of_file(env->job, path, &archive, err))
        return -1;
    bool is_same = env->ledger.sha256 && text_equal(env->ledger.sha256, archive.sha256);
    if (!is_same && !is_vacant(env)) {
        error_set(err, "%s is not empty", env->prefix);
        return error_fix(err, "restore into a new directory");
    }
    if (env->job->options->dry_run || (is_same && !env->ledger.pending))
        return 0;
    const char *draft = workspace_path(&env->work, "draft");
    if ((is_same && discard(env, err)) || unpack(env->arena, archive.path, path, draft, err) ||
        files_check_links(env->arena, draft, err))
        return -1;
    if (!os_is_directory(path_join(env->arena, draft, conda_manager.marker))) {
        error_set(err, "%s has no %s at its top", path, conda_manager.marker);
        return error_fix(err, "make the archive with conda-pack");
    }
    env->ledger.sha256 = archive.sha256;
    if (claim(env, draft, err))
        return -1;
    env->ledger.pending = false;
    if (relocate(env, err) == 0 && ledger_write(env->arena, env->prefix, &env->ledger, err) == 0)
        return 0;
    workspace_clear(&env->work, &(struct strings){0}, &later);
    discard(env, &later);
    return -1;
}

static int find_specs(struct environment *env, struct error *err)
{
    if (env->manager == &pip_manager)
        context_imply_runtime(env->job->context);
    if (env->manager == &conda_manager && strings_contain(&env->names, PYTHON))
        strings_add(env->arena, &env->specs,
                    env->python ? setting_text(env->arena, PYTHON, env->python) : PYTHON);
    return resolve_pins(env->job->resolver, env->manager->pins, &env->specs, err);
}

int environment_install(struct job *job, struct error *err)
{
    size_t archives = job->options->from.count;
    struct environment env;

    if (describe(job, &env, err))
        return -1;
    if (archives && (archives > 1 || env.names.count || env.manager != &conda_manager)) {
        error_set(err, "with --via, --from takes one conda-pack archive and no modules");
        return error_fix(err, "write: cuda-config install --via=conda --into=DIR --from=ARCHIVE");
    }
    if ((!archives && find_specs(&env, err)) ||
        leave(&env, enter(&env, err) || (archives ? restore : fill)(&env, err)))
        return -1;
    if (job->options->dry_run)
        return 0;
    job_say(job, "to use it: %s", env.manager->activation(job, env.prefix));
    context_print(job->context, env.prefix);
    return 0;
}

/* The operands' own packages go; the environment, and what else was installed, stays. */
static int undo_some(struct environment *env, struct error *err)
{
    struct strings removable = {0};
    struct strings kept = {0};

    FOR_EACH (operand, &env->job->resolver->request->modules) {
        const struct module_spec *spec;

        if (catalog_module(env->job->resolver->catalog, operand->name, &spec, err))
            return -1;
        FOR_EACH (pattern,
                  &spec->packages.names[env->manager == &pip_manager ? NAMING_PIP : NAMING_CONDA]) {
            const char *stem = arena_copy(env->arena, *pattern, strcspn(*pattern, "{="));

            FOR_EACH (name, &env->ledger.added)
                if (text_equal(*name, stem) ||
                    (strchr(*pattern, '{') &&
                     (wildcard_matches(arena_printf(env->arena, "%s[0-9][0-9]", stem), *name) ||
                      wildcard_matches(arena_printf(env->arena, "%s-cu[0-9][0-9]", stem), *name))))
                    strings_add_once(env->arena, &removable, *name);
        }
    }
    FOR_EACH (name, &env->ledger.modules)
        if (!strings_contain(&env->names, *name))
            strings_add(env->arena, &kept, *name);
    env->ledger.modules = kept;
    return run_on_record(env, TASK_REMOVE, &removable, err);
}

static int undo(struct environment *env, struct error *err)
{
    bool is_all = true;

    if (!env->ledger.via) {
        error_set(err, "cuda-config installed nothing in %s", env->prefix);
        return error_fix(err, "what came in another way must go in that way");
    }
    settle(env);
    FOR_EACH (name, &env->names) {
        if (!strings_contain(&env->ledger.modules, *name)) {
            error_set(err, "cuda-config installed no %s in %s", *name, env->prefix);
            return error_fix(err, "name none, to undo all that it did there");
        }
    }
    FOR_EACH (name, &env->ledger.modules)
        is_all &=
            !env->names.count || strings_contain(&env->names, *name) || text_equal(*name, PYTHON);
    if (!is_all || (env->names.count && env->ledger.sha256))
        return undo_some(env, err);
    if (env->ledger.created)
        return env->job->options->dry_run ? 0 : discard(env, err);
    if (run_on_record(env, TASK_REMOVE_EXACTLY, &env->ledger.added, err) ||
        run_task(env, TASK_RESTORE, &env->ledger.replaced, err))
        return -1;
    return env->job->options->dry_run ? 0 : ledger_remove(env->arena, env->prefix, err);
}

int environment_uninstall(struct job *job, struct error *err)
{
    struct environment env;

    if (describe(job, &env, err) || leave(&env, enter(&env, err) || undo(&env, err)))
        return -1;
    context_print(job->context, env.prefix);
    return 0;
}
