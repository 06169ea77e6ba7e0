// Bar charts.
"use strict";

chartKinds.define("bars", {
  zooms: () => [],
  pointer: "shadow",
  inkWhiskers: true,
});
