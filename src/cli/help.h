/* The text of --help, made from the tables of commands and options. */
#ifndef CUDA_CONFIG_CLI_HELP_H
#define CUDA_CONFIG_CLI_HELP_H

#include "base/buffer.h"

void help_print(struct buffer *out);

#endif
