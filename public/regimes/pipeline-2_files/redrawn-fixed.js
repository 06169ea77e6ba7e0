reprint.deliver({data: {
"channels": [
  "return",
  "range",
  "body",
  "volume"
],
}, shards: {
"cae.png": "../results/compare_fixed/cae.png.js",
"original.png": "../results/compare_fixed/original.png.js",
"pca.png": "../results/compare_fixed/pca.png.js",
}});
