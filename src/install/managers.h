/* conda and pip, as the programs that fill an environment. */
#ifndef CUDA_CONFIG_INSTALL_MANAGERS_H
#define CUDA_CONFIG_INSTALL_MANAGERS_H

#include "install/job.h"
#include "resolve/pins.h"

enum manager_task {
    TASK_INSTALL, /* specs */
    TASK_REMOVE,  /* names, with what only they needed if the manager can tell */
    TASK_REMOVE_EXACTLY,
    TASK_RESTORE, /* packages, as a ledger has them */
};

struct manager {
    const char *name;
    enum pin_kind pins;
    const char *marker; /* what every such environment has */

    /* Make the directory `prefix` an environment. `python` is a version, or NULL. */
    int (*create)(struct job *job, const char *prefix, const char *python, struct error *err);

    struct strings (*packages)(struct job *job, const char *prefix);

    int (*command)(struct job *job, const char *prefix, enum manager_task task,
                   const struct strings *operands, struct strings *out, struct error *err);

    /* What the user types to activate it. */
    const char *(*activation)(struct job *job, const char *prefix);
};

extern const struct manager conda_manager, pip_manager;

/* Run a program where the user can see what it says. */
int manager_run(struct job *job, const struct strings *argv, struct error *err);

#endif
