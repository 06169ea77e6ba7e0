// The words, colours and small pieces of page that the study's widgets have in common.
"use strict";

const regimeParts = (() => {
  const { element, palette, spell, swatch, viridisStops } = reprintCharts;

  /** What the study calls a tested window. Pages that name none have hours. */
  let unit = "hour";

  /** @param {{unit?: string}} data A widget's. */
  function takeUnit(data) {
    unit = data.unit ?? unit;
  }

  /** @param {string} words In which every hour is a tested window, and not one of the clock. */
  const inUnits = (words) => (unit === "hour" ? words : words.replace(/\bhour(?=s?\b)/gi, unit));

  /** @type {(x: number, low: number, high: number) => number} */
  const clamp = (x, low, high) => Math.min(Math.max(x, low), high);

  /**
   * Returns the red, green and blue at a share of the way along some colours.
   * @param {string[]} stops As #rrggbb.
   * @param {number} share
   */
  function mix(stops, share) {
    const place = clamp(share, 0, 1) * (stops.length - 1);
    const below = Math.min(Math.floor(place), stops.length - 2);
    return [1, 3, 5].map((at) => {
      const [from, to] = [stops[below], stops[below + 1]].map((stop) => parseInt(stop.slice(at, at + 2), 16));
      return Math.round(from + (to - from) * (place - below));
    });
  }

  /** @type {(stops: string[], share: number) => string} */
  const shade = (stops, share) => `rgb(${mix(stops, share)})`;

  /** @type {(state: number, k: number) => string} */
  const rankColor = (state, k) => shade(viridisStops, (state - 1) / Math.max(k - 1, 1));

  /** @param {number} bp It may have just two digits, so no zero is added. */
  const size = (bp) => `${spell(Number(bp.toFixed(1)))} bp`;

  /** @param {Regimes.Maybe} bp Missing where a break comes first. */
  const move = (bp) => (bp === null ? "cut by a break" : `${spell(bp, { format: "signed", digits: 1 })} bp`);

  /**
   * @param {Regimes.Facts} hour
   * @param {string} state
   * @param {string} [color]
   */
  const summary = ({ rv, next15 }, state, color) => [
    { name: "State", value: state, color },
    { name: "Volatility", value: size(rv) },
    { name: "Next 15 min", value: move(next15) },
  ];

  return {
    takeUnit, inUnits,
    clamp, mix, move, rankColor, shade, size, summary,

    /**
     * The colour that a chart block gives a state.
     * @type {(state: number, k: number) => string}
     */
    stateColor: (state, k) => (k > palette.length ? rankColor(state, k) : palette[state - 1]),

    /** @param {{name: string, value: string, color?: string}[]} lines */
    facts: (lines) => element("dl", { className: "regime-facts" }, ...lines.map(({ name, value, color }) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, color ? swatch(color) : "", value)))),

    /**
     * @param {string} label
     * @param {string[]} choices
     * @param {(choice: number) => void} choose
     */
    choice: (label, choices, choose) => reprintCharts.switchFor({ label, choices, slider: false, initial: 0 }, choose),

    /** @type {(className: string, ...children: (Node | string)[]) => HTMLDivElement} */
    box: (className, ...children) => element("div", { className }, ...children),

    /**
     * Says that what a widget shows is blurred, if it is.
     * @param {RegimeArchive} archive
     */
    caveat({ hasBars, hasPrices }) {
      const blurred = hasBars ? "The candles and the later moves" : "The later moves";
      return hasPrices ? "" : element("p", { className: "hint" }, `${blurred} are blurred, so that prices cannot be rebuilt from them.`);
    },

    /** @param {number} start */
    hourQuery: (start) => `?at=${RegimeClock.stamp(start)}Z`,

    /**
     * Returns a function that shows what some work gives, unless later work was begun meanwhile.
     * @template Result
     * @param {Pick<Reprint.Widget<never>, "busy">} widget
     * @param {(result: Result) => void} show
     */
    latest(widget, show) {
      let begun = 0;
      return async (/** @type {Promise<Result>} */ work) => {
        const turn = ++begun;
        const result = await widget.busy(work);
        if (turn === begun) show(result);
      };
    },
  };
})();
