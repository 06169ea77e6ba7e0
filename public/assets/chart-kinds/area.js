// Area charts.
"use strict";

chartKinds.define("area", {
  zooms: () => ["x"],
  pointer: "line",
  thin: chartThinning.curves,
  finish: (drawn) => [{ ...drawn, emphasis: { disabled: true } }],
  extras: chartThinning.loneDots,
});
