/* A conda or virtual environment, while a run works on it. */
#ifndef CUDA_CONFIG_INSTALL_ENVIRONMENT_H
#define CUDA_CONFIG_INSTALL_ENVIRONMENT_H

#include "install/ledger.h"
#include "install/managers.h"
#include "install/workspace.h"

/* The operand that gives its version. */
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

/* Whether --into names an environment that `install` has worked on. */
bool environment_is_named(const struct job *job);

/* From the options and operands alone. */
int environment_describe(struct job *job, struct environment *out, struct error *err);

/* Take its lock, and read its ledger. Leave it even if that fails; `result` is passed through. */
int environment_enter(struct environment *env, struct error *err);
int environment_leave(struct environment *env, int result);

bool environment_is_vacant(const struct environment *env);

/* Rename `draft` to it, with a ledger in it, so that it is known for ours from the start. */
int environment_claim(struct environment *env, const char *draft, struct error *err);

/* Delete it, by a rename, so that a kill leaves all or nothing. */
int environment_discard(struct environment *env, struct error *err);

/* Bring the ledger up to date with the packages that are there. */
void environment_settle(struct environment *env);

/* Print the answer: its path; or under --dry-run, a command. With --json, as an object. */
int environment_print(const struct environment *env, const struct strings *command,
                      struct error *err);

/* Have its manager do a task; under --dry-run, print the command. */
int environment_run(struct environment *env, enum manager_task task, const struct strings *operands,
                    struct error *err);

/* The same, and record what that changed even if it fails. */
int environment_run_on_record(struct environment *env, enum manager_task task,
                              const struct strings *operands, struct error *err);

#endif
