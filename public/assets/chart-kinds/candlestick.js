// Candlestick charts. A row holds x, open, close, low and high.
"use strict";

chartKinds.define("candles", {
  zooms: () => ["x"],
  pointer: "line",

  // Zoomed candles get the whole height.
  valuesWithin: ({ rows }, [from, to]) => rows[0]
    .flatMap(([x, , , low, high]) => (Number(x) > from - 1 && Number(x) < to + 1 ? [low, high] : []))
    .filter((price) => typeof price === "number"),
});
