#include "install/conda_pack.h"

#include "base/path.h"
#include "base/text.h"
#include "install/download.h"
#include "install/files.h"
#include "install/unpack.h"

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

int conda_pack_restore(struct environment *env, struct error *err)
{
    const char *path = strings_at(&env->job->options->from, 0);
    struct error later = {.arena = env->arena};
    struct download archive;

    if (download_of_file(env->job, path, &archive, err))
        return -1;
    bool is_same = env->ledger.sha256 && text_equal(env->ledger.sha256, archive.sha256);
    if (!is_same && !environment_is_vacant(env)) {
        error_set(err, "%s is not empty", env->prefix);
        return error_fix(err, "restore into a new directory");
    }
    if (env->job->options->dry_run || (is_same && !ledger_is_unfinished(&env->ledger)))
        return 0;
    const char *draft = workspace_path(&env->work, "draft");
    if ((is_same && environment_discard(env, err)) ||
        unpack(env->arena, archive.path, path, draft, err) ||
        files_check_links(env->arena, draft, err))
        return -1;
    if (!os_is_directory(path_join(env->arena, draft, conda_manager.marker))) {
        error_set(err, "%s has no %s at its top", path, conda_manager.marker);
        return error_fix(err, "make the archive with conda-pack");
    }
    env->ledger.sha256 = archive.sha256;
    if (environment_claim(env, draft, err))
        return -1;
    env->ledger.pending = false;
    if (relocate(env, err) == 0 && ledger_write(env->arena, env->prefix, &env->ledger, err) == 0)
        return 0;
    workspace_clear(&env->work, &(struct strings){0}, &later);
    environment_discard(env, &later);
    return -1;
}
