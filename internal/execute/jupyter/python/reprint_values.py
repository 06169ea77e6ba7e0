"""Carries values between the page and the cells: parameters, inline expressions, and what is kept."""

from __future__ import annotations

import csv
import dataclasses
import datetime
import json
import math
import numbers
import re
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any


def _shell() -> Any:
    return import_module("IPython").get_ipython()


def _is(value: object, module: str, *kinds: str) -> bool:
    """Say whether a value has one of a library's types, without importing that."""
    return module in sys.modules and isinstance(
        value, tuple(getattr(sys.modules[module], kind) for kind in kinds)
    )


def assign(name: str, value: str) -> None:
    """Set a variable from JSON."""
    _shell().user_ns[name] = json.loads(value)


def show(code: str) -> None:
    """Display the value of an inline expression."""
    shell = _shell()
    value = shell.ev(code)
    if isinstance(value, str) or _is(value, "numpy", "generic"):
        forms = {"text/plain": str(value)}
    else:
        forms, _ = shell.display_formatter.format(value)
    if forms:
        shell.display_pub.publish(forms)


def keep(name: str, value_file: str, table_file: str) -> None:
    """Write a variable as a table, or else as JSON."""
    variables = _shell().user_ns
    if name not in variables:
        raise NameError("no variable has that name after this cell")
    value = variables[name]
    table = _table(value)
    if table is None:
        text = json.dumps(_plain(value))
        with open(value_file, "w", encoding="utf-8") as file:
            file.write(text)
        return
    header, rows = table
    if not header or len(set(header)) < len(header):
        raise ValueError(
            f"a table needs columns with different names, and it has {header}"
        )
    with open(table_file, "w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerow(header)
        file.writelines((",".join(map(_cell, row)) or '""') + "\n" for row in rows)


def _cell(item: object) -> str:
    """Spell a cell of CSV. Quotes also tell text such as 3.10 from a number."""
    field = _field(item)
    text = "" if field is None else str(field)
    if re.search(r'[,"\r\n]', text) or (
        isinstance(item, str) and re.fullmatch(r"[-+]?[.\d]+([eE][-+]?\d+)?", text)
    ):
        return '"' + text.replace('"', '""') + '"'
    return text


def _table(value: Any) -> tuple[list[str], Iterable[Iterable[object]]] | None:
    """Return the header and rows of what is a table."""
    if _is(value, "polars", "LazyFrame"):
        value = value.collect()
    if _is(value, "polars", "Series"):
        value = value.to_frame(value.name or "value")
    if _is(value, "polars", "DataFrame"):
        return value.columns, value.iter_rows()
    if _is(value, "pandas", "Series"):
        value = value.to_frame("value" if value.name is None else value.name)
    if not _is(value, "pandas", "DataFrame"):
        return None
    header = [_heading(column) for column in value.columns]
    columns = [value.iloc[:, i].array for i in range(len(header))]
    index = value.index
    if (
        index.nlevels > 1 or index.name is not None or index.dtype.kind not in "iu"
    ):  # else it only numbers the rows
        for level in reversed(range(index.nlevels)):
            unnamed = f"index{level + 1}" if index.nlevels > 1 else "index"
            heading = (
                unnamed if index.names[level] is None else _heading(index.names[level])
            )
            labels = index.get_level_values(level).array
            if heading in header and labels.equals(columns[header.index(heading)]):
                continue
            header.insert(0, heading + "_index" if heading in header else heading)
            columns.insert(0, labels)
    return header, zip(*map(_days, columns))


def _heading(label: object) -> str:
    return (
        "_".join(str(part) for part in label if part != "")
        if isinstance(label, tuple)
        else str(label)
    )


def _days(column: Any) -> Any:
    """Give a column of midnights as dates, as pandas writes it."""
    if column.dtype.kind == "M" and hasattr(column, "normalize") and column.tz is None:
        known = column[~column.isna()]
        if (known == known.normalize()).all():
            return column.date
    return column


def _field(item: object) -> object:
    if _is(item, "pandas", "Interval", "Period"):
        return str(item)
    if isinstance(item, numbers.Real) and math.isinf(item):
        return "Inf" if float(item) > 0 else "-Inf"
    plain = _plain(item)
    return json.dumps(plain) if isinstance(plain, (bool, list, dict)) else plain


def _plain(value: Any) -> object:
    """Return a value in JSON's types, with None for what is missing."""
    if value is None or any(
        value is getattr(sys.modules.get("pandas"), name, None)
        for name in ("NA", "NaT")
    ):
        return None
    if _is(value, "numpy", "datetime64"):
        return _plain(
            value.astype(
                "datetime64[us]" if "T" in str(value) else "datetime64[D]"
            ).item()
        )
    if _is(value, "numpy", "timedelta64"):
        return _plain(value.astype("timedelta64[us]").item())
    if _is(value, "numpy", "floating"):
        return _plain(float(str(value)))  # the digits that a float32 has, and no more
    if _is(value, "numpy", "ndarray"):
        if (
            type(value) is not sys.modules["numpy"].ndarray
        ):  # a matrix, or one with a mask
            return _plain(value.tolist())
        return (
            _plain(value[()]) if value.ndim == 0 else [_plain(item) for item in value]
        )
    if _is(value, "numpy", "generic"):
        return _plain(value.item())
    if isinstance(value, (str, bool, int)):
        return value
    if isinstance(value, numbers.Real) or _is(value, "decimal", "Decimal"):
        if math.isinf(value):
            raise ValueError("it holds an infinite number, which a value cannot be")
        return None if math.isnan(value) else float(value)
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    return _members(value)


def _members(value: Any) -> object:
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = {
            field.name: getattr(value, field.name)
            for field in dataclasses.fields(value)
        }
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        value = dict(zip(value._fields, value))
    if isinstance(value, Mapping) or _is(value, "pandas", "Series"):
        members = {_heading(key): _plain(item) for key, item in value.items()}
        if len(members) < len(value):
            raise ValueError("two of its keys are the same as text")
        return members
    if isinstance(value, (set, frozenset)):
        value = sorted(value)
    if (
        isinstance(value, (list, tuple, range))
        or _is(value, "pandas", "Index")
        or _is(value, "polars", "Series")
    ):
        return [_plain(item) for item in value]
    raise TypeError(
        f"a {type(value).__name__} is no number, text, date, list or dict, and a data frame needs a variable of its own"
    )
