// Draws the Vega or Vega-Lite chart that the frame describes.
(() => {
  "use strict";
  /** @type {{mode: string, spec: {width?: unknown, usermeta?: object}, options?: object}} */
  const { mode, spec, options } = JSON.parse(document.getElementById("description")?.textContent ?? "");

  const element = document.body.appendChild(document.createElement("div"));
  element.style.cssText = `display: block; box-sizing: border-box; margin: auto; width: ${spec.width === "container" ? "100%" : "fit-content"}`;
  // The other actions need windows that a sandbox cannot write to, or send the data to another host.
  const actions = { export: true, source: false, compiled: false, editor: false };
  vegaEmbed(element, spec, { mode, actions, ...options }).catch((/** @type {Error} */ error) => {
    element.textContent = `This chart could not be drawn: ${error.message}`;
    throw error;
  });
})();
