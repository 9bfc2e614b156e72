#include "resolve/advice.h"

#include "config.h"

#include "base/text.h"

static int advise_other_toolkit(const struct resolver *resolver, struct error *err)
{
    return error_fix(err, "name another toolkit with %s=DIR; 'cuda-config list' shows those found",
                     resolver->catalog->platform.root_option);
}

static const struct packager *packager_named(const struct resolver *resolver, const char *name)
{
    return packager_find(&resolver->catalog->packagers, name, resolver->toolkit->version);
}

static const struct packager *own_packager(const struct resolver *resolver)
{
    return packager_named(resolver, resolver->toolkit->layout->packager);
}

static const char *command_of(const struct resolver *resolver, const struct packager *packager,
                              const struct module_spec *spec, bool is_static)
{
    return packager ? packager_command(resolver->arena, packager, spec, resolver->toolkit->version,
                                       is_static)
                    : NULL;
}

const char *advice_command(const struct resolver *resolver, const struct module_spec *spec)
{
    return command_of(resolver, own_packager(resolver), spec, false);
}

int advise_installer(const struct resolver *resolver, const char *product, struct error *err)
{
    if (!HAVE_INSTALLER || !product_find(&resolver->catalog->downloads, product))
        return -1;
    return error_fix(err, "cuda-config install %s  (needs no root)", product);
}

int advise_module(const struct resolver *resolver, const struct module_spec *spec,
                  struct error *err)
{
    const char *command = advice_command(resolver, spec);
    const char *wheel = command_of(resolver, packager_named(resolver, "pip"), spec, false);

    if (command)
        error_fix(err, "%s", command);
    if (module_kind_in(spec, resolver->toolkit->version) == MODULE_TOOLKIT)
        return advise_other_toolkit(resolver, err);
    advise_installer(resolver, spec->name, err);

    /* An add-on's wheel serves any toolkit, and needs no root. */
    if (wheel && spec->kind == MODULE_ADDON && (!command || !resolver->toolkit->layout->is_split))
        error_fix(err, "%s  (in an activated virtual environment)", wheel);
    return error_fix(err, "if you have a copy, name it with %s_HOME=DIR or --with=%s=DIR",
                     text_identifier(resolver->arena, spec->name), spec->name);
}

int advise_archives(const struct resolver *resolver, const struct module_spec *spec,
                    struct error *err)
{
    const struct packager *packager = own_packager(resolver);
    const char *command = command_of(resolver, packager, spec, true);

    /* Development packages from apt have the archives; others have them only where it is said. */
    if (command &&
        (packager->names == NAMING_APT || spec->archive.packages.names[packager->names].count))
        error_fix(err, "%s", command);
    return error_fix(err, "leave out --static; --cudart=static links the runtime alone statically");
}

int advise_host_compiler(const struct resolver *resolver, int newest, struct error *err)
{
    struct arena *arena = resolver->arena;

    FOR_EACH (way, &resolver->catalog->packagers.get_host_compiler) {
        const char *filled =
            text_expand(arena, *way,
                        (struct placeholder[]){
                            {"newest", newest ? arena_printf(arena, "%d", newest) : NULL}, {0}});

        if (filled)
            error_fix(err, "%s", filled);
    }
    return err->fixes.count
               ? -1
               : error_fix(err, "install %s", resolver->catalog->tools.host_compiler.program);
}

int advise_compiler(const struct resolver *resolver, struct error *err)
{
    const struct packager *packager = own_packager(resolver);

    if (packager && packager->compiler_advice)
        error_fix(err, "%s",
                  packager_fill_in(resolver->arena, packager->compiler_advice,
                                   resolver->toolkit->version));
    return advise_other_toolkit(resolver, err);
}
