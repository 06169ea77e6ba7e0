// A map of hours, in which the reader zooms, pans and picks a dot.
"use strict";

class RegimeMap {
  static #reach = 24; // pixels within which a dot answers

  /** @type {Regimes.Dot[]} */
  #dots = [];
  #k = 0;
  #colouring = regimeColourings[0];
  /** @type {string[]} */
  #colors = [];
  #spans = { x: new RegimeSpan(0, 1, 1), y: new RegimeSpan(0, 1, 1) };
  /** @type {{start: number, badge: string}[]} */
  #rings = [];
  /** @type {number | undefined} The hour from which the arrow keys set out. */
  origin;
  /** @type {Regimes.Dot | undefined} */
  #pointed;
  #legend = regimeParts.box("chart-legend");
  #clock;
  #plot;

  /**
   * @param {RegimeClock} clock
   * @param {(dot: Regimes.Dot) => void} picked
   */
  constructor(clock, picked) {
    this.#clock = clock;
    this.#plot = new RegimePlot("regime-map", {
      label: regimeParts.inUnits("Map of hours. The arrow keys choose the next dot in their direction."),
      margins: {},
      paint: (pen, frame, look) => this.#paint(pen, frame, look),
      point: (at) => this.#point(at ? this.#nearest(at) : undefined),
      pick: () => this.#pointed && picked(this.#pointed),
      step: (by) => {
        const dot = this.#neighbour(by);
        if (!dot) return;
        this.#spans.x.reveal(dot.x);
        this.#spans.y.reveal(dot.y);
        this.#point(dot);
        picked(dot);
      },
    });
    const foot = regimeParts.box("regime-controls", this.#legend, regimeZoom(this.#plot, () => this.#spans));
    this.element = regimeParts.box("regime-land", this.#plot.element, foot);
    reprint.onTheme(() => this.colour(this.#colouring));
  }

  /**
   * @param {Regimes.Dot[]} dots
   * @param {number} k
   */
  show(dots, k) {
    const span = (/** @type {number[]} */ places) => {
      const [low, high] = [Math.min(...places), Math.max(...places)];
      const margin = 0.06 * (high - low) || 1;
      return new RegimeSpan(low - margin, high + margin, margin / 2);
    };
    [this.#dots, this.#k, this.#pointed] = [dots, k, undefined];
    this.#spans = { x: span(dots.map(({ x }) => x)), y: span(dots.map(({ y }) => y)) };
    this.colour(this.#colouring);
  }

  /** @param {Regimes.Colouring} colouring */
  colour(colouring) {
    const { colors, key } = colouring.apply(this.#dots, this.#k, reprint.dark());
    [this.#colouring, this.#colors] = [colouring, colors];
    this.#legend.replaceChildren(...key);
    this.#plot.draw();
  }

  /** @param {{start: number, badge: string}[]} hours Those that are on the map get a ring. */
  ring(hours) {
    this.#rings = hours;
    this.#plot.draw();
  }

  /** @param {Regimes.Point} dot */
  #place({ x, y }) {
    return { x: this.#spans.x.share(x), y: this.#spans.y.share(y) };
  }

  /**
   * Returns the dot that costs least, if any costs less than the limit.
   * @param {Regimes.Point} from In shares of the frame.
   * @param {(right: number, down: number) => number} cost Of a dot so many pixels away.
   * @param {number} limit
   */
  #cheapest(from, cost, limit) {
    const { width, height } = this.#plot.frame;
    let best;
    for (const dot of this.#dots) {
      const { x, y } = this.#place(dot);
      const own = cost((x - from.x) * width, (y - from.y) * height);
      if (own < limit) [best, limit] = [dot, own];
    }
    return best;
  }

  /** @param {Regimes.Point} at */
  #nearest(at) {
    return this.#cheapest(at, Math.hypot, RegimeMap.#reach);
  }

  /** @param {Regimes.Point} by */
  #neighbour(by) {
    const from = this.#dots.find(({ start }) => start === this.origin);
    return this.#cheapest(from ? this.#place(from) : { x: 0.5, y: 0.5 }, (right, down) => {
      const [ahead, aside] = [right * by.x + down * by.y, right * by.y + down * by.x];
      return ahead > 0 ? ahead + 2 * Math.abs(aside) : Infinity;
    }, Infinity);
  }

  /** @param {Regimes.Dot | undefined} dot */
  #point(dot) {
    if (dot !== this.#pointed) {
      this.#pointed = dot;
      this.#plot.draw();
    }
    if (!dot) return this.#plot.hush();
    const lines = regimeParts.summary(dot, `${dot.state} of ${this.#k}`, regimeParts.stateColor(dot.state, this.#k));
    this.#plot.tell(this.#place(dot), reprintCharts.tooltip(this.#clock.moment(dot.start), lines));
  }

  /** @type {Regimes.Behaviour["paint"]} */
  #paint(pen, { width, height }, look) {
    const { low, high, width: shown } = this.#spans.x;
    const radius = regimeParts.clamp(0.26 * Math.sqrt((width * height * (high - low)) / shown / this.#dots.length), 1.6, 6);
    const circle = (/** @type {Regimes.Dot} */ dot, /** @type {number} */ size) => {
      const { x, y } = this.#place(dot);
      pen.beginPath();
      pen.arc(x * width, y * height, size, 0, 2 * Math.PI);
      return { x: x * width, y: y * height };
    };
    pen.globalAlpha = 0.82;
    this.#dots.forEach((dot, i) => {
      pen.fillStyle = this.#colors[i];
      circle(dot, radius);
      pen.fill();
    });
    pen.globalAlpha = 1;

    const halo = look.dark ? "#000" : "#fff";
    pen.font = `700 14px ${look.font}`;
    pen.fillStyle = look.ink(1);
    for (const { start, badge } of [{ start: this.#pointed?.start, badge: "" }, ...this.#rings]) {
      const dot = this.#dots.find((candidate) => candidate.start === start);
      if (!dot) continue;
      const { x, y } = circle(dot, radius + 4);
      Object.assign(pen, { strokeStyle: halo, lineWidth: 5 }).stroke();
      pen.strokeText(badge, x + radius + 8, y);
      Object.assign(pen, { strokeStyle: look.ink(1), lineWidth: 2 }).stroke();
      pen.fillText(badge, x + radius + 8, y);
    }
  }
}
