/* The checks, and the facts that they share. Each adds what it finds to the report. */
#ifndef CUDA_CONFIG_DOCTOR_CHECKS_H
#define CUDA_CONFIG_DOCTOR_CHECKS_H

#include "doctor/report.h"

struct examination {
    struct arena *arena;
    struct resolver *resolver;
    struct machine *machine;
    struct report *report;
    struct strings files;

    /* Each is filled in by one check, for those that follow it. */
    struct modules modules; /* those named, or else all that are there but MPI */
    struct gpus gpus;
    const char *driver_version; /* NULL if there is no working driver */
};

/* toolkit.c */
void check_toolkit(struct examination *exam);
void check_agreement(struct examination *exam);
void check_host_compiler(struct examination *exam);

/* modules.c */
void check_modules(struct examination *exam);
void check_copies(struct examination *exam);

/* Add the module to what was chosen. */
void report_module(struct examination *exam, struct module *module);

/* mpi.c */
void check_mpi(struct examination *exam);

/* shadowing.c */
void check_shadowing(struct examination *exam);

/* Report that `winner` is loaded instead of `loser`, unless it is known to be at least as new. */
void report_shadowing(struct examination *exam, const char *winner, const char *loser,
                      const char *loser_version);

void check_dll_path(struct examination *exam);

/* rocm.c */
void check_amd_gpus(struct examination *exam);
void check_amd_architectures(struct examination *exam);

/* python.c */
void check_wheels(struct examination *exam);

/* driver.c */
void check_driver(struct examination *exam);
void check_driver_age(struct examination *exam);

/* Add the GPUs to what was chosen. Says whether there are any. */
bool report_gpus(struct examination *exam);

/* gpus.c */
void check_architectures(struct examination *exam);
void check_module_gpus(struct examination *exam);

/* files.c */
void check_files(struct examination *exam);

#endif
