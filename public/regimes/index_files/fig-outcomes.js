reprint.deliver({data: {
"definitions": [
  {
    "label": "Pipeline 1, fixed scaling",
    "rows": [
      {"period": "fit", "state": 1, "hours": 2528, "share": 0.431032, "rv_q1": 7.88219, "rv_median": 10.0936, "rv_q3": 12.318, "next15_mean": -0.0202008, "next15_se": 0.110686, "next15_low": -0.237144, "next15_high": 0.196743},
      {"period": "fit", "state": 2, "hours": 1443, "share": 0.246036, "rv_q1": 16.1859, "rv_median": 18.0591, "rv_q3": 20.037, "next15_mean": 0.256002, "next15_se": 0.268984, "next15_low": -0.271207, "next15_high": 0.78321},
      {"period": "fit", "state": 3, "hours": 1894, "share": 0.322933, "rv_q1": 25.6739, "rv_median": 31.4565, "rv_q3": 41.4281, "next15_mean": -0.0813563, "next15_se": 0.48934, "next15_low": -1.04046, "next15_high": 0.877751},
      {"period": "score", "state": 1, "hours": 879, "share": 0.489694, "rv_q1": 7.60066, "rv_median": 10.1046, "rv_q3": 12.313, "next15_mean": -0.332568, "next15_se": 0.187799, "next15_low": -0.700654, "next15_high": 0.0355182},
      {"period": "score", "state": 2, "hours": 417, "share": 0.232312, "rv_q1": 15.9809, "rv_median": 17.763, "rv_q3": 20.1144, "next15_mean": 0.177519, "next15_se": 0.476257, "next15_low": -0.755945, "next15_high": 1.11098},
      {"period": "score", "state": 3, "hours": 499, "share": 0.277994, "rv_q1": 25.9879, "rv_median": 31.3985, "rv_q3": 39.983, "next15_mean": 0.773321, "next15_se": 0.838431, "next15_low": -0.870003, "next15_high": 2.41664}
    ]
  },
  {
    "label": "Pipeline 1, window scaling",
    "rows": [
      {"period": "fit", "state": 1, "hours": 1587, "share": 0.270588, "rv_q1": 10.154, "rv_median": 15.3718, "rv_q3": 23.9731, "next15_mean": 0.0434979, "next15_se": 0.290797, "next15_low": -0.526464, "next15_high": 0.61346},
      {"period": "fit", "state": 2, "hours": 2393, "share": 0.408014, "rv_q1": 10.7868, "rv_median": 16.1166, "rv_q3": 24.4584, "next15_mean": -0.189281, "next15_se": 0.261697, "next15_low": -0.702207, "next15_high": 0.323645},
      {"period": "fit", "state": 3, "hours": 1885, "share": 0.321398, "rv_q1": 11.4626, "rv_median": 17.9461, "rv_q3": 28.6164, "next15_mean": 0.279029, "next15_se": 0.37694, "next15_low": -0.459774, "next15_high": 1.01783},
      {"period": "score", "state": 1, "hours": 520, "share": 0.289694, "rv_q1": 9.90606, "rv_median": 14.5407, "rv_q3": 23.6902, "next15_mean": 0.0224712, "next15_se": 0.524264, "next15_low": -1.00509, "next15_high": 1.05003},
      {"period": "score", "state": 2, "hours": 710, "share": 0.395543, "rv_q1": 9.91219, "rv_median": 14.1248, "rv_q3": 21.8872, "next15_mean": -0.147577, "next15_se": 0.394369, "next15_low": -0.92054, "next15_high": 0.625386},
      {"period": "score", "state": 3, "hours": 565, "share": 0.314763, "rv_q1": 11.1314, "rv_median": 16.0244, "rv_q3": 27.1882, "next15_mean": 0.460623, "next15_se": 0.538692, "next15_low": -0.595213, "next15_high": 1.51646}
    ]
  },
  {
    "label": "Pipeline 2, fixed scaling",
    "rows": [
      {"period": "fit", "state": 1, "hours": 2293, "share": 0.390963, "rv_q1": 7.62207, "rv_median": 9.66688, "rv_q3": 11.6461, "next15_mean": 0.0463623, "next15_se": 0.111727, "next15_low": -0.172623, "next15_high": 0.265348},
      {"period": "fit", "state": 2, "hours": 1820, "share": 0.310315, "rv_q1": 15.5082, "rv_median": 17.8277, "rv_q3": 20.2529, "next15_mean": 0.145522, "next15_se": 0.226968, "next15_low": -0.299336, "next15_high": 0.59038},
      {"period": "fit", "state": 3, "hours": 1752, "share": 0.298721, "rv_q1": 26.7957, "rv_median": 32.7988, "rv_q3": 42.8096, "next15_mean": -0.122849, "next15_se": 0.527136, "next15_low": -1.15604, "next15_high": 0.910339},
      {"period": "score", "state": 1, "hours": 795, "share": 0.442897, "rv_q1": 7.43258, "rv_median": 9.58728, "rv_q3": 11.7164, "next15_mean": -0.260226, "next15_se": 0.187325, "next15_low": -0.627383, "next15_high": 0.106931},
      {"period": "score", "state": 2, "hours": 546, "share": 0.304178, "rv_q1": 15.1411, "rv_median": 17.419, "rv_q3": 20.1695, "next15_mean": 0.0506537, "next15_se": 0.415333, "next15_low": -0.7634, "next15_high": 0.864707},
      {"period": "score", "state": 3, "hours": 454, "share": 0.252925, "rv_q1": 27.4654, "rv_median": 32.4001, "rv_q3": 41.6355, "next15_mean": 0.755246, "next15_se": 0.901981, "next15_low": -1.01264, "next15_high": 2.52313}
    ]
  },
  {
    "label": "Pipeline 2, window scaling",
    "rows": [
      {"period": "fit", "state": 1, "hours": 1693, "share": 0.288662, "rv_q1": 10.1592, "rv_median": 15.542, "rv_q3": 23.9463, "next15_mean": -0.164939, "next15_se": 0.293188, "next15_low": -0.739586, "next15_high": 0.409709},
      {"period": "fit", "state": 2, "hours": 2419, "share": 0.412447, "rv_q1": 10.8864, "rv_median": 16.2712, "rv_q3": 24.9023, "next15_mean": 0.105841, "next15_se": 0.27098, "next15_low": -0.42528, "next15_high": 0.636962},
      {"period": "fit", "state": 3, "hours": 1753, "share": 0.298892, "rv_q1": 11.2748, "rv_median": 17.8133, "rv_q3": 28.0584, "next15_mean": 0.0989136, "next15_se": 0.375666, "next15_low": -0.637392, "next15_high": 0.835219},
      {"period": "score", "state": 1, "hours": 556, "share": 0.309749, "rv_q1": 9.92053, "rv_median": 14.5538, "rv_q3": 23.5444, "next15_mean": -0.110012, "next15_se": 0.507604, "next15_low": -1.10492, "next15_high": 0.884891},
      {"period": "score", "state": 2, "hours": 708, "share": 0.394429, "rv_q1": 10.0099, "rv_median": 14.3248, "rv_q3": 21.906, "next15_mean": 0.126983, "next15_se": 0.403637, "next15_low": -0.664144, "next15_high": 0.918111},
      {"period": "score", "state": 3, "hours": 531, "share": 0.295822, "rv_q1": 11.0783, "rv_median": 16.2056, "rv_q3": 27.37, "next15_mean": 0.266566, "next15_se": 0.546981, "next15_low": -0.805517, "next15_high": 1.33865}
    ]
  },
  {
    "label": "Pipeline 3",
    "ranked": true,
    "rows": [
      {"period": "fit", "state": 1, "hours": 361, "share": 0.0615516, "rv_q1": 5.2973, "rv_median": 7.15581, "rv_q3": 9.95474, "next15_mean": -0.184731, "next15_se": 0.224279, "next15_low": -0.624317, "next15_high": 0.254855},
      {"period": "fit", "state": 2, "hours": 566, "share": 0.0965047, "rv_q1": 6.3827, "rv_median": 7.23059, "rv_q3": 8.05438, "next15_mean": 0.12647, "next15_se": 0.160204, "next15_low": -0.187529, "next15_high": 0.440469},
      {"period": "fit", "state": 3, "hours": 602, "share": 0.102643, "rv_q1": 9.36, "rv_median": 10.2027, "rv_q3": 11.0083, "next15_mean": 0.14033, "next15_se": 0.221911, "next15_low": -0.294616, "next15_high": 0.575276},
      {"period": "fit", "state": 4, "hours": 440, "share": 0.0750213, "rv_q1": 9.639, "rv_median": 10.9713, "rv_q3": 12.1907, "next15_mean": -0.18934, "next15_se": 0.28515, "next15_low": -0.748234, "next15_high": 0.369554},
      {"period": "fit", "state": 5, "hours": 597, "share": 0.10179, "rv_q1": 13.0172, "rv_median": 14.2132, "rv_q3": 15.8767, "next15_mean": -0.0843424, "next15_se": 0.330431, "next15_low": -0.731988, "next15_high": 0.563303},
      {"period": "fit", "state": 6, "hours": 622, "share": 0.106053, "rv_q1": 14.0379, "rv_median": 15.5465, "rv_q3": 17.2075, "next15_mean": 0.48185, "next15_se": 0.343324, "next15_low": -0.191065, "next15_high": 1.15477},
      {"period": "fit", "state": 7, "hours": 290, "share": 0.0494459, "rv_q1": 16.7518, "rv_median": 19.0077, "rv_q3": 20.8987, "next15_mean": -0.451187, "next15_se": 0.589936, "next15_low": -1.60746, "next15_high": 0.705088},
      {"period": "fit", "state": 8, "hours": 501, "share": 0.085422, "rv_q1": 20.2337, "rv_median": 22.1908, "rv_q3": 24.5924, "next15_mean": 0.0239985, "next15_se": 0.558415, "next15_low": -1.07049, "next15_high": 1.11849},
      {"period": "fit", "state": 9, "hours": 577, "share": 0.0983802, "rv_q1": 19.6404, "rv_median": 22.5168, "rv_q3": 26.2988, "next15_mean": -0.561827, "next15_se": 0.487681, "next15_low": -1.51768, "next15_high": 0.394027},
      {"period": "fit", "state": 10, "hours": 425, "share": 0.0724638, "rv_q1": 25.4847, "rv_median": 28.1073, "rv_q3": 31.9177, "next15_mean": 0.0728292, "next15_se": 0.740167, "next15_low": -1.3779, "next15_high": 1.52356},
      {"period": "fit", "state": 11, "hours": 499, "share": 0.085081, "rv_q1": 32.6878, "rv_median": 37.0602, "rv_q3": 42.2154, "next15_mean": -0.707559, "next15_se": 0.881819, "next15_low": -2.43592, "next15_high": 1.02081},
      {"period": "fit", "state": 12, "hours": 385, "share": 0.0656436, "rv_q1": 45.2536, "rv_median": 54.2803, "rv_q3": 68.8826, "next15_mean": 1.77056, "next15_se": 1.80876, "next15_low": -1.77462, "next15_high": 5.31573},
      {"period": "score", "state": 1, "hours": 211, "share": 0.117549, "rv_q1": 5.91696, "rv_median": 7.60681, "rv_q3": 10.6191, "next15_mean": 0.192717, "next15_se": 0.32269, "next15_low": -0.439756, "next15_high": 0.82519},
      {"period": "score", "state": 2, "hours": 156, "share": 0.0869081, "rv_q1": 6.16554, "rv_median": 7.13775, "rv_q3": 7.96223, "next15_mean": -0.103047, "next15_se": 0.317795, "next15_low": -0.725924, "next15_high": 0.519831},
      {"period": "score", "state": 3, "hours": 159, "share": 0.0885794, "rv_q1": 9.10318, "rv_median": 10.125, "rv_q3": 10.9569, "next15_mean": -0.139139, "next15_se": 0.42087, "next15_low": -0.964045, "next15_high": 0.685766},
      {"period": "score", "state": 4, "hours": 194, "share": 0.108078, "rv_q1": 10.0724, "rv_median": 11.1901, "rv_q3": 12.4742, "next15_mean": -0.538626, "next15_se": 0.418964, "next15_low": -1.3598, "next15_high": 0.282544},
      {"period": "score", "state": 5, "hours": 153, "share": 0.0852368, "rv_q1": 13.0385, "rv_median": 14.0956, "rv_q3": 15.6331, "next15_mean": 0.0350228, "next15_se": 0.595634, "next15_low": -1.13242, "next15_high": 1.20247},
      {"period": "score", "state": 6, "hours": 203, "share": 0.113092, "rv_q1": 14.0486, "rv_median": 15.2658, "rv_q3": 17.2819, "next15_mean": -0.710504, "next15_se": 0.611454, "next15_low": -1.90895, "next15_high": 0.487945},
      {"period": "score", "state": 7, "hours": 79, "share": 0.0440111, "rv_q1": 15.792, "rv_median": 18.2423, "rv_q3": 20.6575, "next15_mean": -0.439518, "next15_se": 0.949976, "next15_low": -2.30147, "next15_high": 1.42243},
      {"period": "score", "state": 8, "hours": 169, "share": 0.0941504, "rv_q1": 20.7047, "rv_median": 22.604, "rv_q3": 24.9542, "next15_mean": 1.44842, "next15_se": 1.02099, "next15_low": -0.552712, "next15_high": 3.44955},
      {"period": "score", "state": 9, "hours": 159, "share": 0.0885794, "rv_q1": 20.0477, "rv_median": 23.4824, "rv_q3": 27.796, "next15_mean": 0.333998, "next15_se": 0.951563, "next15_low": -1.53107, "next15_high": 2.19906},
      {"period": "score", "state": 10, "hours": 63, "share": 0.0350975, "rv_q1": 26.561, "rv_median": 28.8884, "rv_q3": 30.9667, "next15_mean": 4.01042, "next15_se": 2.58935, "next15_low": -1.0647, "next15_high": 9.08553},
      {"period": "score", "state": 11, "hours": 181, "share": 0.100836, "rv_q1": 32.656, "rv_median": 36.803, "rv_q3": 42.7503, "next15_mean": 0.7004, "next15_se": 1.424, "next15_low": -2.09063, "next15_high": 3.49143},
      {"period": "score", "state": 12, "hours": 68, "share": 0.037883, "rv_q1": 45.0846, "rv_median": 53.3213, "rv_q3": 62.3742, "next15_mean": -2.88826, "next15_se": 3.28819, "next15_low": -9.33311, "next15_high": 3.55659}
    ]
  },
  {
    "label": "Thirds by volatility",
    "rows": [
      {"period": "fit", "state": 1, "hours": 1955, "share": 0.333333, "rv_q1": 7.26671, "rv_median": 9.11941, "rv_q3": 10.7725, "next15_mean": -0.0283124, "next15_se": 0.112187, "next15_low": -0.248198, "next15_high": 0.191574},
      {"period": "fit", "state": 2, "hours": 1955, "share": 0.333333, "rv_q1": 14.2905, "rv_median": 16.5682, "rv_q3": 18.9678, "next15_mean": 0.23378, "next15_se": 0.203631, "next15_low": -0.165337, "next15_high": 0.632898},
      {"period": "fit", "state": 3, "hours": 1955, "share": 0.333333, "rv_q1": 25.4857, "rv_median": 30.9961, "rv_q3": 41.1499, "next15_mean": -0.127673, "next15_se": 0.481315, "next15_low": -1.07105, "next15_high": 0.815705},
      {"period": "score", "state": 1, "hours": 678, "share": 0.377716, "rv_q1": 7.12857, "rv_median": 8.88652, "rv_q3": 10.7582, "next15_mean": -0.327336, "next15_se": 0.187881, "next15_low": -0.695583, "next15_high": 0.0409103},
      {"period": "score", "state": 2, "hours": 583, "share": 0.324791, "rv_q1": 13.9769, "rv_median": 15.9251, "rv_q3": 18.3081, "next15_mean": 0.00357328, "next15_se": 0.353267, "next15_low": -0.68883, "next15_high": 0.695976},
      {"period": "score", "state": 3, "hours": 534, "share": 0.297493, "rv_q1": 25.238, "rv_median": 30.3731, "rv_q3": 39.5611, "next15_mean": 0.725553, "next15_se": 0.808799, "next15_low": -0.859693, "next15_high": 2.3108}
    ]
  }
],
"unit": "hour",
}, shards: {
}});
