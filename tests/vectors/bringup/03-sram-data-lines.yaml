# A walking one and a walking zero. At 1 bpp each bit is a pixel.
board: jr2
layers: []
memory:
  - {at: $10000, words: [$0001, $0002, $0004, $0008, $0010, $0020, $0040, $0080, $0100, $0200, $0400, $0800, $1000, $2000, $4000, $8000]}
  - {at: $10020, words: [$FFFE, $FFFD, $FFFB, $FFF7, $FFEF, $FFDF, $FFBF, $FF7F, $FEFF, $FDFF, $FBFF, $F7FF, $EFFF, $DFFF, $BFFF, $7FFF]}
registers:
  clut0.1: "#fff"
  layer0.ctrl: {type: bitmap, format: 1bpp}
  layer0.texels: $10000
  layer0.width: 16
  layer0.height: 32
  layer0.pitch: 2
