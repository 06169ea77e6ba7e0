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
      const height = value(api, 1) > 0 ? Math.max(shape.height, 1) : 0;
      const bin = { x: shape.x + gap, y: shape.y + shape.height - height, width: shape.width - 2 * gap, height };
      return { type: "rect", shape: bin, style: { fill: color, opacity: opacity / 100 } };
    },
  }),
});
