# An 8x8 gem at the foot of a 64x64 image that is zoomed to fill the screen. The loader marks the image's empty
# edges, so only the gem's own texels are fetched.
backdrop: "#214"
frames: 60
layers:
  - name: pickup
    type: sprites
    sprites:
      - image: art/billboards.png
        rect: [0, 0, 64, 64]
        motion:
          - {frame: 0, x: 0, y: 0, size: [640, 480]}
          - {frame: 30, x: 288, y: 208, size: 64}
          - {frame: 59, x: -192, y: -544, size: 1024}
