/* Checking a machine's set-up, or what some files would load on it. */
#ifndef CUDA_CONFIG_DOCTOR_DOCTOR_H
#define CUDA_CONFIG_DOCTOR_DOCTOR_H

#include "doctor/report.h"

/*
 * Check the request's modules and `files`. With files and no modules, the toolkit plays no part:
 * a machine that only runs programs needs none. Whatever is wrong goes into the report.
 */
void doctor_examine(struct resolver *resolver, const struct strings *files, struct report *report);

#endif
