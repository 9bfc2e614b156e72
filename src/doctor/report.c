#include "doctor/report.h"

void report_choice(struct report *report, const char *what, const char *value, const char *why)
{
    VECTOR_ADD(report->arena, &report->choices, (struct choice){what, value, why});
}

struct error *report_diagnosis(struct report *report, const char *id, enum severity severity)
{
    VECTOR_ADD(report->arena, &report->diagnoses,
               (struct diagnosis){id, severity, {.arena = report->arena}});
    return &report->diagnoses.items[report->diagnoses.count - 1].text;
}

size_t report_count(const struct report *report, enum severity severity)
{
    size_t count = 0;

    FOR_EACH (diagnosis, &report->diagnoses)
        count += diagnosis->severity == severity;
    return count;
}
