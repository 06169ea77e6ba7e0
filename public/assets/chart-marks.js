// The marks that ECharts lacks, as renderItem functions: those that kinds share, and the pen with which they draw their own.
// They match those of the static drawing.
"use strict";

/**
 * @param {Chart.Scene} scene
 * @param {number} n The number of a series in the scene.
 * @param {Chart.Theme} look
 * @returns {Record<string, Chart.RenderItem>}
 */
function chartMarks(scene, n, look) {
  const { horizontal, ramp, series, rows } = scene;
  const kind = chartKinds.of(scene);
  const { color, offset, width, opacity, dotSize, fields } = series[n];
  const shaded = fields.some((field) => field.role === "color");
  const along = horizontal ? 1 : 0;

  /** @type {Chart.Pen["value"]} */
  const value = (api, field) => Number(api.value(field));
  /** @type {Chart.Pen["bands"]} */
  const bands = (api) => /** @type {number[]} */ (api.size?.([1, 1]));
  /** @type {Chart.Pen["slotWidth"]} */
  const slotWidth = (api) => width * bands(api)[along];
  /** @type {Chart.Pen["paint"]} */
  const paint = (api) => (ramp && shaded ? String(api.visual("color")) : color);

  /** @type {Chart.Pen["at"]} */
  function at(api, x, y, aside = 0) {
    const pixel = api.coord(horizontal ? [y, x] : [x, y]);
    pixel[along] += aside + (offset ? offset * bands(api)[along] : 0);
    return pixel;
  }

  /** @type {Chart.Pen["between"]} */
  const between = ([x1, y1], [x2, y2]) =>
    ({ x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) });

  /** @type {Chart.Pen["line"]} */
  const line = ([x1, y1], [x2, y2], stroke, lineWidth = 1.4) => ({ type: "line", shape: { x1, y1, x2, y2 }, style: { stroke, lineWidth } });

  /** @type {Chart.Pen["crossbar"]} */
  const crossbar = (api, y, half, stroke, lineWidth) =>
    line(at(api, value(api, 0), y, -half), at(api, value(api, 0), y, half), stroke, lineWidth);

  /** @type {(ends: number[][], stroke: string, capped: boolean) => Chart.Line[]} */
  function whiskerLines([from, to], stroke, capped) {
    const aside = (/** @type {number[]} */ end, /** @type {number} */ pixels) => end.with(along, end[along] + pixels);
    const caps = capped ? [from, to].map((end) => line(aside(end, -3.5), aside(end, 3.5), stroke)) : [];
    return [line(from, to, stroke), ...caps];
  }

  return {
    dot(_, api) {
      const [cx, cy] = at(api, value(api, 0), value(api, 1));
      if (Number.isNaN(cx + cy)) return null;
      return { type: "circle", shape: { cx, cy, r: dotSize / 2 }, style: { fill: paint(api), opacity: opacity / 100 } };
    },

    whisker(_, api) {
      const [x, low, high] = [0, 2, 3].map((field) => value(api, field));
      if (Number.isNaN(low + high)) return null;
      const stroke = kind.inkWhiskers || shaded ? look.ink(0.8) : color;
      return { type: "group", silent: true, children: whiskerLines([at(api, x, low), at(api, x, high)], stroke, rows[n].length <= 200) };
    },

    // The first item draws the whole band.
    band({ dataIndexInside, dataInsideLength }, api) {
      if (dataIndexInside !== 0) return null;
      /** @type {{lows: number[][], highs: number[][]}[]} */
      const runs = [{ lows: [], highs: [] }];
      for (let row = 0; row < dataInsideLength; row++) {
        const [x, low, high] = [0, 2, 3].map((field) => Number(api.value(field, row)));
        const { lows, highs } = runs[runs.length - 1];
        if (!Number.isNaN(low + high)) {
          lows.push(at(api, x, low));
          highs.push(at(api, x, high));
        } else if (lows.length > 0) {
          runs.push({ lows: [], highs: [] });
        }
      }
      const children = runs.flatMap(/** @returns {(Chart.Line | Chart.Polygon)[]} */ ({ lows, highs }) => {
        // Between two gaps, a band may have no width.
        if (lows.every(([x]) => x - lows[0][0] < 1)) return lows.flatMap((low, i) => whiskerLines([low, highs[i]], color, true));
        return [{ type: "polygon", shape: { points: lows.concat(highs.reverse()) }, style: { fill: color, opacity: 0.2 } }];
      });
      return { type: "group", silent: true, children };
    },

    ...kind.renderers?.({ at, bands, between, crossbar, line, paint, slotWidth, value }, series[n], scene),
  };
}
