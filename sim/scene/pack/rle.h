// The encoder for one row of an RLE layer.
#ifndef WF16_SCENE_PACK_RLE_H
#define WF16_SCENE_PACK_RLE_H

#include <glib.h>
#include <stdint.h>

// Appends the shortest tags that give exactly these texels.
void rle_encode_row(GByteArray *stream, const uint8_t *texels, uint32_t count);

#endif
