# A walking one and a walking zero through a whole burst.
layers: []
memory:
  - in: ddr3
    at: 0
    hex: |
      00010002000400080010002000400080 00020004000800100020004000800100
      00040008001000200040008001000200 00080010002000400080010002000400
      00100020004000800100020004000800 00200040008001000200040008001000
      00400080010002000400080010002000 00800100020004000800100020004000
      01000200040008001000200040008000 02000400080010002000400080000001
      04000800100020004000800000010002 08001000200040008000000100020004
      10002000400080000001000200040008 20004000800000010002000400080010
      40008000000100020004000800100020 80000001000200040008001000200040
      fffefffdfffbfff7ffefffdfffbfff7f fffdfffbfff7ffefffdfffbfff7ffeff
      fffbfff7ffefffdfffbfff7ffefffdff fff7ffefffdfffbfff7ffefffdfffbff
      ffefffdfffbfff7ffefffdfffbfff7ff ffdfffbfff7ffefffdfffbfff7ffefff
      ffbfff7ffefffdfffbfff7ffefffdfff ff7ffefffdfffbfff7ffefffdfffbfff
      fefffdfffbfff7ffefffdfffbfff7fff fdfffbfff7ffefffdfffbfff7ffffffe
      fbfff7ffefffdfffbfff7ffffffefffd f7ffefffdfffbfff7ffffffefffdfffb
      efffdfffbfff7ffffffefffdfffbfff7 dfffbfff7ffffffefffdfffbfff7ffef
      bfff7ffffffefffdfffbfff7ffefffdf 7ffffffefffdfffbfff7ffefffdfffbf
registers:
  clut0.1: "#fff"
  layer0.ctrl: {type: bitmap, format: 1bpp}
  layer0.texels: ddr3:0
  layer0.width: 128
  layer0.height: 32
  layer0.pitch: 16
