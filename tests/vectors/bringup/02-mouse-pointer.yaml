# A picture that needs no memory.
board: jr2
backdrop: "#963"
layers: []
mouse: {image: {noise: 1, size: [32, 8], colors: 15, clear: 0.2}, x: 320, y: 240, hot: [3, 2]}
