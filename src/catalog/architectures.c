#include "catalog/architectures.h"

#include "base/text.h"
#include "base/version.h"

static const char *const styles[] = {
    [ARCH_STYLE_PLAIN] = "no", [ARCH_STYLE_CMAKE] = "cmake", [ARCH_STYLE_TORCH] = "torch", NULL};

/* clang-format off */
RECORD(arch_variable, true,
    {FIELD(arch_variable, name, TEXT), .is_required = true},
    {FIELD(arch_variable, exported, CHOICE), .choices = styles},
    {FIELD(arch_variable, ignored, PATTERN)},
    {FIELD(arch_variable, is_cmake, FLAG)});

RECORD(known_arch, false,
    {FIELD(known_arch, name, TEXT), .is_required = true},
    {FIELD(known_arch, first, TEXT), .is_required = true},
    {FIELD(known_arch, last, TEXT)},
    {FIELD(known_arch, is_jetson, FLAG)},
    {FIELD(known_arch, became, NUMBER)});

RECORD(arch_family, false,
    {FIELD(arch_family, name, TEXT), .is_required = true},
    {FIELD(arch_family, members, TEXTS), .is_required = true},
    {FIELD(arch_family, lacks_ptx, FLAG)});

RECORD(arch_table, false,
    {FIELD(arch_table, is_gfx, FLAG)},
    {FIELD(arch_table, device_libraries, TEXTS)},
    {FIELD(arch_table, device_library_pattern, PATTERN)},
    {FIELD(arch_table, variables, RECORDS), .record = &arch_variable_record},
    {FIELD(arch_table, architectures, RECORDS), .record = &known_arch_record},
    {FIELD(arch_table, families, RECORDS), .record = &arch_family_record});
/* clang-format on */

int arch_table_decode(struct arena *arena, const struct document *document, struct arch_table *out,
                      struct error *err)
{
    return schema_decode(arena, document, &arch_table_record, out, err);
}

const struct known_arch *arch_table_find(const struct arch_table *table, const char *name)
{
    FOR_EACH (arch, &table->architectures)
        if (text_equal(arch->name, name))
            return arch;
    return NULL;
}

struct strings arch_table_supported(struct arena *arena, const struct arch_table *table,
                                    const char *cuda_version)
{
    struct strings names = {0};

    FOR_EACH (arch, &table->architectures)
        if (version_compare(cuda_version, arch->first) >= 0 &&
            (!arch->last || version_compare(cuda_version, arch->last) <= 0))
            strings_add(arena, &names, arch->name);
    return names;
}
