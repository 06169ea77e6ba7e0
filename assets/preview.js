// Added to pages by `reprint serve` alone: reloads the page when it has changed, and shows a build's progress and faults.
(() => {
  "use strict";
  if (origin === "null") return; // the frame of a figure, which reloads with its page
  const version = document.currentScript?.dataset.version;

  const notices = document.createElement("div");
  notices.style.cssText = "position: fixed; inset: auto 0 0; z-index: 1000; pointer-events: none";

  /** @param {string} id @param {string} role @param {string} style */
  function notice(id, role, style) {
    const made = Object.assign(document.createElement("pre"), { id, role });
    made.style.cssText = `max-height: 45vh; overflow: auto; margin: 0; border: 0; border-radius: 0; color: #fff;
      font: 14px/1.5 monospace; white-space: pre-wrap; pointer-events: auto; ${style}`;
    return made;
  }
  const progress = notice("reprint-progress", "timer", "width: fit-content; margin-left: auto; padding: .4rem .8rem; background: #1d2b3a");
  const faults = notice("reprint-faults", "alert", "padding: 1rem; background: #3b0d0d");

  /** @param {HTMLElement} place @param {string} text */
  function tell(place, text) {
    if (place.textContent !== text) place.textContent = text;
    if (!text) place.remove();
    else if (!place.isConnected) notices[place === progress ? "prepend" : "append"](place);
  }

  document.body.append(notices);

  /** @type {EventSource | undefined} */
  let events;

  /** @param {MessageEvent<string>} event */
  function receive(event) {
    /** @type {{version: string, status: string, progress: string}} */
    const news = JSON.parse(event.data);
    if (news.version !== version) {
      events?.close();
      location.reload();
    }
    tell(progress, news.progress);
    tell(faults, news.status);
  }

  // A browser keeps only six connections to one host, so hidden tabs give theirs up.
  function listen() {
    events?.close();
    if (!document.hidden) {
      events = new EventSource(`/.reprint/events?page=${location.pathname.replace(/[&+;]/g, encodeURIComponent)}`);
      events.onmessage = receive;
    }
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
