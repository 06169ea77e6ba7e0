// Heatmaps.
"use strict";

chartKinds.define("cells", {
  zooms: () => [],
  pointer: "item",

  // ECharts' own heatmap needs a ramp, so cells of categories are drawn here.
  renderers: ({ at, bands, value }, { color }) => ({
    cell(_, api) {
      const [[x, y], [across, down]] = [at(api, value(api, 0), value(api, 1)), bands(api)];
      return { type: "rect", shape: { x: x - across / 2, y: y - down / 2, width: across + 0.4, height: down + 0.4 }, style: { fill: color } };
    },
  }),

  // Shows the values in the cells if they all fit.
  finish(drawn, { scene: { panel, ramp, rows }, place: { clientWidth: width, clientHeight: height }, look }) {
    if (drawn.renderItem) return [drawn];
    const { spell, textWidth } = reprintCharts;
    const brief = (/** @type {Chart.Row} */ [, , shade]) => spell(Number(shade), ramp?.brief);
    const [across, down] = [panel.x, panel.y].map(({ range }) => range[1] - range[0]);
    const show = (height - 50) / down >= 15 && rows[0].every((row) => textWidth(brief(row), look) < (width - 80) / across - 4);
    const formatter = (/** @type {{data: Chart.Row, color: string}} */ { data, color }) =>
      `{${echarts.color.lum(color, 0) > 0.47 ? "onLight" : "onDark"}|${brief(data)}}`;
    return [{ ...drawn, progressive: 5000, label: { show, formatter, rich: { onLight: { color: "#111" }, onDark: { color: "#fff" } } } }];
  },
});
