// Finds and spells the ticks of numbers and times, for any span to which the reader zooms.
// It mirrors ticks.go, number_labels.go, clock.go and time_ticks.go of internal/typeset/chart, and a test compares them.
"use strict";

const chartTicks = (() => {
  const { spell } = reprintCharts;

  const tidy = (/** @type {number} */ x) => Number(x.toPrecision(14));

  /**
   * Returns at most about count round numbers in a span, and two if it can.
   * @param {Chart.Scale} scale
   * @param {number[]} span
   * @param {number} count
   */
  function roundNumbers({ ticks = [], whole }, [from, to], count) {
    let values = ticks.filter((tick) => tick >= from && tick <= to);
    for (let parts = count; values.length < 2 && parts <= Math.max(count, 5); parts++) {
      const least = Math.max(tidy((to - from) / parts), whole && to - from >= 1 ? 1 : 0);
      const decade = Number(`1e${least.toExponential().split("e")[1]}`);
      const step = tidy(decade * ([1, 2, 5].find((multiple) => tidy(multiple * decade) >= least) ?? 10));
      const first = Math.ceil(tidy(from / step));
      values = Array.from({ length: Math.floor(tidy(to / step)) - first + 1 }, (_, i) => tidy((first + i) * step));
    }
    return [...new Set(values)];
  }

  /**
   * Returns the digits with which a format loses nothing of x.
   * @param {string | undefined} format
   * @param {number} x
   */
  function exactDigits(format, x) {
    const [mantissa, power] = x.toExponential().split("e");
    const fraction = mantissa.split(".")[1]?.length ?? 0;
    if (format === "scientific") return fraction;
    if (format === "significant") return fraction + 1;
    return Math.max(fraction - Number(power) - (format === "percent" ? 2 : 0), 0);
  }

  /**
   * Spells round numbers exactly: in the scale's format, with more digits where that has too few.
   * @param {Chart.Scale} scale
   * @param {number[]} values
   */
  function numberLabels({ format: chosen, digits = 0, ticks, before, after }, values) {
    const [leastGrouped, mostDigits] = [10_000, 20];
    const format = chosen === "pvalue" ? "fixed" : chosen;
    const most = Math.max(...values.map((x) => exactDigits(format, x)));
    const largest = Math.max(...values.map(Math.abs));
    if (format && most <= mostDigits && (largest < 1e14 || format === "scientific")) {
      return values.map((x) => spell(x, { format, before, after, digits: Math.max(digits, ticks ? exactDigits(format, x) : most) }));
    }
    const usual = largest >= leastGrouped ? "thousands" : "fixed";
    return values.map((x) => {
      const plain = (x !== 0 && Math.abs(x) < 1e-5) || Math.abs(x) >= 1e16 ? "scientific" : usual;
      return spell(x, { format: plain, before, after, digits: exactDigits(plain, x) });
    });
  }

  // Places on a time scale count milliseconds.
  const [nanosecond, microsecond, second, minute, day] = [1e-6, 1e-3, 1000, 60_000, 86_400_000];
  const month = 2_630_016_000, year = 12 * month;
  const monthNames = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

  /** @type {(unit: number, ...counts: number[]) => {unit: number, count: number, length: number}[]} */
  const stepsOf = (unit, ...counts) => counts.map((count) => ({ unit, count, length: unit * count }));
  const calendarSteps = [
    ...[nanosecond, microsecond, 1].flatMap((unit) => stepsOf(unit, 1, 2, 5, 10, 20, 50, 100, 200, 500)),
    ...stepsOf(second, 1, 2, 5, 10, 15, 30),
    ...stepsOf(minute, 1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720),
    ...stepsOf(day, 1, 2, 4, 7, 14),
    ...stepsOf(month, 1, 2, 3, 6),
    ...stepsOf(year, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000),
  ];

  /**
   * Returns what a clock on the wall shows at a place, to some unit.
   * @param {Chart.Clock} clock
   * @param {number} place
   * @param {number} unit
   */
  function wall({ origin, zones = [] }, place, unit) {
    const zone = zones.findLast(({ from }) => from <= place) ?? zones.at(0);
    const perMillisecond = Math.round(1 / Math.min(unit, 1));
    const parts = Math.round((place - Math.floor(place)) * perMillisecond);
    const time = new Date(origin + Math.floor(place) + (zone?.offset ?? 0) + Math.floor(parts / perMillisecond));
    const [date, timeOfDay] = time.toISOString().slice(0, -1).replace(/^-00/, "-").split("T");
    const finest = `${perMillisecond + (parts % perMillisecond)}`.slice(1);
    return {
      date,
      year: date.slice(0, -"-01-02".length),
      month: monthNames[time.getUTCMonth()],
      day: time.getUTCDate(),
      timeOfDay: unit < second ? timeOfDay + finest : timeOfDay.slice(0, (unit < minute ? "15:04:05" : "15:04").length),
      zoneSuffix: zones.length > 1 ? ` ${zone?.name}` : "",
    };
  }

  /**
   * Returns the time at a place in full.
   * @param {Chart.Clock} clock
   * @param {number} place
   */
  function spellTime(clock, place) {
    const nanosecondReach = 2 ** 32;
    const unit = Math.abs(place) > nanosecondReach ? Math.max(clock.grain, microsecond) : clock.grain;
    const { date, timeOfDay, zoneSuffix } = wall(clock, place, unit);
    if (unit >= day) return unit > day ? date.slice(0, -"-02".length) : date;
    return `${date} ${timeOfDay}${zoneSuffix}`;
  }

  /**
   * Returns the places at which the wall clock shows a round time.
   * @param {Chart.Clock} clock
   * @param {(typeof calendarSteps)[0]} step
   * @param {number[]} span
   */
  function roundTimes({ origin, zones = [{ from: 0, offset: 0, name: "" }] }, { unit, count, length }, [lo, hi]) {
    const months = Math.round(length / month);
    const before = (/** @type {number} */ at) => {
      const time = new Date(origin + at);
      return Math.floor(unit < month ? at / length : (time.getUTCFullYear() * 12 + time.getUTCMonth()) / months);
    };
    const nth = (/** @type {number} */ n) => {
      if (unit < 1) return (n * count) / Math.round(1 / unit);
      return unit < month ? n * length : new Date(0).setUTCFullYear(0, n * months, 1) - origin;
    };
    /** @type {number[]} */
    const places = [];
    zones.forEach((zone, i) => {
      const [from, until] = [i > 0 ? Math.max(zone.from, lo) : lo, zones[i + 1]?.from ?? Infinity];
      for (let n = before(from + zone.offset); ; n++) {
        const place = nth(n) - zone.offset;
        if (!(place <= hi && place < until)) break;
        // A clock that is put back shows a time twice.
        if (place >= from && place - (places.at(-1) ?? -Infinity) > length / 2) places.push(place);
      }
    });
    return places;
  }

  /**
   * @param {Chart.Clock} clock
   * @param {number[]} span
   * @param {number} count
   */
  function timeTicks(clock, span, count) {
    const length = span[1] - span[0];
    const least = length < 0.9 * clock.grain ? Math.min(clock.grain, 1) : clock.grain;
    const steps = calendarSteps.filter(({ unit }) => unit >= least);
    let i = 0;
    while (i < steps.length - 1 && steps[i].length * count < length) i++;
    while (i > 0 && roundTimes(clock, steps[i], span).length < Math.min(count, 2)) i--;
    const values = roundTimes(clock, steps[i], span), { unit } = steps[i];
    const lines = values.map((place) => {
      const at = wall(clock, place, unit);
      if (unit === year) return [at.year, ""];
      if (unit < day) return [at.timeOfDay, `\n${at.month} ${at.day}, ${at.year}${at.zoneSuffix}`];
      return [unit === day ? `${at.month} ${at.day}` : at.month, `\n${at.year}`];
    });
    const repeats = new Set(lines.map(([label]) => label)).size < lines.length;
    return { values, labels: lines.map(([label, context], n) => (repeats || context !== lines[n - 1]?.[1] ? label + context : label)) };
  }

  /**
   * Returns at most about count ticks in a span of a scale of numbers or times.
   * @param {Chart.Scale} scale
   * @param {number[]} span
   * @param {number} count
   */
  function within(scale, span, count) {
    if (scale.clock) return timeTicks(scale.clock, span, count);
    const values = roundNumbers(scale, span, count);
    return { values, labels: numberLabels(scale, values) };
  }

  return { spellTime, within };
})();
