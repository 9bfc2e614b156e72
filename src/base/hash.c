#include "base/hash.h"

#include <inttypes.h>

uint64_t hash_number(struct bytes bytes)
{
    uint64_t hash = 0xcbf29ce484222325U;

    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 0x100000001b3U;
    return hash;
}

const char *hash_text(struct arena *arena, struct bytes bytes)
{
    return arena_printf(arena, "%016" PRIx64, hash_number(bytes));
}
