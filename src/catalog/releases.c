#include "catalog/releases.h"

/* clang-format off */
RECORD(release_package, false,
    {FIELD(release_package, cuda, CONSTRAINTS)},
    {FIELD(release_package, name, TEXT), .is_required = true},
    {FIELD(release_package, has_toolkit, FLAG)});

RECORD(preset, false,
    {FIELD(preset, name, TEXT), .is_required = true},
    {FIELD(preset, cuda_variable, TEXT)},
    {FIELD(preset, rocm_variable, TEXT)},
    {FIELD(preset, patterns, TEXTS), .is_required = true});

RECORD(release_table, false,
    {FIELD(release_table, version_variable, TEXT), .is_required = true},
    {FIELD(release_table, conda, RECORDS), .record = &release_package_record},
    {FIELD(release_table, cupy, RECORDS), .record = &release_package_record},
    {FIELD(release_table, torch, TEXTS)},
    {FIELD(release_table, presets, RECORDS), .record = &preset_record});
/* clang-format on */

int release_table_decode(struct arena *arena, const struct document *document,
                         struct release_table *out, struct error *err)
{
    return schema_decode(arena, document, &release_table_record, out, err);
}
