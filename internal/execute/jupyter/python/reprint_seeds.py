"""Seeds the generators that the cells leave unseeded."""

from __future__ import annotations

import os
import random
import sys
from typing import Any

from reprint_imports import when_imported


def sow(seed: int) -> None:
    """Seed Python's generator now, and those of NumPy and Polars if they are imported."""
    random.seed(seed)
    when_imported("numpy.random", lambda module: _seed_numpy(module, seed))
    when_imported("polars", lambda module: _seed_polars(module, seed))


def _seed_polars(module: Any, seed: int) -> None:
    if hasattr(module, "set_random_seed"):
        module.set_random_seed(seed)


def _seed_numpy(module: Any, seed: int) -> None:
    module.seed(seed % 2**32)
    # default_rng() and its kin draw their entropy here, and only when they are given none.
    entropy = random.Random(f"entropy {seed}")
    vars(sys.modules["numpy.random.bit_generator"])["randbits"] = entropy.getrandbits
    if hasattr(
        os, "register_at_fork"
    ):  # or every forked worker would draw the same numbers
        os.register_at_fork(
            after_in_parent=entropy.random,
            after_in_child=lambda: entropy.seed(entropy.getrandbits(128)),
        )
