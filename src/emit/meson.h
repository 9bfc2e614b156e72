/* `export meson`: a native file. */
#ifndef CUDA_CONFIG_EMIT_MESON_H
#define CUDA_CONFIG_EMIT_MESON_H

#include "resolve/setup.h"

/* The setup must have nvcc. */
int meson_native_file(const struct setup *setup, struct buffer *out, struct error *err);

#endif
