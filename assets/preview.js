// Added to pages by `reprint serve` alone: reloads after a good build, and shows the faults of a bad one.
(() => {
  "use strict";
  if (origin === "null") return; // the frame of a figure, which reloads with its page
  const version = document.currentScript?.dataset.version;
  const scrollKey = `reprint-scroll:${location.pathname}`;

  const scrolled = sessionStorage.getItem(scrollKey);
  if (scrolled !== null) {
    sessionStorage.removeItem(scrollKey);
    addEventListener("load", () => scrollTo({ top: Number(scrolled), behavior: "instant" }));
  }

  const notice = document.createElement("pre");
  notice.id = "reprint-faults";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 1000; max-height: 50vh; overflow: auto; margin: 0;
    padding: 1rem; border-radius: 0; background: #3b0d0d; color: #fff; font: 14px/1.5 monospace; white-space: pre-wrap`;

  /** @type {EventSource | undefined} */
  let events;

  /** @param {MessageEvent<string>} event */
  function receive(event) {
    /** @type {{version: string, status: string}} */
    const site = JSON.parse(event.data);
    if (site.version !== version) {
      sessionStorage.setItem(scrollKey, String(scrollY));
      location.reload();
    } else if (site.status) {
      notice.textContent = site.status;
      document.body.append(notice);
    } else {
      notice.remove();
    }
  }

  // A browser keeps only six connections to one host, so hidden tabs give theirs up.
  function listen() {
    events?.close();
    if (!document.hidden) {
      events = new EventSource("/.reprint/events");
      events.onmessage = receive;
    }
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
