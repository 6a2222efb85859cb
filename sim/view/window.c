// SDL2 is loaded on demand. Linked in, it would make every command load some fifty libraries.
#include "view/window.h"

#include <SDL2/SDL.h>
#include <dlfcn.h>

#define SDL_LIBRARY "libSDL2-2.0.so.0"

// clang-format off
#define EACH_SDL_FUNCTION(visit) \
    visit(Init) visit(Quit) visit(GetError) visit(SetHint) visit(GetCurrentVideoDriver) \
    visit(CreateWindow) visit(DestroyWindow) visit(SetWindowTitle) visit(PollEvent) \
    visit(CreateRenderer) visit(DestroyRenderer) visit(RenderSetLogicalSize) \
    visit(RenderClear) visit(RenderCopy) visit(RenderPresent) \
    visit(CreateTexture) visit(DestroyTexture) visit(UpdateTexture)
// clang-format on

static struct {
#define DECLARE(name) __typeof__(SDL_##name) *name;
    EACH_SDL_FUNCTION(DECLARE)
} sdl;

struct window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height;
};

static bool fail(GError **error, const char *what, const char *cause) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", what, cause);
    return false;
}

static bool load_sdl(GError **error) {
    void *library = dlopen(SDL_LIBRARY, RTLD_NOW);
    bool complete = library != NULL;
#define FIND(name) complete = complete && (*(void **)&sdl.name = dlsym(library, "SDL_" #name)) != NULL;
    EACH_SDL_FUNCTION(FIND)
    return complete || fail(error, "wf16 view needs SDL2", dlerror());
}

// With no display, SDL falls back on a driver that shows nothing.
static bool start_video(GError **error) {
    static const char *const blind[] = {"offscreen", "dummy", "evdev", NULL};
    sdl.SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    sdl.SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (sdl.Init(SDL_INIT_VIDEO) == 0 && !g_strv_contains(blind, sdl.GetCurrentVideoDriver())) {
        return true;
    }
    sdl.Quit();
    return fail(error, "there is no display for a window",
                "use wf16 run or render with --png or --animation");
}

window *window_open(GError **error) {
    return load_sdl(error) && start_video(error) ? g_new0(window, 1) : NULL;
}

void window_close(window *self) {
    g_clear_pointer(&self->renderer, sdl.DestroyRenderer);
    g_clear_pointer(&self->frame, sdl.DestroyWindow);
    sdl.Quit();
    g_free(self);
}

static void paint(const window *self) {
    sdl.RenderClear(self->renderer);
    sdl.RenderCopy(self->renderer, self->texture, NULL, NULL);
    sdl.RenderPresent(self->renderer);
}

static bool set_size(window *self, int width, int height) {
    if (self->frame == NULL) {
        self->frame = sdl.CreateWindow("wf16", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                       SDL_WINDOW_RESIZABLE);
        self->renderer = sdl.CreateRenderer(self->frame, -1, 0);
    }
    self->width = width;
    self->height = height;
    g_clear_pointer(&self->texture, sdl.DestroyTexture);
    if (self->renderer != NULL && sdl.RenderSetLogicalSize(self->renderer, width, height) == 0) {
        self->texture = sdl.CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                          width, height);
    }
    return self->texture != NULL;
}

bool window_show(window *self, const recording *picture, GError **error) {
    const int width = (int)picture->width;
    const int height = (int)picture->height;
    if ((width != self->width || height != self->height) && !set_size(self, width, height)) {
        return fail(error, "cannot open a window", sdl.GetError());
    }
    sdl.UpdateTexture(self->texture, NULL, picture->pixels, width * (int)sizeof picture->pixels[0]);
    paint(self);
    return true;
}

void window_set_title(window *self, const char *title) {
    if (self->frame != NULL) {
        sdl.SetWindowTitle(self->frame, title);
    }
}

// Digits go by their place on the keyboard, since some layouts need Shift for them.
static user_input input_of_key(SDL_Keysym key) {
    if (key.scancode == SDL_SCANCODE_0) {
        return (user_input){.kind = INPUT_LAYER, .x = 0};
    }
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_7) {
        return (user_input){.kind = INPUT_LAYER, .x = (int)key.scancode - SDL_SCANCODE_1 + 1};
    }
    switch (key.sym) {
        case SDLK_q:
        case SDLK_ESCAPE:
            return (user_input){.kind = INPUT_QUIT};
        case SDLK_SPACE:
            return (user_input){.kind = INPUT_PAUSE};
        case SDLK_RIGHT:
            return (user_input){.kind = INPUT_FORWARD};
        case SDLK_LEFT:
            return (user_input){.kind = INPUT_BACK};
        case SDLK_m:
            return (user_input){.kind = INPUT_ENGINE};
        default:
            return (user_input){.kind = INPUT_NONE};
    }
}

// The renderer has already turned a place in the window into one in the picture.
static user_input input_of_click(const window *self, const SDL_MouseButtonEvent *click) {
    const bool inside = click->x >= 0 && click->y >= 0 && click->x < self->width && click->y < self->height;
    return (user_input){inside && click->button == SDL_BUTTON_LEFT ? INPUT_CLICK : INPUT_NONE, click->x,
                        click->y};
}

// SDL's own wait wakes itself through a second connection to X. That message can arrive after the window has
// closed, and Xlib then ends the program with status 1.
static bool next_event(SDL_Event *event, int milliseconds) {
    enum { NAP_US = 4000 };
    const gint64 deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    while (sdl.PollEvent(event) == 0) {
        const gint64 left = deadline - g_get_monotonic_time();
        if (left <= 0) {
            return false;
        }
        g_usleep((gulong)MIN(left, NAP_US));
    }
    return true;
}

user_input window_next_input(window *self, int milliseconds) {
    user_input input = {.kind = INPUT_NONE};
    SDL_Event event;
    for (; input.kind == INPUT_NONE && next_event(&event, milliseconds); milliseconds = 0) {
        if (event.type == SDL_QUIT) {
            input.kind = INPUT_QUIT;
        } else if (event.type == SDL_KEYDOWN) {
            input = input_of_key(event.key.keysym);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            input = input_of_click(self, &event.button);
        } else if (event.type == SDL_WINDOWEVENT && self->texture != NULL &&
                   (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                    event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
            paint(self);
        }
    }
    return input;
}
