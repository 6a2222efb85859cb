// The DDR3 model against the figures that follow from the part's timings.
#include "memory/clocks.h"
#include "memory/ddr3.h"
#include "support/suite.h"

enum { LINE_CLOCKS = 3178, LINES = 20, BURSTS_IN_ROW = 128, BURSTS_IN_BANK = 1 << 20, REFRESH_CLOCKS = 780 };

static stimulus *board_with_latency(uint32_t min_ns, uint32_t max_ns) {
    stimulus *board = stimulus_new("ddr3", BOARD_K2);
    board->ddr3_min_ns = min_ns;
    board->ddr3_max_ns = max_ns;
    return board;
}

// Two readers take turns, `apart` bursts from each other, as fast as the memory allows.
static uint32_t bursts_in_a_line(const stimulus *board, uint32_t apart) {
    ddr3 chip;
    ddr3_init(&chip, board);
    uint32_t answered = 0;
    for (uint64_t clock = 1; clock <= LINES * LINE_CLOCKS; clock++) {
        answered += ddr3_answer(&chip, clock) != NULL;
        if (ddr3_ready(&chip, clock)) {
            ddr3_read(&chip, clock, chip.reads_taken / 2 + chip.reads_taken % 2 * apart);
        }
        ck_assert(chip.reads_taken - chip.reads_answered <= DDR3_MAX_READS);
    }
    return answered / LINES;
}

static uint64_t latency_of(ddr3 *chip, uint64_t clock, uint32_t burst) {
    ddr3_read(chip, clock, burst);
    uint64_t waited = 1;
    while (ddr3_answer(chip, clock + waited) == NULL) {
        waited++;
    }
    return waited;
}

START_TEST(rows_of_one_bank_thrash) {
    g_autoptr(stimulus) board = board_with_latency(150, 150);
    const uint32_t spread = bursts_in_a_line(board, BURSTS_IN_BANK);
    const uint32_t shared = bursts_in_a_line(board, 65 * BURSTS_IN_ROW);
    ck_assert_msg(spread > 2450 && spread <= 2650, "%u bursts a line from two banks", spread);
    ck_assert_msg(shared > 590 && shared <= 625, "%u bursts a line from one", shared);

    board->ddr3_map = DDR3_ROW_BANK_COLUMN;
    ck_assert_uint_gt(bursts_in_a_line(board, 68 * BURSTS_IN_ROW), 2450);
    ck_assert_uint_le(bursts_in_a_line(board, BURSTS_IN_BANK), 625);
}

START_TEST(long_latency_limits_the_rate) {
    g_autoptr(stimulus) board = board_with_latency(1000, 1000);
    const uint32_t bursts = bursts_in_a_line(board, BURSTS_IN_BANK);
    ck_assert_uint_le(bursts, DDR3_MAX_READS * LINE_CLOCKS / 100);
    ck_assert_uint_gt(bursts, 850);
}

START_TEST(a_closed_row_and_a_refresh_cost_time) {
    g_autoptr(stimulus) board = board_with_latency(200, 200);
    ddr3 chip;
    ddr3_init(&chip, board);
    ck_assert_uint_eq(latency_of(&chip, 100, 0), 22);
    ck_assert_uint_eq(latency_of(&chip, 200, 1), 20);
    ck_assert_uint_eq(latency_of(&chip, 300, BURSTS_IN_ROW), 23);
    ck_assert_uint_eq(latency_of(&chip, REFRESH_CLOCKS, BURSTS_IN_ROW), 35);
    ck_assert_uint_eq(latency_of(&chip, 1000 * REFRESH_CLOCKS + 100, BURSTS_IN_ROW), 22);
    ck_assert_uint_eq(chip.counts.row_hits, 1);
    ck_assert_uint_eq(chip.counts.row_misses, 4);
}

START_TEST(a_read_waits_for_a_write) {
    g_autoptr(stimulus) board = board_with_latency(200, 200);
    ddr3 chip;
    ddr3_init(&chip, board);
    latency_of(&chip, 100, 0);
    ddr3_write(&chip, 200, 0);
    ck_assert_uint_eq(latency_of(&chip, 201, 0), 23);
}

static uint64_t latency_hash(uint32_t seed) {
    g_autoptr(stimulus) board = board_with_latency(150, 450);
    board->seed = seed;
    ddr3 chip;
    ddr3_init(&chip, board);
    uint64_t hash = 0;
    uint64_t least = NEVER;
    uint64_t most = 0;
    for (uint64_t period = 0; period < 500; period++) {
        latency_of(&chip, period * REFRESH_CLOCKS + 100, 0);
        const uint64_t latency = latency_of(&chip, period * REFRESH_CLOCKS + 300, 0);
        least = MIN(least, latency);
        most = MAX(most, latency);
        hash = hash * 31 + latency;
    }
    ck_assert(least >= 15 && least <= 16 && most == 45);
    return hash;
}

START_TEST(latency_follows_the_seed) {
    ck_assert_uint_eq(latency_hash(1), latency_hash(1));
    ck_assert_uint_ne(latency_hash(1), latency_hash(2));
}

START_TEST(replies_keep_their_order_and_data) {
    g_autoptr(stimulus) board = board_with_latency(10, 900);
    ddr3 chip;
    ddr3_init(&chip, board);
    uint8_t answered = 0;
    for (uint64_t clock = 1; answered < 200; clock++) {
        const uint8_t *data = ddr3_answer(&chip, clock);
        if (data != NULL) {
            ck_assert_uint_eq(data[DDR3_BURST_BYTES - 1], answered++);
        }
        if (ddr3_ready(&chip, clock)) {
            uint8_t *last_byte = &board->ddr3[DDR3_BURST_BYTES - 1];
            *last_byte = (uint8_t)chip.reads_taken;
            ddr3_read(&chip, clock, 0);
        }
    }
}

Suite *test_suite(void) {
    TCase *tests = tcase_create("ddr3");
    tcase_add_test(tests, rows_of_one_bank_thrash);
    tcase_add_test(tests, long_latency_limits_the_rate);
    tcase_add_test(tests, a_closed_row_and_a_refresh_cost_time);
    tcase_add_test(tests, a_read_waits_for_a_write);
    tcase_add_test(tests, latency_follows_the_seed);
    tcase_add_test(tests, replies_keep_their_order_and_data);
    Suite *suite = suite_create("ddr3");
    suite_add_tcase(suite, tests);
    return suite;
}
