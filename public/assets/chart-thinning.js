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
    }
    return kept;
  }

  /**
   * Returns the cells of a strip that lie on the edge of a sliver, each grown to whole slivers.
   * @param {Chart.Row[]} rows
   * @param {Chart.Viewport} viewport
   */
  function sampledCells(rows, viewport) {
    const [from, to] = viewport.x, step = sliverWidth(viewport);
    const edge = (/** @type {Chart.Row[0]} */ x) => Math.round((Math.min(Math.max(Number(x), from), to) - from) / step);
    return rows
      .filter((row) => edge(row[0]) < edge(row[2]))
      .map((row) => row.with(2, Math.max(Number(row[2]), from + step * edge(row[2]) + step / 2)));
  }

  /**
   * Returns the dots in view: while the view moves, an even sample of them.
   * @param {Chart.Row[]} rows
   * @param {Chart.Viewport} viewport
   * @param {number} most
   */
  function dotsInView(rows, { x: [left, right], y: [bottom, top], moving }, most) {
    const inView = rows.filter((row) => Number(row[0]) >= left && Number(row[0]) <= right && Number(row[1]) >= bottom && Number(row[1]) <= top);
    const stride = moving ? Math.ceil(inView.length / most) : 1;
    return inView.filter((_, i) => i % stride === 0);
  }

  /**
   * @param {Chart.Scene} scene
   * @param {Chart.Viewport} viewport
   * @returns {Chart.Row[][]}
   */
  function thinned({ panel, series, rows }, viewport) {
    const count = rows.reduce((sum, points) => sum + points.length, 0);
    const mark = series[0]?.mark;
    if (count <= few) return rows;
    if (mark === "strip") return rows.map((cells) => sampledCells(cells, viewport));
    if (mark === "dots") return rows.map((dots) => dotsInView(dots, viewport, few / rows.length));
    if (mark !== "line" && mark !== "area") return rows;
    const kept = rows.map((points, n) => (points.length > 0 ? extremes(points, viewport, series[n].interval ? [1, 2, 3] : [1]) : []));
    const stacked = panel.option.series?.[0].stack; // ECharts stacks rows by their numbers, so all series keep the same
    return rows.map((points, n) => [...new Set(stacked && points.length > 0 ? kept.flat() : kept[n])].sort((a, b) => a - b).map((i) => points[i]));
  }

  /**
   * Returns what shows under the reader's zoom. Zoomed candles get the whole height.
   * @param {Chart.Scene} scene
   * @param {Chart.Windows} windows
   * @param {boolean} moving
   * @returns {Chart.Viewport}
   */
  function viewport({ panel, series, rows }, windows, moving) {
    const [x, y] = /** @type {const} */ (["x", "y"]).map((role) => {
      const [lo, hi] = panel[role].range;
      return windows[role]?.map((percent) => lo + (percent / 100) * (hi - lo)) ?? [lo, hi];
    });
    const candles = windows.x && series[0].mark === "candles" ? rows[0] : [];
    const prices = candles.flatMap(([at, , , low, high]) => (Number(at) > x[0] - 1 && Number(at) < x[1] + 1 ? [low, high] : [])).filter((price) => typeof price === "number");
    const [lo, hi] = [Math.min(...prices), Math.max(...prices)];
    return { x, y: lo < hi ? [lo, hi] : y, moving };
  }

  return { rows: thinned, viewport };
})();
