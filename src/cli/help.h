/* The text of --help, made from the tables of commands and options. */
#ifndef CUDA_CONFIG_CLI_HELP_H
#define CUDA_CONFIG_CLI_HELP_H

#include "cli/command.h"

/* One screen, about the query or the command. */
void help_print(const struct command *command, struct buffer *out);

/* Every command and option, with what it does. The manual page is made from it. */
void help_print_all(struct buffer *out);

#endif
