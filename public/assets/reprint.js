// What every page's scripts share. It runs before the page is drawn, so that a chosen theme does not flash.
"use strict";

const reprint = /** @type {Reprint.Global} */ ((() => {
  const html = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const themeKey = "reprint-theme";

  /** @param {(storage: Storage) => void} use */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // A browser may refuse storage. The choice then lasts for this page only.
    }
  }

  /** @param {string | null} theme */
  function setTheme(theme) {
    if (theme) html.dataset.theme = theme;
    else delete html.dataset.theme;
  }

  const dark = () => (html.dataset.theme ? html.dataset.theme === "dark" : systemDark.matches);

  html.classList.add("scripted");
  withStorage((storage) => setTheme(storage.getItem(themeKey)));

  /** @type {Map<string, Promise<unknown>>} */
  const loads = new Map();

  /** @type {Reprint.Core} */
  const core = {
    dark,

    switchTheme() {
      const chosen = dark() ? "light" : "dark";
      const theme = (chosen === "dark") === systemDark.matches ? null : chosen;
      setTheme(theme);
      withStorage((storage) => (theme ? storage.setItem(themeKey, theme) : storage.removeItem(themeKey)));
    },

    onTheme(listener) {
      systemDark.addEventListener("change", () => listener());
      new MutationObserver(() => listener()).observe(html, { attributeFilter: ["data-theme"] });
    },

    element(tag, properties = {}, ...children) {
      const made = Object.assign(document.createElement(tag), properties);
      made.append(...children);
      return made;
    },

    load(url) {
      const load = loads.get(url) ?? new Promise((resolve, reject) => {
        const script = core.element("script", { src: url });
        const fail = () => reject(new Error(`${url} could not be loaded.`));
        script.addEventListener("delivery", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
        script.addEventListener("load", fail); // it ran, and delivered nothing
        script.addEventListener("error", fail);
        document.head.append(script);
      });
      loads.set(url, load);
      load.catch(() => loads.delete(url));
      return load;
    },

    deliver(detail) {
      document.currentScript?.dispatchEvent(new CustomEvent("delivery", { detail }));
    },

    say(english, ...values) {
      const translated = /** @type {Record<string, string>} */ (JSON.parse(document.getElementById("page:terms")?.textContent ?? "{}"));
      return (translated[english] ?? english).replaceAll("{}", () => String(values.shift() ?? ""));
    },

    root: html.dataset.root ?? "",
  };
  return core;
})());
