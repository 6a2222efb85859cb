# The pointer in a CLUT's colours across the top left corner, then in its own.
rows: 24
layers: [{type: bitmap, image: {noise: 1, size: 40, colors: 7}}]
mouse: {image: {noise: 2, size: 32, clear: 0.3}, x: 3, y: 2, hot: [9, 7], clut: 0}
cpu: [{row: 12, set: {mouse_colors.5: "#f0f", mouse.own: true, mouse_x: 630}}]
