#include "board/packet.h"

enum { REQUEST_MARK = 0x55, REPLY_MARK = 0xAA, REPLY_HEADER = 3 };

static uint8_t xor_of(const uint8_t *bytes, size_t size) {
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum ^= bytes[i];
    }
    return sum;
}

GByteArray *packet_encode(const debug_request *request) {
    const uint32_t head = GUINT32_TO_BE((uint32_t)request->command << 24 | (request->address & 0xFFFFFF));
    const uint16_t length = GUINT16_TO_BE(request->length);
    GByteArray *packet = g_byte_array_append(g_byte_array_new(), (const uint8_t[]){REQUEST_MARK}, 1);
    g_byte_array_append(packet, (const uint8_t *)&head, sizeof head);
    g_byte_array_append(packet, (const uint8_t *)&length, sizeof length);
    if (request->command == DEBUG_WRITE) {
        g_byte_array_append(packet, request->data, request->length);
    }
    return g_byte_array_append(packet, (const uint8_t[]){xor_of(packet->data, packet->len)}, 1);
}

size_t packet_reply_size(const debug_request *request) {
    return REPLY_HEADER + (request->command == DEBUG_READ ? request->length : 0U) + 1;
}

const char *packet_read_reply(const debug_request *request, const uint8_t *bytes, size_t size,
                              debug_reply *reply) {
    if (size == 0 || bytes[0] != REPLY_MARK) {
        return "a reply did not begin with $AA";
    }
    if (size != packet_reply_size(request)) {
        return "a reply stopped short";
    }
    if (xor_of(bytes, size) != 0) {
        return "a reply's check byte was wrong";
    }
    *reply = (debug_reply){bytes[2], bytes + REPLY_HEADER};
    if (request->command == DEBUG_REVISION) {
        return NULL;  // any Foenix may answer this one
    }
    g_autoptr(GByteArray) sent = packet_encode(request);
    if (bytes[1] != sent->data[sent->len - 1] || (reply->status & DEBUG_UNKNOWN_COMMAND) != 0) {
        return "the board received other bytes than were sent";
    }
    return (reply->status & DEBUG_BYTES_LOST) != 0 ? "the board lost some bytes" : NULL;
}
