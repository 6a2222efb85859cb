// A scene's record in words.
#ifndef WF16_REPORT_TEXT_H
#define WF16_REPORT_TEXT_H

#include "report/record.h"

// Whole lines: the verdict, then what was compared or all that is known of the failure, then any notes.
char *record_text(const json_t *record);

// Appends such as "307,200".
void append_number(GString *text, int64_t number);

// Appends a count and its noun, such as "307,200 pixels" or "1 frame".
void append_count(GString *text, int64_t count, const char *noun);

#endif
