reprint.deliver({data: {
"channels": [
  "return",
  "range",
  "body",
  "volume"
],
}, shards: {
"cae.png": "../results/compare_window/cae.png.js",
"original.png": "../results/compare_window/original.png.js",
"pca.png": "../results/compare_window/pca.png.js",
}});
