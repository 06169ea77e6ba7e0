"""Fits a line to one region's orders. It reads only its own row, so another region's data never reruns it."""

import csv
import json
import os
from pathlib import Path
from statistics import fmean

out = Path(os.environ["REPRINT_OUT"])
row = json.loads(Path(os.environ["REPRINT_PARAMS"]).read_text(encoding="utf-8"))
orders = [int(n) for n in row["orders"].split(";")]

n = len(orders)
times = [i - (n - 1) / 2 for i in range(n)]
spread = sum(t * t for t in times)
slope = sum(t * y for t, y in zip(times, orders)) / spread
fitted = [fmean(orders) + slope * t for t in times]
variance = sum((y - line) ** 2 for y, line in zip(orders, fitted)) / (n - 2)

values = {"goal": row["goal"], "latest": orders[-1], "slope": slope, "error": (variance / spread) ** 0.5}
(out / "values.json").write_text(json.dumps(values))
with open(out / "months.csv", "w", newline="") as file:
    months = csv.writer(file)
    months.writerow(["month", "orders", "trend"])
    months.writerows(zip(row["months"].split(";"), orders, (round(line, 1) for line in fitted)))
