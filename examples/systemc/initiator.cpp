// A TLM-2.0 initiator of your own in the CPU's place. It puts a striped bitmap in SRAM in front of a graded
// one in DDR3, and saves the frame from the video pins.
#include <vector>

#include "systemc/platform.h"

extern "C" {
#include "image/image.h"
}

namespace {

using namespace sc_core;

constexpr uint32_t kWidth = 640, kHeight = 480, kSide = 16, kTexels = 0x10000;

struct Program : sc_module {
    tlm_utils::simple_initiator_socket<Program> socket{"socket"};
    sc_out<bool> reset;
    sc_in<uint8_t> status;

    SC_CTOR(Program) {
        SC_THREAD(run);
    }

    void transfer(bool write, uint32_t address, uint8_t *data, unsigned length) {
        tlm::tlm_generic_payload payload;
        sc_time delay;
        wf16::prepare(payload, write, address, data, length);
        socket->b_transport(payload, delay);
        if (payload.is_response_error()) {
            SC_REPORT_FATAL("program", payload.get_response_string().c_str());
        }
    }

    void set(uint32_t offset, uint32_t value) {
        uint8_t bytes[] = {static_cast<uint8_t>(value), static_cast<uint8_t>(value >> 8)};
        transfer(true, WF16_REGISTERS + offset, bytes, sizeof bytes);
    }

    unsigned get(uint32_t offset) {
        uint8_t bytes[2] = {};
        transfer(false, WF16_REGISTERS + offset, bytes, sizeof bytes);
        return bytes[0] | unsigned{bytes[1]} << 8;
    }

    // A wrapped square of direct colour.
    template <typename Paint>
    void show_bitmap(uint32_t slot, bool in_ddr3, Paint paint) {
        std::vector<uint8_t> texels;
        for (uint32_t at = 0; at < kSide * kSide; at++) {
            const uint32_t color = paint(at % kSide, at / kSide);
            texels.insert(texels.end(), {static_cast<uint8_t>(color), static_cast<uint8_t>(color >> 8)});
        }
        transfer(true, (in_ddr3 ? WF16_WINDOW : 0) + kTexels, texels.data(), 2 * kSide * kSide);

        const uint32_t layer = WF16_LAYER_BASE + slot * WF16_LAYER_SPAN;
        const uint32_t pointer = (in_ddr3 ? WF16_IN_DDR3 : 0) | kTexels;
        set(layer + WF16_LAYER_TEXELS_LO, pointer);
        set(layer + WF16_LAYER_TEXELS_HI, pointer >> 16);
        set(layer + WF16_LAYER_WIDTH, kSide);
        set(layer + WF16_LAYER_HEIGHT, kSide);
        set(layer + WF16_LAYER_PITCH, 2 * kSide);
        set(layer + WF16_LAYER_CTRL, WF16_PUT(WF16_TYPE_BITMAP, WF16_LAYER_CTRL_TYPE) |
                                         WF16_PUT(WF16_FORMAT_4444, WF16_LAYER_CTRL_FORMAT) |
                                         WF16_PUT(1, WF16_LAYER_CTRL_WRAP));
    }

    void run() {
        reset = true;
        wait(1, SC_US);
        reset = false;
        show_bitmap(0, false, [](uint32_t x, uint32_t y) { return x == y ? 0x0FFFU : 0xF000U; });
        show_bitmap(1, true, [](uint32_t x, uint32_t y) { return x << 8 | y; });
        set(WF16_CONTROL_BASE + WF16_CONTROL_IRQ_ENABLE, WF16_PUT(1, WF16_CONTROL_IRQ_ENABLE_VBLANK));
        while ((status & STATUS_IRQ) == 0) {
            wait(status.value_changed_event());
        }
        std::printf("Vertical blanking at %.3f ms, with %u rows cut\n", sc_time_stamp().to_seconds() * 1000,
                    get(WF16_CONTROL_BASE + WF16_CONTROL_OVERRUNS));
        sc_stop();
    }
};

struct Screen : sc_module {
    sc_in<bool> pix_clk, reset;
    sc_in<uint32_t> video;
    std::vector<uint32_t> pixels;

    SC_CTOR(Screen) {
        SC_METHOD(take);
        sensitive << pix_clk.neg();
        dont_initialize();
    }

    void take() {
        if (!reset && (video & VIDEO_ACTIVE) != 0) {
            pixels.push_back(video & VIDEO_RGB);
        }
    }
};

}  // namespace

int sc_main(int argc, char *argv[]) {
    if (argc != 2) {
        std::fputs("Usage: systemc-example PICTURE.png\n", stderr);
        return 2;
    }
    sc_clock clk{"clk", wf16::picoseconds(CORE_CLOCK_PS)};
    sc_clock pix_clk{"pix_clk", wf16::picoseconds(PIXEL_CLOCK_PS)};
    sc_signal<bool> reset{"reset", true};

    wf16::Platform platform{"platform"};
    platform.clk(clk);
    platform.pix_clk(pix_clk);
    platform.reset(reset);

    Program program{"program"};
    program.socket.bind(platform.cpu);
    program.reset(reset);
    program.status(platform.status);

    Screen screen{"screen"};
    screen.pix_clk(pix_clk);
    screen.reset(reset);
    screen.video(platform.video);

    g_autoptr(stimulus) board = stimulus_new("example", BOARD_K2);
    if (platform.power_on(board) == nullptr) {
        SC_REPORT_FATAL("example", "the k2 core was not built");
    }
    sc_start(20, SC_MS);
    if (screen.pixels.size() != kWidth * kHeight) {
        SC_REPORT_FATAL("example", "the core did not give one whole frame");
    }
    g_autoptr(image) frame = image_from_rgb(screen.pixels.data(), kWidth, kHeight);
    g_autoptr(GError) error = nullptr;
    if (!image_write_png(frame, argv[1], &error)) {
        std::fprintf(stderr, "%s\n", error->message);
        return 2;
    }
    return 0;
}
