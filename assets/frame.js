// Runs in the frame of an interactive figure: shuts out other hosts, starts the figure, and tells the page its height.
(() => {
  "use strict";
  const html = document.documentElement;

  function shutOutOtherHosts() {
    // The site is named, as not every browser knows 'self' in a sandbox.
    const site = location.protocol === "file:" ? "file:" : `${location.protocol}//${location.host}`;
    const policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = `default-src ${site} data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'none'`;
    document.head.append(policy);

    /** @type {Set<string>} */
    const refused = new Set();
    addEventListener("securitypolicyviolation", ({ blockedURI }) => {
      const host = URL.canParse(blockedURI) && new URL(blockedURI).host;
      if (host && !refused.has(host)) parent.postMessage({ refused: [...refused.add(host)].sort().join(", ") }, "*");
    });
  }

  let lastExcess = 0;
  function tellHeight() {
    if (innerWidth === 0) return; // its tab was closed
    const scrollbar = innerHeight - html.clientHeight;
    const height = Math.ceil(Math.max(html.getBoundingClientRect().height, document.body.scrollHeight, 1)) + scrollbar;
    // What is as tall as the window, and a bit, would grow for ever.
    const excess = height - innerHeight;
    const followsWindow = excess > 0 && excess === lastExcess;
    lastExcess = excess;
    html.style.overflowY = followsWindow ? "auto" : "";
    if (!followsWindow) parent.postMessage({ height }, "*");
  }

  if (location.search !== "?online") shutOutOtherHosts();
  addEventListener("load", () => {
    new ResizeObserver(tellHeight).observe(document.body);
    addEventListener("resize", () => requestAnimationFrame(() => innerHeight >= document.body.scrollHeight && tellHeight()));
  });

  // Unlike markup that is appended, what is written runs its scripts in order, and before the document has loaded.
  const figure = document.querySelector("template");
  figure?.remove();
  document.write(figure?.innerHTML ?? "");
})();
