# The switch to the fast pixel clock.
board: jr2
mode: 960x540
backdrop: "#468"
layers:
  - {type: bitmap, image: &art {noise: 1, size: [16, 6]}}
  - {type: bitmap, image: *art, scroll: [-944, -534]}
