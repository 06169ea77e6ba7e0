// One hour: its facts, its candles and its pictures, with a pixel linked to its two minutes.
"use strict";

class RegimeViewer {
  #title = reprint.element("strong", { className: "regime-title", role: "status" });
  #link = reprint.element("a", { className: "regime-link" }, regimeParts.inUnits("Open in Any hour"));
  #facts = regimeParts.box("regime-summary");
  #readout = reprint.element("p", { className: "hint regime-readout", role: "status" });
  #pictures = new RegimePictures((pixel, channel) => this.#linkPixel(pixel, channel));
  #widget;
  #archive;
  #candles;
  #pool = 1;

  /**
   * @param {Pick<Reprint.Widget<never>, "url">} widget
   * @param {RegimeArchive} archive
   * @param {string} badge Tells it from another viewer.
   */
  constructor(widget, archive, badge = "") {
    this.#widget = widget;
    this.#archive = archive;
    this.#candles = new RegimeCandles(archive.clock, (bar) => {
      const point = Math.floor(bar / this.#pool);
      this.#pictures.cross(bar < 0 ? null : { x: point, y: point });
    });
    const { element } = reprint;
    const body = archive.hasBars
      ? [this.#candles.plot.element, this.#pictures.element, this.#readout]
      : [element("p", { className: "hint" }, regimeParts.inUnits("This report publishes no bars, so it cannot draw the hour's candles or pictures."))];
    const heading = regimeParts.box("regime-heading", badge && element("span", { className: "regime-badge" }, badge), this.#title, this.#link);
    this.element = regimeParts.box("regime-card regime-viewer", heading, this.#facts, ...body, regimeParts.caveat(archive));
  }

  /**
   * @param {Regimes.Hour} hour
   * @param {Regimes.Scaling} scaling
   * @param {Regimes.Range} [range] A scale to share with another viewer, in basis points from the open.
   */
  show(hour, scaling, range) {
    const { clock, hasBars, hasPrices } = this.#archive;
    const state = hour.states[scaling.step] ?? 0;
    this.#title.textContent = clock.moment(hour.start);
    this.#link.href = this.#widget.url(`any-hour.md${regimeParts.hourQuery(hour.start)}`);
    this.#facts.replaceChildren(regimeParts.facts(regimeParts.summary(hour, `${state} of ${scaling.k}`, regimeParts.stateColor(state, scaling.k))));
    if (!hasBars) return;
    const relative = this.#archive.inBasisPoints(hour);
    this.#pool = regimeField.pool(relative.length, scaling);
    this.#candles.range = range;
    this.#candles.show(range ? relative : hour.bars, hasPrices && !range);
    this.#pictures.show(regimeField.channels(relative, scaling));
    this.#unlink();
  }

  #unlink() {
    this.#pictures.cross(null);
    this.#readout.textContent = "Point at a pixel, or tap it, to see its two minutes.";
    this.#shade([]);
  }

  /** @param {number[]} points */
  #shade(points) {
    const color = `${reprintCharts.palette[1]}66`;
    this.#candles.bands = points.map((point) => ({ from: point * this.#pool, to: (point + 1) * this.#pool, color, label: "" }));
    this.#candles.plot.draw();
  }

  /**
   * @param {Regimes.Point | null} pixel
   * @param {Regimes.Channel} channel
   */
  #linkPixel(pixel, channel) {
    if (!pixel) return this.#unlink();
    const signed = (/** @type {number} */ value) => reprintCharts.spell(value, { format: "signed", digits: 2 });
    const points = [...new Set([pixel.x, pixel.y])].sort((a, b) => a - b);
    const minutes = points.map((point) =>
      `${signed(channel.values[point])}${channel.unit} at ${this.#archive.clock.time(this.#candles.bars[point * this.#pool].time)}`);
    this.#readout.textContent = `${channel.name}: ${minutes.join(" and ")}. The pixel is ${signed(regimeField.pixel(channel, pixel.x, pixel.y))}.`;
    this.#pictures.cross(pixel);
    this.#shade(points);
  }
}
