// Plans a scene: its board, modes, layers and rows.
#include "random/builder.h"
#include "random/random.h"

enum {
    ATTEMPTS = 8,
    RASTER_LATENCY_NS = 800,
};

static void choose_board(builder *self, bool raster) {
    dice *d = &self->dice;
    stimulus *scene = self->scene;
    scene->allow_overrun = true;
    scene->allow_late = true;
    scene->seed = (uint32_t)dice_roll(d);
    scene->clock_phase_ps = (uint32_t)dice_below(d, 40000);
    scene->cpu = (cpu_load)DICE_PICK(d, CPU_LOAD_NONE, CPU_LOAD_6MHZ, CPU_LOAD_6MHZ, CPU_LOAD_12MHZ);
    scene->sram_ns = dice_chance(d, 25) ? 20 : 10;
    scene->ddr3_map = (ddr3_mapping)dice_below(d, 2);
    scene->ddr3_min_ns = (uint32_t)DICE_PICK(d, 60, 150, 150, 300, 450);
    scene->ddr3_max_ns = scene->ddr3_min_ns + (uint32_t)DICE_PICK(d, 0, 50, 300, 300, 1500);
    if (raster) {
        scene->ddr3_max_ns = MIN(scene->ddr3_max_ns, RASTER_LATENCY_NS);
    }
    if (dice_chance(d, 3)) {
        scene->reset_clock = (uint32_t)dice_between(d, 1, 3000);
    }
}

static void choose_habits(builder *self) {
    dice *d = &self->dice;
    self->ddr3_share = DICE_PICK(d, 0, 30, 30, 50, 100);
    self->raw_share = DICE_PICK(d, 0, 0, 5, 10, 10, 60);
    self->blend_share = DICE_PICK(d, 0, 40, 70, 100);
    self->clear_share = DICE_PICK(d, 10, 50, 50, 70, 90);
    self->cluts[0] = dice_chance(d, 3) ? -1 : dice_below(d, WF16_CLUT_COUNT);
    self->cluts[1] = dice_chance(d, 60) ? self->cluts[0] : dice_below(d, WF16_CLUT_COUNT);
    self->deep = dice_chance(d, 12);
    if (self->deep) {
        self->raw_share = 0;
        self->blend_share = 100;
        self->clear_share = 10;
    }
    self->art_seed = dice_roll(d);
}

static void write_colors(builder *self, int base, int count) {
    dice *d = &self->dice;
    for (int i = 0; i < count; i++) {
        uint16_t color = (uint16_t)dice_below(d, 0x1000);
        color |= WF16_PUT(dice_chance(d, 40) ? DICE_PICK(d, 0, 0, 0, 15) : dice_below(d, 16), WF16_COLOR_T);
        builder_write(self, base + 2 * i, color);
    }
}

static void choose_mouse(builder *self) {
    dice *d = &self->dice;
    register_block mouse = {0};
    int control = dice_word(d) & ~WF16_PUT(7, WF16_GLOBAL_MOUSE_CLUT);
    mouse.words[0] = (uint16_t)(control | WF16_PUT(builder_clut(self), WF16_GLOBAL_MOUSE_CLUT) | 1);
    mouse.words[1] = (uint16_t)dice_roll(d);
    mouse.words[2] = (uint16_t)builder_column(self);
    int v = dice_near(d, DICE_PICK(d, 0, 8, 16, 24, 31), 7);
    int hot_y = (int)WF16_GET(mouse.words[1], WF16_GLOBAL_MOUSE_HOT_Y);
    mouse.words[3] = (uint16_t)(builder_row(self) + hot_y - v);
    builder_write_block(self, WF16_GLOBAL_MOUSE, &mouse, WF16_GLOBAL_MOUSE_Y + 2 - WF16_GLOBAL_MOUSE);
    write_colors(self, WF16_MOUSE_COLORS_BASE, WF16_MOUSE_COLORS_SPAN / 2);
    write_colors(self, WF16_MOUSE_IMAGE_BASE, WF16_MOUSE_IMAGE_SPAN / 2);
}

// A scene keeps to one type, to sprites behind depths, or to any.
static int choose_type(dice *d, int theme) {
    if (theme > WF16_TYPE_NONE && theme <= WF16_TYPE_COLUMNS && dice_chance(d, 70)) {
        return theme;
    }
    return DICE_PICK(d, WF16_TYPE_BITMAP, WF16_TYPE_TILES, WF16_TYPE_TILES, WF16_TYPE_SPRITES,
                     WF16_TYPE_SPRITES, WF16_TYPE_RLE, WF16_TYPE_COLUMNS);
}

static void choose_layers(builder *self) {
    dice *d = &self->dice;
    const int theme = dice_below(d, 12);
    const int depth_share = DICE_PICK(d, 0, 0, 0, 40);
    int wanted = self->deep || dice_chance(d, 20) ? self->slots : dice_between(d, 1, self->slots / 2 + 1);
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        // A slot that the build lacks is sometimes written too, and must do nothing.
        if (slot < self->slots ? dice_below(d, self->slots - slot) >= wanted : !dice_chance(d, 5)) {
            continue;
        }
        wanted--;
        bool depth = wanted > 0 && dice_chance(d, depth_share);
        int type = choose_type(d, depth_share != 0 ? WF16_TYPE_SPRITES : theme);
        register_block layer =
            random_layer(self, depth ? DICE_PICK(d, WF16_TYPE_BITMAP, WF16_TYPE_TILES) : type);
        BLOCK_PUT(&layer, WF16_LAYER_CTRL, DEPTH, depth);
        builder_write_block(self, ctrl_offset(slot), &layer, WF16_LAYER_START + 2);
        if (BLOCK_GET(&layer, WF16_LAYER_CTRL, TYPE) == WF16_TYPE_SPRITES) {
            int count = dice_chance(d, 8) ? GROUP_SPRITES : 1 + dice_scaled(d, 5);
            // The bus has time before the first frame for about 15,000 bytes.
            random_sprites(self, &layer, self->scene->accesses->len > 11000 ? 1 : count);
        }
    }
}

static void choose_mode(builder *self) {
    dice *d = &self->dice;
    uint16_t mode = WF16_PUT(DICE_PICK(d, 0, 0, 0, 1, 2, 2, 3), WF16_GLOBAL_MODE_OUTPUT);
    mode |= WF16_PUT(dice_chance(d, 20), WF16_GLOBAL_MODE_HZ50);
    mode |= WF16_PUT(dice_chance(d, 50) ? WF16_CANVAS_FULL : dice_between(d, 1, 3), WF16_GLOBAL_MODE_CANVAS);
    builder_write(self, WF16_GLOBAL_MODE, mode);
    self->mode = wf16_mode_of(mode);
}

static void set_up(builder *self, bool raster) {
    dice *d = &self->dice;
    self->busy_column = dice_below(d, self->mode.columns);
    register_block global = {0};
    global.words[0] = dice_chance(d, 30);
    global.words[1] = (uint16_t)dice_roll(d);
    builder_write_block(self, WF16_GLOBAL_EFFECT, &global, WF16_GLOBAL_BACKDROP + 2 - WF16_GLOBAL_EFFECT);
    for (int clut = 0; clut < WF16_CLUT_COUNT; clut++) {
        if (self->cluts[0] < 0 || clut == self->cluts[0] || clut == self->cluts[1]) {
            write_colors(self, WF16_CLUT_BASE + clut * WF16_CLUT_SPAN, WF16_CLUT_SPAN / 2);
        }
    }
    if (dice_chance(d, 12)) {
        choose_mouse(self);
    }
    choose_layers(self);
    if (raster) {
        random_raster_list(self);
    }
    if (dice_chance(d, 40)) {
        builder_write(self, WF16_CONTROL_BASE + WF16_CONTROL_IRQ_LINE, builder_row(self));
        builder_write(self, WF16_CONTROL_BASE + WF16_CONTROL_IRQ_ENABLE, dice_word(d));
    }
}

static void switch_layers(builder *self, const uint16_t *ctrl) {
    for (int slot = 0; slot < self->slots; slot++) {
        builder_write(self, ctrl_offset(slot), ctrl != NULL ? ctrl[slot] : 0);
    }
}

// Rows outside the band are empty, so that even a scene of many frames is quick.
static void plan_frame(builder *self, const uint16_t *ctrl, int traffic_share) {
    const int end = MIN(self->first_row + self->band_rows, self->mode.rows);
    const bool last = self->when.frame + 1 == self->scene->frames;
    switch_layers(self, self->first_row == 0 ? ctrl : NULL);
    if (dice_chance(&self->dice, traffic_share)) {
        random_traffic(self);
    }
    self->when.timing = ACCESS_BEFORE_ROW;
    for (int row = self->first_row; row < end; row++) {
        self->when.row = (uint16_t)row;
        if (row == self->first_row && row != 0) {
            switch_layers(self, ctrl);
        }
        if (dice_chance(&self->dice, traffic_share)) {
            random_traffic(self);
        }
    }
    if (end < self->mode.rows && !(last && self->scene->rows != 0)) {
        self->when.row = (uint16_t)end;
        switch_layers(self, NULL);
    }
}

// Most scenes stop after a few rows of one frame.
static void choose_length(builder *self) {
    dice *d = &self->dice;
    self->band_rows = dice_chance(d, 90) ? dice_between(d, 2, 8) : dice_between(d, 9, 24);
    self->scene->rows = (uint32_t)self->band_rows;
    if (dice_chance(d, 94)) {
        return;
    }
    const int spare = self->mode.rows - self->band_rows;
    self->scene->frames = (uint32_t)DICE_PICK(d, 1, 1, 1, 2, 2, 2, 3, 3, 6, 9);
    self->first_row = dice_chance(d, 60) ? DICE_PICK(d, 0, spare) : dice_below(d, spare);
    self->scene->rows = dice_chance(d, 50) ? 0 : (uint32_t)(self->first_row + self->band_rows);
}

static void plan(builder *self) {
    dice *d = &self->dice;
    const bool raster = dice_chance(d, 20);
    const int traffic_share = DICE_PICK(d, 0, 30, 100);
    choose_board(self, raster);
    choose_habits(self);
    choose_mode(self);
    choose_length(self);
    set_up(self, raster);
    uint16_t ctrl[WF16_MAX_SLOTS];
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        ctrl[slot] = self->written[ctrl_offset(slot) / 2];
    }
    if (self->scene->frames == 1 && self->first_row == 0 && self->band_rows > 6 && self->mode.rows == 200 &&
        dice_chance(d, 10)) {
        self->when.timing = ACCESS_BEFORE_ROW;
        self->when.row = 1;
        random_flood(self);
        return;
    }
    for (uint32_t frame = 0; frame < self->scene->frames; frame++) {
        const bus_access start = {.timing = ACCESS_BEFORE_FRAME, .frame = frame};
        if (frame > 0 && self->first_row + self->band_rows <= 200 && dice_chance(d, 40)) {
            // In the blanking, or while the frame before is still being drawn.
            self->when = dice_chance(d, 50) ? start : self->when;
            choose_mode(self);
        }
        self->when = start;
        plan_frame(self, ctrl, traffic_share);
    }
}

stimulus *random_scene(uint64_t seed, uint32_t index, board_kind board) {
    g_autofree char *name = g_strdup_printf("random-%" G_GUINT64_FORMAT "-%u", seed, index);
    g_autofree builder *self = g_new(builder, 1);
    dice attempts = dice_for(seed, index);
    const bool may_overload = dice_chance(&attempts, 20);
    for (int attempt = 1;; attempt++) {
        g_autoptr(GArray) live = g_array_new(FALSE, FALSE, sizeof(uint16_t));
        g_autoptr(GHashTable) pages = g_hash_table_new(NULL, NULL);
        *self = (builder){.dice = {dice_roll(&attempts)},
                          .scene = stimulus_new(name, board),
                          .slots = board == BOARD_K2 ? WF16_MAX_SLOTS : WF16_MAX_SLOTS / 2,
                          .live = live,
                          .pages = pages};
        plan(self);
        if (random_furnish(self) || (may_overload && self->band_rows * (int)self->scene->frames <= 8) ||
            attempt == ATTEMPTS) {
            return self->scene;
        }
        stimulus_free(self->scene);
    }
}
