// Picks the rows of a crowded panel that the screen can show, so that ECharts has few to draw at each step of zoom.
"use strict";

const chartThinning = (() => {
  /** The most rows of a panel that are drawn as they are. */
  const few = 2000;

  /**
   * Returns the width along x of the slivers to which a panel is thinned. The eye misses no detail while the view moves.
   * @param {Chart.Viewport} viewport
   */
  const sliverWidth = ({ x: [from, to], moving }) => (to - from) / (moving ? 250 : 800);

  /**
   * Returns the number of the first of the sorted rows, from start on, that lies at x or beyond.
   * @param {Chart.Row[]} rows
   * @param {number} x
   */
  function firstFrom(rows, x, start = 0) {
    for (let end = rows.length; start < end; ) {
      const middle = (start + end) >>> 1;
      if (Number(rows[middle][0]) < x) start = middle + 1;
      else end = middle;
    }
    return start;
  }

  /**
   * Returns the numbers of the sorted rows with the extremes of each sliver, and of the next row on each side.
   * @param {Chart.Row[]} rows
   * @param {Chart.Viewport} viewport
   * @param {number[]} fields
   */
  function extremes(rows, viewport, fields) {
    const first = Math.max(firstFrom(rows, viewport.x[0]) - 1, 0);
    const last = Math.min(firstFrom(rows, viewport.x[1]), rows.length - 1);
    const kept = [first, last];
    for (let start = first, end = first; start <= last; start = end) {
      end = Math.min(firstFrom(rows, Number(rows[start][0]) + sliverWidth(viewport), start + 1), last + 1);
      for (const field of fields) {
        // A sliver without values keeps its first row, and so its gap.
        let least = start, greatest = start, lo = Infinity, hi = -Infinity;
        for (let i = start; i < end; i++) {
          const value = rows[i][field];
          if (typeof value !== "number") continue;
          if (value < lo) [least, lo] = [i, value];
          if (value > hi) [greatest, hi] = [i, value];
        }
        kept.push(least, greatest);
      }
      // A gap that is wider than a sliver stays one.
      if (rows[end - 1][1] === null && Number(rows[end]?.[0]) - Number(rows[end - 1][0]) > sliverWidth(viewport)) kept.push(end - 1);
      if (rows[start][1] === null && Number(rows[start][0]) - Number(rows[start - 1]?.[0]) > 2 * sliverWidth(viewport)) kept.push(start);
    }
    return kept;
  }

  /**
   * Thins series whose points are joined from left to right.
   * @param {Chart.Scene} scene
   * @param {Chart.Viewport} viewport
   */
  function curves({ panel, series, rows }, viewport) {
    const kept = rows.map((points, n) => (points.length > 0 ? extremes(points, viewport, series[n].interval ? [1, 2, 3] : [1]) : []));
    const stacked = panel.option.series?.[0].stack; // ECharts stacks rows by their numbers, so all series keep the same
    return rows.map((points, n) => [...new Set(stacked && points.length > 0 ? kept.flat() : kept[n])].sort((a, b) => a - b).map((i) => points[i]));
  }

  /**
   * @param {Chart.Scene} scene
   * @param {Chart.Viewport} viewport
   * @returns {Chart.Row[][]}
   */
  function thinned(scene, viewport) {
    const { thin } = chartKinds.of(scene);
    const count = scene.rows.reduce((sum, points) => sum + points.length, 0);
    return thin && count > few ? thin(scene, viewport) : scene.rows;
  }

  /**
   * Returns what shows under the reader's zoom.
   * @param {Chart.Scene} scene
   * @param {Chart.Windows} windows
   * @param {boolean} moving
   * @returns {Chart.Viewport}
   */
  function viewport(scene, windows, moving) {
    const [x, y] = /** @type {const} */ (["x", "y"]).map((role) => {
      const [lo, hi] = scene.panel[role].range;
      return windows[role]?.map((percent) => lo + (percent / 100) * (hi - lo)) ?? [lo, hi];
    });
    const values = (windows.x && chartKinds.of(scene).valuesWithin?.(scene, x)) ?? [];
    const [lo, hi] = [Math.min(...values), Math.max(...values)];
    return { x, y: lo < hi ? [lo, hi] : y, moving };
  }

  /**
   * Returns where the mark of a row ends along y: in a stack, on top of those under it.
   * @param {Chart.Scene} scene
   * @param {number} n The number of a series.
   * @param {number} i The number of one of its rows.
   */
  function top({ panel, rows }, n, i) {
    const y = Number(rows[n][i][1]);
    const under = panel.option.series?.[0].stack ? rows.slice(0, n).map((points) => Number(points[i]?.[1] ?? 0)) : [];
    return under.reduce((sum, part) => (part >= 0 === y >= 0 ? sum + part : sum), y);
  }

  /**
   * Returns dots for the values of a curve that gaps leave without width, as joining them would show nothing.
   * @type {NonNullable<Chart.Kind["extras"]>}
   */
  function loneDots(scene, n, viewport) {
    const { dotSize, color } = scene.series[n], rows = scene.rows[n];
    if (dotSize > 0) return [];
    /** @type {Chart.Row[]} */
    const data = [];
    for (let start = 0, end = 0; start < rows.length; start = ++end) {
      while (rows[end]?.[1] != null) end++;
      if (end === start || Number(rows[end - 1][0]) - Number(rows[start][0]) >= sliverWidth(viewport)) continue;
      for (let i = start; i < end; i++) data.push([rows[i][0], top(scene, n, i)]);
    }
    return [{ type: "scatter", data, large: true, symbolSize: 5, z: 3, itemStyle: { color, opacity: 1 }, silent: true, tooltip: { show: false } }];
  }

  return { curves, few, loneDots, rows: thinned, sliverWidth, top, viewport };
})();
