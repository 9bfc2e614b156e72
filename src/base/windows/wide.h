/* Between our UTF-8 and the UTF-16 of Windows, and between its error codes and errno's. */
#ifndef CUDA_CONFIG_BASE_WINDOWS_WIDE_H
#define CUDA_CONFIG_BASE_WINDOWS_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/buffer.h"

/* Windows counts in 100 ns from 1601. */
#define TICKS_BEFORE_1970 UINT64_C(116444736000000000)

enum {
    WIDE_PATH_SIZE = 4096
};

/* A path that needs no arena. */
struct wide_path {
    wchar_t text[WIDE_PATH_SIZE];
};

/* With backslashes, in `storage`. One that is too long becomes empty, which names nothing. */
const wchar_t *wide_path(const char *path, struct wide_path *storage);

/* The bytes may have NULs among them; one more follows. *count is without it, and may be NULL. */
wchar_t *wide_text(struct arena *arena, struct bytes text, int *count);

char *narrow_text(struct arena *arena, const wchar_t *text);

/* With forward slashes, and without the \\?\ of a final path. */
const char *narrow_path(struct arena *arena, const wchar_t *path);

/* GetLastError, as an errno value. After one that may pass, the run's answer is not kept. */
int last_error(void);

#endif
