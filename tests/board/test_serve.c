// wf16 board against wf16 serve, and against ports that misbehave.
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "board/machine.h"
#include "board/port.h"
#include "support/command.h"
#include "wf16_regs.h"

#define SET "\"$ROOT\"/vectors/bringup"
#define ON(server) "\"$ROOT\"/scripts/with-board.sh " server " -- \"$WF16\" board "
#define FAULTY "\"$WF16_BUILD_DIR\"/faulty-board/wf16"

START_TEST(the_whole_bring_up_set_passes) {
    const char *printed = expect_status(0, ON("\"$WF16\"") SET " --timeout 60 --json r.json --junit r.xml");
    assert_contains(printed, "28 passed, 0 failed");
    g_autoptr(json_t) results = scratch_read_json("r.json");
    ck_assert_int_eq(member_number(scene_of(results, 20), "pixels_compared"), 2 * 640 * 480);
    expect_status(0, "grep -q 28-eight-slots r.xml");
}
END_TEST

START_TEST(a_jr2_skips_what_needs_a_k2_and_its_screen_is_saved) {
    const char *printed =
        expect_status(0, ON("\"$WF16\" --board jr2 --sram-ns 20 --png screen.png") SET "/23-* " SET "/26-*");
    assert_contains(printed, "skip 26-ddr3-data-lines");
    expect_status(0, "cmp screen.png " SET "/23-*/frame-0000.png");
    assert_contains(expect_status(2, ON("\"$WF16\" --board jr2") SET "/26-*"), "nothing ran");
}
END_TEST

// mk/vectors.mk plants both.
START_TEST(a_stuck_address_line_fails_the_vector_of_that_name) {
    const char *printed = expect_status(1, ON(FAULTY " --board jr2") SET "/0[345]-*");
    assert_contains(printed, "FAIL 04-sram-address-lines");
    assert_contains(printed, "read back wrong");
    assert_contains(printed, "1 passed, 1 failed, 1 not tried");
}
END_TEST

START_TEST(exchanged_ddr3_beats_show_in_a_signature_and_in_the_read_back) {
    const char *printed = expect_status(1, ON(FAULTY) SET "/28-*");
    assert_contains(printed, "the signature of ");
    assert_contains(printed, "first, DDR3 $");
}
END_TEST

START_TEST(a_difference_names_its_layer) {
    expect_status(
        0, "cp -R " SET
           "/06-* v && cd v && sed -i '6s/........$/00000001/' results-0000.mem && "
           "jq --arg s $(sha256sum < results-0000.mem | cut -c1-64) '.sha256[\"results-0000.mem\"] = $s' "
           "manifest.json > m && mv m manifest.json");
    const char *printed = expect_status(1, ON("\"$WF16\" --board jr2") "v");
    assert_contains(printed, "slot 2 (4bpp)");
    assert_contains(printed, "reads back right");
}
END_TEST

START_TEST(an_overrun_fails) {
    scratch_write("heavy.yaml",
                  "board: jr2\nlayers: [&a {type: bitmap, image: {noise: 1, size: [128, 1], colors: 40}, "
                  "format: 4444, wrap: true, clip: [0, 3, 640, 1], transparency: 8}, *a, *a, *a]\n");
    assert_contains(
        expect_status(1, "wf16 vectors heavy.yaml --out v && " ON("\"$WF16\" --board jr2 --sram-ns 20") "v"),
        "overrun at frame 0, row 3");
}
END_TEST

// ---- A cable that goes wrong, between the command and a board in this process

typedef enum {
    DEAD,
    BABBLING,
    STOCK_CORE,
    UNPLUGGED,
    GOES_QUIET,
    REQUEST_HIT,
    REPLY_HIT,
    BYTE_DROPPED,
    IN_USE,
    BEAM_STANDS,
    NEVER_DONE,
    TROUBLES
} trouble;

static const char *const causes[TROUBLES] = {
    [DEAD] = "no reply in 1 s",
    [BABBLING] = "noisy",
    [STOCK_CORE] = "does not hold the WF16 board top",
    [UNPLUGGED] = "unplugged",
    [GOES_QUIET] = "no reply in 1 s",
    [REQUEST_HIT] = "other bytes than were sent",
    [REPLY_HIT] = "check byte was wrong",
    [BYTE_DROPPED] = "no reply in 1 s",
    [IN_USE] = "another program",
    [BEAM_STANDS] = "is the pixel clock running?",
    [NEVER_DONE] = "MEASURED.DONE is still 0",
};

typedef struct {
    trouble kind;
    int master;
    machine *board;
    gint ended;
    uint32_t polls;
} cable;

// Changes a register in the reply to a poll, and keeps its check byte right.
static void forge(GByteArray *reply, uint32_t offset, uint8_t value) {
    uint8_t *byte = &reply->data[3 + offset];
    reply->data[reply->len - 1] ^= *byte ^ value;
    *byte = value;
}

static void carry(cable *self, uint8_t *bytes, guint size) {
    const bool hit = size > 32 && bytes[1] == DEBUG_WRITE;
    if (self->kind == DEAD || (hit && self->kind == GOES_QUIET)) {
        return;
    }
    if (hit && self->kind == UNPLUGGED) {
        close(self->master);
        g_atomic_int_set(&self->ended, 1);
        return;
    }
    bytes[20] ^= hit && self->kind == REQUEST_HIT;
    uart_chip *uart = &self->board->uart;
    g_byte_array_append(uart->to_board, bytes, size - (hit && self->kind == BYTE_DROPPED));
    while (machine_is_talking(self->board) && g_atomic_int_get(&self->ended) == 0) {
        machine_run(self->board, 1000);
    }
    if (self->kind == STOCK_CORE || self->kind == BABBLING) {
        memcpy(uart->from_board->data, self->kind == STOCK_CORE ? "\xAA\x00\x01\xAB" : "OK\r\n", 4);
    } else if (hit && self->kind == REPLY_HIT) {
        uart->from_board->data[1] ^= 0x10;
    } else if (self->kind >= BEAM_STANDS && uart->from_board->len == 4 + WF16_CONTROL_SLACK + 2) {
        forge(uart->from_board, WF16_CONTROL_MEASURED, 0);
        forge(uart->from_board, WF16_CONTROL_ROW, self->kind == NEVER_DONE && self->polls++ % 2 == 0);
        forge(uart->from_board, WF16_CONTROL_ROW + 1, 0);
    }
    if (uart->from_board->len != 0 &&
        write(self->master, uart->from_board->data, uart->from_board->len) > 0) {
        g_byte_array_set_size(uart->from_board, 0);
    }
}

static gpointer run_cable(gpointer data) {
    cable *self = data;
    while (g_atomic_int_get(&self->ended) == 0) {
        uint8_t bytes[2 * PACKET_MAX_DATA] = {0};
        if (poll(&(struct pollfd){self->master, POLLIN, 0}, 1, 20) > 0) {
            carry(self, bytes, (guint)read(self->master, bytes, sizeof bytes));
        }
    }
    return NULL;
}

START_TEST(trouble_with_the_port_or_the_beam_is_named) {
    g_autoptr(stimulus) parts = stimulus_new("board", BOARD_JR2);
    g_autoptr(machine) board = machine_new(parts, NULL);
    cable line = {(trouble)_i, posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), board, 0, 0};
    ck_assert(line.master >= 0 && grantpt(line.master) == 0 && unlockpt(line.master) == 0);
    const char *path = ptsname(line.master);
    const int slave = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(port_configure(slave) && (_i != IN_USE || flock(slave, LOCK_EX) == 0));
    const bool has_verdict = _i >= BEAM_STANDS;
    const int timeout = strstr(causes[_i], "in 1 s") != NULL || _i == BEAM_STANDS ? 1 : 60;
    GThread *thread = g_thread_new("cable", run_cable, &line);
    const char *printed = expect_status(
        has_verdict ? 1 : 2, "wf16 board " SET "/03-* --timeout %d --json r.json --port %s", timeout, path);
    g_atomic_int_set(&line.ended, 1);
    g_thread_join(thread);
    assert_contains(printed, causes[_i]);
    assert_contains(printed, path);
    ck_assert_int_eq(scratch_has("r.json"), has_verdict);
}
END_TEST

START_TEST(what_is_no_port_or_no_vector_is_refused) {
    scratch_write("file", "kept");
    assert_contains(expect_status(2, "wf16 board " SET "/01-* --port absent"), "No such file");
    assert_contains(expect_status(2, "wf16 board " SET "/01-* --port file"), "not a serial port");
    ck_assert_str_eq(expect_status(0, "cat file"), "kept");
    assert_contains(expect_status(2, "wf16 board " SET "/01-*"), "--port");
    assert_contains(expect_status(2, "wf16 board \"$ROOT\"/vectors/maze.yaml --port absent"), "wf16 vectors");
    assert_contains(expect_status(2, "cp -R " SET
                                     "/01-* v && echo >> v/registers-0000.pgz && wf16 board v --port absent"),
                    "damaged");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("serve");
    tcase_add_test(scratch_case(suite, "bring-up"), the_whole_bring_up_set_passes);
    TCase *tests = scratch_case(suite, "boards");
    tcase_add_test(tests, a_jr2_skips_what_needs_a_k2_and_its_screen_is_saved);
    tcase_add_test(tests, a_stuck_address_line_fails_the_vector_of_that_name);
    tcase_add_test(tests, exchanged_ddr3_beats_show_in_a_signature_and_in_the_read_back);
    tcase_add_test(tests, a_difference_names_its_layer);
    tcase_add_test(tests, an_overrun_fails);
    tests = scratch_case(suite, "ports");
    tcase_add_loop_test(tests, trouble_with_the_port_or_the_beam_is_named, 0, TROUBLES);
    tcase_add_test(tests, what_is_no_port_or_no_vector_is_refused);
    return suite;
}
