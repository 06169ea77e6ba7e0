// The widget that shows, for any definition of states, each state's hours, volatility and next return.
"use strict";

(() => {
  /** @typedef {Record<"rv_q1" | "rv_median" | "rv_q3" | "next15_low" | "next15_mean" | "next15_high", Regimes.Maybe>} Measures */
  /** @typedef {Measures & {period: string, state: number, hours: number}} Outcome */
  /** @typedef {{label: string, rows: Outcome[], ranked?: boolean}} Definition */
  /** @typedef {{title: string, format: Chart.Format, read(row: Outcome): Regimes.Maybe[]}} Column It reads a value and the ends of its line. */

  const { element, spell, swatch } = reprintCharts;
  const { box, choice, rankColor, stateColor } = regimeParts;

  /** @type {Column[]} */
  const columns = [
    { title: "Next 15 minutes, bp", format: { format: "signed", digits: 2 }, read: (row) => [row.next15_mean, row.next15_low, row.next15_high] },
    { title: "Volatility, bp", format: { format: "fixed", digits: 1 }, read: (row) => [row.rv_median, row.rv_q1, row.rv_q3] },
  ];

  /**
   * Returns a column's cells, drawn to one scale that includes zero.
   * @param {Column} column
   * @param {Outcome[]} rows
   */
  function cells({ format, read }, rows) {
    const values = rows.flatMap(read).map((value) => value ?? 0);
    const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
    return rows.map(read).map(([value, low, high]) => {
      if (value === null) return element("td", {}, "n/a");
      const line = box("regime-interval", element("span"));
      for (const [name, place] of Object.entries({ zero: 0, value, low: low ?? value, high: high ?? value })) {
        line.style.setProperty(`--${name}`, `${(100 * (place - least)) / (most - least || 1)}%`);
      }
      const ends = element("small", {}, `${spell(low, format)} to ${spell(high, format)}`);
      return element("td", {}, box("regime-measure", box("", element("b", {}, spell(value, format)), ends), line));
    });
  }

  /**
   * @param {Definition} definition
   * @param {string} period
   */
  function table({ rows: all, ranked }, period) {
    const rows = all.filter((row) => row.period === period);
    const drawn = columns.map((column) => cells(column, rows));
    const titles = ["State", ...columns.map(({ title }) => title), regimeParts.inUnits("Hours")].map((title) => element("th", { scope: "col" }, title));
    return element("table", { className: "regime-outcomes" },
      element("thead", {}, element("tr", {}, ...titles)),
      element("tbody", {}, ...rows.map(({ state, hours }, i) => {
        const color = (ranked ? rankColor : stateColor)(state, rows.length);
        const row = element("tr", {}, element("th", { scope: "row" }, swatch(color), `${state}`),
          ...drawn.map((column) => column[i]), element("td", {}, spell(hours, { format: "thousands" })));
        row.style.setProperty("--state", color);
        return row;
      })));
  }

  reprint.widget((/** @type {Reprint.Widget<{definitions: Definition[], unit?: string}>} */ widget) => {
    regimeParts.takeUnit(widget.data);
    const { definitions } = widget.data;
    const place = box("");
    const menu = element("select", { onchange: () => show() }, ...definitions.map(({ label }) => element("option", {}, label)));
    let period = "score";
    const show = () => place.replaceChildren(table(definitions[menu.selectedIndex], period));
    const periods = choice("Period", ["Score", "Fit"], (n) => {
      period = ["score", "fit"][n];
      show();
    });
    const states = element("label", { className: "chart-switch" }, element("span", { className: "chart-switch-name" }, "States"), menu);
    widget.element.append(box("regime-controls", states, periods), place);
    show();
  });
})();
