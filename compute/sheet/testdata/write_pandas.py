"""Writes the synthetic pandas.parquet and half.parquet. Run it in this folder."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

frame = pd.DataFrame(
    {
        "at": pd.to_datetime(["2024-01-01", "2024-07-01"]).tz_localize("Europe/Berlin"),
        "tags": [[1, 2], [3]],
        "fixed": pd.to_datetime(["2024-01-01T00:00-03:30", None]),
        "took": pd.to_timedelta(["1h", "-30h 0.5s"]),
        "sum": [Decimal("-0.10"), Decimal("12345678901234567.89")],
    }
    | {unit: pd.period_range("2024-01-19", periods=2, freq=unit) for unit in ["Y", "Q-MAR", "M", "W-WED", "B", "D", "h"]}
)
frame.index = pd.RangeIndex(2020, 2030, 5, name="year")
frame.to_parquet("pandas.parquet", write_statistics=False)
print(frame.to_csv())

half = np.array([1.5, -2, 0.1, 65504, 2**-24, -np.inf, np.nan], dtype="float16")
pq.write_table(pa.table({"half": half}), "half.parquet", store_schema=False)
