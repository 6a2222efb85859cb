// A board's debug port, on a serial device. Every error names the device and what to look at.
#ifndef WF16_BOARD_PORT_H
#define WF16_BOARD_PORT_H

#include <stdbool.h>

#include "board/packet.h"

typedef struct {
    const char *path;
    uint32_t timeout;  // in seconds, for each packet
    int descriptor;
    uint8_t status;  // of the last reply
} debug_port;

// Makes sure that the WF16 board top is at the other end, and halts its CPU.
debug_port *port_open(const char *path, uint32_t timeout, GError **error);
void port_close(debug_port *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(debug_port, port_close)

// At most PACKET_MAX_DATA bytes.
bool port_write(debug_port *self, uint32_t address, const void *bytes, size_t size, GError **error);
bool port_read(debug_port *self, uint32_t address, void *bytes, size_t size, GError **error);

// Sets a terminal to raw 8N1 at 6,000,000 baud. Sets errno if it fails.
bool port_configure(int descriptor);

#endif
