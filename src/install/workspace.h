/* A directory to work in, beside the destination so that a rename reaches it; one run at a time. */
#ifndef CUDA_CONFIG_INSTALL_WORKSPACE_H
#define CUDA_CONFIG_INSTALL_WORKSPACE_H

#include "base/os_install.h"
#include "install/job.h"

struct workspace {
    struct arena *arena;
    const char *dir;
    struct os_lock lock;
};

/* Make it, and wait until no other run has it. What a killed run left is still there. */
int workspace_open(struct job *job, const char *dir, struct workspace *out, struct error *err);

const char *workspace_path(const struct workspace *workspace, const char *name);

/* Remove all that is in it, but for the names in `kept`. */
int workspace_clear(const struct workspace *workspace, const struct strings *kept,
                    struct error *err);

/* Let the next run have it. The directory goes if it is empty. */
void workspace_close(struct workspace *workspace);

#endif
