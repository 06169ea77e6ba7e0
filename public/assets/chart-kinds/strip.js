// Strips. A row holds the start of a cell, its lane and its end.
"use strict";

chartKinds.define("strip", {
  zooms: () => ["x"],
  pointer: "item",

  // Keeps the cells that lie on the edge of a sliver, each grown to whole slivers, and then one for each sliver that is still bare.
  thin({ rows }, viewport) {
    const [from, to] = viewport.x, step = chartThinning.sliverWidth(viewport);
    const edge = (/** @type {Chart.Row[0]} */ x) => Math.round((Math.min(Math.max(Number(x), from), to) - from) / step);
    /** @type {boolean[][]} By lane and sliver. */
    const painted = [];
    const slivers = (/** @type {Chart.Row} */ row) => (painted[Number(row[1])] ??= []);
    const wide = rows.map((cells) => cells.filter((row) => edge(row[0]) < edge(row[2])));
    for (const row of wide.flat()) {
      for (let sliver = edge(row[0]); sliver <= edge(row[2]); sliver++) slivers(row)[sliver] = true;
    }
    return rows.map((cells, n) => {
      const kept = wide[n].map((row) => row.with(2, Math.max(Number(row[2]), from + step * edge(row[2]) + step / 2)));
      for (const row of cells) {
        if (Number(row[2]) < from || Number(row[0]) > to || slivers(row)[edge(row[0])]) continue;
        slivers(row)[edge(row[0])] = true;
        kept.push(row);
      }
      return kept;
    });
  },

  renderers: ({ at, bands, paint, value }) => ({
    // The ends move to whole pixels, and a cell is at least one wide.
    strip({ coordSys }, api) {
      const [[start, y], [end]] = [0, 2].map((field) => at(api, value(api, field), value(api, 1)).map(Math.round));
      const plot = /** @type {{x: number, width: number}} */ (/** @type {unknown} */ (coordSys));
      const right = Math.round(plot.x + plot.width);
      const x = start === right ? start - 1 : start, height = 0.85 * bands(api)[1];
      return { type: "rect", shape: { x, y: y - height / 2, width: Math.max(end - x, 1), height }, style: { fill: paint(api) } };
    },
  }),
});
