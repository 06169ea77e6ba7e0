// The ways to colour a map's dots.
"use strict";

/** @type {Regimes.Colouring[]} */
const regimeColourings = (() => {
  const { element, rampKey, swatch, viridisStops } = reprintCharts;
  const { shade, stateColor } = regimeParts;

  /**
   * Returns the ends of all but the most extreme values, which would wash out the rest.
   * @param {number[]} values
   * @returns {[number, number]}
   */
  function bulk(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const tail = Math.floor(0.03 * sorted.length);
    return [sorted.at(tail) ?? 1, sorted.at(-1 - tail) ?? 1];
  }

  return [
    {
      label: "State",
      apply: (dots, k) => ({
        colors: dots.map(({ state }) => stateColor(state, k)),
        key: [
          element("span", { className: "chart-legend-title" }, "State, calmest first"),
          ...Array.from({ length: k }, (_, i) => element("span", {}, swatch(stateColor(i + 1, k)), `${i + 1}`)),
        ],
      }),
    },
    {
      label: "Volatility",
      apply(dots, _, dark) {
        const colors = dark ? viridisStops.slice(2) : viridisStops; // its first stops vanish on a dark page
        // On a log scale, as a few hours are many times wilder than the rest.
        const [low, high] = bulk(dots.map(({ rv }) => rv).filter((rv) => rv > 0));
        return {
          colors: dots.map(({ rv }) => shade(colors, Math.log(rv / low) / Math.log(high / low) || 0)),
          key: [rampKey({ title: "Volatility, bp, on a logarithmic scale", range: [low, high], brief: { format: "significant", digits: 2 }, colors })],
        };
      },
    },
    {
      label: "Time of day",
      apply(dots) {
        const colors = ["#4a55b8", "#2aa3b8", "#e9b820", "#d6557f", "#4a55b8"];
        return {
          colors: dots.map(({ ofDay }) => shade(colors, ofDay / 24)),
          key: [rampKey({ title: "Hour of the day", range: [0, 24], brief: {}, colors })],
        };
      },
    },
    {
      label: "Next 15 min",
      apply(dots, _, dark) {
        const colors = ["#d55e00", dark ? "#565c66" : "#d4d4cf", "#1f7fc1"];
        const [, reach] = bulk(dots.flatMap(({ next15 }) => (next15 ? Math.abs(next15) : [])));
        return {
          colors: dots.map(({ next15 }) => (next15 === null ? "#88888822" : shade(colors, 0.5 + next15 / reach / 2))),
          key: [rampKey({ title: "Next 15 minutes, bp", range: [-reach, reach], brief: { format: "signed" }, colors })],
        };
      },
    },
  ];
})();
