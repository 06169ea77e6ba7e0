// Starts each interactive figure when it comes near the window, and gives its frame the height that it asks for.
(() => {
  "use strict";
  const frames = /** @type {NodeListOf<HTMLIFrameElement>} */ (document.querySelectorAll(".embed > iframe"));

  // One in a closed tab is near nothing, so it starts once it has a width to draw in.
  const nearby = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target instanceof HTMLIFrameElement) {
        nearby.unobserve(target);
        // On disk a frame without an origin may load no file, and each file is apart from the others anyway.
        if (location.protocol === "file:") target.sandbox.add("allow-same-origin");
        target.src = target.dataset.src ?? "";
      }
    }
  }, { rootMargin: "600px" });
  frames.forEach((frame) => nearby.observe(frame));

  /**
   * Lets the reader decide whether a figure may ask other hosts, as a map does for its tiles.
   * @param {HTMLIFrameElement} frame
   * @param {string} hosts
   */
  function offer(frame, hosts) {
    const button = reprint.element("button", { type: "button" }, reprint.say("Load from there"));
    const line = reprint.element("p", { className: "offer" }, reprint.say("Part of this figure is on {}.", hosts), " ", button);
    button.addEventListener("click", () => {
      line.remove();
      frame.contentWindow?.location.replace(`${frame.src}?online`);
      frame.focus();
    });
    frame.parentElement?.querySelector(".offer")?.remove();
    frame.after(line);
  }

  addEventListener("message", (/** @type {MessageEvent<{height?: unknown, refused?: unknown} | null>} */ { source, data }) => {
    const frame = [...frames].find((frame) => frame.contentWindow === source);
    if (frame && typeof data?.height === "number") frame.height = String(data.height);
    if (frame && typeof data?.refused === "string") offer(frame, data.refused);
  });
})();
