#include "cli/help.h"

#include <string.h>

#include "cli/command.h"

enum {
    NAME_WIDTH = 28
};

static void print_entry(struct buffer *out, const char *name, const char *help)
{
    if (strlen(name) > NAME_WIDTH)
        buffer_printf(out, "  %s\n  %*s  %s\n", name, NAME_WIDTH, "", help);
    else
        buffer_printf(out, "  %-*s  %s\n", NAME_WIDTH, name, help);
}

static const char *synopsis(struct arena *arena, const struct option *option)
{
    if (option->value_name)
        return arena_printf(arena, "%s=%s", option->name, option->value_name);
    if (!option->choices)
        return option->name;

    const char *choices = option->choices + (*option->choices == '|');
    return arena_printf(arena, option->kind == OPTION_ACTION ? "%s[=%s]" : "%s=%s", option->name,
                        choices);
}

void help_print(struct buffer *out)
{
    buffer_printf(out,
                  "Usage: cuda-config %s\n"
                  "       cuda-config COMMAND [OPTION...]\n"
                  "Find CUDA, its libraries, the GPUs and MPI, and print the flags to build with.\n"
                  "\n"
                  "  gcc app.c $(cuda-config --cflags --libs 'nccl >= 2.18' cublas mpi)\n"
                  "  nvcc app.cu $(cuda-config --gencode --cflags --libs cudnn)\n"
                  "  cuda-config --cache-key\n"
                  "\n"
                  "Commands:\n",
                  query_command.usage);
    for (const struct command *const *command = command_table; *command; command++)
        print_entry(out, (*command)->usage, (*command)->help);
    for (const struct option *option = option_table; option->help; option++) {
        if (option->name)
            print_entry(out, synopsis(out->arena, option), option->help);
        else
            buffer_printf(out, "\n%s:\n", option->help);
    }
}
