// The widget that shows an hour's pictures above each pipeline's copy of them, with every channel named.
"use strict";

reprint.widget(async (/** @type {Reprint.Widget<{channels: string[]}>} */ widget) => {
  const { element } = reprint;
  const { box } = regimeParts;
  const { channels } = widget.data;

  /**
   * Cuts a frozen image, in which the channels stand side by side, into its pictures.
   * @param {string} title
   * @param {string} file
   */
  async function row(title, file) {
    const image = element("img", { src: await /** @type {Promise<string>} */ (widget.load(file)) });
    await image.decode();
    const side = image.naturalHeight;
    const stride = (image.naturalWidth - side) / Math.max(channels.length - 1, 1);
    const pictures = box("regime-pictures", ...channels.map((channel, n) => {
      const canvas = element("canvas", { width: side, height: side, role: "img", ariaLabel: `${title}: ${channel}` });
      canvas.getContext("2d")?.drawImage(image, -n * stride, 0);
      return box("regime-picture", box("regime-channel", channel), box("regime-field", canvas));
    }));
    pictures.style.setProperty("--channels", `${channels.length}`);
    return box("regime-redrawn", element("strong", {}, title), pictures);
  }

  const rows = [row("The original", "original.png"), row("Redrawn by Pipeline 1", "pca.png"), row("Redrawn by the autoencoder", "cae.png")];
  widget.element.append(box("regime-controls", RegimePictures.key()), ...await Promise.all(rows));
});
