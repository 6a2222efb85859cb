// The records of many scenes, and the JSON and JUnit files that hold them.
#ifndef WF16_REPORT_RESULTS_H
#define WF16_REPORT_RESULTS_H

#include "report/record.h"

typedef struct {
    GArray *entries;  // private
    uint32_t counts[SCENE_STATUSES];
    uint32_t not_run;  // because of an interruption
    uint32_t shard;    // from 1
    uint32_t shards;
    uint64_t rows;  // with requests
    uint64_t overruns;
} results;

void results_init(results *self, uint32_t shard, uint32_t shards);
void results_clear(results *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(results, results_clear)

// The files list the records by their "index".
void results_add(results *self, const json_t *record);

bool results_write_json(results *self, const char *path, GError **error);
bool results_write_junit(results *self, const char *path, GError **error);

// One line, such as "12 passed, 1 failed".
char *results_summary(const results *self);

#endif
