// Tabs, the landing of links, the table of contents, and the way from a value to the step that made it.
"use strict";

(() => {
  const { element } = reprint;

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  /**
   * @param {HTMLElement} set
   * @param {number} number Tells this set's ids from the others'.
   */
  function foldTabs(set, number) {
    const panels = /** @type {HTMLElement[]} */ ([...set.children]);
    const tabs = panels.map((panel, i) => {
      const title = /** @type {Element} */ (panel.firstElementChild);
      const tab = element("button", { type: "button", role: "tab", id: `tab:${number}:${i}`, onclick: () => choose(i) }, ...title.childNodes);
      title.remove();
      Object.assign(panel, { role: "tabpanel", id: `panel:${number}:${i}` });
      panel.setAttribute("aria-labelledby", tab.id);
      tab.setAttribute("aria-controls", panel.id);
      tab.addEventListener("keydown", (event) => {
        const next = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[event.key];
        if (next === undefined) return;
        event.preventDefault();
        tabs.at(next)?.click();
        tabs.at(next)?.focus();
      });
      return tab;
    });
    /** @param {number} chosen */
    function choose(chosen) {
      tabs.forEach((tab, i) => {
        Object.assign(tab, { ariaSelected: String(i === chosen), tabIndex: i === chosen ? 0 : -1 });
        panels[i].hidden = i !== chosen;
      });
    }
    set.prepend(element("div", { role: "tablist" }, ...tabs));
    choose(0);
  }

  reprint.target = () => {
    const id = location.hash.slice(1);
    try {
      return document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
    } catch {
      return null; // a stray % in the address
    }
  };

  /** @param {Element} target */
  function openAround(target) {
    for (let around = /** @type {Element | null} */ (target); around; around = around.parentElement) {
      if (around instanceof HTMLDetailsElement) around.open = true;
      if (around instanceof HTMLElement && around.role === "tab") around.click();
      if (around.role === "tabpanel") document.getElementById(around.getAttribute("aria-labelledby") ?? "")?.click();
    }
  }

  let holding = new AbortController();

  // Pictures, charts, widgets and frames get their sizes late, so the target is held in place until the reader moves.
  reprint.land = (target, block) => {
    holding.abort();
    holding = new AbortController();
    const { signal } = holding;
    const release = holding.abort.bind(holding);
    const options = { signal, capture: true, passive: true };
    const pageHeight = () => document.documentElement.scrollHeight;
    let held = { scrollY, height: 0, isLoaded: false };
    const align = () => {
      let shown = target; // a widget's fallback is not
      while (shown.parentElement && shown.getClientRects().length === 0) shown = shown.parentElement;
      shown.scrollIntoView({ block, behavior: "instant" });
      held = { scrollY, height: pageHeight(), isLoaded: document.readyState === "complete" };
    };
    openAround(target);
    align();
    history.replaceState({ ...history.state, landed: true }, "");

    const sizes = new ResizeObserver(align);
    sizes.observe(document.querySelector("main") ?? document.body);
    signal.addEventListener("abort", () => sizes.disconnect());
    // Until the page has loaded, the browser itself scrolls to the anchor.
    addEventListener("load", () => requestAnimationFrame(() => signal.aborted || align()), { signal });
    addEventListener("scroll", () => held.isLoaded && held.scrollY !== scrollY && held.height === pageHeight() && release(), options);
    for (const type of ["wheel", "touchstart", "pointerdown", "keydown", "popstate"]) addEventListener(type, release, options);
  };

  /** Going back or reloading returns to where the reader was, so only a first visit to an address lands. */
  function followAddress() {
    const target = reprint.target();
    if (target && (!history.state?.landed || target.closest("[hidden], details:not([open])"))) reprint.land(target, "start");
  }

  /** @param {HTMLElement} contents */
  function followReader(contents) {
    const fold = contents.querySelector("details");
    if (fold) fold.open = getComputedStyle(contents).position === "sticky";
    const links = [...contents.querySelectorAll("a")];
    const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
    const mark = () => {
      const current = headings.findLastIndex((heading) => heading?.offsetParent && heading.getBoundingClientRect().top < innerHeight / 4);
      links.forEach((link, i) => (link.ariaCurrent = i === current ? "location" : null));
    };
    addEventListener("scroll", mark, { passive: true });
    mark();
  }

  const origin = element("div", { className: "origin", popover: "auto", role: "dialog", ariaLabel: "Where this value is from" });

  /** @type {HTMLElement | undefined} the value that it tells of */
  let asked;

  /** @param {HTMLElement} value */
  function showOrigin(value) {
    const links = (value.dataset.from ?? "").split(" ").flatMap((name, i) => [
      i === 0 ? `${reprint.say("From")} ` : ", ",
      element("a", { href: `${reprint.root}provenance.html#source-${name}` }, name),
    ]);
    asked = value;
    if (value.tabIndex < 0) value.tabIndex = -1; // lets it take the focus back
    origin.replaceChildren(element("code", {}, value.title), ...links);
    document.body.append(origin);
    origin.showPopover();
    const { left, bottom } = value.getBoundingClientRect();
    origin.style.left = `${scrollX + Math.max(8, Math.min(left, innerWidth - origin.offsetWidth - 8))}px`;
    origin.style.top = `${scrollY + bottom + 6}px`;
    origin.querySelector("a")?.focus();
  }

  // The popover stands at the end of the page, but to the keyboard it follows its value.
  origin.addEventListener("keydown", (event) => {
    const last = event.shiftKey ? origin.querySelector("a") : origin.lastElementChild;
    const tabsOut = event.key === "Tab" && event.target === last;
    if (!tabsOut && event.key !== "Escape") return;
    origin.hidePopover();
    asked?.focus();
    if (event.shiftKey) event.preventDefault();
  });

  const values = all(".value:not(a *, summary *, th *)");
  for (const value of values) {
    value.addEventListener("click", () => getSelection()?.type === "Range" || showOrigin(value));
    value.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      showOrigin(value);
    });
  }

  // Values are stops for the keyboard only on request, or they would crowd out the links.
  for (const button of all(".show-sources")) {
    button.hidden = values.length === 0;
    button.addEventListener("click", () => {
      const shown = document.body.classList.toggle("sources-shown");
      button.ariaPressed = String(shown);
      for (const value of values) Object.assign(value, { tabIndex: shown ? 0 : -1, role: shown ? "button" : null });
    });
  }

  all(".switch-theme").forEach((button) => button.addEventListener("click", reprint.switchTheme));
  all(".tabs").forEach(foldTabs);
  all(".contents").forEach(followReader);
  for (const link of all(".top nav [aria-current]")) {
    const bar = /** @type {HTMLElement} */ (link.parentElement);
    bar.scrollLeft = link.offsetLeft - (bar.clientWidth - link.offsetWidth) / 2;
  }
  addEventListener("hashchange", followAddress);
  // A link to the address that the page already has changes no hash.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const target = link?.href === location.href && !event.defaultPrevented ? reprint.target() : null;
    if (target) setTimeout(reprint.land, 0, target, "start");
  });
  followAddress();
})();
