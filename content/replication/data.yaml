# The summaries that `make replication` writes, and the figures that they are held against.

data:
  nasdaq: replication/nasdaq.json
  vendors: replication/vendors.json
  futures: replication/futures.json
  equities: replication/equities.json
  shuffled: replication/shuffled.json
  dissertation: content/replication/dissertation.yaml
  python_run: content/replication/python.yaml
