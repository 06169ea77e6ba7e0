title: How often is a 95% interval right?
seed: 1
steps:
  coverage:
    about: Draws samples and counts the intervals that hold the true mean
    run: python3 compute/coverage.py
    params:
      sizes: [5, 10, 20, 50, 100]
      trials: 1000
marks:
  normal_is_fine:
    about: With 100 normal values, the interval is right at least 93 times in 100
    test: find(coverage.rates, .population == "Normal" && .size == 100).covered >= 0.93
pdf:
  intervals.pdf: [index.md]
