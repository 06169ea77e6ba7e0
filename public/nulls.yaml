# Each study's own steps, at a reduced size, on markets that hold nothing to find.

steps:
  regimes_nulls:
    about: The regime study's false verdicts on synthetic markets with no regime
    uses: regimes/nulls
    tolerance: 0.001
    params:
      markets: 200
      level: 0.05
      steps:
        regimes_bars:
          fit_from: 2021-01-04
          score_from: 2021-02-15
          sealed_from: 2021-04-05
          break_minutes: 30
          window_bars: 60
          volume_bars: 60
          session: {zone: America/New_York, open: "09:30", close: "16:00"}
          least_hours: {fit: 200, score: 50}
          publish_bars: prices
          synthetic: {days: 92, volatility_bp: 2.5, price: 12000, step: 0.25}
        rv_thirds:
          test: &test {horizon: 15, draws: 400}
        pca_fixed:
          scaling: fixed
          tail: 0.005
          points: 12
          components: 16
          clustering: &clustering
            {k: [3, 5], restarts: 2, windows: 2000, silhouette_windows: 1000, gap_windows: 300, gap_references: 2}
          test: *test
        cae_fixed:
          scaling: fixed
          tail: 0.005
          points: 12
          autoencoder: &autoencoder
            samples: 2000
            batch: 64
            rate: 0.003
            beta2: 0.99
            warm_up: 10
            checks: 2
            patience: 2
            held_out: 0.1
            validation_windows: 200
            mean_windows: 500
          clustering: *clustering
          test: *test
        opening_hour:
          test: *test
          mark: {alpha: 0.05, eta2: 0.06}
        variant_session:
          span: session
          test: *test
          pipelines: &refits
            pca: {scaling: fixed, tail: 0.005, points: 12, components: 16, clustering: &few {<<: *clustering, windows: 500, silhouette_windows: 300}}
            cae:
              scaling: fixed
              tail: 0.005
              points: 12
              autoencoder: {<<: *autoencoder, samples: 320, warm_up: 2, validation_windows: 50, mean_windows: 100}
              clustering: *few
        variant_first_hour: {span: first_hour, test: *test, pipelines: *refits}
        variant_30: {bars: 30, test: *test, pipelines: *refits}
        variant_120: {bars: 120, test: *test, pipelines: *refits}
        variants:
          mark: {alpha: 0.05, eta2: 0.06}
          family:
            - {name: Fixed scaling, steps: [pca_fixed, cae_fixed]}
            - {name: Session only, steps: [variant_session]}
            - {name: First hour only, steps: [variant_first_hour]}
            - {name: 30-bar windows, steps: [variant_30]}
            - {name: 120-bar windows, steps: [variant_120]}
        hmm:
          k: [4, 8, 12]
          starts: 2
          trailing_hours: 24
          draws: 400
          mark: {alpha: 0.05, eta2: 0.005}
        readout:
          samples: 500
          horizon: 15
          probe: &probe {c: 10, iterations: 30, draws: 400, mark: {alpha: 0.05, accuracy: 0.55}}
          neighbours: 101
          mlp: &mlp {width: 16, passes: 5, held_out: 0.1}
          trailing_hours: 24
          control: &control {share: 0.3333, period: 20, amplitude: 1, drift: 0.5, drift_bars: 15}
        readout_signed: {horizon: 15, probe: *probe, neighbours: 101, mlp: *mlp, control: *control}

  timing_nulls:
    about: The timing study's false verdicts on synthetic markets where nothing links the times to the next bar
    uses: timing/nulls
    tolerance: 0.001
    params:
      markets: 200
      level: 0.05
      steps:
        timing_trades: {symbols: 1, days: 30, minutes: 390, trades: 40, planted: 0}
        timing_bars: {window: 2, min_trades: 10, split: [0.5, 0.15, 0.35], publish_bars: none}
        timing_features: {prior_days: 5, clip: 5}
        timing_mlp:
          <<: &training {seeds: 2, passes: 8, patience: 2, batch: 256, rate: 0.01}
          model: mlp
          width: 16
          depth: 1
        timing_gru: {<<: *training, model: gru, width: 8, depth: 1}
        timing_transformer: {<<: *training, model: transformer, width: 8, depth: 1, heads: 2}
        timing_overlap: {draws: 100}
        timing_scores: {block_minutes: 60, draws: 400, min_blocks: 20, level: 0.05}
