// Hours as a strip along the calendar, and below it folded so that each day is a column.
"use strict";

/** @template {{start: number, color: string}} Hour */
class RegimeStrip {
  static #lane = 40; // pixels for the strip
  static #foldTop = 52; // and down to the folded days

  /** @type {{hour: Hour, day: number, from: number, to: number}[]} In order. An hour that passes midnight has two. */
  #cells;
  #span;
  /** @type {Hour | undefined} */
  #pointed;
  #chosen;

  /**
   * @param {Hour[]} hours In order.
   * @param {number} length Of an hour, in minutes.
   * @param {RegimeClock} clock
   * @param {{describe(hour: Hour): HTMLElement, picked(hour: Hour): void}} reader
   */
  constructor(hours, length, clock, { describe, picked }) {
    this.#chosen = hours[0];
    this.#cells = hours.flatMap((hour) => {
      const begin = clock.wall(hour.start) / RegimeClock.day;
      const [day, from, to] = [Math.floor(begin), begin % 1, (begin % 1) + length / RegimeClock.day];
      const own = { hour, day, from, to: Math.min(to, 1) };
      return to > 1 + 1e-6 ? [own, { hour, day: day + 1, from: 0, to: to - 1 }] : own;
    });
    this.#span = new RegimeSpan(this.#cells[0].day, this.#cells[this.#cells.length - 1].day + 1, 1);

    /** @type {(hour: Hour | undefined, at: Regimes.Point | null) => void} */
    const point = (hour, at) => {
      this.#pointed = hour;
      this.plot.draw();
      if (hour && at) this.plot.tell(at, describe(hour));
      else this.plot.hush();
    };
    /** @type {RegimePlot} */
    this.plot = new RegimePlot("regime-strip", {
      label: regimeParts.inUnits("Timeline of states. Up and down move by one hour, left and right by a day."),
      margins: { left: 40, right: 2, top: 2, bottom: 22 },
      paint: (pen, frame, look) => this.#paint(pen, frame, look),
      point: (at) => point(at ? this.#hourAt(at) : undefined, at),
      pick: () => this.#pointed && picked(this.#pointed),
      step: ({ x, y }) => {
        const target = this.#chosen.start + x * RegimeClock.day;
        const n = x < 0 ? hours.findLastIndex(({ start }) => start <= target) : hours.findIndex(({ start }) => start >= target);
        const hour = (n < 0 ? undefined : hours[n + y]) ?? this.#chosen;
        this.#span.reveal(clock.wall(hour.start) / RegimeClock.day);
        point(undefined, null);
        picked(hour);
      },
    });
    this.buttons = regimeZoom(this.plot, () => ({ x: this.#span }));
  }

  /** @param {Hour} hour */
  choose(hour) {
    this.#chosen = hour;
    this.plot.draw();
  }

  /**
   * Returns a cell's places in the strip and among the folded days.
   * @param {{day: number, from: number, to: number}} cell
   * @param {Regimes.Frame} frame
   * @returns {[number, number, number, number][]} Left, top, width and height.
   */
  #boxes({ day, from, to }, { width, height }) {
    const [column, fold] = [width / this.#span.width, height - RegimeStrip.#foldTop];
    const left = width * this.#span.share(day);
    return [
      [left + from * column, 0, (to - from) * column, RegimeStrip.#lane],
      [left, RegimeStrip.#foldTop + from * fold, column, (to - from) * fold],
    ];
  }

  /**
   * Returns the hour nearest to a point, unless all are more than a fingertip away.
   * @param {Regimes.Point} at
   */
  #hourAt(at) {
    const { frame } = this.plot;
    const [x, y] = [at.x * frame.width, at.y * frame.height];
    let [best, least] = [/** @type {Hour | undefined} */ (undefined), 10];
    for (const cell of this.#cells) {
      for (const [left, top, width, height] of this.#boxes(cell, frame)) {
        const distance = Math.hypot(x - regimeParts.clamp(x, left, left + width), y - regimeParts.clamp(y, top, top + height));
        if (distance < least) [best, least] = [cell.hour, distance];
      }
    }
    return best;
  }

  /** @type {Regimes.Behaviour["paint"]} */
  #paint(pen, frame, look) {
    this.#paintAxes(pen, frame, look);
    pen.beginPath();
    pen.rect(0, -frame.top, frame.width, frame.height + 2 * frame.top);
    pen.clip();
    const snap = (/** @type {number} */ pixels) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    for (const cell of this.#cells) {
      pen.fillStyle = cell.hour.color;
      for (const [left, top, width, height] of this.#boxes(cell, frame)) {
        const seam = width > 7 ? 1 : 0;
        pen.fillRect(snap(left), snap(top), snap(left + width) - snap(left) - seam, snap(top + height) - snap(top) - seam);
      }
    }
    for (const cell of this.#cells.filter(({ hour }) => hour === this.#chosen || hour === this.#pointed)) {
      for (const [left, top, width, height] of this.#boxes(cell, frame)) {
        Object.assign(pen, { strokeStyle: "#000", lineWidth: 3.5 }).strokeRect(left - 1, top - 0.5, width + 1.5, height + 0.5);
        Object.assign(pen, { strokeStyle: "#fff", lineWidth: 1.5 }).strokeRect(left - 1, top - 0.5, width + 1.5, height + 0.5);
      }
    }
  }

  /** @type {Regimes.Behaviour["paint"]} */
  #paintAxes(pen, { left, width, height }, look) {
    const fold = height - RegimeStrip.#foldTop;
    pen.fillStyle = look.ink(0.72);
    for (const hour of [0, 6, 12, 18]) pen.fillText(`${hour}:00`.padStart(5, "0"), -left, RegimeStrip.#foldTop + (fold * hour) / 24 + 6);

    const column = width / this.#span.width;
    const room = 50; // pixels for a label
    let free = 0;
    for (let n = Math.ceil(this.#span.from); n < this.#span.at(1); n++) {
      const { weekday, day, month, year } = RegimeClock.calendar(n * RegimeClock.day);
      const x = width * this.#span.share(n);
      const monthly = 7 * column < room;
      const wanted = monthly ? day === 1 : column >= room || weekday === "Mon";
      if (!wanted || x < free || x > width - 0.7 * room) continue;
      pen.fillRect(x, height + 1, 1, 5);
      const label = monthly ? `${month} ${free === 0 || month === "Jan" ? year : ""}` : `${day} ${month}`;
      pen.fillText(label, x, height + 15);
      free = x + pen.measureText(label).width + 10;
    }
  }
}
