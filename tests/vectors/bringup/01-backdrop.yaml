# No layer: the clocks, the video timing, the register bus and the CRC.
board: jr2
backdrop: "#369"
layers: []
