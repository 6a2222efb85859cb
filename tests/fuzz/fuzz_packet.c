// Replies from a debug port. The first three bytes choose the request.
#include <stdlib.h>

#include "board/packet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { CHOICE_BYTES = 3 };
    static const uint8_t written[PACKET_MAX_DATA];
    static const debug_command commands[] = {DEBUG_READ, DEBUG_WRITE, DEBUG_ENTER, DEBUG_REVISION};
    if (size < CHOICE_BYTES) {
        return 0;
    }
    const debug_request request = {commands[data[0] % 4], data[1] * 0x10101U,
                                   (uint16_t)(data[2] << (data[0] / 4 % 3)), written};
    debug_reply reply;
    if (packet_read_reply(&request, data + CHOICE_BYTES, size - CHOICE_BYTES, &reply) != NULL) {
        return 0;
    }
    // What is accepted lies within the input, and is refused once any bit of it changes.
    g_autofree uint8_t *changed = g_memdup2(data + CHOICE_BYTES, size - CHOICE_BYTES);
    changed[data[1] % (size - CHOICE_BYTES)] ^= (uint8_t)(1U << data[0] / 32);
    if (reply.data + (request.command == DEBUG_READ ? request.length : 0) >= data + size ||
        packet_read_reply(&request, changed, size - CHOICE_BYTES, &reply) == NULL) {
        abort();
    }
    return 0;
}
