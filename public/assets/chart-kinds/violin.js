// Violin plots. A series of spines is followed by that of their outlines, whose rows hold x, a value and its density.
"use strict";

chartKinds.define("violins", {
  zooms: () => [],
  pointer: "item",

  renderers({ at, between, crossbar, line, slotWidth, value }, spines, { series, rows }) {
    const { color, opacity } = spines;
    const next = series.indexOf(spines) + 1;
    /** @type {Map<number, {y: number, density: number}[]>} */
    const outlines = new Map();
    for (const row of series[next]?.mark === "density" ? rows[next] : []) {
      const [x, y, density] = row.map(Number);
      if (!outlines.has(x)) outlines.set(x, []);
      outlines.get(x)?.push({ y, density });
    }

    return {
      violins(_, api) {
        const [x, median, least, lower, upper, greatest] = [0, 1, 2, 3, 4, 5].map((field) => value(api, field));
        const half = (/** @type {number} */ share, /** @type {number} */ widest) => Math.min(share * slotWidth(api), widest) / 2;
        const [body, bar] = [half(0.9, 120), half(0.16, 7)];
        const outline = outlines.get(x) ?? [];
        const peak = outline.reduce((highest, { density }) => Math.max(highest, density), 0);
        const side = (/** @type {number} */ width) => outline.map(({ y, density }) => at(api, x, y, (width * density) / peak));
        const points = [...side(body), ...side(-body).reverse()];
        return {
          type: "group",
          children: [
            { type: "polygon", shape: { points }, style: { fill: echarts.color.modifyAlpha(color, opacity / 100), stroke: color, lineWidth: 1, lineJoin: "round" } },
            line(at(api, x, least), at(api, x, greatest), color, 1),
            { type: "rect", shape: between(at(api, x, lower, -bar), at(api, x, upper, bar)), style: { fill: color } },
            crossbar(api, median, half(0.5, 22), color, 2.6),
          ],
        };
      },
    };
  },
});
