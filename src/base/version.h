/* Dotted version numbers, kept as text, and constraints on them. */
#ifndef CUDA_CONFIG_BASE_VERSION_H
#define CUDA_CONFIG_BASE_VERSION_H

#include "base/error.h"

/* Whether `text` is numbers with single dots between them. */
bool version_is_valid(const char *text);

size_t version_part_count(const char *version);

/* The number at `index` (0 is the major); 0 past the end. */
int version_part(const char *version, size_t index);

/* The first `parts` numbers of `version`, or all if it has fewer. */
const char *version_cut(struct arena *arena, const char *version, size_t parts);

/* Compare as numbers, over the parts that `wanted` has: 12.4.127 equals 12.4. */
int version_compare(const char *version, const char *wanted);

struct constraint {
    const char *op; /* = != < <= > >= */
    const char *version;
};

struct constraints {
    VECTOR_OF(struct constraint);
};

bool constraint_holds(const struct constraint *constraint, const char *version);
bool constraints_hold(const struct constraints *constraints, const char *version);

/* The version that they name outright, or NULL if they are a range. */
const char *constraints_exact(const struct constraints *constraints);

/* Such as ">= 2.18, < 3". */
const char *constraints_text(struct arena *arena, const struct constraints *constraints);

/* Add the constraints in `text`, such as ">=12.2,<13". A version on its own means `=`. */
int constraints_parse(struct arena *arena, const char *text, struct constraints *out,
                      struct error *err);

/* A name, and what its version must meet. */
struct requirement {
    const char *name;
    struct constraints constraints;
};

struct requirements {
    VECTOR_OF(struct requirement);
};

/* Add the requirements in `text`, in pkg-config's syntax: "a >= 1, b<2 c". */
int requirements_parse(struct arena *arena, const char *text, struct requirements *out,
                       struct error *err);

#endif
