/* What the scripts in share/completions offer. It comes from the same tables as the help. */
#ifndef CUDA_CONFIG_CLI_COMPLETE_H
#define CUDA_CONFIG_CLI_COMPLETE_H

#include "cli/command.h"

#define COMPLETE_OPTION "--complete"

/*
 * Print what the last of `words` could become, one a line, each with a tab and a description.
 * No line at all means that it is a path.
 */
void complete_print(struct catalog *catalog, const struct strings *words, struct buffer *out);

#endif
