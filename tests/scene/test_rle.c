// The RLE encoder gives back its input, in as few bytes as a search of every split finds.
#include <stdbool.h>
#include <string.h>

#include "scene/pack/rle.h"
#include "support/suite.h"

enum { LONGEST = 128, MOST_TEXELS = 700 };

// Tries every tag of every length at every place.
static uint32_t fewest_bytes(const uint8_t *texels, uint32_t count) {
    uint32_t best[MOST_TEXELS + 1] = {0};
    for (uint32_t end = 1; end <= count; end++) {
        best[end] = UINT32_MAX;
        bool same = true;
        for (uint32_t length = 1; length <= MIN(end, LONGEST); length++) {
            same &= texels[end - length] == texels[end - 1];
            best[end] = MIN(best[end], best[end - length] + (same ? 2 : 1 + length));
        }
    }
    return best[count];
}

static bool is_right_and_shortest(const uint8_t *texels, uint32_t count) {
    g_autoptr(GByteArray) stream = g_byte_array_new();
    g_autoptr(GByteArray) decoded = g_byte_array_new();
    rle_encode_row(stream, texels, count);
    for (guint at = 0; at < stream->len;) {
        const uint8_t tag = stream->data[at++];
        const guint length = tag % LONGEST == 0 ? LONGEST : tag % LONGEST;
        for (guint i = 0; i < length; i++) {
            g_byte_array_append(decoded, &stream->data[at + (tag >= LONGEST ? i : 0)], 1);
        }
        at += tag >= LONGEST ? length : 1;
    }
    return decoded->len == count && memcmp(decoded->data, texels, count) == 0 &&
           stream->len == fewest_bytes(texels, count);
}

START_TEST(every_short_row) {
    uint8_t texels[MOST_TEXELS];
    for (uint32_t count = 1; count <= 14; count++) {
        for (uint32_t bits = 0; bits < 1U << count; bits++) {
            for (uint32_t i = 0; i < count; i++) {
                texels[i] = bits >> i & 1;
            }
            if (!is_right_and_shortest(texels, count)) {
                ck_abort_msg("%u texels with the bits $%X", count, bits);
            }
        }
    }
}
END_TEST

START_TEST(runs_and_literals_around_the_longest) {
    static const uint32_t LENGTHS[] = {1, 1, 2, 2, 3, 4, 126, 127, 128, 129, 130, 257};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint8_t texels[MOST_TEXELS];
    for (uint32_t trial = 0; trial < 1000; trial++) {
        const uint32_t count = 1 + g_rand_int(random) % MOST_TEXELS;
        uint8_t texel = 0;
        for (uint32_t at = 0; at < count; texel++) {
            const bool literal = g_rand_boolean(random);
            for (uint32_t left = LENGTHS[g_rand_int(random) % G_N_ELEMENTS(LENGTHS)]; left > 0 && at < count;
                 left--) {
                texels[at++] = literal ? texel++ : texel;
            }
        }
        ck_assert_msg(is_right_and_shortest(texels, count), "trial %u", trial);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene RLE");
    TCase *tests = tcase_create("encoder");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, every_short_row);
    tcase_add_test(tests, runs_and_literals_around_the_longest);
    suite_add_tcase(suite, tests);
    return suite;
}
