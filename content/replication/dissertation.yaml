# The figures of the dissertation that the regime study rebuilds, on the US 30 index from 2018 to 2023.
# They are copied from a description of it, and this project did not measure them.

windows: 2150000
hours: 35849
pca_fixed:
  silhouette: 0.40
  rescored: 0.24
  persistence: 0.72
  persistence_chance: 0.40
  volatility_ari: 0.45
  shares: [0.50, 0.15, 0.35]
  eta2: -0.00003
  seed_ari: 0.98
pca_window: {silhouette: 0.16}
cae_fixed: {silhouette: 0.09, rescored: 0.067}
cae_window: {silhouette: 0.06}
variants: {size: 10, passed: 0}
vendors: {with_volume: 0.10, without_volume: 0.33}
planted_wave: {pca: 0.91, cae: 0.93, ari: 0.00}
planted_trend: {raw: 0.50, picture: 0.91, pca: 0.48, cae: 0.50}
readout: {size_low: 0.65, size_high: 0.67, baseline_size: 0.67, sign: 0.49, control: 0.62}
hmm: {k: 12, trend_eta2: 0.0003, direction_eta2: -0.0011}
hmm_controls: {f1_rare: 0.72, f1_common: 0.59, f1_wave: 0.61, eta2_rare: 0.012}
