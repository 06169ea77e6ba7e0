// What charts and widgets share: themed ECharts instances, colours, switches, and the spelling of numbers.
"use strict";

const reprintCharts = (() => {
  const usual = ["#1f7fc1", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#8a6fd1", "#a39b1e"];
  const own = document.documentElement.dataset.colors?.split(" ") ?? [];
  const palette = [...own, ...usual.slice(own.length).filter((color) => !own.includes(color))];
  const viridisStops = ["#440154", "#482878", "#3e4989", "#31688e", "#26828e", "#1f9e89", "#35b779", "#6ece58", "#b5de2b", "#fde725"];

  /**
   * Makes an element. Strings among its children are text, never markup.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  function element(tag, properties = {}, ...children) {
    const made = document.createElement(tag);
    Object.assign(made, properties);
    made.append(...children);
    return made;
  }

  /**
   * Gives a phrase in the page's language. A page of the project's own making may lack reprint.js.
   * @param {string} english
   */
  const say = (english) => (typeof reprint === "undefined" ? english : reprint.say(english));

  /** @param {string} color */
  function swatch(color) {
    const made = element("span", { className: "chart-swatch" });
    made.style.color = color;
    return made;
  }

  /**
   * Makes the content of a tooltip, for an ECharts formatter to return.
   * @param {string} heading
   * @param {{name: string, value: string, color?: string}[]} lines
   */
  function tooltip(heading, lines) {
    return element("div", { className: "chart-tip" }, element("b", {}, heading), ...lines.flatMap(({ name, value, color }) => [
      element("span", {}, color ? swatch(color) : "", name),
      element("span", {}, value),
    ]));
  }

  const pen = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d", { willReadFrequently: true }));

  /** A canvas is printed as it was drawn, and print styles apply too late to draw it again. */
  let printing = false;

  /**
   * @param {Element} place
   * @returns {Chart.Theme}
   */
  function theme(place) {
    const style = getComputedStyle(place);
    // Painting turns any CSS colour into sRGB.
    pen.fillStyle = printing ? "#000" : style.color;
    pen.clearRect(0, 0, 1, 1);
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return { dark: red + green + blue > 384, font: style.fontFamily, ink: (opacity) => `rgba(${red},${green},${blue},${opacity})` };
  }

  /**
   * Returns the width in pixels of an axis label.
   * @param {string} text
   * @param {Chart.Theme} look
   */
  function textWidth(text, look) {
    pen.font = `12px ${look.font}`;
    return pen.measureText(text).width;
  }

  /** @param {Chart.Theme} look */
  function defaults({ font, ink }) {
    const axis = {
      nameLocation: "middle",
      nameGap: 28,
      nameTextStyle: { color: ink(0.9), fontSize: 13 },
      axisLabel: { color: ink(0.75), hideOverlap: true },
      axisLine: { onZero: false, lineStyle: { color: ink(0.4) } },
      axisTick: { alignWithLabel: true, lineStyle: { color: ink(0.4) } },
      splitLine: { showMinLine: false, showMaxLine: false, lineStyle: { color: ink(0.12) } },
    };
    const textStyle = { color: ink(0.9) };
    return {
      color: palette,
      gradientColor: viridisStops,
      animation: false,
      useUTC: true,
      textStyle: { fontFamily: font },
      grid: { left: 2, right: 12, top: 10, bottom: 2, outerBoundsMode: "auto" },
      categoryAxis: axis, valueAxis: axis, logAxis: axis, timeAxis: axis,
      legend: { top: 0, bottom: "auto", textStyle },
      visualMap: { textStyle },
      tooltip: {
        confine: true,
        transitionDuration: 0,
        padding: [6, 10],
        backgroundColor: "Canvas",
        borderColor: ink(0.25),
        textStyle: { color: "CanvasText", fontSize: 13 },
        axisPointer: { lineStyle: { color: ink(0.45) }, shadowStyle: { color: ink(0.07) } },
      },
    };
  }

  /** @type {Set<() => void>} */
  const themeWatchers = new Set();
  const tellWatchers = () => themeWatchers.forEach((watcher) => watcher());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tellWatchers);
  matchMedia("print").addEventListener("change", tellWatchers);
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      printing = type === "beforeprint";
      tellWatchers();
    });
  }
  new MutationObserver(tellWatchers).observe(document.documentElement, { attributes: true });

  /**
   * Draws a chart in an element of the page that has a height. The element may be hidden at first.
   * @param {HTMLElement} place
   * @param {(look: Chart.Theme) => Chart.Option} option Is asked again when the theme or the width changes.
   * @returns {Chart.Live}
   */
  function create(place, option) {
    let look = theme(place);
    const chart = echarts.init(place, defaults(look));
    const redraw = () => chart.setOption(option(look), { notMerge: true });
    const update = () => chart.setOption(option(look));
    const followTheme = () => {
      const before = look.ink(1);
      look = theme(place);
      if (look.ink(1) !== before) {
        chart.setTheme(defaults(look));
        redraw();
      }
    };
    const sizes = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = place;
      if (clientWidth > 0 && (clientWidth !== chart.getWidth() || clientHeight !== chart.getHeight())) {
        chart.resize();
        update(); // merging keeps the reader's zoom
      }
    });
    sizes.observe(place);
    themeWatchers.add(followTheme);
    redraw();
    return {
      chart,
      redraw,
      update,
      dispose() {
        sizes.disconnect();
        themeWatchers.delete(followTheme);
        chart.dispose();
      },
    };
  }

  /**
   * Rounds the decimal spelling of x, so that a half goes away from zero as it does on paper.
   * @param {number} x
   * @param {number} places
   * @param {Intl.NumberFormatOptions} style
   */
  function fixed(x, places, style = {}) {
    const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
    return new Intl.NumberFormat("en-US", { useGrouping: false, signDisplay: "negative", ...digits, ...style }).format(`${x}`);
  }

  /** @type {(x: number, places?: number) => string} */
  const scientific = (x, places) => {
    if (x === 0) return "0";
    return places === undefined ? x.toExponential().replace("+", "") : fixed(x, places, { notation: "scientific" }).replace("E", "e");
  };

  /** @type {Record<string, (x: number, digits: number) => string>} */
  const formats = {
    fixed,
    scientific,
    percent: (x, places) => fixed(x, places, { style: "percent", useGrouping: true }),
    thousands: (x, places) => fixed(x, places, { useGrouping: true }),
    signed: (x, places) => fixed(x, places, { signDisplay: "exceptZero" }),
    pvalue: (p, places) => (p >= 0 && p < 10 ** -places / 2 ? `< ${fixed(10 ** -places, places)}` : fixed(p, places)),
    significant(x, digits) {
      const places = Math.max(digits, 1) - 1;
      const magnitude = Number(scientific(x, places).split("e")[1]);
      if (x === 0 || magnitude < -5 || magnitude >= 16) return scientific(x, places);
      return fixed(x, Math.max(places - magnitude, 0), magnitude > places ? { maximumSignificantDigits: places + 1 } : {});
    },
  };

  /**
   * Spells a number as the rest of the report does. It mirrors internal/base/format.
   * @param {number | null} x
   * @param {Chart.Format} how Such as {format: "percent", digits: 1}.
   * @returns {string}
   */
  function spell(x, { format, digits = 0, before = "", after = "" } = {}) {
    if (x === null || Number.isNaN(x)) return "n/a";
    if (before || after) return spell(x, { format, digits }).replace(/^[-+]?/, (sign) => sign + before) + after;
    if (format) return formats[format](x, digits);
    const size = Math.abs(x);
    if (Number.isInteger(x) && size < 1e16) return String(x);
    const denoised = Number(x.toPrecision(12));
    return size < 1e-5 || size >= 1e16 ? scientific(denoised) : String(denoised);
  }

  /** The most choices that show as buttons. */
  const mostButtons = 6;
  let radioGroups = 0;

  /**
   * @param {Chart.Control} control
   * @param {(choice: number) => void} choose
   */
  function switchFor({ label, choices, slider, initial }, choose) {
    const name = element("span", { className: "chart-switch-name" }, label);
    if (slider) {
      const shown = element("span", { className: "chart-switch-value", ariaHidden: "true" });
      const input = element("input", { type: "range", min: "0", max: `${choices.length - 1}`, value: `${initial}` });
      const say = () => (shown.textContent = input.ariaValueText = choices[input.valueAsNumber]);
      input.oninput = () => {
        say();
        choose(input.valueAsNumber);
      };
      say();
      return element("label", { className: "chart-switch" }, name, input, shown);
    }
    if (choices.length > mostButtons) {
      const menu = element("select", {}, ...choices.map((choice, i) => element("option", { selected: i === initial }, choice)));
      menu.onchange = () => choose(menu.selectedIndex);
      return element("label", { className: "chart-switch" }, name, menu);
    }
    const group = `chart-switch-${++radioGroups}`;
    const buttons = choices.map((choice, i) => element("label", {},
      element("input", { type: "radio", name: group, checked: i === initial, onchange: () => choose(i) }), choice));
    return element("div", { className: "chart-switch", role: "radiogroup", ariaLabel: label },
      name, element("span", { className: "chart-choices" }, ...buttons));
  }

  /** @param {Pick<Chart.Ramp, "title" | "range" | "brief" | "colors">} ramp */
  function rampKey({ title, range, brief, colors }) {
    const ends = range.map((end) => spell(end, brief));
    const bar = element("span", { className: "chart-ramp-bar" });
    bar.style.backgroundImage = `linear-gradient(to right, ${colors})`;
    return element("span", { className: "chart-ramp" }, element("span", { className: "chart-legend-title" }, title), ends[0], bar, ends[1]);
  }

  return {
    palette,
    viridisStops,
    say,
    /** @param {number} share From 0 to 1. */
    viridis: (share) => echarts.color.lerp(Math.min(Math.max(share, 0), 1), viridisStops),
    /** @param {string} text */
    escape: (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
    /**
     * Is called by a chart's data file, and passes its content to whoever listens on that script.
     * @param {Chart.Description} description
     * @param {Chart.Row[][]} datasets
     */
    receive(description, datasets) {
      document.currentScript?.dispatchEvent(new CustomEvent("chartdata", { detail: { description, datasets } }));
    },
    create, element, rampKey, spell, swatch, switchFor, textWidth, theme, tooltip,
  };
})();
