// Box plots.
"use strict";

chartKinds.define("boxes", {
  zooms: () => [],
  pointer: "item",

  renderers: ({ at, between, crossbar, line, slotWidth, value }, { color, opacity }) => ({
    boxes(_, api) {
      const [x, median, low, lower, upper, high] = [0, 1, 2, 3, 4, 5].map((field) => value(api, field));
      const half = Math.min(0.8 * slotWidth(api), 64) / 2;
      const shape = between(at(api, x, lower, -half), at(api, x, upper, half));
      return {
        type: "group",
        children: [
          { type: "rect", shape, style: { fill: echarts.color.modifyAlpha(color, opacity / 100), stroke: color, lineWidth: 1.4 } },
          line(at(api, x, lower), at(api, x, low), color),
          line(at(api, x, upper), at(api, x, high), color),
          crossbar(api, low, 3.5, color),
          crossbar(api, high, 3.5, color),
          crossbar(api, median, half, color, 2.6),
        ],
      };
    },
  }),
});
