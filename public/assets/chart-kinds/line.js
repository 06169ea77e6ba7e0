// Line charts.
"use strict";

chartKinds.define("line", {
  zooms: () => ["x"],
  pointer: "line",
  thin: chartThinning.curves,
  finish: (drawn) => [drawn.type === "line" ? { ...drawn, emphasis: { disabled: true } } : drawn],

  // A point between two gaps would not show.
  extras({ dotSize, color }, rows) {
    if (dotSize > 0) return [];
    const data = rows.filter((row, i) => row[1] !== null && rows[i - 1]?.[1] == null && rows[i + 1]?.[1] == null);
    return [{ type: "scatter", data, large: true, symbolSize: 3, itemStyle: { color, opacity: 1 }, silent: true, tooltip: { show: false } }];
  },
});
