// The board top at its pins: the debug protocol, the 65816's bus and the memories' ports.
#include <string.h>

#include "board/machine.h"
#include "board/packet.h"
#include "support/suite.h"
#include "vectors/load.h"
#include "wf16_regs.h"

enum {
    CONTROL = WF16_REGISTERS + WF16_CONTROL_BASE,
    LAYER = WF16_REGISTERS + WF16_LAYER_BASE,
    PATIENCE = 1000
};

static stimulus *parts;
static machine *board;

static void power_on(board_kind kind, uint32_t sram_ns) {
    parts = stimulus_new("board", kind);
    parts->sram_ns = sram_ns;
    board = machine_new(parts, NULL);
    ck_assert_ptr_nonnull(board);
}

static void power_off(void) {
    ck_assert_msg(board->problem == NULL, "%s", board->problem);
    machine_free(board);
    stimulus_free(parts);
}

// Returns what came back, which lasts until the next call.
static const GByteArray *send_bytes(const void *bytes, guint size) {
    g_byte_array_set_size(board->uart.from_board, 0);
    g_byte_array_append(board->uart.to_board, bytes, size);
    for (int i = 0; i < PATIENCE && machine_is_talking(board); i++) {
        machine_run(board, 5000);
        ck_assert_msg(board->problem == NULL, "%s", board->problem);
    }
    return board->uart.from_board;
}

static debug_reply ask(debug_request request) {
    g_autoptr(GByteArray) packet = packet_encode(&request);
    const GByteArray *bytes = send_bytes(packet->data, packet->len);
    debug_reply reply;
    const char *problem = packet_read_reply(&request, bytes->data, bytes->len, &reply);
    ck_assert_msg(problem == NULL, "%s", problem);
    return reply;
}

static void poke(uint32_t address, uint16_t word) {
    ask((debug_request){DEBUG_WRITE, address, sizeof word, (const uint8_t *)&word});
}

static uint16_t peek(uint32_t address) {
    const uint8_t *bytes = ask((debug_request){DEBUG_READ, address, 2, NULL}).data;
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

// ---- The debug port

START_TEST(a_request_is_taken_whatever_its_check_byte) {
    power_on(BOARD_JR2, _i == 0 ? 10 : 20);
    const uint8_t after = parts->sram[0x10003];
    const GByteArray *reply = send_bytes("\x00\xAA\x55\x01\x01\x00\x00\x00\x03\x01\x02\x03\x55", 13);
    ck_assert_uint_eq(reply->len, 4);
    ck_assert_mem_eq(reply->data, "\xAA\x56\x00\xFC", 4);
    ck_assert_mem_eq(parts->sram + 0x10000, ((uint8_t[]){1, 2, 3, after}), 4);
    reply = send_bytes("\x55\x00\x01\x00\x01\x00\x02\x00", 8);
    ck_assert_uint_eq(reply->len, 6);
    ck_assert_mem_eq(reply->data + 3, "\x02\x03", 2);
    ck_assert_uint_eq(ask((debug_request){.command = DEBUG_REVISION}).status, PACKET_REVISION);
    ck_assert_uint_eq(ask((debug_request){.command = DEBUG_WRITE}).status, 0);
    ck_assert_uint_eq(send_bytes("\x55\x11\x00\x00\x00\x00\x00\x44", 8)->data[2], DEBUG_UNKNOWN_COMMAND);
}
END_TEST

START_TEST(half_a_request_is_forgotten) {
    power_on(BOARD_JR2, 10);
    ck_assert_uint_eq(send_bytes("\x55\x01\x01\x00\x00\xFF\xFF\x07", 8)->len, 0);
    ck_assert_uint_eq(peek(0x10000) & UINT8_MAX, 7);
}
END_TEST

START_TEST(a_byte_with_no_stop_bit_is_reported) {
    power_on(BOARD_JR2, 10);
    board->awake_until = board->clock + 400;
    *board->pins->rx = 0;
    machine_run(board, 300);
    *board->pins->rx = 1;
    machine_run(board, 100);
    ck_assert_uint_eq(send_bytes("\x55\x80\x00\x00\x00\x00\x00\xD5", 8)->data[2], DEBUG_BYTES_LOST);
    ck_assert_uint_eq(ask((debug_request){.command = DEBUG_ENTER}).status, 0);
}
END_TEST

START_TEST(a_long_packet_outlasts_a_reset_of_the_core) {
    power_on(BOARD_JR2, 10);
    uint8_t bytes[3001];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(i * 7 + i / 256);
    }
    poke(WF16_REGISTERS + WF16_GLOBAL_BACKDROP, 0x123);
    poke(RESET_ADDRESS - 1, 0);
    ask((debug_request){DEBUG_WRITE, 0x1F0001, sizeof bytes, bytes});
    ck_assert_mem_eq(parts->sram + 0x1F0001, bytes, sizeof bytes);
    ck_assert_uint_eq(peek(WF16_REGISTERS + WF16_GLOBAL_BACKDROP), 0);
}
END_TEST

// ---- DDR3

START_TEST(reads_in_flight_do_not_outlive_a_reset) {
    power_on(BOARD_K2, 10);
    parts->ddr3_min_ns = parts->ddr3_max_ns = 10000;
    poke(CONTROL + WF16_CONTROL_PAGE, 31);
    poke(WF16_WINDOW + WF16_WINDOW_SIZE - 9, 0xBEEF);
    machine_run(board, 1000);
    ck_assert_mem_eq(parts->ddr3 + WF16_DDR3_SIZE - 10, "\0\xEF\xBE\0", 4);
    poke(LAYER + WF16_LAYER_TEXELS_HI, 0x8000);
    poke(LAYER + WF16_LAYER_WIDTH, 640);
    poke(LAYER + WF16_LAYER_HEIGHT, 480);
    poke(LAYER + WF16_LAYER_CTRL, WF16_PUT(WF16_TYPE_BITMAP, WF16_LAYER_CTRL_TYPE) |
                                      WF16_PUT(WF16_FORMAT_4444, WF16_LAYER_CTRL_FORMAT));
    for (int i = 0; i < PATIENCE && !ddr3_has_reads(&board->mig.timing); i++) {
        machine_run(board, 500);
    }
    ck_assert(ddr3_has_reads(&board->mig.timing));
    poke(RESET_ADDRESS - 1, 0);
    poke(CONTROL + WF16_CONTROL_PAGE, 31);
    ck_assert_uint_eq(peek(WF16_WINDOW + WF16_WINDOW_SIZE - 9), 0xBEEF);
}
END_TEST

START_TEST(an_uncalibrated_controller_does_not_hang_the_port) {
    power_on(BOARD_K2, 10);
    poke(WF16_WINDOW, 0x1234);
    for (uint8_t calibrated = 0; calibrated < 2; calibrated++) {
        *board->pins->calibrated = calibrated;
        board->ui_until = board->clock + 100;
        ck_assert_uint_eq(peek(WF16_WINDOW), calibrated * 0x1234U);
        ck_assert_uint_eq(ask((debug_request){.command = DEBUG_ENTER}).status,
                          !calibrated * DEBUG_DDR3_OFFLINE);
    }
}
END_TEST

// ---- A 65816 at its slowest: the address 40 ns into the low half, and write data 30 ns into the high one

static void step(int clocks) {
    for (; clocks > 0; clocks--) {
        board->awake_until = board->clock + 2;
        machine_run(board, 1);
        ck_assert(*board->pins->cpu_drives == 0 || *board->pins->cpu_driven == 0);
    }
}

// Returns how many clocks it took, or PATIENCE * 20.
static int await_phi2(uint8_t level) {
    int clocks = 0;
    for (; clocks < PATIENCE * 20 && *board->pins->phi2 != level; clocks++) {
        step(1);
    }
    return clocks;
}

// From one fall of PHI2 to the next. A negative value reads.
static uint8_t cpu_cycle(bool valid, uint32_t address, int value) {
    shell *pins = board->pins;
    step(1);
    *pins->cpu_drives = 1;
    *pins->cpu_out = 0x5A;
    *pins->cpu_address = 0xDEAD;
    step(3);
    *pins->cpu_out = (uint8_t)(address >> 16);
    *pins->cpu_address = (uint16_t)address;
    *pins->rwb = value < 0;
    *(address % 2 == 0 ? pins->vda : pins->vpa) = valid;
    ck_assert_int_lt(await_phi2(1), PATIENCE * 20);
    step(1);
    *pins->cpu_drives = value >= 0;
    step(2);
    *pins->cpu_out = (uint8_t)value;
    int set_up = -1;
    for (int i = 0; i < PATIENCE * 20 && *pins->phi2 != 0; i++) {
        set_up = *pins->cpu_driven != 0 ? *pins->cpu_data : -1;
        step(1);
    }
    *pins->vda = *pins->vpa = 0;
    ck_assert(!valid || value >= 0 || (*pins->cpu_driven != 0 && set_up == *pins->cpu_data));
    return *pins->cpu_data;
}

static void start_cpu(void) {
    ck_assert(*board->pins->res_n == 0 && *board->pins->phi2 == 0);
    ask((debug_request){.command = DEBUG_LEAVE});
    step(400);
    ck_assert(*board->pins->res_n != 0);
    await_phi2(1);
    await_phi2(0);
}

START_TEST(the_cpu_reaches_both_memories_and_the_registers) {
    power_on(BOARD_K2, _i == 0 ? 10 : 20);
    start_cpu();
    static const uint32_t addresses[] = {0x000000, 0x1ABCDF, WF16_WINDOW + 0x12345,
                                         WF16_REGISTERS + WF16_CLUT_BASE};
    for (int i = 0; i < 4; i++) {
        cpu_cycle(true, addresses[i], 0xC0 + i);
        cpu_cycle(false, addresses[i], 0);
    }
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(cpu_cycle(true, addresses[i], -1), 0xC0 + i);
    }
    ck_assert(parts->sram[0x1ABCDF] == 0xC1 && parts->ddr3[0x12345] == 0xC2);
    const uint64_t before = board->clock;
    cpu_cycle(true, 0x10, 1);
    cpu_cycle(true, 0x11, 2);
    ck_assert_uint_eq(board->clock - before, 2 * 16);
}
END_TEST

START_TEST(the_cpu_and_the_debug_port_share_the_bus) {
    power_on(BOARD_JR2, 10);
    start_cpu();
    static const uint8_t text[] = "written while the CPU runs";
    g_autoptr(GByteArray) packet = packet_encode(&(debug_request){DEBUG_WRITE, 0x5000, sizeof text, text});
    cpu_cycle(true, 0, -1);
    g_byte_array_append(board->uart.to_board, packet->data, packet->len);
    for (uint32_t i = 0; i < 200; i++) {
        cpu_cycle(true, i, (int)i);
        ck_assert_uint_eq(cpu_cycle(true, i, -1), i);
    }
    ck_assert_mem_eq(parts->sram + 0x5000, text, sizeof text);

    ask((debug_request){.command = DEBUG_STOP});
    ck_assert_int_eq(await_phi2(1), PATIENCE * 20);
    poke(CONTROL + WF16_CONTROL_IRQ_ENABLE, WF16_PUT(1, WF16_CONTROL_IRQ_ENABLE_LINE));
    ck_assert(*board->pins->irq_n != 0);
    machine_run(board, 250000);
    ck_assert(*board->pins->irq_n == 0);
    ask((debug_request){.command = DEBUG_START});
    ck_assert(await_phi2(1) < 16 && *board->pins->res_n != 0);
}
END_TEST

// ---- The SRAM's own checks

START_TEST(a_slow_sram_on_the_fast_setting_is_noticed) {
    power_on(BOARD_JR2, 20);
    *board->pins->sram_slow = 0;
    g_byte_array_append(board->uart.to_board, (const uint8_t *)"\x55\x01\x01\x00\x00\x00\x01\x01\x00", 9);
    machine_run(board, 20000);
    ck_assert_pstr_eq(board->problem, "the board and the SRAM both drove the data pins");
    board->problem = NULL;
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("board top");
    TCase *tests = tcase_create("pins");
    tcase_add_checked_fixture(tests, NULL, power_off);
    tcase_add_loop_test(tests, a_request_is_taken_whatever_its_check_byte, 0, 2);
    tcase_add_test(tests, half_a_request_is_forgotten);
    tcase_add_test(tests, a_byte_with_no_stop_bit_is_reported);
    tcase_add_test(tests, a_long_packet_outlasts_a_reset_of_the_core);
    tcase_add_test(tests, reads_in_flight_do_not_outlive_a_reset);
    tcase_add_test(tests, an_uncalibrated_controller_does_not_hang_the_port);
    tcase_add_loop_test(tests, the_cpu_reaches_both_memories_and_the_registers, 0, 2);
    tcase_add_test(tests, the_cpu_and_the_debug_port_share_the_bus);
    tcase_add_test(tests, a_slow_sram_on_the_fast_setting_is_noticed);
    suite_add_tcase(suite, tests);
    return suite;
}
