// What Any hour says in words of the hour that it shows.
"use strict";

const regimeReport = (() => {
  const { element } = reprint;
  const { box, facts, move, rankColor, size } = regimeParts;

  /**
   * Says that a minute has no bar, or nothing if it has one.
   * @param {number} asked
   * @param {Regimes.Bar[]} bars
   * @param {RegimeClock} clock
   */
  function absence(asked, bars, clock) {
    const [before, after] = [bars.findLast(({ time }) => time <= asked), bars.find(({ time }) => time > asked)];
    if (before?.time === asked) return "";
    if (!before || !after || after.afterBreak) return `The market was closed on ${clock.moment(asked)}, or the data have a gap there.`;
    return `There are no bars on ${clock.moment(before.time + 1, after.time)}: trading was halted, nothing traded, or the data have a gap.`;
  }

  /**
   * Says why the hour does not show the minute that was asked for. It is empty if it does.
   * @param {number} asked
   * @param {Regimes.Hour} hour
   * @param {RegimeArchive} archive
   */
  function excuse(asked, { start, end, earlier, later, bars }, { clock, hasBars }) {
    const when = clock.moment(asked);
    const absent = hasBars ? absence(asked, bars, clock) : "";
    if (asked >= start && asked < end) return absent && `${absent} This hour runs across it.`;
    if (asked < start && earlier === undefined) return `The study's hours begin after ${when}. This is the first.`;
    if (asked >= end && later === undefined) return `The published hours end before ${when}: anything later is sealed, or not in the data. This is the last.`;
    if (!hasBars) return `No hour of the study starts near ${when}, so the market may have been closed. This is the nearest hour.`;
    return `${absent || `The market was open on ${when}, but a break came before a full hour was made.`} This is the nearest hour.`;
  }

  /** @param {Regimes.Hour} hour */
  const figures = ({ rv, next15, next60 }) => facts([
    { name: "Its volatility", value: size(rv) },
    { name: "Next 15 minutes", value: move(next15) },
    { name: "Next 60 minutes", value: move(next60) },
  ]);

  /**
   * Lists the hour's state under each definition, as a place on a scale from calm to wild.
   * @param {Regimes.Hour} hour
   * @param {{step: string, label: string, k: number}[]} definitions
   */
  const states = (hour, definitions) => element("dl", { className: "regime-states" }, ...definitions.map(({ step, label, k }) => {
    const state = hour.states[step];
    const scale = box("regime-scale", ...Array.from({ length: k }, (_, i) => {
      const pip = element("span", { className: i + 1 === state ? "own" : "" });
      pip.style.color = rankColor(i + 1, k);
      return pip;
    }));
    return element("div", {}, element("dt", {}, label), element("dd", {}, scale, state ? `${state} of ${k}` : "none"));
  }));

  return { excuse, figures, states };
})();
