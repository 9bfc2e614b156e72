/* The flags that make the linker, and then the loader, meet the chosen libraries. */
#ifndef CUDA_CONFIG_RESOLVE_LINK_FLAGS_H
#define CUDA_CONFIG_RESOLVE_LINK_FLAGS_H

#include "resolve/module.h"

/* `bystanders` are as for resolve_compile_flags. */
int resolve_link_flags(const struct resolver *resolver, const struct modules *roots,
                       const struct modules *bystanders, struct flags *out, struct error *err);

#endif
