# Both direct-colour formats, with each pixel's own transparency, a threshold and a low-resolution layer.
rows: 12
backdrop: "#248"
layers:
  - {type: bitmap, format: 4444, image: &soft {noise: 1, size: [90, 9], colors: ["#f008", "#0f03", "#00fc", "#fff", clear]}}
  - {type: bitmap, image: *soft, blend: threshold, level: 7, scroll: [-61, 0]}
  - {type: bitmap, format: 5551, image: {noise: 2, size: [150, 9], colors: 900, clear: 0.4}, lowres: true, scroll: [-21, 1]}
