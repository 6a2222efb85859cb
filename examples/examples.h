// The programs behind vectors/. Each writes its art, and its scene if that is computed, below a folder.
#ifndef WF16_EXAMPLES_EXAMPLES_H
#define WF16_EXAMPLES_EXAMPLES_H

#include "paint.h"

// The size of the half canvas, and of a low-resolution layer on the full one.
enum { WIDTH = 320, HEIGHT = 240 };

void draw_seascape(const char *folder);
void draw_sea_life(const char *folder);
void draw_rle_art(const char *folder);
void draw_depth_art(const char *folder);
void draw_maze_art(const char *folder);
void write_maze(const char *folder);
void write_crowd(const char *folder);

// These end the program if they fail. The first writes FOLDER/art/NAME.png and frees the picture.
void save_art(const char *folder, const char *name, image *picture);
void save_scene(const char *folder, const char *name, const GString *text);

#endif
