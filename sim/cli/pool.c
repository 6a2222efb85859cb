#include "cli/pool.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_NS = 200000000, QUIET_START_US = 500000 };

typedef struct {
    pid_t process;  // 0 if it is free
    uint32_t job;
    unsigned beats;
    gint64 beat_at;
    bool timed_out;
} worker;

typedef struct {
    const pool_plan *plan;
    worker *workers;
    progress *pulses;  // shared with the processes, one for each worker
    uint32_t started;
    uint32_t finished;
    sigset_t signals;
    sigset_t old_mask;
    gint64 began_at;
    bool line_shown;
} pool;

static void hide_progress(pool *self) {
    if (self->line_shown) {
        fputs("\r\033[K", stderr);
        self->line_shown = false;
    }
}

static void show_progress(pool *self) {
    const gint64 elapsed = g_get_monotonic_time() - self->began_at;
    if (elapsed < QUIET_START_US || !isatty(STDERR_FILENO)) {
        return;
    }
    const unsigned seconds = (unsigned)(elapsed / G_USEC_PER_SEC);
    if (self->plan->jobs == 1) {
        fprintf(stderr, "\rframe %u of %u, %u s\033[K", self->pulses[0].frame, self->pulses[0].frames,
                seconds);
    } else {
        fprintf(stderr, "\r%u of %u scenes done, %u s\033[K", self->finished, self->plan->jobs, seconds);
    }
    self->line_shown = true;
}

static void finish(pool *self, uint32_t job, json_t *record, const char *kind, const char *cause) {
    hide_progress(self);
    self->finished++;
    self->plan->done(self->plan->data, job, record, kind, cause);
}

bool progress_publish(const progress *self, const json_t *record) {
    g_autofree char *text = json_dumps(record, JSON_COMPACT);
    const size_t length = strlen(text) + 1;
    return pwrite(self->record, text, length, 0) == (ssize_t)length;
}

static progress *pulse_of(const pool *self, const worker *own) {
    return &self->pulses[own - self->workers];
}

// The newest record that a job handed in, or NULL. Its text ends in a 0.
static json_t *take_record(const pool *self, const worker *own) {
    const int file = pulse_of(self, own)->record;
    const size_t size = (size_t)MAX(0, lseek(file, 0, SEEK_END));
    g_autofree char *text = g_malloc0(size + 1);
    const bool whole = pread(file, text, size, 0) == (ssize_t)size;
    close(file);
    return whole ? json_loads(text, 0, NULL) : NULL;
}

// Ctrl-C is left to the parent, which then ends its jobs.
static G_NORETURN void work(const pool *self, const worker *own, progress *pulse) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &self->old_mask, NULL);
    json_t *record = self->plan->work(self->plan->data, own->job, pulse);
    const bool written = progress_publish(pulse, record);
    json_decref(record);
    exit(written ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void start(pool *self, worker *own) {
    progress *pulse = pulse_of(self, own);
    pulse->beats = pulse->frame = pulse->frames = 0;
    *own = (worker){.job = self->started++, .beat_at = g_get_monotonic_time()};
    fflush(stdout);
    pulse->record = memfd_create("record", MFD_CLOEXEC);
    const pid_t process = pulse->record < 0 ? -1 : fork();
    if (process == 0) {
        work(self, own, pulse);
    }
    if (process > 0) {
        own->process = process;
        return;
    }
    g_autofree char *cause = g_strdup_printf("no process could be started for it: %s", g_strerror(errno));
    json_decref(take_record(self, own));
    finish(self, own->job, NULL, "crash", cause);
}

static char *cause_of(const pool *self, const worker *own, int status) {
    if (own->timed_out) {
        return g_strdup_printf("the simulation made no progress for %u s", self->plan->timeout);
    }
    if (WIFSIGNALED(status)) {
        return g_strdup_printf("the simulation ended with a signal: %s", g_strsignal(WTERMSIG(status)));
    }
    return g_strdup_printf("the simulation ended with status %d", WEXITSTATUS(status));
}

static void collect(pool *self, worker *own, int status) {
    g_autoptr(json_t) record = take_record(self, own);
    if (status != 0 && record_status(record) != SCENE_FAILED) {
        g_clear_pointer(&record, json_decref);
    }
    g_autofree char *cause = record == NULL ? cause_of(self, own, status) : NULL;
    own->process = 0;
    finish(self, own->job, record, own->timed_out ? "timeout" : "crash", cause);
}

static void watch(pool *self, worker *own) {
    int status = 0;
    const unsigned beats = pulse_of(self, own)->beats;
    const gint64 now = g_get_monotonic_time();
    if (waitpid(own->process, &status, WNOHANG) == own->process) {
        collect(self, own, status);
    } else if (beats != own->beats) {
        own->beats = beats;
        own->beat_at = now;
    } else if (now - own->beat_at > (gint64)self->plan->timeout * G_USEC_PER_SEC) {
        kill(own->process, own->timed_out ? SIGKILL : SIGTERM);
        own->timed_out = true;
    }
}

static void abandon(pool *self, worker *own) {
    kill(own->process, SIGTERM);
    kill(own->process, SIGCONT);
    waitpid(own->process, NULL, 0);
    g_autoptr(json_t) record = take_record(self, own);
    if (record != NULL) {
        finish(self, own->job, record, NULL, NULL);
    }
}

// Returns the signal that asks it to stop, or 0.
static int take_turn(pool *self, uint32_t workers) {
    for (worker *own = self->workers; own < self->workers + workers; own++) {
        if (own->process != 0) {
            watch(self, own);
        }
        if (own->process == 0 && self->started < self->plan->jobs) {
            start(self, own);
        }
    }
    if (self->finished == self->plan->jobs) {
        return 0;
    }
    show_progress(self);
    const int caught = sigtimedwait(&self->signals, NULL, &(struct timespec){.tv_nsec = TICK_NS});
    return caught == SIGINT || caught == SIGTERM ? caught : 0;
}

int pool_run(const pool_plan *plan) {
    const uint32_t workers = MAX(1, MIN(plan->at_once, plan->jobs));
    pool self = {
        .plan = plan,
        .workers = g_new0(worker, workers),
        .pulses =
            mmap(NULL, workers * sizeof(progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
        .began_at = g_get_monotonic_time(),
    };
    if (self.pulses == MAP_FAILED) {
        g_error("out of memory");
    }
    signal(SIGCHLD, SIG_DFL);
    sigemptyset(&self.signals);
    sigaddset(&self.signals, SIGCHLD);
    sigaddset(&self.signals, SIGINT);
    sigaddset(&self.signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &self.signals, &self.old_mask);

    int interruption = 0;
    while (interruption == 0 && self.finished < plan->jobs) {
        interruption = take_turn(&self, workers);
    }
    for (worker *own = self.workers; own < self.workers + workers; own++) {
        if (own->process != 0) {
            abandon(&self, own);
        }
    }
    hide_progress(&self);
    munmap(self.pulses, workers * sizeof(progress));
    g_free(self.workers);
    return interruption;
}
