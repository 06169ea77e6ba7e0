// The widget that finds any hour of the study. The page's address holds the time asked for, and the zoom.
"use strict";

/** @typedef {{study: Regimes.Study, definitions: {step: string, label: string, k: number}[]} & Record<"example" | "calmest" | "wildest", string>} RegimeExplorerData */

reprint.widget(async (/** @type {Reprint.Widget<RegimeExplorerData & {unit?: string}>} */ widget) => {
  regimeParts.takeUnit(widget.data);
  const { element } = reprint;
  const { box, hourQuery, latest } = regimeParts;
  const { data } = widget;
  const margin = 720; // bars on each side of the hour, which keeps a view to two or three shards
  const archive = new RegimeArchive(widget);
  const { clock, length } = archive;

  const date = element("input", { type: "date", onchange: readInputs });
  const time = element("input", { type: "time", onchange: readInputs });
  const typedTime = () => clock.read(`${date.value}T${time.value}`);
  const unreadable = regimeParts.inUnits("The date or the time is incomplete, or not in the calendar. The hour below is still the earlier choice.");
  const notice = element("p", { className: "regime-notice", role: "status" });
  const title = element("strong", { className: "regime-title", role: "status" });
  const period = element("span", { className: "regime-period" });
  const universal = element("span", { className: "regime-period" });
  const [figures, states] = [box("regime-card regime-figures"), box("regime-card")];
  const candles = Object.assign(new RegimeCandles(clock), { showsVolume: true });

  /** @type {{asked: number, hour: Regimes.Hour}} */
  let shown;
  /** @type {Promise<Regimes.Hour>} The hour last asked for, which may still be loading. */
  let wanted;

  /** @type {(face: string, onclick: () => void) => HTMLButtonElement} */
  const button = (face, onclick) => element("button", { type: "button", onclick }, face);
  const earlier = button("← Earlier", () => step("earlier"));
  const later = button("Later →", () => step("later"));

  /**
   * Goes on from the hour last asked for, so that every press counts, however quick.
   * @param {"earlier" | "later"} way
   */
  function step(way) {
    const from = wanted.catch(() => shown.hour);
    jump(from.then((hour) => archive.hour(hour[way] ?? hour.start, margin)), view());
  }

  /** Returns the bars in view, counted from the hour's first, or nothing if the reader has not moved them. */
  function view() {
    const { from, width, home } = candles.span;
    const ends = [from, from + width];
    return ends.every((end, i) => Math.abs(end - home[i]) < 0.01) ? [] : ends.map((end) => Number((end - shown.hour.first).toFixed(2)));
  }

  let pendingAddress = 0;
  function writeAddress() {
    const ends = archive.hasBars ? view() : [];
    const query = hourQuery(shown.asked) + (ends.length > 0 ? `&bars=${ends}` : "");
    if (query !== location.search) history.replaceState(null, "", query + location.hash);
  }

  /** Waits for a pause, as browsers limit how often the address may change. */
  function writeAddressSoon() {
    clearTimeout(pendingAddress);
    pendingAddress = setTimeout(writeAddress, 120);
  }

  /** @type {(hour: Regimes.Hour, ends: number[]) => void} */
  function showCandles({ bars, first, next15, next60 }, ends) {
    const [own, after] = reprintCharts.palette;
    const end = first + length;
    candles.bands = [{ from: first, to: end, color: `${own}26`, label: regimeParts.inUnits("This hour") }];
    if (next15 !== null) candles.bands.push({ from: end, to: end + 15, color: `${after}38`, label: "+15" });
    if (next60 !== null) candles.bands.push({ from: end + 15, to: end + 60, color: `${after}18`, label: "+60" });
    const lead = candles.plot.frame.width < 500 ? 20 : 90;
    const span = new RegimeSpan(0, bars.length, 10, [Math.max(first - lead, 0), Math.min(end + Math.max(lead, 65), bars.length)]);
    if (ends.length === 2 && ends.every(Number.isFinite)) span.show(first + ends[0], ends[1] - ends[0]);
    candles.show(bars, archive.hasPrices, span);
  }

  const show = latest(widget, (/** @type {typeof shown & {ends: number[], typed?: boolean}} */ { asked, hour, ends, typed }) => {
    shown = { asked, hour };
    if (!typed) [date.value, time.value] = RegimeClock.stamp(clock.wall(asked)).split("T");
    notice.textContent = Number.isNaN(typedTime()) ? unreadable : regimeParts.inUnits(regimeReport.excuse(asked, hour, archive));
    title.textContent = clock.moment(hour.start, hour.end);
    period.textContent = `${hour.period} period`;
    universal.textContent = `Starts ${RegimeClock.stamp(hour.start).replace("T", " ")} UTC`;
    figures.replaceChildren(regimeReport.figures(hour));
    states.replaceChildren(element("strong", {}, "Its state, from calm to wild"), regimeReport.states(hour, data.definitions));
    [earlier.disabled, later.disabled] = [hour.earlier === undefined, hour.later === undefined];
    if (archive.hasBars) showCandles(hour, ends);
    writeAddress();
  });

  /** @type {(found: Promise<Regimes.Hour>, ends?: number[]) => Promise<void>} */
  const jump = (found, ends = []) => {
    wanted = found;
    return show(wanted.then((hour) => ({ asked: hour.start, hour, ends })));
  };

  /** @type {(asked: number, ends: number[], typed?: boolean) => Promise<void>} */
  const seek = (asked, ends, typed) => {
    wanted = archive.nearest(asked, margin);
    return show(wanted.then((hour) => ({ asked, hour, ends, typed })));
  };

  function readInputs() {
    if (Number.isNaN(typedTime())) notice.textContent = unreadable;
    else seek(typedTime(), [], true);
  }

  const jumpTo = (/** @type {string} */ start) => jump(archive.hour(RegimeClock.parse(start), margin));
  const chart = archive.hasBars
    ? candles.plot.element
    : element("p", { className: "hint" }, "This report publishes no bars, so there are no candles to draw.");
  const zoom = archive.hasBars ? regimeZoom(candles.plot, () => ({ x: candles.span }), writeAddressSoon) : "";
  candles.plot.canvas.addEventListener("keyup", writeAddressSoon);
  candles.plot.canvas.addEventListener("pointerup", writeAddress);
  widget.element.append(
    box("regime-controls",
      box("regime-fields", element("label", {}, "Date", date), element("label", {}, clock.name, time)),
      box("regime-buttons",
        button("Calmest", () => jumpTo(data.calmest)),
        button("Wildest", () => jumpTo(data.wildest)),
        button("Random", () => jump(archive.anyStart().then((start) => archive.hour(start, margin)))))),
    notice,
    box("regime-card regime-explorer", box("regime-heading", title, universal, period), chart, box("regime-controls", box("regime-buttons", earlier, later), zoom)),
    regimeParts.caveat(archive),
    box("regime-verdicts", figures, states));

  const query = new URLSearchParams(location.search);
  const asked = clock.read(query.get("at") ?? "");
  await (Number.isNaN(asked) ? jumpTo(data.example) : seek(asked, query.get("bars")?.split(",").map(Number) ?? []));
  if (query.has("at") && Number.isNaN(asked)) notice.textContent = regimeParts.inUnits("The address names no time that could be read, so this is a typical hour.");
});
