// wf16 view on an X server of its own, worked by xdotool and read from the server's frame buffer.
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "image/image.h"
#include "support/command.h"

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480, POLL_US = 20000, PATIENCE_S = 60 };
enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, YELLOW = 0xFFFF00 };

// A box that moves 16 pixels a frame, over a picture, over the backdrop.
#define SCENE                                                                                               \
    "frames: 3\nrows: 16\nbackdrop: \"%s\"\nlayers:\n"                                                      \
    "- {name: box, type: sprites, sprites: [{velocity: [16, 0], image: {rows: [r], colors: {r: \"#f00\"}, " \
    "scale: 16}}]}\n"                                                                                       \
    "- {name: art, type: bitmap, image: art.png, wrap: true, clip: [0, 0, 100, 16]}\n"

static GPid server;
static GPid viewer;

static void end_with_parent(void *data G_GNUC_UNUSED) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static GPid start(const char *line) {
    GPid child = 0;
    ck_assert(g_spawn_async(NULL, (char *[]){"sh", "-c", (char *)line, NULL}, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent, NULL, &child,
                            NULL));
    return child;
}

static void await(bool (*holds)(const void *), const void *data, const char *what) {
    const gint64 deadline = g_get_monotonic_time() + (gint64)PATIENCE_S * G_USEC_PER_SEC;
    while (!holds(data)) {
        ck_assert_msg(g_get_monotonic_time() < deadline, "still waiting for %s: %s", what,
                      expect_status(0, "cat log"));
        g_usleep(POLL_US);
    }
}

static bool succeeds(const void *line) {
    return *expect_status(0, "{ %s; } > /dev/null 2>&1 || echo no", (const char *)line) == '\0';
}

static void await_title(const char *pattern) {
    g_autofree char *line = g_strdup_printf("xdotool search --onlyvisible --name '%s'", pattern);
    await(succeeds, line, pattern);
}

static void await_output(const char *text) {
    g_autofree char *line = g_strdup_printf("grep -F '%s' log", text);
    await(succeeds, line, text);
}

typedef struct {
    size_t x;
    uint32_t color;
} probe;

// The file ends with the screen's pixels.
static bool is_on_screen(const void *data) {
    const probe *wanted = data;
    g_autoptr(GMappedFile) file = g_mapped_file_new("Xvfb_screen0", FALSE, NULL);
    const char *end = g_mapped_file_get_contents(file) + g_mapped_file_get_length(file);
    uint32_t pixel = 0;
    memcpy(&pixel, end - sizeof pixel * ((SCREEN_HEIGHT - 5) * SCREEN_WIDTH - wanted->x), sizeof pixel);
    return (pixel & 0xFFFFFF) == wanted->color;
}

// On line 5.
static void await_pixel(size_t x, uint32_t color) {
    g_autofree char *what = g_strdup_printf("#%06x at %zu", color, x);
    await(is_on_screen, &(probe){x, color}, what);
}

static void write_art(uint32_t color) {
    g_autoptr(image) art = image_from_rgb(&color, 1, 1);
    ck_assert(image_write_png(art, "art.png", NULL));
}

static void open_view(const char *options) {
    scratch_write("scene.yaml", SCENE, "#00f");
    scratch_write("log", "%s", "");
    write_art(GREEN);
    server = start(
        "exec Xvfb -displayfd 1 -nolisten tcp -noreset -fbdir . -screen 0 640x480x24 > display 2> /dev/null");
    await(succeeds, "grep . display", "Xvfb");
    g_autofree char *number = g_strchomp(scratch_read("display"));
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", display, TRUE);
    // Without OpenGL it starts sooner. X's libraries leak, and SDL has unloaded them before they can be
    // named.
    g_autofree char *line = g_strdup_printf(
        "SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "
        "ASAN_OPTIONS=detect_leaks=0 "
        "exec \"$WF16\" view scene.yaml %s >> log 2>&1",
        options);
    viewer = start(line);
    await_title("^scene - frame");
    expect_status(0, "xdotool mousemove 20 5 search --name '^scene - frame' windowfocus --sync");
}

static void press(const char *keys) {
    expect_status(0, "xdotool key %s", keys);
}

static void close_view(int status) {
    press("q");
    int outcome = 0;
    waitpid(viewer, &outcome, 0);
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    ck_assert_msg(WIFEXITED(outcome) && WEXITSTATUS(outcome) == status,
                  "it ended with %#x, not status %d: %.1500s", outcome, status, expect_status(0, "cat log"));
}

// Stepping back stops at frame 0.
static void pause_at_frame_1(void) {
    press("Left Left Right");
    await_title("frame 1 - .* - paused$");
    await_pixel(20, RED);
}

START_TEST(plays_pauses_steps_and_hides) {
    open_view(_i == 0 ? "--model" : "");
    await_title(_i == 0 ? " - model$" : " - RTL - passed$");
    pause_at_frame_1();
    await_pixel(4, GREEN);
    await_pixel(200, BLUE);
    press("0");
    await_title("frame 1 - .* - without 0 box$");
    await_pixel(20, GREEN);
    press("1 0 Right");
    await_title("frame 2 - .* - paused - without 1 art$");
    await_pixel(20, BLUE);
    await_pixel(36, RED);
    press("1 m space");
    await_title(_i == 0 ? " - RTL - passed$" : " - model - passed$");
    await_output("pass scene: 3 frames");
    close_view(0);
}
END_TEST

START_TEST(explains_a_click_in_a_resized_window) {
    open_view("--model");
    pause_at_frame_1();
    expect_status(0, "xdotool search --name '^scene - frame' windowsize --sync 320 240");
    await_pixel(10, RED);
    expect_status(0, "xdotool mousemove 10 3 click 1");
    await_output("Pixel 20,6 of frame 1 is #ff0000");
    close_view(0);
    expect_status(0, "wf16 explain scene.yaml 20,6 --frames 2 > wanted && tail -n +3 log | cmp - wanted");
}
END_TEST

START_TEST(reloads_the_scene_and_its_art) {
    open_view("--model");
    pause_at_frame_1();
    write_art(YELLOW);
    await_pixel(4, YELLOW);
    scratch_write("new.yaml", "layers: [{type: bitmap, image: later.png}]\n");
    expect_status(0, "mv new.yaml scene.yaml");
    await_output("scene.yaml:1:");
    await_title("frame 1 - model - paused - cannot reload$");
    await_pixel(20, RED);
    expect_status(0, "cp art.png later.png");
    await_title("frame 0 - model - paused$");
    await_pixel(20, 0);
    close_view(0);
}
END_TEST

START_TEST(reports_a_failed_check) {
    open_view("");
    scratch_write(
        "new.yaml",
        "rows: 8\nlayers: [{type: bitmap, image: art.png, wrap: true, registers: {texels: $8000}}]\n"
        "cpu: [{row: 4, clock: 20, address: $8000, write: [1]}]\n");
    expect_status(0, "mv new.yaml scene.yaml");
    await_title(" - FAILED$");
    await_output("FAIL scene: race");
    close_view(1);
}
END_TEST

START_TEST(needs_a_display_where_no_other_command_does) {
    scratch_write("scene.yaml", "rows: 1\nlayers: []\n");
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    assert_contains(
        expect_status(2, "SDL_VIDEODRIVER=offscreen ASAN_OPTIONS=detect_leaks=0 wf16 view scene.yaml"),
        "there is no display");
    assert_contains(expect_status(2, "wf16 view missing.yaml"), "missing.yaml");
    expect_status(0, "wf16 run scene.yaml && ! ldd \"$WF16\" | grep -i -e sdl -e x11 -e systemc");
}
END_TEST

Suite *test_suite(void) {
    // SDL would otherwise talk to the desktop's buses.
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=no-bus", TRUE);
    g_setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=no-bus", TRUE);
    Suite *suite = suite_create("view");
    TCase *tests = scratch_case(suite, "window");
    tcase_add_loop_test(tests, plays_pauses_steps_and_hides, 0, 2);
    tcase_add_test(tests, explains_a_click_in_a_resized_window);
    tcase_add_test(tests, reloads_the_scene_and_its_art);
    tcase_add_test(tests, reports_a_failed_check);
    tcase_add_test(tests, needs_a_display_where_no_other_command_does);
    return suite;
}
