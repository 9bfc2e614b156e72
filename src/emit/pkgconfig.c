#include "emit/pkgconfig.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "base/words.h"
#include "emit/dialect.h"
#include "emit/generated.h"
#include "emit/line.h"

/* pkgconf prints a $ without an escape, so whatever runs its output would expand it. */
#define UNCARRIED "$\r\n"
#define FORMAT "a .pc file"

static bool has_entry(const struct tree *tree, const char *start)
{
    FOR_EACH (entry, tree)
        if (text_starts_with(entry->name, start))
            return true;
    return false;
}

/*
 * CMake and Meson take -l:libfoo.so.2 for a library's name, so it goes
 * through our links instead.
 */
static const char *plain_name(struct arena *arena, const struct tree *tree, const char *link_name)
{
    const char *file = text_after(link_name, ":lib");
    const char *suffix = file ? strstr(file, ".so.") : NULL;

    if (!suffix || !has_entry(tree, arena_printf(arena, PKGCONFIG_LIB_DIR "/lib%s", file)))
        return link_name;
    return arena_copy(arena, file, (size_t)(suffix - file));
}

/* Every file starts with the links, so that they come first however the files are joined. */
static struct flags link_flags(struct arena *arena, const struct bundle *bundle, const char *dir,
                               const struct tree *tree)
{
    struct flags flags = {0};

    if (has_entry(tree, PKGCONFIG_LIB_DIR "/"))
        flags_add(arena, &flags, FLAG_LIB_DIR, path_join(arena, dir, PKGCONFIG_LIB_DIR));
    FOR_EACH (flag, &bundle->link) {
        VECTOR_ADD(arena, &flags, *flag);
        if (flag->kind == FLAG_LIBRARY || flag->kind == FLAG_RUNTIME)
            flags.items[flags.count - 1].value = plain_name(arena, tree, flag->value);
    }
    if (bundle->replaces_system_library)
        flags_add_once(arena, &flags,
                       &(struct flag){.kind = FLAG_LINKER, .value = "--allow-shlib-undefined"});
    if (has_entry(tree, PKGCONFIG_STUB_DIR "/") && !bundle->module->mpi)
        VECTOR_ADD(arena, &flags,
                   (struct flag){FLAG_LINKER, "-rpath-link",
                                 STRINGS(arena, path_join(arena, dir, PKGCONFIG_STUB_DIR))});
    return flags;
}

static int add_line(struct buffer *out, const char *start, struct strings words, struct error *err)
{
    const char *line;

    FOR_EACH (word, &words)
        if (check_carried(*word, UNCARRIED, FORMAT, err))
            return -1;
    if (line_of_words(out->arena, &words, &line, err))
        return -1;
    if (words.count)
        buffer_printf(out, "%s%s\n", start, line);
    return 0;
}

static int add_file(struct buffer *out, const struct bundle *bundle, const struct flags *link,
                    struct error *err)
{
    struct arena *arena = out->arena;
    const struct module *module = bundle->module;
    const struct library *library = module_main_library(module);
    struct journal unheard = {.arena = arena};

    buffer_add(out, GENERATED_HEADING);
    if (add_line(out, "prefix=", STRINGS(arena, module->prefix), err) ||
        add_line(out, "includedir=", STRINGS(arena, module->header.dir), err) ||
        add_line(out, "libdir=", STRINGS(arena, library ? library->dir : NULL), err))
        return -1;
    buffer_printf(out, "\nName: %s\nDescription: %s\nVersion: %s\n", module->spec->name,
                  escape_characters(arena, text_excerpt(arena, module->spec->description), "#\\"),
                  module->version ? module->version : "0");
    /* Tools hand Cflags to nvcc as they are, but translate Libs, and know only -Wl. */
    if (add_line(out, "Cflags: ", dialect_words(&unheard, DIALECT_ANY, &bundle->compile, CFLAGS),
                 err))
        return -1;
    return add_line(out, "Libs: ", dialect_words(&unheard, DIALECT_CC, link, LIBS), err);
}

int pkgconfig_files(struct arena *arena, const struct bundles *bundles, const char *dir,
                    struct tree *tree, struct error *err)
{
    FOR_EACH (bundle, bundles) {
        struct buffer text = {.arena = arena};
        struct flags link = link_flags(arena, bundle, dir, tree);
        if (add_file(&text, bundle, &link, err))
            return -1;
        tree_add_file(arena, tree, arena_printf(arena, "%s.pc", bundle->module->spec->name),
                      buffer_text(&text));
    }
    return 0;
}
