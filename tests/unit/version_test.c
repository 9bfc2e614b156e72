#include "unit.h"

#include "base/text.h"
#include "base/version.h"

static bool accepts(const char *constraint, const char *version)
{
    struct constraints parsed = {0};

    assert_int_equal(constraints_parse(&arena, constraint, &parsed, &err), 0);
    return constraints_hold(&parsed, version);
}

TEST(versions_compare_as_numbers)
{
    assert_true(accepts("> 12.9", "12.10"));
    assert_true(accepts("< 2.100", "2.99.9"));
    assert_false(accepts("= 12.1", "12.10"));
    assert_true(accepts("> 1", "99999999999999999999"));
}

TEST(a_shorter_version_is_a_prefix)
{
    assert_true(accepts("= 12.4", "12.4.127"));
    assert_true(accepts("<= 12.4", "12.4.127"));
    assert_false(accepts("> 12.4", "12.4.127"));
    assert_false(accepts("!= 12", "12.4"));
    assert_false(accepts(">= 13.0.1", "13.0"));
}

TEST(requirements_split_at_spaces_and_commas)
{
    struct requirements parsed = {0};

    assert_int_equal(requirements_parse(&arena, "a>=1,<2 b , c = 3.1", &parsed, &err), 0);
    assert_int_equal(parsed.count, 3);
    assert_string_equal(constraints_text(&arena, &parsed.items[0].constraints), ">= 1, < 2");
    assert_int_equal(parsed.items[1].constraints.count, 0);
    assert_string_equal(parsed.items[2].name, "c");
}

TEST(only_numbers_and_dots_are_versions)
{
    static const char *const bad[] = {"", ".", "1.", ".1", "1..2", "1.x", "v1", "1 "};

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(version_is_valid(bad[i]));
    assert_true(version_is_valid("12.4.127.1"));
}

TEST(names_sort_by_their_numbers)
{
    struct strings names = STRINGS(&arena, "cuda-12.9", "cuda-9.2", "cuda-12.10", "cuda-12");

    strings_sort_newest_first(&names);
    assert_string_equal(strings_join(&arena, &names, " "), "cuda-12.10 cuda-12.9 cuda-12 cuda-9.2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(versions_compare_as_numbers),
        RUN(a_shorter_version_is_a_prefix),
        RUN(requirements_split_at_spaces_and_commas),
        RUN(only_numbers_and_dots_are_versions),
        RUN(names_sort_by_their_numbers),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
