/* What every unit test starts from: cmocka, and an arena that each test gets afresh. */
#ifndef CUDA_CONFIG_TESTS_UNIT_UNIT_H
#define CUDA_CONFIG_TESTS_UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/error.h"

static struct arena arena;
static struct error err = {.arena = &arena};

static inline int release_arena(void **state)
{
    (void)state;
    err = (struct error){.arena = &arena};
    arena_release(&arena);
    return 0;
}

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define RUN(name) cmocka_unit_test_teardown(name, release_arena)

#endif
