// The widget that shows how one hour becomes pictures, under either scaling.
"use strict";

reprint.widget(async (/** @type {Reprint.Widget<{study: Regimes.Study, scalings: Regimes.Scaling[], start: string, unit?: string}>} */ widget) => {
  regimeParts.takeUnit(widget.data);
  const { scalings, start } = widget.data;
  const archive = new RegimeArchive(widget);
  const viewer = new RegimeViewer(widget, archive);
  const hour = await archive.hour(RegimeClock.parse(start));
  const scaling = regimeParts.choice("Scaling", scalings.map(({ label }) => label), (n) => viewer.show(hour, scalings[n]));
  widget.element.append(regimeParts.box("regime-controls", scaling, RegimePictures.key()), viewer.element);
  viewer.show(hour, scalings[0]);
});
