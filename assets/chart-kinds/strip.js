// Strips. A row holds the start of a cell, its lane and its end.
"use strict";

chartKinds.define("strip", {
  zooms: () => ["x"],
  pointer: "item",

  // Keeps the cells that lie on the edge of a sliver, each grown to whole slivers.
  thin({ rows }, viewport) {
    const [from, to] = viewport.x, step = chartThinning.sliverWidth(viewport);
    const edge = (/** @type {Chart.Row[0]} */ x) => Math.round((Math.min(Math.max(Number(x), from), to) - from) / step);
    return rows.map((cells) => cells
      .filter((row) => edge(row[0]) < edge(row[2]))
      .map((row) => row.with(2, Math.max(Number(row[2]), from + step * edge(row[2]) + step / 2))));
  },

  renderers: ({ at, bands, paint, value }) => ({
    // The ends move to whole pixels, and a cell left without width does not show.
    strip(_, api) {
      const [[x, y], [end]] = [0, 2].map((field) => at(api, value(api, field), value(api, 1)).map(Math.round));
      if (x === end) return null;
      const height = 0.85 * bands(api)[1];
      return { type: "rect", shape: { x, y: y - height / 2, width: end - x, height }, style: { fill: paint(api) } };
    },
  }),
});
