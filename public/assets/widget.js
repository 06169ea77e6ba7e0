// Starts each widget with its results, and shows its loading and error states. types/reprint.d.ts describes the API.
"use strict";

(() => {
  const { element } = reprint;

  /** @type {Map<string, Reprint.Start<never>>} by the address of the script that registered it */
  const starts = new Map();

  reprint.widget = (start) => {
    starts.set(/** @type {HTMLScriptElement} */ (document.currentScript).src, start);
  };

  /** @param {string} path Such as "hour.md?at=9", from this page's folder or, after a slash, from the site's root. */
  function pageURL(path) {
    const address = path.startsWith("/") ? reprint.root + path.slice(1) : path;
    return address.replace(/\.md(?=$|[?#])/, ".html");
  }

  /**
   * Returns a function that shows some work in a line of status: that it is under way, or why it failed.
   * @param {HTMLElement} status
   * @param {HTMLElement} body
   * @returns {Reprint.Widget<never>["busy"]}
   */
  function watcher(status, body) {
    let pending = 0;
    let failure = "";
    const show = () => {
      body.ariaBusy = String(pending > 0);
      status.classList.toggle("failed", failure !== "");
      status.textContent = failure || (pending > 0 ? reprint.say("Loading…") : "");
    };
    return async (work) => {
      if (pending++ === 0) failure = "";
      show();
      try {
        return await work;
      } catch (error) {
        failure = `${reprint.say("This figure could not be shown.")} ${error instanceof Error ? error.message : error}`;
        throw error;
      } finally {
        pending--;
        show();
      }
    };
  }

  /** @param {HTMLElement} frame */
  async function mount(frame) {
    const status = element("p", { className: "widget-status", role: "status" });
    const body = element("div", { className: "widget-body" });
    const busy = watcher(status, body);
    frame.prepend(status, body);

    async function run() {
      const start = starts.get(new URL(frame.dataset.script ?? "", location.href).href);
      if (!start) throw new Error(`${frame.dataset.script} did not call reprint.widget.`);
      const { data, shards } = /** @type {{data: never, shards: Record<string, string>}} */ (await reprint.load(frame.dataset.results ?? ""));
      /** @param {string} name */
      const load = (name) => (Object.hasOwn(shards, name) ? reprint.load(shards[name]) : Promise.reject(new Error(`It has no shard ${name}.`)));
      await start({
        element: body,
        data,
        shards: Object.keys(shards),
        load: (name) => /** @type {Promise<never>} */ (busy(load(name))),
        busy,
        url: pageURL,
        dark: reprint.dark,
        onTheme: reprint.onTheme,
      });
    }

    frame.dataset.state = "loading";
    try {
      await busy(run());
      frame.dataset.state = "ready";
    } catch (error) {
      frame.dataset.state = "failed";
      body.remove();
      console.error(error);
    }
  }

  // A widget in a closed tab starts when that opens, so that it can measure itself.
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (contentRect.width === 0) continue;
      sizes.unobserve(target);
      setTimeout(mount, 0, target);
    }
  });
  addEventListener("DOMContentLoaded", () => document.querySelectorAll(".widget").forEach((frame) => sizes.observe(frame)));
})();
