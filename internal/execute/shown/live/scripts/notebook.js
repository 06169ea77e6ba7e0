// What scripts count on in a notebook: an element to draw in, and a way to ask for Plotly.
(() => {
  "use strict";
  const element = document.body.appendChild(document.createElement("div"));

  // Only saved Plotly figures get this, as libraries that find a loader expect all of it.
  Object.defineProperty(window, "require", {
    configurable: true,
    get: () => ("Plotly" in window ? (/** @type {string[]} */ _, /** @type {(library: object) => void} */ use) => use(Plotly) : undefined),
    set(value) {
      Object.defineProperty(window, "require", { value, writable: true });
    },
  });
  Object.assign(window, { element });
})();
