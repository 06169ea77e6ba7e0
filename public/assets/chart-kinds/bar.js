// Bar charts.
"use strict";

chartKinds.define("bars", {
  zooms: () => [],
  pointer: "shadow",
  inkWhiskers: true,
  // A hairline tells the least value from a gap.
  finish: (drawn) => [drawn.type === "bar" && !drawn.stack ? { ...drawn, barMinHeight: 1 } : drawn],
});
