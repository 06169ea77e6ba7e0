// Line charts.
"use strict";

chartKinds.define("line", {
  zooms: () => ["x"],
  pointer: "line",
  thin: chartThinning.curves,
  finish: (drawn) => [drawn.type === "line" ? { ...drawn, emphasis: { disabled: true } } : drawn],
  extras: chartThinning.loneDots,
});
