#include "fuzz.h"

void fuzz(const struct trial *trial)
{
    struct document document;
    struct module_spec spec;

    if (document_parse(trial->arena, "mine.yaml", trial->input, &document, trial->err) == 0)
        module_spec_decode(trial->arena, &document, "mine", &spec, trial->err);
}
