// A scene's result as a JSON object, which docs/commands.md describes. The terminal's text and JUnit are
// both made from it, so results can come from another process or another machine.
#ifndef WF16_REPORT_RECORD_H
#define WF16_REPORT_RECORD_H

#include <jansson.h>

#include "check/verdict.h"
#include "stimulus/stimulus.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef enum { SCENE_PASSED, SCENE_FAILED, SCENE_REFUSED, SCENE_STATUSES } scene_status;

// A scene that has passed and compared nothing, until the calls below say otherwise.
json_t *record_new(const char *name);

void record_add_stimulus(json_t *record, const stimulus *board);
void record_add_totals(json_t *record, const stimulus *board, const run_totals *totals);

// These two return the record's "failure" object, for more to be added.
json_t *record_fail(json_t *record, const char *kind, const char *message);
json_t *record_add_fault(json_t *record, const stimulus *board, const fault *found);

// Bad input.
void record_refuse(json_t *record, const char *message);

scene_status record_status(const json_t *record);

// Text of any encoding, as a JSON string.
json_t *text_json(const char *text);

// A member, or "" or 0 if it is absent or of another type.
const char *member_text(const json_t *object, const char *key);
int64_t member_number(const json_t *object, const char *key);

#endif
