// What the parts of the report share.
#ifndef WF16_HTML_MARKUP_H
#define WF16_HTML_MARKUP_H

#include "html/profile.h"

typedef struct {
    GString *html;
    const frame_profile *frame;
    char *names[USERS];
    user_profile totals[USERS];  // over the frame
    bool shown[USERS];           // it has a name in the scene, or made a request
} page;

// Appends markup. Every argument is escaped, so it stays text. Strings must be valid UTF-8.
void put(const page *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

// An <img> that holds the picture.
void put_image(const page *self, const image *picture, const char *class, const char *description);

// A colour's swatch and a label.
void put_key(const page *self, uint32_t color, const char *label);

// Table cells. A share is a percentage, or a dash if the whole is 0.
void put_count_cell(const page *self, uint64_t count);
void put_share_cell(const page *self, uint64_t part, uint64_t whole);

// Such as "3,177" and "42%".
short_text count_text(uint64_t count);
short_text share_text(uint64_t part, uint64_t whole);

// A round number that divides an axis of this length into ten parts or fewer.
uint32_t axis_step(uint32_t length);

// As 0xRRGGBB.
uint32_t user_color(int user);
enum { COLOR_GOOD = 0x3F9D6B, COLOR_BAD = 0xD7263D, COLOR_WAIT = 0x2B2F3A, COLOR_IDLE = 0xD9DDE5 };

extern const char *const memory_names[MEMORIES];
extern const char page_style[];

#endif
