#include "base/path.h"
#include "base/regex.h"
#include "base/wildcard.h"
#include "doctor/checks.h"

enum {
    STATE_FILE_LIMIT = 64 * 1024
};

/* Under WSL the driver is Windows', and installing Linux's would break it. */
static void advise_driver(const struct examination *exam, const char *verb, const char *which,
                          struct error *text)
{
    FOR_EACH (marker, &exam->resolver->catalog->doctor.wsl_markers) {
        if (os_exists(machine_path(exam->machine, *marker))) {
            error_fix(text, "%s NVIDIA's driver on the Windows side, then run 'wsl --shutdown'",
                      verb);
            return;
        }
    }
    error_fix(text, "%s NVIDIA's driver%s", verb, which);
}

static const char *kernel_module_version(const struct examination *exam)
{
    struct bytes text;

    FOR_EACH (file, &exam->resolver->catalog->doctor.kernel_module)
        if (os_read_file(exam->arena, machine_path(exam->machine, file->path), STATE_FILE_LIMIT,
                         &text) == 0)
            return regex_find(exam->arena, file->pattern, text.data);
    return NULL;
}

/* `failure` is the probe's, or NULL. Says whether it reported a mismatch. */
static bool check_kernel_module(struct examination *exam, const char *failure)
{
    const struct doctor_table *table = &exam->resolver->catalog->doctor;
    const char *source = exam->gpus.source ? exam->gpus.source : "";
    struct library library = {.dir = path_parent(exam->arena, source), .file = path_name(source)};
    const char *user = library_file_version(exam->arena, &library);
    const char *kernel = kernel_module_version(exam);
    bool differ = user && kernel && version_part(user, 0) > 1 && version_compare(user, kernel) != 0;

    if (!(failure && regex_find(exam->arena, table->mismatch_pattern, failure)) &&
        !(differ && !wildcard_matches(table->forward_compatible, source)))
        return false;

    struct error *text = report_diagnosis(exam->report, "driver-mismatch", SEVERITY_ERROR);
    if (differ)
        error_set(text, "the driver's library %s is %s, and its kernel module is %s", source, user,
                  kernel);
    else
        error_set(text, "the driver's library and its kernel module differ: %s", failure);
    error_fix(text, "reboot, if the driver was upgraded since the machine started");
    advise_driver(exam, "reinstall", "", text);
    return true;
}

static void report_stub(struct examination *exam)
{
    struct strings dirs = path_list(exam->arena, "LD_LIBRARY_PATH");
    const char *dir = path_parent(exam->arena, exam->gpus.source);
    struct error *text = report_diagnosis(exam->report, "stub-on-loader-path", SEVERITY_ERROR);

    error_set(text, "programs load the stub %s instead of a driver, and so find no GPU",
              exam->gpus.source);
    if (strings_contain(&dirs, dir))
        error_fix(text, "remove %s from LD_LIBRARY_PATH", dir);
    else
        error_fix(text, "remove %s, or its directory from /etc/ld.so.conf.d; then run ldconfig",
                  exam->gpus.source);
}

bool report_gpus(struct examination *exam)
{
    struct strings names = {0};

    FOR_EACH (gpu, &exam->gpus)
        strings_add(exam->arena, &names,
                    arena_printf(exam->arena, "%s%s%s", gpu_capability_text(exam->arena, gpu),
                                 *gpu->name ? " " : "", gpu->name));
    if (exam->driver_version)
        report_choice(exam->report, "driver",
                      arena_printf(exam->arena, "runs CUDA up to %s", exam->driver_version),
                      exam->gpus.source);
    if (names.count)
        report_choice(exam->report, "GPUs", strings_join(exam->arena, &names, ", "),
                      exam->gpus.source);
    return names.count > 0;
}

static void report_no_gpu(struct examination *exam)
{
    struct error *text = report_diagnosis(exam->report, "no-gpu", SEVERITY_NOTE);
    error_set(text, "there is no GPU here%s: programs build, but kernels cannot run",
              exam->driver_version ? "" : ", and no driver");
    error_fix(text, "in a container or a cluster's job, ask for a GPU; to build for another "
                    "machine, set cuda_arch");
    if (!exam->driver_version)
        advise_driver(exam, "if the machine has one, install", "", text);
}

void check_driver(struct examination *exam)
{
    struct error fault = {.arena = exam->arena};
    bool has_failed = driver_gpus(exam->machine, GPUS_ALL, &exam->gpus, &fault) != 0;

    if (check_kernel_module(exam, has_failed ? fault.summary : NULL))
        return;
    if (has_failed) {
        struct error *text = report_diagnosis(exam->report, "driver-broken", SEVERITY_ERROR);
        *text = fault;
        advise_driver(exam, "reboot, or reinstall", "", text);
    } else if (exam->gpus.is_stub) {
        report_stub(exam);
    } else {
        if (driver_cuda_version(exam->machine, &exam->driver_version, &fault))
            exam->driver_version = NULL;
        if (!report_gpus(exam))
            report_no_gpu(exam);
    }
}

void check_driver_age(struct examination *exam)
{
    const struct doctor_table *table = &exam->resolver->catalog->doctor;
    const char *cuda = version_cut(exam->arena, exam->resolver->toolkit->version, 2);
    const char *driver = exam->driver_version;
    const char *floor = "";

    if (!driver || version_compare(driver, cuda) >= 0)
        return;
    if (version_part(driver, 0) == version_part(cuda, 0) &&
        constraints_hold(&table->minor_compatibility, cuda)) {
        struct error *text =
            report_diagnosis(exam->report, "driver-older-than-toolkit", SEVERITY_NOTE);
        error_set(text,
                  "the driver is for CUDA %s: it runs the machine code of %s, but not its PTX",
                  driver, cuda);
        advise_driver(exam, "if you rely on PTX, upgrade", "", text);
        return;
    }

    FOR_EACH (known, &table->driver_floors)
        if (constraints_hold(&known->cuda, cuda))
            floor = arena_printf(exam->arena, " to %s or later", known->driver);
    struct error *text = report_diagnosis(exam->report, "driver-too-old", SEVERITY_ERROR);
    error_set(text, "the driver runs CUDA up to %s, and the toolkit is %s", driver, cuda);
    advise_driver(exam, "upgrade", floor, text);
    error_fix(text, "use a toolkit that it runs: --cuda='<=%s'", driver);
}
