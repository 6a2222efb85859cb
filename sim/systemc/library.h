// SystemC, and the C that the platform is built on.
#ifndef WF16_SYSTEMC_LIBRARY_H
#define WF16_SYSTEMC_LIBRARY_H

#define SC_INCLUDE_DYNAMIC_PROCESSES
#include <glib.h>
#include <tlm_utils/simple_initiator_socket.h>
#include <tlm_utils/simple_target_socket.h>

#include <systemc>
#include <tlm>

extern "C" {
#include "engine/cosim.h"
#include "memory/clocks.h"
#include "wf16_regs.h"
}

namespace wf16 {

using sc_core::sc_in;
using sc_core::sc_module;
using sc_core::sc_module_name;
using sc_core::sc_signal;
using sc_core::sc_time;
using Payload = tlm::tlm_generic_payload;

// Times are in SystemC's default resolution, which is 1 ps.
inline sc_time picoseconds(uint64_t count) {
    return sc_time::from_value(count);
}

inline uint64_t now_ps() {
    return sc_core::sc_time_stamp().value();
}

// Fills in a payload for a plain read or write.
inline void prepare(Payload &payload, bool write, uint64_t address, uint8_t *data, unsigned length) {
    payload.set_command(write ? tlm::TLM_WRITE_COMMAND : tlm::TLM_READ_COMMAND);
    payload.set_address(address);
    payload.set_data_ptr(data);
    payload.set_data_length(length);
    payload.set_streaming_width(length);
    payload.set_byte_enable_ptr(nullptr);
    payload.set_byte_enable_length(0);
    payload.set_response_status(tlm::TLM_INCOMPLETE_RESPONSE);
}

// Where byte `index` of a payload goes, and whether it goes at all.
inline uint64_t address_of_byte(const Payload &payload, unsigned index) {
    const unsigned width = payload.get_streaming_width();
    return payload.get_address() + (width != 0 ? index % width : index);
}

inline bool is_byte_enabled(const Payload &payload, unsigned index) {
    const unsigned length = payload.get_byte_enable_length();
    return payload.get_command() != tlm::TLM_IGNORE_COMMAND &&
           (payload.get_byte_enable_ptr() == nullptr || length == 0 ||
            payload.get_byte_enable_ptr()[index % length] == TLM_BYTE_ENABLED);
}

// Sets the response to an address error unless every byte lies below `size`.
inline bool check_range(Payload &payload, uint64_t size) {
    const unsigned width = payload.get_streaming_width();
    const unsigned span = width != 0 ? std::min(width, payload.get_data_length()) : payload.get_data_length();
    const bool inside = payload.get_address() < size && span <= size - payload.get_address();
    payload.set_response_status(inside ? tlm::TLM_OK_RESPONSE : tlm::TLM_ADDRESS_ERROR_RESPONSE);
    return inside;
}

}  // namespace wf16

#endif
