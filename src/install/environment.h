/* `install` and `uninstall`, for a conda or virtual environment. */
#ifndef CUDA_CONFIG_INSTALL_ENVIRONMENT_H
#define CUDA_CONFIG_INSTALL_ENVIRONMENT_H

#include "install/job.h"

/* Whether --into names an environment that `install` has worked on. */
bool environment_is_named(const struct job *job);

int environment_install(struct job *job, struct error *err);
int environment_uninstall(struct job *job, struct error *err);

#endif
