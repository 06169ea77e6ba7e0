# The regime study: its data, Pipelines 1 and 2, and the experiments that reuse them.
# docs/regimes.md in reprint's repository explains every parameter.
# An anchor (&name) is a setting that later steps share (*name), so change it where it is first given.

data:
  regimes_market: content/regimes/market.yaml

steps:
  regimes_bars:
    about: Minute bars, divided into periods, windows and hours
    uses: regimes/bars
    params:
      # Midnights in UTC. Whatever lies after sealed_from reaches no other step.
      fit_from: 2021-01-04
      score_from: 2021-12-27
      sealed_from: 2022-04-14
      break_minutes: 30
      window_bars: 60
      volume_bars: 60
      session: {zone: America/New_York, open: "09:30", close: "16:00"}
      least_hours: {fit: 200, score: 50}
      publish_bars: prices # without it, every step blurs what it says of single hours
      synthetic:
        days: 546
        volatility_bp: 2.5
        price: 12000
        step: 0.25
        trend: {share: 0, strength: 0.5, hours: 6}

  rv_thirds:
    about: The calm, middle and wild third of hours
    uses: regimes/thirds
    needs: [regimes_bars]
    params:
      test: &test {horizon: 15, draws: 1000}

  pca_fixed:
    about: Pipeline 1 under fixed scaling
    uses: regimes/pca
    needs: [regimes_bars]
    tolerance: 0.001
    params: &pca
      scaling: fixed
      tail: &tail 0.005
      points: &points 60
      components: &components 64
      clustering: &clustering
        k: &grid [3, 5, 8, 12]
        restarts: &restarts 10
        windows: 0 # every fit window
        silhouette_windows: 50000
        gap_windows: 10000
        gap_references: 10
        seeds: 5
      test: *test

  pca_window:
    about: Pipeline 1 under window scaling
    uses: regimes/pca
    needs: [regimes_bars]
    tolerance: 0.001
    params:
      <<: *pca
      scaling: window

  cae_fixed:
    about: Pipeline 2 under fixed scaling
    uses: regimes/cae
    needs: [regimes_bars]
    tolerance: 0.001
    params: &cae
      scaling: fixed
      tail: *tail
      points: *points
      autoencoder: &training
        samples: 200000
        batch: 64
        rate: 0.003
        beta2: 0.99
        warm_up: 100
        decay: 0.25
        checks: 10
        patience: 4
        held_out: 0.1
        validation_windows: 2000
        mean_windows: 5000
      clustering:
        <<: *clustering
        windows: 50000
      test: *test

  cae_window:
    about: Pipeline 2 under window scaling
    uses: regimes/cae
    needs: [regimes_bars]
    tolerance: 0.001
    params:
      <<: *cae
      scaling: window

  compare_fixed:
    about: Both pipelines' errors and common rescoring, under fixed scaling
    uses: regimes/compare
    needs: [regimes_bars, pca_fixed, cae_fixed]
    tolerance: 0.001
    params: &compare
      error_windows: 5000
      windows: 50000
      dimensions: 64
      k: *grid
      restarts: *restarts

  compare_window:
    about: Both pipelines' errors and common rescoring, under window scaling
    uses: regimes/compare
    needs: [regimes_bars, pca_window, cae_window]
    tolerance: 0.001
    params: *compare

  opening_hour:
    about: Experiment 4, the state of the session's first hour
    uses: regimes/opening
    needs: [regimes_bars, pca_fixed, cae_fixed]
    tolerance: 0.001
    params:
      test: *test
      mark: &mark {alpha: 0.05, eta2: 0.06}

  variant_session:
    about: Both pipelines refitted on the session only
    uses: regimes/variant
    needs: [regimes_bars]
    tolerance: 0.001
    params:
      span: session
      test: *test
      pipelines: &refits
        pca:
          scaling: fixed
          tail: *tail
          points: *points
          components: *components
          clustering: &refit_clustering
            k: *grid
            restarts: *restarts
            windows: 50000
            silhouette_windows: 10000
            gap_windows: 3000
            gap_references: 5
        cae:
          scaling: fixed
          tail: *tail
          points: *points
          autoencoder:
            <<: *training
            samples: 30000 # for every variant and the second vendor
          clustering: *refit_clustering

  variant_first_hour:
    about: Both pipelines refitted on the session's first hour only
    uses: regimes/variant
    needs: [regimes_bars]
    tolerance: 0.001
    params: {span: first_hour, test: *test, pipelines: *refits}

  variant_30:
    about: Both pipelines refitted on windows of 30 bars
    uses: regimes/variant
    needs: [regimes_bars]
    tolerance: 0.001
    params: {bars: 30, test: *test, pipelines: *refits}

  variant_120:
    about: Both pipelines refitted on windows of 120 bars, averaged in pairs
    uses: regimes/variant
    needs: [regimes_bars]
    tolerance: 0.001
    params: {bars: 120, test: *test, pipelines: *refits}

  variants:
    about: Experiment 5, the variants' tests as one corrected family
    uses: regimes/variants
    needs: [pca_fixed, cae_fixed, variant_session, variant_first_hour, variant_30, variant_120]
    params:
      mark: *mark
      family:
        - {name: Fixed scaling, steps: [pca_fixed, cae_fixed]}
        - {name: Session only, steps: [variant_session]}
        - {name: First hour only, steps: [variant_first_hour]}
        - {name: 30-bar windows, steps: [variant_30]}
        - {name: 120-bar windows, steps: [variant_120]}

  regimes_second:
    about: A second vendor's unsealed bars, if there are any
    uses: regimes/second
    needs: [regimes_bars]
    params:
      synthetic: {days: 120, step: 0.1, price_noise: 2, volume_noise: 0.5}

  second_vendor:
    about: Experiment 6, both pipelines refitted on each of two feeds
    uses: regimes/vendors
    needs: [regimes_bars, regimes_second]
    tolerance: 0.001
    params:
      pipelines: *refits
      clocks: {most_lag: 900, days: 60}
      least_correlation: 0.5
      least_hours: 200

  confirmation:
    about: The pipelines' main test on the sealed period, once the author unseals it
    uses: regimes/confirm
    needs: [regimes_bars, pca_fixed, pca_window, cae_fixed, cae_window]
    # When all else is final, uncomment the next line. The read is recorded for good.
    # unseal: Confirming the finished study
    tolerance: 0.001
    params: {test: *test, mark: *mark}

  regimes_maps:
    about: A sample of hours, laid out in a plane for each pipeline
    uses: regimes/maps
    needs: [regimes_bars, pca_fixed, pca_window, cae_fixed, cae_window]
    tolerance: 0.001
    params: {points: 3900}

  regimes_explorer:
    about: Bars and states for the viewers, in small shards
    uses: regimes/explorer
    needs: [regimes_bars, rv_thirds, pca_fixed, pca_window, cae_fixed, cae_window, hmm]
    tolerance: 0.0001
    params:
      publish_bars: prices # prices, relative or none
      shard_days: 4
      pair: {share: 0.1, candidates: 1000}

marks:
  states_follow_volatility:
    about: "Pipeline 1, fixed scaling: the states follow thirds of volatility"
    test: (pca_fixed.volatility_ari ?? 0) >= 0.20

  pca_fixed_silhouette:
    about: "Pipeline 1, fixed scaling: the states are distinct"
    test: pca_fixed.silhouette >= 0.20
  pca_fixed_persistence:
    about: "Pipeline 1, fixed scaling: a state lasts into the next hour"
    test: (pca_fixed.persistence ?? 0) >= 0.50
  pca_fixed_eta2:
    about: "Pipeline 1, fixed scaling: the state says something of the next return"
    test: (pca_fixed.eta2 ?? 0) >= 0.06

  pca_window_silhouette:
    about: "Pipeline 1, window scaling: the states are distinct"
    test: pca_window.silhouette >= 0.20
  pca_window_persistence:
    about: "Pipeline 1, window scaling: a state lasts into the next hour"
    test: (pca_window.persistence ?? 0) >= 0.50
  pca_window_eta2:
    about: "Pipeline 1, window scaling: the state says something of the next return"
    test: (pca_window.eta2 ?? 0) >= 0.06

  cae_fixed_silhouette:
    about: "Pipeline 2, fixed scaling: the states are distinct"
    test: cae_fixed.silhouette >= 0.20
  cae_fixed_persistence:
    about: "Pipeline 2, fixed scaling: a state lasts into the next hour"
    test: (cae_fixed.persistence ?? 0) >= 0.50
  cae_fixed_eta2:
    about: "Pipeline 2, fixed scaling: the state says something of the next return"
    test: (cae_fixed.eta2 ?? 0) >= 0.06

  cae_window_silhouette:
    about: "Pipeline 2, window scaling: the states are distinct"
    test: cae_window.silhouette >= 0.20
  cae_window_persistence:
    about: "Pipeline 2, window scaling: a state lasts into the next hour"
    test: (cae_window.persistence ?? 0) >= 0.50
  cae_window_eta2:
    about: "Pipeline 2, window scaling: the state says something of the next return"
    test: (cae_window.eta2 ?? 0) >= 0.06

  opening_predicts:
    about: The opening hour's state says something of a later return
    test: opening_hour.passed > 0
    measures:
      Largest η²: max(present(filter(opening_hour.tests, .period == "score").eta2)) >= params.opening_hour.mark.eta2
      Tests that reach it and are significant: opening_hour.passed >= 1
  variants_predict:
    about: In some variant, the state says something of the next return
    test: variants.passed > 0
    measures:
      Largest η²: max(present(filter(variants.tests, .period == "score").eta2)) >= params.variants.mark.eta2
      Tests that reach it and are significant: variants.passed >= 1
