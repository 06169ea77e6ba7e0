# An independent run of the regime study's method in Python, on the same Nasdaq bars, with PCA fitted on 30,000 windows.
# Its code is not in this repository, so these figures are copied and not recomputed.

bars: 2108942
windows: 2017340
hours: 34435
pca_fixed: {silhouette: 0.21, persistence: 0.73, persistence_chance: 0.42, volatility_ari: 0.50, shares: [0.50, 0.17, 0.34], eta2: 0.002}
pca_window: {silhouette: 0.08}
cae_fixed: {silhouette: 0.08}
errors: {cae: 0.045, pca: 0.049}
benchmark: {significant: 8, raw_significant: 8}
planted_wave: {pca: 0.90, ari: 0.01}
planted_trend: {raw: 0.51, picture: 0.91, pca: 0.50}
hmm: {k: 12, trend_eta2: 0.002, direction_eta2: -0.0005}
hmm_controls: {f1_rare: 0.83, f1_common: 0.91, eta2_rare: 0.05}
