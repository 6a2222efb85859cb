#include "board/port.h"

#include <asm/termbits.h>  // <termios.h> stops at 4,000,000 baud
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "support/error.h"

enum { BAUD = 6000000, QUIET_MS = 200, MS_PER_SECOND = 1000 };

static input_place place_of(const debug_port *self) {
    return (input_place){self->path, 0};
}

bool port_configure(int descriptor) {
    struct termios2 settings = {.c_cflag = CS8 | CREAD | CLOCAL | BOTHER, .c_ispeed = BAUD, .c_ospeed = BAUD};
    settings.c_cc[VMIN] = 1;
    return ioctl(descriptor, TCSETS2, &settings) == 0;
}

static int64_t now_ms(void) {
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

// Moves bytes until all are done or the deadline passes. Returns how many, or -1 if the device has gone.
static ssize_t move_bytes(const debug_port *self, short direction, uint8_t *bytes, size_t size,
                          int64_t deadline, GError **error) {
    size_t done = 0;
    for (int64_t left = 0; done < size && (left = deadline - now_ms()) > 0;) {
        struct pollfd waiting = {self->descriptor, direction, 0};
        if (poll(&waiting, 1, (int)left) <= 0) {
            continue;
        }
        const ssize_t count = direction == POLLOUT ? write(self->descriptor, bytes + done, size - done)
                                                   : read(self->descriptor, bytes + done, size - done);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR) ||
            (waiting.revents & direction) == 0) {
            input_error(error, place_of(self), "the port has gone away; was it unplugged?");
            return -1;
        }
        done += (size_t)MAX(count, 0);
    }
    return (ssize_t)done;
}

static bool exchange(debug_port *self, const debug_request *request, void *data, GError **error) {
    const int64_t deadline = now_ms() + (int64_t)self->timeout * MS_PER_SECOND;
    g_autoptr(GByteArray) packet = packet_encode(request);
    g_autofree uint8_t *bytes = g_malloc(packet_reply_size(request));
    if (move_bytes(self, POLLOUT, packet->data, packet->len, deadline, error) < 0) {
        return false;
    }
    const ssize_t size = move_bytes(self, POLLIN, bytes, packet_reply_size(request), deadline, error);
    if (size <= 0) {
        return size == 0 &&
               input_error(error, place_of(self),
                           "no reply in %u s. Is the board on and configured, and is this its debug port?",
                           self->timeout);
    }
    debug_reply reply;
    const char *problem = packet_read_reply(request, bytes, (size_t)size, &reply);
    if (problem != NULL) {
        return input_error(error, place_of(self),
                           "the line is noisy, or this is not the debug port: %s (command $%02X at $%06X). "
                           "Check the cable",
                           problem, request->command, request->address);
    }
    self->status = reply.status;
    if (data != NULL) {
        memcpy(data, reply.data, request->length);
    }
    return true;
}

// An earlier program may have left half a request, or a long reply. The first try clears those.
static bool ask_revision(debug_port *self, GError **error) {
    const debug_request request = {.command = DEBUG_REVISION};
    if (exchange(self, &request, NULL, NULL) && self->status == PACKET_REVISION) {
        return true;
    }
    uint8_t stale[PACKET_MAX_DATA];
    const int64_t deadline = now_ms() + (int64_t)self->timeout * MS_PER_SECOND;
    while (now_ms() < deadline &&
           move_bytes(self, POLLIN, stale, sizeof stale, now_ms() + QUIET_MS, NULL) > 0) {
    }
    return exchange(self, &request, NULL, error) &&
           (self->status == PACKET_REVISION ||
            input_error(
                error, place_of(self),
                "this debug port has revision $%02X, not $%02X, so the FPGA does not hold the WF16 board "
                "top. Nothing was written",
                self->status, PACKET_REVISION));
}

static bool take_device(debug_port *self, GError **error) {
    self->descriptor = open(self->path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (self->descriptor < 0) {
        return input_error(error, place_of(self), "cannot open the port: %s%s", g_strerror(errno),
                           errno == EACCES ? ". Serial ports usually need the group dialout" : "");
    }
    if (!isatty(self->descriptor)) {
        return input_error(error, place_of(self), "this is not a serial port");
    }
    if (flock(self->descriptor, LOCK_EX | LOCK_NB) != 0) {
        return input_error(error, place_of(self), "another program is using this port");
    }
    return (port_configure(self->descriptor) && ioctl(self->descriptor, TCFLSH, TCIFLUSH) == 0) ||
           input_error(error, place_of(self), "cannot set %d baud: %s", BAUD, g_strerror(errno));
}

debug_port *port_open(const char *path, uint32_t timeout, GError **error) {
    g_autoptr(debug_port) self = g_new(debug_port, 1);
    *self = (debug_port){.path = path, .timeout = timeout};
    const bool good = take_device(self, error) && ask_revision(self, error) &&
                      exchange(self, &(debug_request){.command = DEBUG_ENTER}, NULL, error);
    return good ? g_steal_pointer(&self) : NULL;
}

void port_close(debug_port *self) {
    if (self != NULL && self->descriptor >= 0) {
        ioctl(self->descriptor, TCFLSH,
              TCOFLUSH);  // close() would wait for bytes that a dead device never takes
        close(self->descriptor);
    }
    g_free(self);
}

bool port_write(debug_port *self, uint32_t address, const void *bytes, size_t size, GError **error) {
    return exchange(self, &(debug_request){DEBUG_WRITE, address, (uint16_t)size, bytes}, NULL, error);
}

bool port_read(debug_port *self, uint32_t address, void *bytes, size_t size, GError **error) {
    return exchange(self, &(debug_request){DEBUG_READ, address, (uint16_t)size, NULL}, bytes, error);
}
