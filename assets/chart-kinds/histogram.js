// Histograms. A row holds the start of a bin, its count and its end.
"use strict";

chartKinds.define("bins", {
  zooms: () => [],
  pointer: "item",
  middle: ([from, , to]) => (Number(from) + Number(to)) / 2,

  renderers: ({ at, between, value }, { color, opacity }, { panel }) => ({
    bins(_, api) {
      const shape = between(at(api, value(api, 0), panel.y.range[0]), at(api, value(api, 2), value(api, 1)));
      const gap = Math.min(0.5, shape.width / 8);
      return { type: "rect", shape: { ...shape, x: shape.x + gap, width: shape.width - 2 * gap }, style: { fill: color, opacity: opacity / 100 } };
    },
  }),
});
