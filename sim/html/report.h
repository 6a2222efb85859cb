// The bandwidth and contention report: one HTML page with no script, which loads nothing.
#ifndef WF16_HTML_REPORT_H
#define WF16_HTML_REPORT_H

#include "html/profile.h"
#include "report/record.h"

typedef struct {
    const stimulus *board;
    const json_t *record;  // of the run
    fault_kind fault;
    const frame_profile *frame;  // or NULL, if the run ended before any row did
    const GArray *slacks;
    const char *waves;  // the command that traces the frame's worst row
} report_facts;

GString *report_html(const report_facts *facts);

// Two sentences: which row of the frame is the worst, and what used its time.
char *report_finding(const stimulus *board, const frame_profile *frame);

#endif
