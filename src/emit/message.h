/* Messages for a person. They quote users and tools, so control characters are spelt out. */
#ifndef CUDA_CONFIG_EMIT_MESSAGE_H
#define CUDA_CONFIG_EMIT_MESSAGE_H

#include "base/buffer.h"
#include "base/error.h"

void message_line(struct buffer *out, const char *prefix, const char *text);

/* The summary after `prefix`, then the details and the fixes, indented. */
void message_print(struct buffer *out, const char *prefix, const struct error *message);

#endif
