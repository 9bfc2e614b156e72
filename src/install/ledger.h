/* The record of what `install --via` did to an environment. docs/installing.md has its format. */
#ifndef CUDA_CONFIG_INSTALL_LEDGER_H
#define CUDA_CONFIG_INSTALL_LEDGER_H

#include "base/error.h"

/* A package is "NAME VERSION", or for conda "NAME VERSION BUILD". */
struct ledger {
    int format;
    const char *via;
    bool created;
    struct strings modules;  /* all that were asked for */
    struct strings added;    /* the names of packages that were not there before */
    struct strings replaced; /* packages as they were before they were changed or removed */
    const char *sha256;      /* of the conda-pack archive that it came from, or NULL */

    /* While a package manager is at work: so a run that is killed can be accounted for. */
    bool pending;
    struct strings before;
};

bool ledger_exists(struct arena *arena, const char *prefix);

/* If there is none, the error `is_absence`. */
int ledger_read(struct arena *arena, const char *prefix, struct ledger *out, struct error *err);
int ledger_write(struct arena *arena, const char *prefix, const struct ledger *ledger,
                 struct error *err);
int ledger_remove(struct arena *arena, const char *prefix, struct error *err);

/* Whether a run was killed while it made the environment, before any package was in it. */
bool ledger_is_unfinished(const struct ledger *ledger);

/* Account for the difference between `before` and the packages that are there now. */
void ledger_settle(struct arena *arena, struct ledger *ledger, const struct strings *now);

#endif
