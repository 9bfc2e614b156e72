#include "catalog/search.h"

/* clang-format off */
const struct record version_file_record = RECORD_OF(version_file, false,
    {FIELD(version_file, path, TEXT), .is_required = true},
    {FIELD(version_file, pattern, PATTERN), .is_required = true});

RECORD(toolkit_search, false,
    {FIELD(toolkit_search, compiler_variables, TEXTS)},
    {FIELD(toolkit_search, root_variables, TEXTS)},
    {FIELD(toolkit_search, release_variables, TEXTS)},
    {FIELD(toolkit_search, launchers, TEXTS)},
    {FIELD(toolkit_search, roots, TEXTS)},
    {FIELD(toolkit_search, version_files, RECORDS), .record = &version_file_record});

RECORD(nvcc_patterns, false,
    {FIELD(nvcc_patterns, version_pattern, PATTERN), .is_required = true},
    {FIELD(nvcc_patterns, home_pattern, PATTERN), .is_required = true},
    {FIELD(nvcc_patterns, architecture_pattern, PATTERN), .is_required = true},
    {FIELD(nvcc_patterns, wrapper_variables, TEXTS)});

RECORD(python_search, false,
    {FIELD(python_search, variables, TEXTS)},
    {FIELD(python_search, site_packages, TEXTS)},
    {FIELD(python_search, addons, TEXTS)},
    {FIELD(python_search, path_variables, TEXTS)});

RECORD(store, false,
    {FIELD(store, name, TEXT), .is_required = true},
    {FIELD(store, variable, TEXT), .is_required = true},
    {FIELD(store, base, TEXT)},
    {FIELD(store, in_home, TEXT), .is_required = true},
    {FIELD(store, dir, TEXT), .is_required = true});

RECORD(addon_search, false,
    {FIELD(addon_search, include, TEXTS)},
    {FIELD(addon_search, lib, TEXTS)},
    {FIELD(addon_search, stores, RECORDS), .record = &store_record},
    {FIELD(addon_search, prefixes, TEXTS)},
    {FIELD(addon_search, conda_major_pattern, PATTERN), .is_required = true});

RECORD(system_dirs, false,
    {FIELD(system_dirs, bin, TEXTS)},
    {FIELD(system_dirs, include, TEXTS)},
    {FIELD(system_dirs, lib, TEXTS)},
    {FIELD(system_dirs, loader_cache, TEXT), .is_required = true});

RECORD(driver_search, false,
    {FIELD(driver_search, library, TEXT), .is_required = true},
    {FIELD(driver_search, nvml, TEXT), .is_required = true},
    {FIELD(driver_search, smi, TEXT), .is_required = true},
    {FIELD(driver_search, smi_version_pattern, PATTERN), .is_required = true},
    {FIELD(driver_search, dirs, TEXTS)},
    {FIELD(driver_search, devices, TEXTS)},
    {FIELD(driver_search, remembered_minutes, NUMBER)},
    {FIELD(driver_search, selection_variables, TEXTS)},
    {FIELD(driver_search, topology, TEXT)},
    {FIELD(driver_search, override_variable, TEXT)},
    {FIELD(driver_search, state_files, TEXTS)},
    {FIELD(driver_search, visibility_variables, TEXTS)});

RECORD(search_table, false,
    {FIELD(search_table, toolkit, RECORD), .record = &toolkit_search_record, .is_required = true},
    {FIELD(search_table, nvcc, RECORD), .record = &nvcc_patterns_record, .is_required = true},
    {FIELD(search_table, python, RECORD), .record = &python_search_record, .is_required = true},
    {FIELD(search_table, addon, RECORD), .record = &addon_search_record, .is_required = true},
    {FIELD(search_table, system, RECORD), .record = &system_dirs_record, .is_required = true},
    {FIELD(search_table, driver, RECORD), .record = &driver_search_record, .is_required = true});
/* clang-format on */

int search_table_decode(struct arena *arena, const struct document *document,
                        struct search_table *out, struct error *err)
{
    return schema_decode(arena, document, &search_table_record, out, err);
}
