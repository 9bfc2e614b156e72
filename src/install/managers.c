#include "install/managers.h"

#include <string.h>

#include "base/os_install.h"
#include "base/path.h"
#include "base/text.h"
#include "base/words.h"
#include "probe/child.h"

#define CHANNEL "--override-channels", "--channel=conda-forge"

int manager_run(struct job *job, const struct strings *argv, struct error *err)
{
    job_say(job, "running %s", words_quote(job->arena, argv));
    struct os_outcome outcome = os_run_aloud(job->arena, argv);

    if (outcome.ending == OS_EXITED && outcome.code == 0)
        return 0;
    child_failed(job->machine, strings_at(argv, 0), &outcome, err);
    return error_fix(err, "its own message, above, says why");
}

/* Packages as specs that mean exactly them. */
static void add_operands(struct arena *arena, enum manager_task task,
                         const struct strings *operands, const char *equals, struct strings *argv)
{
    FOR_EACH (operand, operands)
        strings_add(arena, argv,
                    task == TASK_RESTORE ? text_replace(arena, *operand, " ", equals) : *operand);
}

static const char *find_conda(const struct job *job)
{
    static const char *const variables[] = {"MAMBA_EXE", "CONDA_EXE"};
    static const char *const names[] = {"micromamba", "mamba", "conda"};
    struct strings dirs = path_list(job->arena, "PATH");
    const char *program = NULL;

    for (size_t i = 0; !program && i < COUNT_OF(variables); i++)
        if (os_variable(variables[i]))
            program = path_find_program(job->arena, &dirs, os_variable(variables[i]));
    for (size_t i = 0; !program && i < COUNT_OF(names); i++)
        program = path_find_program(job->arena, &dirs, names[i]);
    return program;
}

/* `conda create` refuses a directory that has our ledger in it. This is all that it would make. */
static int conda_create(struct job *job, const char *prefix, const char *python, struct error *err)
{
    const char *dir = path_join(job->arena, prefix, conda_manager.marker);
    int error = os_make_directories(job->arena, dir);

    (void)python;
    return check_errno(error ? error
                             : os_replace_file(job->arena, path_join(job->arena, dir, "history"),
                                               (struct bytes){"", 0}),
                       "make", dir, err);
}

static struct strings conda_packages(struct job *job, const char *prefix)
{
    struct arena *arena = job->arena;
    struct strings records = {0};
    struct strings packages = {0};

    os_list(arena, path_join(arena, prefix, conda_manager.marker), "?*-?*-?*.json", &records);
    strings_sort(&records);
    FOR_EACH (record, &records) {
        char *package = arena_copy(arena, *record, strlen(*record) - strlen(".json"));

        *strrchr(package, '-') = ' ';
        *strrchr(package, '-') = ' ';
        strings_add(arena, &packages, package);
    }
    return packages;
}

static int conda_command(struct job *job, const char *prefix, enum manager_task task,
                         const struct strings *operands, struct strings *out, struct error *err)
{
    const char *conda = find_conda(job);

    if (!conda) {
        error_set(err, "found no micromamba, mamba or conda on PATH, in MAMBA_EXE or in CONDA_EXE");
        return error_fix(err, "install one of them, or use --via=pip");
    }
    if (task == TASK_INSTALL || task == TASK_RESTORE)
        *out = STRINGS(job->arena, conda, "install", "--yes", "--prefix", prefix, CHANNEL);
    else
        *out = STRINGS(job->arena, conda, "remove", "--yes", "--prefix", prefix,
                       task == TASK_REMOVE_EXACTLY ? "--force" : NULL);
    add_operands(job->arena, task, operands, "=", out);
    return 0;
}

static const char *conda_activation(struct job *job, const char *prefix)
{
    const char *conda = find_conda(job);

    if (!conda || os_is_file(path_join(job->arena, prefix, "bin/conda-unpack")))
        return pip_manager.activation(job, prefix);
    return arena_printf(job->arena, "%s activate %s", path_name(conda),
                        word_quote(job->arena, prefix));
}

const struct manager conda_manager = {"conda",        PIN_CONDA,     "conda-meta",    conda_create,
                                      conda_packages, conda_command, conda_activation};

static int pip_create(struct job *job, const char *prefix, const char *python, struct error *err)
{
    struct strings dirs = path_list(job->arena, "PATH");
    const char *name = job->resolver->request->python;

    if (!name)
        name =
            arena_printf(job->arena, "python%s", python ? version_cut(job->arena, python, 2) : "3");
    struct strings argv =
        STRINGS(job->arena, path_find_program(job->arena, &dirs, name), "-I", "-m", "venv", prefix);
    if (argv.count)
        return manager_run(job, &argv, err);
    error_set(err, "found no %s to make the environment with", name);
    return error_fix(
        err, "name an interpreter with --python=EXE, or use --via=conda, which brings its own");
}

static struct strings pip_packages(struct job *job, const char *prefix)
{
    struct arena *arena = job->arena;
    struct python_env env = python_env_at(job->machine, NULL, prefix);
    struct strings packages = {0};

    FOR_EACH (dir, &env.site_packages)
        os_list(arena, *dir, "?*-?*.dist-info", &packages);
    FOR_EACH (package, &packages) {
        const char *spaced =
            text_replace(arena, text_replace(arena, *package, ".dist-info", ""), "-", " ");

        *package = text_lower(arena, text_replace(arena, spaced, "_", "-"));
    }
    strings_sort(&packages);
    return packages;
}

static int pip_command(struct job *job, const char *prefix, enum manager_task task,
                       const struct strings *operands, struct strings *out, struct error *err)
{
    bool installs = task == TASK_INSTALL || task == TASK_RESTORE;

    (void)err;
    /* With -I, nothing in the current directory can pose as pip. */
    *out = STRINGS(job->arena, path_join(job->arena, prefix, "bin/python"), "-I", "-m", "pip",
                   installs ? "install" : "uninstall", installs ? "--no-input" : "--yes",
                   task == TASK_RESTORE ? "--no-deps" : NULL);
    add_operands(job->arena, task, operands, "==", out);
    return 0;
}

static const char *pip_activation(struct job *job, const char *prefix)
{
    return arena_printf(job->arena, "source %s",
                        word_quote(job->arena, path_join(job->arena, prefix, "bin/activate")));
}

const struct manager pip_manager = {"pip",        PIN_PIP,     "pyvenv.cfg",  pip_create,
                                    pip_packages, pip_command, pip_activation};
