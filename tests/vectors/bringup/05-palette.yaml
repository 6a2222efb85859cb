# Hundreds of CLUT entries, and the last CLUT.
board: jr2
layers: [{type: bitmap, image: {noise: 1, size: [64, 8], colors: 250}, clut: 7}]
