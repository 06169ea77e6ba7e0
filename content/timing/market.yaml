# What the pages call the market. Changing it reruns nothing.
name: Synthetic market
