/* The fix for something that is not installed. Each adds to `err`, and returns -1. */
#ifndef CUDA_CONFIG_RESOLVE_ADVICE_H
#define CUDA_CONFIG_RESOLVE_ADVICE_H

#include "resolve/resolver.h"

/* The command that installs the module for the chosen toolkit's layout and version, or NULL. */
const char *advice_command(const struct resolver *resolver, const struct module_spec *spec);

int advise_module(const struct resolver *resolver, const struct module_spec *spec,
                  struct error *err);
int advise_archives(const struct resolver *resolver, const struct module_spec *spec,
                    struct error *err);
int advise_installer(const struct resolver *resolver, const char *product, struct error *err);
int advise_compiler(const struct resolver *resolver, struct error *err);

/* `newest` is the newest major of gcc that the toolkit allows, or 0 if that is unknown. */
int advise_host_compiler(const struct resolver *resolver, int newest, struct error *err);

#endif
