// One panel of a chart: its ECharts instance, zooming, and reading its points by keyboard.
"use strict";

class ChartPanel {
  #title = reprintCharts.element("div", { className: "chart-title" });
  #plot = reprintCharts.element("div", { className: "chart-plot", tabIndex: 0, role: "application" });
  #cursor = reprintCharts.element("div", { className: "chart-cursor", hidden: true });
  #readout = reprintCharts.element("div", { className: "chart-readout", role: "status" });
  #buttons = reprintCharts.element("div", { className: "chart-zoom" },
    this.#button("+", reprintCharts.say("Zoom in"), () => this.#zoom(0.5)),
    this.#button("−", reprintCharts.say("Zoom out"), () => this.#zoom(2)),
    this.#button(reprintCharts.say("Reset"), reprintCharts.say("Reset the zoom"), () => this.#zoom(Infinity)));
  #scroller = reprintCharts.element("div", { className: "chart-scroller" }, this.#plot, this.#cursor);
  #frame = reprintCharts.element("div", { className: "chart-frame" }, this.#scroller, this.#readout, this.#buttons);
  #element = reprintCharts.element("div", { className: "chart-panel" }, this.#title, this.#frame);

  #scene;
  #live;
  /** @type {Chart.Windows} */
  #windows = {};
  /** A timer that runs while the reader zooms or pans, and else 0. */
  #moving = 0;
  /** The point that the keyboard has reached; row is -1 before the first key. */
  #reached = { series: 0, row: -1 };

  /**
   * @param {HTMLElement} parent
   * @param {Chart.Scene} scene
   */
  constructor(parent, scene) {
    parent.append(this.#element);
    this.#scene = scene;
    this.#dress();
    this.#live = reprintCharts.create(this.#plot, (look) => chartOption.complete(this.#scene, this.#windows, this.#moving !== 0, this.#plot, look));
    this.#live.chart.on("datazoom", (event) => this.#zoomed(/** @type {ZoomEvent} */ (event)));
    this.#plot.addEventListener("dblclick", () => this.#zoom(Infinity));
    this.#plot.addEventListener("keydown", (event) => this.#press(event));
    this.#plot.addEventListener("blur", () => this.#forgetPoint());
    // The wheel alone scrolls the page. ECharts would swallow it even when told not to zoom.
    this.#plot.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    }, { capture: true, passive: true });
  }

  /** @param {Chart.Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#forgetPoint();
    this.#dress();
    this.#unzoom();
  }

  remove() {
    clearTimeout(this.#moving);
    this.#live.dispose();
    this.#element.remove();
  }

  #unzoom() {
    clearTimeout(this.#moving);
    this.#moving = 0;
    this.#windows = {};
    this.#live.redraw();
  }

  #dress() {
    const { title = "" } = this.#scene.panel;
    const zooms = chartOption.zoomable(this.#scene).length > 0;
    this.#title.textContent = title;
    this.#plot.style.setProperty("--least-width", `${chartAxes.leastWidth(this.#scene)}px`);
    this.#buttons.hidden = !zooms;
    this.#plot.classList.toggle("chart-zooms", zooms);
    const { say } = reprintCharts;
    this.#plot.ariaLabel = `${title || say("Plot")}. ${say("Arrow keys read the points.")}${zooms ? ` ${say("Plus, minus and 0 zoom.")}` : ""}`;
  }

  /**
   * @param {string} face
   * @param {string} label
   * @param {() => void} onclick
   */
  #button(face, label, onclick) {
    return reprintCharts.element("button", { type: "button", ariaLabel: label, title: label, onclick }, face);
  }

  /**
   * Scales the windows, about the point that the keyboard has reached or else their middles.
   * @param {number} factor
   */
  #zoom(factor) {
    const row = this.#scene.rows[this.#reached.series]?.[this.#reached.row];
    const batch = chartOption.zoomable(this.#scene).map((role, field) => {
      const [from, to] = this.#windows[role] ?? [0, 100];
      const [lo, hi] = this.#scene.panel[role].range;
      const middle = row?.[field] == null ? (from + to) / 2 : (100 * (Number(row[field]) - lo)) / (hi - lo);
      const span = Math.min((to - from) * factor, 100);
      const start = Math.min(Math.max(middle - span / 2, 0), 100 - span);
      return { dataZoomId: role, start, end: start + span };
    });
    if (batch.length > 0) this.#live.chart.dispatchAction({ type: "dataZoom", batch });
  }

  /**
   * @typedef {{batch: {dataZoomId: "x" | "y", start: number, end: number}[]}} ZoomEvent
   * @param {ZoomEvent} event
   */
  #zoomed({ batch }) {
    const pause = 200; // milliseconds without a step, after which the view has stopped moving
    for (const { dataZoomId, start, end } of batch) this.#windows[dataZoomId] = [start, end];
    clearTimeout(this.#moving);
    if (Object.values(this.#windows).every(([from, to]) => to - from > 99.999)) {
      this.#unzoom();
    } else {
      this.#moving = setTimeout(() => {
        this.#moving = 0;
        this.#live.update();
      }, pause);
      this.#live.update();
    }
    this.#placeCursor();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const page = Math.ceil((this.#scene.rows[this.#reached.series]?.length ?? 0) / 10);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.#move(0, -1),
      ArrowRight: () => this.#move(0, 1),
      ArrowUp: () => this.#move(-1, 0),
      ArrowDown: () => this.#move(1, 0),
      PageUp: () => this.#move(0, -page),
      PageDown: () => this.#move(0, page),
      Home: () => this.#move(0, -Infinity),
      End: () => this.#move(0, Infinity),
      Escape: () => this.#forgetPoint(),
      "+": () => this.#zoom(0.5),
      "=": () => this.#zoom(0.5),
      "-": () => this.#zoom(2),
      0: () => this.#zoom(Infinity),
    };
    const action = actions[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }

  /**
   * @param {number} seriesStep With only one series, it steps through the rows.
   * @param {number} rowStep
   */
  #move(seriesStep, rowStep) {
    const { series, rows } = this.#scene;
    const shown = rows.flatMap((points, n) => (points.length > 0 ? n : []));
    if (shown.length === 0) return;
    const n = /** @type {number} */ (shown.at((Math.max(shown.indexOf(this.#reached.series), 0) + seriesStep) % shown.length));
    const step = shown.length === 1 ? rowStep + seriesStep : rowStep;
    this.#reached = { series: n, row: Math.min(Math.max(this.#reached.row + step, 0), rows[n].length - 1) };
    const values = chartOption.readRow(this.#scene, series[n], rows[n][this.#reached.row]).map(({ name, value }) => `${name}: ${value}`);
    this.#readout.textContent = [series[n].name, ...values].filter(Boolean).join(", ");
    this.#placeCursor();
    if (this.#cursor.hidden) this.#zoom(1);
  }

  #placeCursor() {
    const { horizontal, series, rows } = this.#scene;
    const { series: n, row: i } = this.#reached;
    const row = rows[n]?.[i];
    this.#cursor.hidden = true;
    if (row?.[1] == null) return;
    const x = chartKinds.of(this.#scene).middle?.(row) ?? Number(row[0]);
    const y = chartThinning.top(this.#scene, n, i);
    const { chart } = this.#live;
    const pixelOf = (/** @type {number} */ at) => chart.convertToPixel("grid", horizontal ? [y, at] : [at, y]);
    const pixel = pixelOf(x);
    const along = horizontal ? 1 : 0;
    pixel[along] += series[n].offset && series[n].offset * (pixelOf(1)[along] - pixelOf(0)[along]);
    this.#cursor.hidden = !chart.containPixel("grid", pixel);
    this.#cursor.style.translate = `${pixel[0]}px ${pixel[1]}px`;
    if (this.#plot.clientWidth > this.#scroller.clientWidth) this.#scroller.scrollLeft = pixel[0] - this.#scroller.clientWidth / 2;
  }

  #forgetPoint() {
    this.#reached = { series: 0, row: -1 };
    this.#readout.textContent = "";
    this.#cursor.hidden = true;
  }
}
