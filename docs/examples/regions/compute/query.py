"""Writes a row for each region, with all that its trend needs. For a server, change the line that connects."""

import csv
import os
import sqlite3
from pathlib import Path

database = sqlite3.connect("file:data/shop.db?mode=ro", uri=True)

with open(Path(os.environ["REPRINT_OUT"]) / "regions.csv", "w", newline="", encoding="utf-8") as file:
    regions = csv.writer(file)
    regions.writerow(["region", "goal", "months", "orders"])
    for name, goal in database.execute("SELECT name, goal FROM regions ORDER BY name"):
        rows = database.execute("SELECT month, orders FROM orders WHERE region = ? ORDER BY month", (name,)).fetchall()
        regions.writerow([name, goal, ";".join(month for month, _ in rows), ";".join(str(n) for _, n in rows)])
