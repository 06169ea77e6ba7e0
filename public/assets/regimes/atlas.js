// The widget that joins a pipeline's map to a viewer, or to two that stand side by side.
"use strict";

reprint.widget(async (/** @type {Reprint.Widget<{study: Regimes.Study, scalings: Regimes.Scaling[], starts: string[], unit?: string}>} */ widget) => {
  regimeParts.takeUnit(widget.data);
  const { box, choice, latest } = regimeParts;
  const { scalings, starts } = widget.data;
  const archive = new RegimeArchive(widget);
  const paired = starts.length > 1;
  const hours = await Promise.all(starts.map((start) => archive.hour(RegimeClock.parse(start))));
  const badges = paired ? ["A", "B"] : [""];
  const viewers = badges.map((badge) => new RegimeViewer(widget, archive, badge));
  let [scaling, active, sharedScale] = [scalings[0], 0, paired && archive.hasBars];

  function show() {
    const range = sharedScale ? RegimeCandles.extent(hours.flatMap((hour) => archive.inBasisPoints(hour))) : undefined;
    viewers.forEach((viewer, n) => viewer.show(hours[n], scaling, range));
    map.ring(hours.map(({ start }, n) => ({ start, badge: badges[n] })));
  }

  const fillers = viewers.map((_, n) => latest(widget, (/** @type {Regimes.Hour} */ hour) => {
    hours[n] = hour;
    show();
  }));
  const chosen = hours.map(({ start }) => start); // ahead of the hours, which take time to load
  const map = new RegimeMap(archive.clock, (dot) => {
    map.origin = chosen[active] = dot.start;
    fillers[active](archive.hour(dot.start));
  });
  map.origin = chosen[active];

  /** @param {Regimes.Scaling} wanted */
  async function survey(wanted) {
    const [sample, places] = await Promise.all([
      /** @type {Promise<{start: string, hour: number, rv_bp: number, next15_bp: Regimes.Maybe}[]>} */ (widget.load("hours.csv")),
      /** @type {Promise<(Regimes.Point & {state: number})[]>} */ (widget.load(`${wanted.step}.csv`)),
    ]);
    const dots = sample.map((row, i) => ({ ...places[i], start: RegimeClock.parse(row.start), ofDay: row.hour, rv: row.rv_bp, next15: row.next15_bp }));
    return { wanted, dots };
  }

  const rescale = latest(widget, (/** @type {Awaited<ReturnType<typeof survey>>} */ { wanted, dots }) => {
    scaling = wanted;
    map.show(dots, scaling.k);
    show();
  });

  /** Returns the switch that says which viewer a dot goes to. A click on a viewer works it too. */
  function panelSwitch() {
    const activate = (/** @type {number} */ n) => {
      active = n;
      map.origin = chosen[n];
      viewers.forEach((viewer, other) => viewer.element.classList.toggle("active", other === n));
    };
    const made = choice("Panel", badges, activate);
    made.querySelectorAll("input").forEach((input, n) => viewers[n].element.addEventListener("click", () => input.click()));
    activate(0);
    return made;
  }

  const switches = [
    choice("Scaling", scalings.map(({ label }) => label), (n) => rescale(survey(scalings[n]))),
    choice("Colour", regimeColourings.map(({ label }) => label), (n) => map.colour(regimeColourings[n])),
  ];
  if (sharedScale) {
    switches.push(choice("Price scale", ["Shared", "Separate"], (n) => {
      sharedScale = n === 0;
      show();
    }));
  }
  if (paired) switches.push(panelSwitch());

  await rescale(survey(scaling));
  widget.element.append(box("regime-controls", ...switches), box(`regime-atlas${paired ? " paired" : ""}`, map.element, ...viewers.map(({ element }) => element)));
});
