// The widget that shows each hour's state over a period, and leads from any of them to Any hour.
"use strict";

/** @typedef {{start: string, state: number, rv_bp: number, next15_bp: Regimes.Maybe}} RegimeStateRow */

reprint.widget((/** @type {Reprint.Widget<{hours: RegimeStateRow[], k: number, zone: string, length: number, unit?: string}>} */ widget) => {
  regimeParts.takeUnit(widget.data);
  const { box, facts, hourQuery, rankColor, summary } = regimeParts;
  const { k, zone, length } = widget.data;
  const clock = new RegimeClock(zone);
  const hours = widget.data.hours.map(({ start, state, rv_bp: rv, next15_bp: next15 }) =>
    ({ start: RegimeClock.parse(start), state, rv, next15, color: rankColor(state, k) }));
  const lines = (/** @type {typeof hours[0]} */ hour) => summary(hour, `${hour.state} of ${k}`, hour.color);

  const title = reprint.element("strong", { className: "regime-title" });
  const link = reprint.element("a", { className: "regime-link" }, regimeParts.inUnits("Open in Any hour"));
  const about = box("regime-summary");
  const card = Object.assign(box("regime-card regime-chosen", box("regime-heading", title, link), about), { role: "status" });
  const strip = new RegimeStrip(hours, length, clock, { describe: (hour) => reprintCharts.tooltip(clock.moment(hour.start), lines(hour)), picked });

  /** @param {typeof hours[0]} hour */
  function picked(hour) {
    title.textContent = clock.moment(hour.start);
    link.href = widget.url(`any-hour.md${hourQuery(hour.start)}`);
    about.replaceChildren(facts(lines(hour)));
    strip.choose(hour);
  }

  strip.plot.canvas.addEventListener("keydown", (event) => event.key === "Enter" && link.click());
  const key = reprintCharts.rampKey({ title: "State, calm to volatile", range: [1, k], brief: {}, colors: reprintCharts.viridisStops });
  widget.element.append(box("regime-controls", key, strip.buttons), strip.plot.element, card);
  picked(hours.reduce((wildest, hour) => (hour.rv > wildest.rv ? hour : wildest)));
});
