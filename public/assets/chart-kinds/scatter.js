// Scatter plots.
"use strict";

chartKinds.define("dots", {
  zooms: ({ panel }) => (panel.option.xAxis[0].type === "category" ? [] : ["x", "y"]),
  pointer: "item",

  // Keeps the dots in view: while the view moves, an even sample of them.
  thin: ({ rows }, { x: [left, right], y: [bottom, top], moving }) => rows.map((dots) => {
    const inView = dots.filter((row) => Number(row[0]) >= left && Number(row[0]) <= right && Number(row[1]) >= bottom && Number(row[1]) <= top);
    const stride = moving ? Math.ceil(inView.length / (chartThinning.few / rows.length)) : 1;
    return inView.filter((_, i) => i % stride === 0);
  }),

  // ECharts draws a crowd quickly only in one colour, so a shaded one becomes a series for each of some steps of the ramp.
  finish(drawn, { scene, n, rows, shadeField }) {
    if (drawn.type !== "scatter" || !scene.ramp || shadeField < 0 || scene.rows[n].length <= chartThinning.few) return [drawn];
    const { range: [lo, hi], colors } = scene.ramp;
    const steps = 32;
    const split = Array.from({ length: steps + 1 }, (_, step) => ({
      ...drawn, id: undefined, large: true, largeThreshold: 1, data: /** @type {Chart.Row[]} */ ([]),
      itemStyle: { ...drawn.itemStyle, color: echarts.color.lerp(step / steps, colors) },
    }));
    for (const row of rows) split[Math.round(steps * Math.min(Math.max((Number(row[shadeField]) - lo) / (hi - lo), 0), 1))].data.push(row);
    return split;
  },
});
