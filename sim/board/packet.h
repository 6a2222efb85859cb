// The host's side of the Foenix debug protocol.
#ifndef WF16_BOARD_PACKET_H
#define WF16_BOARD_PACKET_H

#include <glib.h>
#include <stdint.h>

enum { PACKET_MAX_DATA = 1024, PACKET_REVISION = 0x16 };

typedef enum {
    DEBUG_READ = 0x00,
    DEBUG_WRITE = 0x01,
    DEBUG_STOP = 0x20,
    DEBUG_START = 0x21,
    DEBUG_ENTER = 0x80,
    DEBUG_LEAVE = 0x81,
    DEBUG_REVISION = 0xFE,
} debug_command;

// Bits of the second status byte, in every reply but that to DEBUG_REVISION.
enum { DEBUG_UNKNOWN_COMMAND = 1, DEBUG_BYTES_LOST = 2, DEBUG_DDR3_OFFLINE = 4 };

typedef struct {
    debug_command command;
    uint32_t address;
    uint16_t length;
    const uint8_t *data;  // of a write
} debug_request;

typedef struct {
    uint8_t status;
    const uint8_t *data;  // of a read, inside the bytes that were given
} debug_reply;

GByteArray *packet_encode(const debug_request *request);
size_t packet_reply_size(const debug_request *request);

// Returns what is wrong with the bytes that came back, or NULL.
const char *packet_read_reply(const debug_request *request, const uint8_t *bytes, size_t size,
                              debug_reply *reply);

#endif
