// The session's clock. Times are minutes since 1970, and a wall time is what that clock reads, counted as if in UTC.
"use strict";

class RegimeClock {
  static day = 24 * 60;

  /** @param {string} stamp In ISO 8601. */
  static parse = (stamp) => Date.parse(stamp) / 60000;

  /**
   * Spells a time as 2021-03-05T14:00, with no zone.
   * @param {number} time
   */
  static stamp = (time) => new Date(time * 60000).toISOString().slice(0, 16);

  /**
   * Returns the parts of a wall time's date, in English.
   * @param {number} wall
   */
  static calendar(wall) {
    const [weekday, day, month, year] = new Date(wall * 60000).toUTCString().split(/,? /);
    return { weekday, day: Number(day), month, year };
  }

  #reader;
  /** @type {Map<number, number>} by quarter of an hour, as asking Intl is slow */
  #offsets = new Map();

  /** @param {string} zone Such as America/New_York. */
  constructor(zone) {
    this.name = `${zone.replace(/.*\//, "").replaceAll("_", " ")} time`;
    this.#reader = new Intl.DateTimeFormat("en-US", {
      timeZone: zone, hourCycle: "h23", year: "numeric", month: "numeric", day: "numeric", hour: "numeric", minute: "numeric",
    });
  }

  /** @param {number} time */
  #offset(time) {
    const quarter = 15 * Math.floor(time / 15);
    let offset = this.#offsets.get(quarter);
    if (offset === undefined) {
      const read = Object.fromEntries(this.#reader.formatToParts(quarter * 60000).map(({ type, value }) => [type, Number(value)]));
      offset = Date.UTC(read.year, read.month - 1, read.day, read.hour, read.minute) / 60000 - quarter;
      this.#offsets.set(quarter, offset);
    }
    return offset;
  }

  /** @param {number} time */
  wall(time) {
    return time + this.#offset(time);
  }

  /**
   * Undoes `wall`. The second look at the offset is for the days on which the clock changes.
   * @param {number} wall
   */
  instant(wall) {
    return wall - this.#offset(wall - this.#offset(wall));
  }

  /** @param {number} time */
  time(time) {
    return RegimeClock.stamp(this.wall(time)).slice(-5);
  }

  /** @param {number} time */
  date(time) {
    const { weekday, day, month, year } = RegimeClock.calendar(this.wall(time));
    return `${weekday} ${day} ${month} ${year}`;
  }

  /**
   * @param {number} time
   * @param {number} [end] Of a span that starts at the time.
   */
  moment(time, end) {
    return `${this.date(time)}, ${this.time(time)}${end === undefined ? "" : ` to ${this.time(end)}`} ${this.name}`;
  }

  /**
   * Reads a date that a reader wrote, with or without a time. Unless it names a zone, it is on this clock.
   * It gives NaN for a day that no calendar has, and for a year that is yet half typed.
   * @param {string} text
   */
  read(text) {
    // In an address, a plus sign arrives as a space.
    const [, day, time = "00:00", zone] = /^([1-9]\d{3}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::[\d.]+)?(Z|[-+ ]\d\d:?\d\d)?)?$/i.exec(text) ?? [];
    const written = `${day}T${time}`;
    const wall = RegimeClock.parse(`${written}Z`);
    if (Number.isNaN(wall) || RegimeClock.stamp(wall) !== written) return NaN;
    return zone ? RegimeClock.parse(written + zone.toUpperCase().replace(" ", "+").replace(/:?(\d\d)$/, ":$1")) : this.instant(wall);
  }
}
