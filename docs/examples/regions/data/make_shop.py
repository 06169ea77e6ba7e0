"""Writes shop.db, the synthetic orders that this example reports on. No real shop is in it."""

import random
import sqlite3
from pathlib import Path

# For each region: its orders in the first month, how many more each month brings, and its goal for a month.
REGIONS = {"North": (210, 4.0, 260), "South": (340, -3.5, 330), "East Coast": (150, 0.0, 140), "Île Verte": (60, 2.5, 80)}

path = Path(__file__).with_name("shop.db")
path.unlink(missing_ok=True)
rng = random.Random(1)
database = sqlite3.connect(path)
with database:
    database.execute("CREATE TABLE regions (name TEXT, goal INTEGER)")
    database.execute("CREATE TABLE orders (region TEXT, month TEXT, orders INTEGER)")
    for region, (start, growth, goal) in REGIONS.items():
        database.execute("INSERT INTO regions VALUES (?, ?)", (region, goal))
        for i in range(24):
            month = f"{2024 + i // 12}-{i % 12 + 1:02}-01"
            orders = round(rng.gauss(start + growth * i, start**0.5))
            database.execute("INSERT INTO orders VALUES (?, ?, ?)", (region, month, orders))
database.close()
