// Completes a panel's ECharts option with what a data file cannot hold: functions, the theme, and the width at hand.
"use strict";

const chartOption = (() => {
  const { spell, tooltip } = reprintCharts;

  /** The number of points past which a panel can be zoomed. */
  const crowd = 60;

  /**
   * Returns the axes that the reader can zoom.
   * @param {Chart.Scene} scene
   * @returns {("x" | "y")[]}
   */
  function zoomable(scene) {
    const count = scene.rows.reduce((sum, points) => sum + points.length, 0);
    return scene.horizontal || count <= crowd ? [] : chartKinds.of(scene).zooms(scene);
  }

  /**
   * @param {Chart.Scene} scene
   * @param {"x" | "y"} role
   */
  function axisOf({ horizontal, panel }, role) {
    return (role === "x") === horizontal ? panel.option.yAxis[0] : panel.option.xAxis[0];
  }

  /**
   * Returns the titles and the spelled values of a row.
   * @param {Chart.Scene} scene
   * @param {Chart.Series} series
   * @param {Chart.Row} row
   */
  function readRow(scene, series, row) {
    const lines = series.fields.flatMap(({ title, role }, i) => {
      const place = row[i];
      if (!title) return [];
      if (!role || typeof place !== "number") return { name: title, value: String(place ?? spell(null)) };
      if (role === "color") return { name: title, value: spell(place, scene.ramp) };
      const scale = scene.panel[role];
      if (scale.clock) return { name: title, value: chartTicks.spellTime(scale.clock, place) };
      return { name: title, value: axisOf(scene, role).data?.[place] ?? spell(place, scale) };
    });
    if (series.interval) {
      const [low, high] = lines.splice(2, 2);
      lines[1].value += ` (${low.value} to ${high.value})`;
    }
    return lines;
  }

  /**
   * @param {Chart.Scene} scene
   * @returns {import("echarts").TooltipComponentOption}
   */
  function tooltipOption(scene) {
    const { pointer } = chartKinds.of(scene);
    return {
      trigger: pointer === "item" ? "item" : "axis",
      axisPointer: { type: pointer === "shadow" ? "shadow" : "line", axis: scene.horizontal ? "y" : "x" },
      formatter(under) {
        const points = [under].flat().flatMap(({ seriesName, data }) => {
          const series = scene.series[Number(seriesName)];
          return series ? { series, lines: readRow(scene, series, /** @type {Chart.Row} */ (data)) } : [];
        });
        if (points.length === 0) return "";
        if (!Array.isArray(under)) return tooltip(points[0].series.name, points[0].lines);
        const [x] = points[0].lines;
        return tooltip(`${x.name}: ${x.value}`, points.flatMap(({ series: { name, color }, lines: [, first, ...rest] }) =>
          [name ? { name, color, value: first.value } : first, ...rest]));
      },
    };
  }

  /**
   * @param {Chart.Scene} scene
   * @param {"x" | "y"} role
   * @param {Chart.Viewport} viewport
   * @param {{customValues?: number[]}} labels
   */
  function axisOption(scene, role, viewport, labels) {
    const [axis, scale] = [axisOf(scene, role), scene.panel[role]];
    const across = axis === scene.panel.option.xAxis[0];
    const holdsNumbers = axis.type !== "category";
    return {
      ...axis,
      ...(holdsNumbers && !zoomable(scene).includes(role) && { min: viewport[role][0], max: viewport[role][1] }),
      splitLine: { ...axis.splitLine, showMinLine: holdsNumbers, showMaxLine: holdsNumbers },
      axisLine: { show: across },
      axisTick: { show: across && !scale.names, customValues: labels.customValues },
      axisLabel: labels,
    };
  }

  /**
   * @param {Chart.Scene} scene
   * @param {Chart.Theme} look
   */
  function referenceLines({ horizontal, panel: { x, y, rules = [] } }, look) {
    const diagonal = [Math.max(x.range[0], y.range[0]), Math.min(x.range[1], y.range[1])];
    const data = rules.map(({ along, value, label = "" }) => {
      const upright = along && (along === "x") !== horizontal;
      const [lo, hi] = (along === "x" ? x : y).range;
      const side = value - lo < (hi - lo) / 2 ? { align: "left", padding: [0, 0, 0, 5] } : { align: "right", padding: [0, 5, 0, 0] };
      const flat = along && (hi - value) / (hi - lo) > 0.07 ? { position: "insideEndTop" } : { position: "insideEndBottom" };
      const place = upright ? { position: horizontal ? "start" : "end", distance: 0, verticalAlign: "top", ...side } : flat;
      const style = { label: { formatter: () => label, color: look.ink(0.9), ...place } };
      if (!along) return diagonal.map((end) => ({ coord: [end, end], ...style }));
      return { [upright ? "xAxis" : "yAxis"]: value, ...style };
    });
    const lineStyle = { color: look.ink(0.7), type: [5, 3], width: 1 };
    return { type: "line", data: [], markLine: { data, lineStyle, precision: -1, symbol: "none", silent: true } };
  }

  /**
   * @param {Chart.Scene} scene
   * @param {Chart.Windows} windows
   * @param {boolean} moving
   * @param {HTMLElement} place
   * @param {Chart.Theme} look
   */
  function complete(scene, windows, moving, place, look) {
    const { horizontal, panel, ramp, series } = scene;
    const kind = chartKinds.of(scene);
    const viewport = chartThinning.viewport(scene, windows, moving);
    const rows = chartThinning.rows(scene, viewport);
    const shadeOf = (/** @type {number} */ n) => series[n].fields.findIndex(({ role }) => role === "color");
    const marks = (panel.option.series ?? []).flatMap((drawn, i) => {
      const { datasetIndex: n = 0, large, renderItem } = drawn;
      /** @type {Chart.Completed} */
      const completed = {
        ...drawn,
        id: `marks${i}`,
        name: `${n}`, // tells the tooltip whose rows these are; readers never see it
        clip: true,
        progressive: 0,
        renderItem: renderItem === undefined ? undefined : chartMarks(scene, n, look)[renderItem],
        ...(renderItem && { z: renderItem === "whisker" ? 4 : 2 }),
        ...((renderItem === "band" || renderItem === "whisker") && { silent: true, tooltip: { show: false } }),
        ...(large !== undefined && { largeThreshold: 500 }),
      };
      return kind.finish?.(completed, { scene, n, rows: rows[n], shadeField: shadeOf(n), place, look }) ?? completed;
    });
    const shaded = marks.flatMap(({ id, datasetIndex = 0 }) => (id && shadeOf(datasetIndex) >= 0 ? id : []));
    const [under, beside] = chartAxes.labels(scene, viewport, place, look);
    return /** @type {Chart.Option} */ ({
      dataset: series.map(({ fields }, n) => ({ source: rows[n], sourceHeader: false, dimensions: fields.map((_, i) => `field${i}`) })),
      xAxis: axisOption(scene, horizontal ? "y" : "x", viewport, under),
      yAxis: axisOption(scene, horizontal ? "x" : "y", viewport, beside),
      tooltip: tooltipOption(scene),
      visualMap: ramp && shaded.length > 0
        ? { show: false, min: ramp.range[0], max: ramp.range[1], inRange: { color: ramp.colors }, seriesId: shaded, dimension: shadeOf(0) }
        : [],
      dataZoom: zoomable(scene).map((role) => ({
        id: role, type: "inside", [`${role}AxisIndex`]: 0, preventDefaultMouseMove: false, minSpan: 0.01,
        start: windows[role]?.[0] ?? 0, end: windows[role]?.[1] ?? 100, filterMode: kind.valuesWithin ? "filter" : "none",
      })),
      series: [...marks, ...series.flatMap((_, n) => kind.extras?.({ ...scene, rows }, n, viewport) ?? []), referenceLines(scene, look)],
    });
  }

  return { complete, readRow, zoomable };
})();
