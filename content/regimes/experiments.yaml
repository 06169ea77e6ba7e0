# The regime study, continued: Pipeline 3 with its controls, the benchmark, Tests A, B and C, and our own checks.
# docs/regimes.md in reprint's repository explains every parameter.
# An anchor (&name) is a setting that later steps share (*name), so change it where it is first given.

steps:
  hmm:
    about: Pipeline 3, a hidden Markov model of hours
    uses: regimes/hmm
    needs: [regimes_bars]
    tolerance: 0.001
    params: &hmm
      k: [4, 8, 12]
      starts: 4
      trailing_hours: &trailing_hours 24
      draws: &draws 1000
      mark: {alpha: 0.05, eta2: 0.005}

  hmm_controls:
    about: Experiment 10, Pipeline 3 on markets with a planted regime, and with none
    uses: regimes/controls
    needs: [regimes_bars]
    tolerance: 0.001
    params:
      pipeline: *hmm
      run_hours: &run_hours 6
      f1: &f1 0.5
      strength: 0.5
      rare: 0.03
      common: 0.1
      # The amplitude, and the drift of each bar, are in units of the hour's per-bar volatility.
      wave: {share: 0.1, period: 20, amplitude: 1, drift: 0.5, drift_bars: 15}
      negative: 0.1

  hmm_sweep:
    about: The planted trends that Pipeline 3 finds, by strength and prevalence
    uses: regimes/sweep
    needs: [regimes_bars]
    tolerance: 0.001
    params:
      pipeline: *hmm
      run_hours: *run_hours
      f1: *f1
      strengths: [0.1, 0.2, 0.3, 0.4, 0.5]
      shares: [0.01, 0.03, 0.1, 0.3]
      repeats: 2

  benchmark:
    about: Experiment 1, pictures and k-means on series with known classes
    uses: regimes/benchmark
    # With inputs, it reads each NAME_TRAIN.tsv and NAME_TEST.tsv. Without, it makes up three sets.
    tolerance: 0.001
    params:
      points: 60
      components: 64
      restarts: &restarts 10
      draws: *draws
      alpha: 0.05
      probe: &linear {c: 10, iterations: 100}
      synthetic: {train: 90, test: 300, length: 120, noise: 0.3}

  planted_wave:
    about: Test A, a wave planted in a third of the hours
    uses: regimes/wave
    needs: [regimes_bars, pca_fixed, cae_fixed]
    tolerance: 0.001
    params:
      samples: 30000
      share: &third 0.3333
      period: 20
      amplitude: 1
      k: [3, 5, 8, 12]
      restarts: *restarts
      windows: 50000
      probe: &probe
        <<: *linear
        draws: *draws
        mark: {alpha: 0.05, accuracy: 0.55}

  planted_trend:
    about: Test B, a planted trend probed at each stage (exploratory)
    uses: regimes/trend
    needs: [regimes_bars, pca_fixed, cae_fixed]
    tolerance: 0.001
    params:
      samples: 30000
      share: *third
      strength: 0.5
      probe: *probe

  readout:
    about: Test C, the next move read straight from each latent
    uses: regimes/readout
    needs: [regimes_bars, pca_fixed, pca_window, cae_fixed, cae_window]
    tolerance: 0.001
    params:
      samples: 30000
      horizon: &horizon 15
      probe: *probe
      neighbours: &neighbours 101
      mlp: &mlp {width: 64, passes: 20, held_out: 0.1}
      trailing_hours: *trailing_hours
      control: &control {share: *third, period: 20, amplitude: 1, drift: 0.5, drift_bars: 15}

  readout_signed:
    about: Our extension of Test C, the next sign read from pictures that keep the sign
    uses: regimes/signed
    needs: [regimes_bars, pca_fixed]
    tolerance: 0.001
    params: {horizon: *horizon, probe: *probe, neighbours: *neighbours, mlp: *mlp, control: *control}

  pca_stability:
    about: Pipeline 1 refitted on resampled days, and its rival solutions
    uses: regimes/stability
    needs: [regimes_bars, pca_fixed]
    tolerance: 0.001
    params: &stability
      refits: &refits 20
      run_days: &run_days 5
      starts: 30
      same_ari: &same_ari 0.8
      windows: 50000
      refit_windows: 10000
      silhouette_windows: 5000
      restarts: *restarts
      test: {horizon: *horizon, draws: *draws}

  cae_stability:
    about: Pipeline 2's states refitted on resampled days, and their rival solutions
    uses: regimes/stability
    needs: [regimes_bars, cae_fixed]
    tolerance: 0.001
    params: *stability

  hmm_stability:
    about: Pipeline 3 refitted on resampled days, and its rival solutions
    uses: regimes/refits
    needs: [regimes_bars, hmm]
    tolerance: 0.001
    params: {refits: *refits, run_days: *run_days, starts: 10, same_ari: *same_ari}

  wildest_hours:
    about: Where Pipeline 1 puts the most volatile hours, and why
    uses: regimes/wildest
    needs: [regimes_bars, pca_fixed]
    tolerance: 0.001
    params: {hours: 100}

marks:
  hmm_trend:
    about: "Pipeline 3: in both periods, the state says whether the next hour trends"
    test: hmm.trend_passed
    measures:
      Fit η²: find(hmm.endpoints, .endpoint == "trend" && .period == "fit").eta2 >= params.hmm.mark.eta2
      Score η²: hmm.trend_eta2 >= params.hmm.mark.eta2
      Periods that reach it and are significant: count(hmm.endpoints, .endpoint == "trend" && .verdict == "meets the mark") == 2
  hmm_direction:
    about: "Pipeline 3: in both periods, the state says which way the next hour goes"
    test: hmm.direction_passed
    measures:
      Fit η²: find(hmm.endpoints, .endpoint == "direction" && .period == "fit").eta2 >= params.hmm.mark.eta2
      Score η²: hmm.direction_eta2 >= params.hmm.mark.eta2
      Periods that reach it and are significant: count(hmm.endpoints, .endpoint == "direction" && .verdict == "meets the mark") == 2

  hmm_finds_rare:
    about: Pipeline 3 recovers a rare planted trend
    test: find(hmm_controls.controls, .control == "rare").recovered
    measures:
      F1: hmm_controls.f1_rare >= params.hmm_controls.f1
      η²: hmm_controls.eta2_rare >= params.hmm_controls.pipeline.mark.eta2
  hmm_finds_common:
    about: Pipeline 3 recovers a common planted trend
    test: find(hmm_controls.controls, .control == "common").recovered
    measures:
      F1: hmm_controls.f1_common >= params.hmm_controls.f1
      η²: hmm_controls.eta2_common >= params.hmm_controls.pipeline.mark.eta2
  hmm_finds_wave:
    about: Pipeline 3 recovers a planted wave and the drift after it
    test: find(hmm_controls.controls, .control == "wave").recovered
    measures:
      F1: hmm_controls.f1_wave >= params.hmm_controls.f1
      η²: hmm_controls.eta2_wave >= params.hmm_controls.pipeline.mark.eta2
  hmm_finds_no_phantom:
    about: Pipeline 3 recovers nothing where nothing was planted
    test: hmm_controls.f1_negative < params.hmm_controls.f1

  benchmark_finds_classes:
    about: Pictures and k-means match the known classes better than chance in 7 of 10 sets
    test: 10 * benchmark.significant >= 7 * benchmark.sets
    measures:
      Sets: benchmark.significant >= ceil(7 * benchmark.sets / 10)

  wave_pca_reads:
    about: "Test A: a probe reads the planted wave from the principal components"
    test: find(planted_wave.probes, .pipeline == "pca").verdict == "meets the mark"
    measures:
      Accuracy: planted_wave.pca >= params.planted_wave.probe.mark.accuracy
      Corrected p: find(planted_wave.probes, .pipeline == "pca").adjusted_p < params.planted_wave.probe.mark.alpha
  wave_cae_reads:
    about: "Test A: a probe reads the planted wave from the autoencoder's code"
    test: find(planted_wave.probes, .pipeline == "cae").verdict == "meets the mark"
    measures:
      Accuracy: planted_wave.cae >= params.planted_wave.probe.mark.accuracy
      Corrected p: find(planted_wave.probes, .pipeline == "cae").adjusted_p < params.planted_wave.probe.mark.alpha
  wave_clustered:
    about: "Test A: k-means finds the planted hours"
    test: max(planted_wave.pca_ari ?? 0, planted_wave.cae_ari ?? 0) >= 0.20

  readout_sign:
    about: "Test C: some code tells the sign of the next move"
    test: readout.sign_passed > 0
    measures:
      Best accuracy: readout.sign_high >= params.readout.probe.mark.accuracy
      Probes that reach it and are significant: readout.sign_passed >= 1
  readout_beats_volatility:
    about: "Test C: some code tells the size of the next move better than two volatility numbers do"
    test: ((readout.size_high - readout.baseline_size) ?? 0) >= 0.02
  readout_pca_control:
    about: "Test C: a planted sign is read from the principal components"
    test: readout.control_pca_read
    measures:
      Best accuracy: readout.control_pca >= params.readout.probe.mark.accuracy
      Probes that reach it and are significant: count(readout.control, .source == "pca" && .verdict == "meets the mark") >= 1
  readout_cae_control:
    about: "Test C: a planted sign is read from the autoencoder's code"
    test: readout.control_cae_read
    measures:
      Best accuracy: readout.control_cae >= params.readout.probe.mark.accuracy
      Probes that reach it and are significant: count(readout.control, .source == "cae" && .verdict == "meets the mark") >= 1
  readout_signed_sign:
    about: "Test C, our extension: a code that keeps the sign tells the sign of the next move"
    test: readout_signed.sign_passed > 0
    measures:
      Best accuracy: readout_signed.sign_high >= params.readout_signed.probe.mark.accuracy
      Probes that reach it and are significant: readout_signed.sign_passed >= 1
  readout_signed_control:
    about: "Test C, our extension: a planted sign is read from that code"
    test: readout_signed.control_read
    measures:
      Best accuracy: readout_signed.control >= params.readout_signed.probe.mark.accuracy
      Probes that reach it and are significant: count(readout_signed.control_readings, .source == "signed" && .verdict == "meets the mark") >= 1
