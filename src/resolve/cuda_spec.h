/* The argument of --cuda. */
#ifndef CUDA_CONFIG_RESOLVE_CUDA_SPEC_H
#define CUDA_CONFIG_RESOLVE_CUDA_SPEC_H

#include "base/version.h"

/* Read "12", "12.x", "12.4", "12.4.1", "124" or ">=12.2" as constraints on a toolkit's version. */
int cuda_spec_parse(struct arena *arena, const char *text, struct constraints *out,
                    struct error *err);

#endif
