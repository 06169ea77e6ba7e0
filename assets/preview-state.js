// Added to pages by `reprint serve` alone: a reload keeps the place, and the folds, tabs and switches that the reader has set.
(() => {
  "use strict";
  if (origin === "null") return; // the frame of a figure, which has no storage
  const storageKey = `reprint-state:${location.pathname}`;
  const controls = `details, [role=tab], button[aria-pressed], main select,
    main input:is([type=radio], [type=checkbox], [type=range], [type=number], [type=date], [type=time])`;

  /** @typedef {{top: number, set: Record<string, string>}} State */

  const navigation = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  const stored = navigation?.type === "reload" ? sessionStorage.getItem(storageKey) : null;
  /** @type {State | null} */
  const before = JSON.parse(stored ?? "null");

  /** What is still to be set, as a chart has no switches until it is in sight. */
  const awaited = new Map(Object.entries(before?.set ?? {}));
  /** @type {Map<string, string>} How each control came. One that the reader has left so follows the source. */
  const initial = new Map();

  /** @param {Element} control @returns {control is HTMLInputElement} */
  const isChoice = (control) => control.matches("[type=radio], [type=checkbox]");

  /** @param {Element} control */
  function nameOf(control) {
    if (control instanceof HTMLDetailsElement) return control.querySelector("summary")?.textContent;
    if (isChoice(control)) return control.closest("label")?.textContent;
    return control instanceof HTMLButtonElement ? control.textContent : control.closest("label")?.firstChild?.textContent;
  }

  /** Controls are known by their words and their figure, so that an edit may add others around them. */
  function byKey() {
    /** @type {Map<string, HTMLElement>} */
    const found = new Map();
    /** @type {Map<string, number>} */
    const namesakes = new Map();
    for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(controls))) {
      const name = JSON.stringify([control.closest("figure[id]")?.id, control.localName, nameOf(control)]);
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      found.set(`${name}${namesakes.get(name)}`, control);
    }
    return found;
  }

  /** @param {HTMLElement} control */
  function stateOf(control) {
    if (control instanceof HTMLDetailsElement) return String(control.open);
    if (isChoice(control)) return String(control.checked);
    return control.ariaSelected ?? control.ariaPressed ?? /** @type {HTMLInputElement} */ (control).value;
  }

  /** @param {HTMLElement} control @param {string} state */
  function restore(control, state) {
    if (stateOf(control) === state) return;
    if (control instanceof HTMLDetailsElement) {
      control.open = state === "true";
    } else if (control.matches("[role=tab], [type=radio]")) {
      if (state === "true") control.click();
    } else if (control.matches("button, [type=checkbox]")) {
      control.click();
    } else if (!(control instanceof HTMLSelectElement) || [...control.options].some((option) => option.value === state)) {
      Object.assign(control, { value: state });
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  function meetControls() {
    const present = byKey();
    for (const [key, control] of present) if (!initial.has(key)) initial.set(key, stateOf(control));
    for (const [key, state] of awaited) {
      const control = present.get(key);
      if (!control?.isConnected) continue; // setting one may replace others, which are then met again
      awaited.delete(key);
      restore(control, state);
    }
  }

  /** @param {Node} node */
  const holdsControl = (node) => node instanceof Element && (node.matches(controls) || node.querySelector(controls) !== null);

  addEventListener("DOMContentLoaded", () => {
    new MutationObserver((changes) => changes.some((change) => [...change.addedNodes].some(holdsControl)) && meetControls())
      .observe(document.body, { childList: true, subtree: true });
    meetControls();
  });

  /** @type {number | undefined} Until the page has loaded, its place is still that of the last. */
  let top = before?.top;
  addEventListener("load", () => {
    if (top !== undefined) scrollTo({ top, behavior: "instant" });
    top = undefined;
  });

  addEventListener("pagehide", () => {
    const set = Object.fromEntries(awaited);
    for (const [key, control] of byKey()) if (initial.has(key) && stateOf(control) !== initial.get(key)) set[key] = stateOf(control);
    sessionStorage.setItem(storageKey, JSON.stringify({ top: top ?? scrollY, set }));
  });
})();
