// The look-ups that the model reports to a visitor.
#include "model/rig.h"

static void note_texel(void *text, int slot, uint32_t bit, uint32_t bits) {
    g_string_append_printf(text, "%d:%x/%u ", slot, bit, bits);
}

START_TEST(a_visitor_sees_each_texel_that_is_not_covered) {
    poke(0x20, "0 1");
    set_layer(0, CTRL(TYPE, WF16_TYPE_BITMAP) | CTRL(FORMAT, WF16_FORMAT_8BPP), 0x20, 2, 1, 0);
    set_layer(1, CTRL(TYPE, WF16_TYPE_BITMAP) | CTRL(FORMAT, WF16_FORMAT_2BPP), 0x40, 3, 1, 0);
    draw(0);
    g_autoptr(GString) seen = g_string_new(NULL);
    wf16_visit_texels(&rig->core, &rig->memory, note_texel, seen);
    ck_assert_str_eq(seen->str, "0:100/8 0:108/8 1:200/2 1:204/2 ");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("visit");
    tcase_add_test(rig_case(suite), a_visitor_sees_each_texel_that_is_not_covered);
    return suite;
}
