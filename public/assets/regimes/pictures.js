// An hour's pictures, each under the series that it is made of, with a cross on the pixel that the reader is at.
"use strict";

class RegimePictures {
  /** From -1 to 1, as in compute/regimes/picture. */
  static colors = ["#2166ac", "#ffffff", "#b2182b"];

  static key = () => reprintCharts.rampKey({ title: "Pixel", range: [-1, 1], brief: { format: "signed" }, colors: RegimePictures.colors });

  element = regimeParts.box("regime-pictures");
  /** @type {Regimes.Channel[]} */
  #channels = [];
  /** @type {Regimes.Point | null} */
  #crossed = null;
  #pointed;

  /** @param {(pixel: Regimes.Point | null, channel: Regimes.Channel) => void} pointed Is told the column and row that the reader is at. */
  constructor(pointed) {
    this.#pointed = pointed;
  }

  get #side() {
    return this.#channels[0].values.length;
  }

  /** @param {Regimes.Channel[]} channels */
  show(channels) {
    this.#channels = channels;
    this.element.style.setProperty("--side", `${this.#side}`);
    this.element.style.setProperty("--channels", `${channels.length}`);
    this.element.replaceChildren(...channels.map((channel) => regimeParts.box("regime-picture",
      regimeParts.box("regime-channel", channel.name), this.#series(channel), this.#field(channel))));
    this.cross(null);
  }

  /** @param {Regimes.Point | null} pixel */
  cross(pixel) {
    this.#crossed = pixel;
    this.element.classList.toggle("crossed", pixel !== null);
    this.element.style.setProperty("--column", `${pixel?.x ?? 0}`);
    this.element.style.setProperty("--row", `${pixel?.y ?? 0}`);
  }

  /** @param {Regimes.Channel} channel */
  #series({ scaled }) {
    const [picture, line] = ["svg", "polyline"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    picture.setAttribute("viewBox", `-0.5 -1.1 ${scaled.length} 2.2`);
    picture.setAttribute("preserveAspectRatio", "none");
    picture.ariaHidden = "true";
    line.setAttribute("points", scaled.map((value, i) => `${i},${-value}`).join(" "));
    picture.append(line);
    return regimeParts.box("regime-series", picture);
  }

  /** @param {Regimes.Channel} channel */
  #field(channel) {
    const side = this.#side;
    const image = new ImageData(side, side);
    for (let n = 0; n < side * side; n++) {
      const value = regimeField.pixel(channel, Math.floor(n / side), n % side);
      image.data.set([...regimeParts.mix(RegimePictures.colors, (value + 1) / 2), 255], 4 * n);
    }
    const canvas = reprint.element("canvas", { width: side, height: side });
    canvas.getContext("2d")?.putImageData(image, 0, 0);

    /** @type {(x: number, y: number) => void} */
    const reach = (x, y) => this.#pointed({ x: regimeParts.clamp(x, 0, side - 1), y: regimeParts.clamp(y, 0, side - 1) }, channel);
    canvas.onpointermove = canvas.onclick = ({ offsetX, offsetY }) =>
      reach(Math.floor((side * offsetX) / canvas.clientWidth), Math.floor((side * offsetY) / canvas.clientHeight));
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && this.#pointed(null, channel);
    canvas.onblur = () => this.#pointed(null, channel);
    RegimePlot.steer(canvas, `${channel.name} picture. The arrow keys read its pixels.`, (by) => {
      const { x, y } = this.#crossed ?? { x: side >> 1, y: side >> 1 };
      reach(x + by.x, y + by.y);
    });
    return regimeParts.box("regime-field", canvas);
  }
}
