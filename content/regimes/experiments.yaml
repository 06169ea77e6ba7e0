# The regime study, continued: Pipeline 3 with its controls, the benchmark, and Tests A, B and C.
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
      horizon: 15
      probe: *probe
      neighbours: 101
      mlp: {width: 64, passes: 20, held_out: 0.1}
      trailing_hours: *trailing_hours
      control: {share: *third, period: 20, amplitude: 1, drift: 0.5, drift_bars: 15}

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
