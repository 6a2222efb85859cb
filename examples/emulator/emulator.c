// How an emulator uses the model as its video chip. The "CPU" here sets up a 1 bpp checkerboard and changes
// the backdrop at a line interrupt. The first frame goes to standard output as a PPM picture.
//
//     cc emulator.c $(pkg-config --cflags --libs wf16) -o emulator && ./emulator > frame.ppm
#include <stdio.h>
#include <wf16.h>
#include <wf16_regs.h>

enum { BITMAP = 0x10000, SIDE = 16, SPLIT_ROW = 239, BLUE = 0x00F, RED = 0xF00, WHITE = 0xFFF };

static wf16_core core;
static wf16_row rows[WF16_ROW_BUFFERS];
static uint8_t sram[WF16_SRAM_SIZE];
static uint32_t frame[WF16_MAX_WIDTH * WF16_MAX_HEIGHT];

static void run_line(void) {
    const wf16_memory memory = {.sram = sram};  // jr2 has no DDR3
    wf16_run_line(&core, &memory, rows, NULL, frame);
}

// An emulator calls this for each of its CPU's writes.
static void bus_write(uint32_t address, uint8_t value) {
    const wf16_place place = wf16_decode(&core, address);
    if (place.target == WF16_TO_SRAM) {
        sram[place.offset] = value;
    }
    while (place.target == WF16_TO_REGISTERS && !wf16_write(&core, place.offset, value)) {
        run_line();  // RDY holds the CPU while the write queue is full
    }
}

static void set_register(uint32_t offset, uint16_t value) {
    bus_write(WF16_REGISTERS + offset, (uint8_t)value);
    bus_write(WF16_REGISTERS + offset + 1, (uint8_t)(value >> 8));
}

static void start_program(void) {
    for (uint32_t y = 0; y < SIDE; y++) {
        bus_write(BITMAP + 2 * y + y / 8, 0xFF);
    }
    set_register(WF16_GLOBAL_BASE + WF16_GLOBAL_BACKDROP, BLUE);
    set_register(WF16_CLUT_BASE + 2, WHITE);
    set_register(WF16_LAYER_BASE + WF16_LAYER_TEXELS_HI, BITMAP >> 16);
    set_register(WF16_LAYER_BASE + WF16_LAYER_WIDTH, SIDE);
    set_register(WF16_LAYER_BASE + WF16_LAYER_HEIGHT, SIDE);
    set_register(WF16_LAYER_BASE + WF16_LAYER_PITCH, SIDE / 8);
    set_register(WF16_LAYER_BASE + WF16_LAYER_CTRL,
                 WF16_PUT(WF16_TYPE_BITMAP, WF16_LAYER_CTRL_TYPE) | WF16_PUT(1, WF16_LAYER_CTRL_WRAP));
    set_register(WF16_CONTROL_BASE + WF16_CONTROL_IRQ_LINE, SPLIT_ROW);
    set_register(WF16_CONTROL_BASE + WF16_CONTROL_IRQ_ENABLE, WF16_PUT(1, WF16_CONTROL_IRQ_ENABLE_LINE));
}

static void handle_interrupt(void) {
    set_register(WF16_CONTROL_BASE + WF16_CONTROL_IRQ_STATUS, WF16_PUT(1, WF16_CONTROL_IRQ_STATUS_LINE));
    set_register(WF16_GLOBAL_BASE + WF16_GLOBAL_BACKDROP, RED);
}

int main(void) {
    wf16_reset(&core, WF16_JR2);
    start_program();
    while (core.frame < 0 || core.line < core.mode.v.active) {
        run_line();
        if (wf16_irq(&core)) {
            handle_interrupt();
        }
    }

    printf("P6 %d %d 255\n", core.mode.h.active, core.mode.v.active);
    for (int i = 0; i < core.mode.h.active * core.mode.v.active; i++) {
        const uint8_t rgb[] = {(uint8_t)(frame[i] >> 16), (uint8_t)(frame[i] >> 8), (uint8_t)frame[i]};
        fwrite(rgb, 1, sizeof rgb, stdout);
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
