title: reprint
seed: 1
include: [content/regimes/steps.yaml, content/regimes/experiments.yaml, content/timing/steps.yaml, content/nulls.yaml, content/replication/data.yaml]
mounts: [docs]
data:
  survey: docs/synthetic-survey.json # for the charts of the manual
pdf:
  replication/replication.pdf: [replication/index.md]
  regimes/summary.pdf: [regimes/summary.md]
  timing/timing.pdf:
    [timing/index.md, timing/bars.md, timing/results.md, timing/overlap.md, timing/tails.md, timing/published.md, timing/method.md]
