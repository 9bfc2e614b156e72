/* Whole trees of files. No function here follows a link. */
#ifndef CUDA_CONFIG_INSTALL_FILES_H
#define CUDA_CONFIG_INSTALL_FILES_H

#include "base/error.h"

/* The names in `dir`, sorted; none if it is no directory. */
struct strings files_in(struct arena *arena, const char *dir);

/* Everything below `dir`, relative to it, with each directory before its contents. */
struct strings files_below(struct arena *arena, const char *dir);

/* Whether anything has that name, be it a dangling link. */
bool files_exist(struct arena *arena, const char *path);

/* Move `from` to `to`, merging directories. Where both have a file, that of `from` wins. */
int files_merge(struct arena *arena, const char *from, const char *to, struct error *err);

/* Fail if a link below `dir` could lead out of it. */
int files_check_links(struct arena *arena, const char *dir, struct error *err);

#endif
