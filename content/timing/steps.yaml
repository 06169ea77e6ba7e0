# The timing study. docs/timing.md, in reprint's manual, explains each parameter.

data:
  timing_market: content/timing/market.yaml
  timing_paper: content/timing/published.yaml

steps:
  timing_trades:
    about: Makes up a market of trades
    uses: timing/synthetic
    params:
      symbols: 3
      days: 40
      minutes: 390
      trades: 100
      volatility_bp: 6
      half_spread_bp: 0.6
      jumps: 1
      planted: 3 # how strongly a short gap raises the next bar's variance; 0 for no link

  timing_bars:
    about: Turns trades into bars with times, and those into samples
    uses: timing/bars
    needs: [timing_trades]
    tolerance: 0.0001
    params:
      clock: UTC # the zone in which days and minutes of the day are counted
      window: 20
      min_trades: 30
      price_floor: 0
      shuffle_times: false # true gives each bar the times of another, as a control
      publish_bars: prices # what example bars show: prices, relative or none
      split: [0.6, 0.25, 0.15]

  timing_features:
    about: Computes and scales the features of each bar
    uses: timing/features
    needs: [timing_bars]
    params:
      prior_days: 5
      clip: 5

  timing_mlp:
    about: Trains the MLP on each feature set
    uses: timing/train
    needs: [timing_features]
    tolerance: 0.02
    params:
      <<: &training
        seeds: 3
        passes: 40
        patience: 5
        batch: 256
        rate: 0.001
        weight_decay: 0.01
        dropout: 0.1
        ridge: 100
      model: mlp
      width: 64
      depth: 1
      # grid: {width: [32, 64], dropout: [0.1, 0.3]}   tunes on the validation period

  timing_gru:
    about: Trains the GRU on each feature set
    uses: timing/train
    needs: [timing_features]
    tolerance: 0.02
    params:
      <<: *training
      model: gru
      width: 32
      depth: 1

  timing_transformer:
    about: Trains the Transformer on each feature set
    uses: timing/train
    needs: [timing_features]
    tolerance: 0.02
    params:
      <<: *training
      model: transformer
      width: 32
      depth: 2
      heads: 4

  timing_overlap:
    about: Fits the one-variable regression and the other baselines
    uses: timing/overlap
    needs: [timing_bars]
    tolerance: 0.0001
    params: &resampling
      block_minutes: 60
      draws: 2000
      min_blocks: 20

  timing_gaps:
    about: Relates the times to the next bar, with no model
    uses: timing/gaps
    needs: [timing_bars]
    tolerance: 0.0001
    params:
      <<: *resampling
      range_groups: 20

  timing_scores:
    about: Scores every forecast, with intervals
    uses: timing/scores
    needs: [timing_bars, timing_overlap, timing_mlp, timing_gru, timing_transformer]
    tolerance: 0.0001
    params:
      <<: *resampling
      level: 0.05

  timing_checks:
    about: Simulates random walks and works the examples
    uses: timing/checks
    tolerance: 0.0001
    params:
      walks: 400000
      steps: 60
      open: 100.00
      high: 100.20
      low: 99.90
      close: 100.15
      slow: 54
      fast: 3
      nu: 4
      far: 8

  timing_published:
    about: Derives the shares and the critique's coefficient from the published figures
    uses: timing/published
    inputs: [content/timing/published.yaml]

marks:
  timing_variance:
    about: The times improve the forecast of variance (test QLIKE, Holm-corrected)
    test: timing_scores.variance.verdict == "helps"
    measures:
      Gain: timing_scores.variance.value > 0
      Corrected p: timing_scores.variance.p < params.timing_scores.level
      Blocks of time: timing_scores.blocks >= params.timing_scores.min_blocks
  timing_direction:
    about: The times improve the forecast of direction (test hit rate, Holm-corrected)
    test: timing_scores.direction.verdict == "helps"
    measures:
      Gain: timing_scores.direction.value > 0
      Corrected p: timing_scores.direction.p < params.timing_scores.level
      Blocks of time: timing_scores.blocks >= params.timing_scores.min_blocks
