#include "base/vector.h"

#include <string.h>

void *vector_make_room(struct arena *arena, void *items, size_t count, size_t *capacity,
                       size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    void *larger = arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}
