/* Errors, warnings and the trace, as the options want them. */
#ifndef CUDA_CONFIG_CLI_MESSAGES_H
#define CUDA_CONFIG_CLI_MESSAGES_H

#include "base/error.h"
#include "base/journal.h"
#include "cli/options.h"

/* With `is_quiet`, only the trace is printed. */
void print_remarks(const struct journal *journal, bool is_quiet);

void print_error(const struct error *err, const struct options *options);

#endif
