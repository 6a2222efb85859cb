// wf16 serve: the simulated board on a pseudo-terminal.
//
// Its time passes only while there is something to see: it waits a moment for the next request after each
// reply, and sleeps once the picture and any measurement are final.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "board/machine.h"
#include "board/port.h"
#include "cli/commands.h"
#include "support/output.h"

enum {
    TALKING_CLOCKS = 200,
    SLICE_CLOCKS = 20000,
    NEXT_REQUEST_MS = 3,
    READ_BYTES = 4096,
    UNREAD_BYTES = 1 << 17,  // a real adapter also drops what nobody reads
    LAST_PICTURE_CLOCKS = 4100000,
};

typedef struct {
    const char *png;
    machine *board;
    screen monitor;
    uint64_t frames_saved;
    int master;
    int slave;  // held open, so that a client's closing is no hang-up
    int signals;
} server;

static void server_clear(server *self) {
    machine_free(self->board);
    screen_clear(&self->monitor);
    close(self->master);
    close(self->slave);
    close(self->signals);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(server, server_clear)

static bool open_terminal(server *self, GError **error) {
    sigset_t ending;
    sigemptyset(&ending);
    sigaddset(&ending, SIGINT);
    sigaddset(&ending, SIGTERM);
    sigaddset(&ending, SIGHUP);
    sigprocmask(SIG_BLOCK, &ending, NULL);
    self->signals = signalfd(-1, &ending, 0);
    self->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    const char *path = self->master >= 0 && grantpt(self->master) == 0 && unlockpt(self->master) == 0
                           ? ptsname(self->master)
                           : NULL;
    self->slave = path != NULL ? open(path, O_RDWR | O_NOCTTY) : -1;
    if (path == NULL || self->signals < 0 || !port_configure(self->slave)) {
        return usage_error(error, "cannot make a pseudo-terminal: %s", g_strerror(errno));
    }
    puts(path);
    fflush(stdout);
    return true;
}

static bool save_screen(server *self, GError **error) {
    if (self->monitor.frames == self->frames_saved) {
        return true;
    }
    self->frames_saved = self->monitor.frames;
    g_autoptr(image) picture = recording_image(&self->monitor.shown);
    return image_write_png(picture, self->png, error);
}

// Returns false when a signal says to end.
static bool trade_bytes(server *self, int wait_ms) {
    uart_chip *uart = &self->board->uart;
    const int events = (uart->to_board->len == 0 ? POLLIN : 0) | (uart->from_board->len != 0 ? POLLOUT : 0);
    struct pollfd waiting[] = {{self->master, (short)events, 0}, {self->signals, POLLIN, 0}};
    poll(waiting, G_N_ELEMENTS(waiting), wait_ms);
    if ((waiting[0].revents & POLLOUT) != 0) {
        const ssize_t count = write(self->master, uart->from_board->data, uart->from_board->len);
        g_byte_array_remove_range(uart->from_board, 0, (guint)MAX(count, 0));
    }
    if ((waiting[0].revents & POLLIN) != 0) {
        uint8_t bytes[READ_BYTES];
        const ssize_t count = read(self->master, bytes, sizeof bytes);
        g_byte_array_append(uart->to_board, bytes, (guint)MAX(count, 0));
    }
    g_byte_array_set_size(uart->from_board, MIN(uart->from_board->len, UNREAD_BYTES));
    return waiting[1].revents == 0;
}

static void talk(machine *board) {
    for (const uint64_t end = board->clock + SLICE_CLOCKS;
         board->clock < end && machine_is_talking(board) && board->problem == NULL;) {
        machine_run(board, TALKING_CLOCKS);
    }
}

static bool serve(server *self, GError **error) {
    machine *board = self->board;
    for (bool going = true; going && board->problem == NULL;) {
        if (machine_is_talking(board)) {
            talk(board);
            going = trade_bytes(self, 0) && (machine_is_talking(board) || trade_bytes(self, NEXT_REQUEST_MS));
        } else if (board->clock < board->settles_at) {
            machine_run(board, SLICE_CLOCKS);
            going = trade_bytes(self, 0);
        } else if (save_screen(self, error)) {
            going = trade_bytes(self, -1);
        } else {
            return false;
        }
    }
    if (self->png != NULL && board->clock < board->settles_at) {
        machine_run(board, MIN(board->settles_at - board->clock, LAST_PICTURE_CLOCKS));
    }
    return save_screen(self, error);
}

int command_serve(const options *given, GError **error) {
    if (*given->operands != NULL) {
        usage_error(error, "wf16 serve takes no scene; load one through its port with wf16 board");
        return EXIT_BAD_INPUT;
    }
    g_autoptr(stimulus) parts = stimulus_new("board", given->scene.has_board ? given->scene.board : BOARD_K2);
    options_override(given, parts);
    parts->seed = given->seed;
    g_auto(server) self = {.png = given->png, .master = -1, .slave = -1, .signals = -1};
    self.board = machine_new(parts, given->png != NULL ? &self.monitor : NULL);
    if (self.board == NULL) {
        usage_error(error, "this wf16 was built without that board");
        return EXIT_BAD_INPUT;
    }
    if ((given->png != NULL && !output_check(given->png, NULL, error)) || !open_terminal(&self, error) ||
        !serve(&self, error)) {
        return EXIT_BAD_INPUT;
    }
    if (self.board->problem != NULL) {
        fprintf(stderr, "FAIL at clock %" G_GUINT64_FORMAT ": %s\n", self.board->clock, self.board->problem);
    }
    return self.board->problem != NULL ? EXIT_MISMATCH : EXIT_MATCHED;
}
