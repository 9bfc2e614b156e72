/* Values as people set them: from a file with CRLF, in quotes that no shell took off, with a ~. */
#ifndef CUDA_CONFIG_BASE_SETTING_H
#define CUDA_CONFIG_BASE_SETTING_H

#include "base/arena.h"

/* What was meant by `value`. One that names a file as it stands is left so. */
const char *setting_clean(struct arena *arena, const char *value);

/* The same for a variable. NULL if it is unset or empty. */
const char *setting_variable(struct arena *arena, const char *name);

#endif
