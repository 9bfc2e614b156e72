#include "base/hash.h"

#include <inttypes.h>

const char *hash_text(struct arena *arena, struct bytes bytes)
{
    uint64_t hash = 0xcbf29ce484222325U;

    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 0x100000001b3U;
    return arena_printf(arena, "%016" PRIx64, hash);
}
