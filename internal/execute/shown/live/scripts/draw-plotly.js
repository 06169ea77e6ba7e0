// Draws the Plotly figure that the frame describes, as wide as its author asked if there is room.
(() => {
  "use strict";
  if (!("Plotly" in window)) return; // the page offers to load it
  /** @type {Plotly.Figure} */
  const figure = JSON.parse(document.getElementById("description")?.textContent ?? "");
  const { width, ...layout } = figure.layout ?? {};
  const usualHeight = 450;

  const element = document.body.appendChild(document.createElement("div"));
  element.style.cssText = `margin: auto; max-width: ${width ? `${width}px` : "none"}; height: ${layout.height ?? usualHeight}px`;
  Plotly.newPlot(element, { ...figure, layout, config: { responsive: true, showSendToCloud: false, ...figure.config } });
})();
