title: Orders by region (synthetic data)
steps:
  query:
    about: Reads the synthetic orders from the database
    run: python3 compute/query.py
    refresh: 1d
  trend:
    about: Fits a line to the orders of one region
    run: python3 compute/trend.py
    each: query.regions
    by: [region]
pdf:
  regions.pdf: [index.md]
