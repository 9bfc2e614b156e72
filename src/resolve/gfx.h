/* AMD's architectures: a processor such as gfx90a or gfx11-generic, and features such as :xnack+.
 */
#ifndef CUDA_CONFIG_RESOLVE_GFX_H
#define CUDA_CONFIG_RESOLVE_GFX_H

#include "resolve/arch.h"

/* `text` is in lower case. The features come out sorted, as the compiler wants them. */
bool gfx_parse(struct arena *arena, const char *text, struct arch *out);

/* Its name without the features. */
const char *gfx_processor(struct arena *arena, struct arch arch);

/* Whether code for it runs on the GPU of that name. */
bool gfx_runs_on(struct arena *arena, struct arch arch, const char *gpu);

#endif
