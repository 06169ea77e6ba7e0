// Brings each <div class="chart" data-chart="DATA.js"> to life as it nears the screen. Until then, and without
// scripts, its static picture shows.
"use strict";

(() => {
  const { element, rampKey, swatch, switchFor } = reprintCharts;

  /**
   * @param {Chart.View} view
   * @param {Set<string>} hidden The names of the series that the reader has hidden.
   * @param {() => void} redraw
   */
  function legendFor({ legendTitle, legend = [], ramp }, hidden, redraw) {
    const buttons = legend.map(({ name, color }) => {
      const button = element("button", { type: "button", ariaPressed: `${!hidden.has(name)}` }, swatch(color), name);
      button.onclick = () => {
        if (!hidden.delete(name)) hidden.add(name);
        button.ariaPressed = `${!hidden.has(name)}`;
        redraw();
      };
      return button;
    });
    const title = legendTitle ? [element("span", { className: "chart-legend-title" }, legendTitle)] : [];
    return [...(ramp ? [rampKey(ramp)] : title), ...buttons];
  }

  /**
   * @param {HTMLElement} place
   * @param {{description: Chart.Description, datasets: Chart.Row[][]}} data
   */
  function start(place, { description: { controls = [], views, height, horizontal }, datasets }) {
    const setting = controls.map((control) => control.initial);
    const current = () => views[controls.reduce((index, { choices }, i) => index * choices.length + setting[i], 0)];
    const legend = element("div", { className: "chart-legend" });
    const grid = element("div", { className: "chart-panels" });
    /** @type {Set<string>} */
    const hidden = new Set();
    /** @type {ChartPanel[]} */
    const panels = [];

    function drawPanels() {
      const view = current();
      grid.style.setProperty("--columns", `${view.columns}`);
      for (const spare of panels.splice(view.panels.length)) spare.remove();
      view.panels.forEach((panel, i) => {
        const { series = [] } = panel;
        const rows = series.map(({ name, dataset }) => (hidden.has(name) ? [] : datasets[dataset]));
        const scene = { horizontal, ramp: view.ramp, panel, series, rows };
        if (panels[i]) panels[i].show(scene);
        else panels.push(new ChartPanel(grid, scene));
      });
    }

    function draw() {
      legend.replaceChildren(...legendFor(current(), hidden, drawPanels));
      drawPanels();
    }

    const switches = element("div", { className: "chart-switches" }, ...controls.map((control, i) => switchFor(control, (choice) => {
      setting[i] = choice;
      draw();
    })));
    grid.style.setProperty("--height", `${height}px`);
    place.append(element("div", { className: "chart-live", role: "group", ariaLabel: place.querySelector("img")?.alt }, switches, legend, grid));
    draw();
    place.classList.add("chart-ready");
  }

  // An element in a closed tab or section does not intersect, so it is first drawn when it has its size.
  const nearing = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting && target instanceof HTMLElement) {
        nearing.unobserve(target);
        const script = element("script", { src: target.dataset.chart });
        script.addEventListener("chartdata", (event) => start(target, /** @type {CustomEvent} */ (event).detail));
        document.head.append(script);
      }
    }
  }, { rootMargin: "600px" });

  // The scripts of the page's kinds of chart come after this one.
  addEventListener("DOMContentLoaded", () => {
    for (const place of document.querySelectorAll(".chart[data-chart]")) nearing.observe(place);
  });
})();
