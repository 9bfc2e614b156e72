/* Patterns with `*`, `?`, `[a-z]` and `[!a-z]`. A backslash makes the next character plain. */
#ifndef CUDA_CONFIG_BASE_WILDCARD_H
#define CUDA_CONFIG_BASE_WILDCARD_H

#include <stdbool.h>

/* Letter case counts where it does in the system's file names. */
bool wildcard_matches(const char *pattern, const char *name);

#endif
