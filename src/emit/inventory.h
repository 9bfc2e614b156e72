/* The answer to `list`. */
#ifndef CUDA_CONFIG_EMIT_INVENTORY_H
#define CUDA_CONFIG_EMIT_INVENTORY_H

#include "resolve/inventory.h"

void inventory_table(const struct inventory *inventory, struct buffer *out);
int inventory_json(const struct inventory *inventory, struct buffer *out, struct error *err);

#endif
