#include "base/buffer.h"

#include <string.h>

void buffer_add_bytes(struct buffer *buffer, const void *data, size_t size)
{
    if (size == 0)
        return;
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + 16;
        char *larger = arena_alloc(buffer->arena, buffer->capacity);
        buffer->data = memcpy(larger, buffer_text(buffer), buffer->size);
    }
    memcpy(buffer->data + buffer->size, data, size);
    buffer->size += size;
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char c)
{
    buffer_add_bytes(buffer, &c, 1);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    buffer_add(buffer, arena_vprintf(buffer->arena, format, arguments));
    va_end(arguments);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}
