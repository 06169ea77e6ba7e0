// Searches the site without a server, and shows the match on its page. The index is loaded when the dialog first opens.
"use strict";

(() => {
  const { element, say } = reprint;
  const mostResults = 20;
  const findKey = "find"; // takes the words to the page of a result

  /** @typedef {string | [string, string?] | {rest: string}} Entry As internal/site/search.go writes them. */
  /** @typedef {{url: string, page: string, heading: string, text: string, folded: string}} Section Its text starts with its heading. */
  /** @typedef {{part: RegExp, whole: RegExp}} Term Finds some words, as part of longer ones or whole. */
  /** @typedef {{typed: string, phrase: Term, words: Term[]}} Query */

  // Matching

  /**
   * Drops case, accents and fine typography. It keeps the length, so that a place in the result is one in the text.
   * @param {string} text
   */
  const fold = (text) => text
    .replace(/[\u00c0-\u024f\u0386-\u03ce\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD")[0])
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−‐‑–]/g, "-")
    .toLowerCase();

  /**
   * A number is found with or without commas between its thousands, and never as the end of another.
   * @param {string} word
   */
  function patternFor(word) {
    const pattern = word
      .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/(?<=\d)(?=\d)/g, "(?:[,'\u00a0\u2009\u202f](?=\\d{3}))?")
      .replace(/(?<=\d)%/g, "\\s?%");
    return /^\d/.test(word) ? `(?<!\\d\\.?|\\d,(?=\\d{3}))${pattern}` : pattern;
  }

  /**
   * @param {string} typed
   * @returns {Query}
   */
  function toQuery(typed) {
    /** @param {string} pattern */
    const term = (pattern) => ({
      part: new RegExp(pattern, "u"),
      whole: new RegExp(`(?<![\\p{L}\\d])${pattern}(?![\\p{L}\\d]|(?<=\\d)[.,]\\d)`, "u"),
    });
    const patterns = fold(typed).split(/\s+/).filter(Boolean).map(patternFor);
    return { typed, phrase: term(patterns.join("[^\\p{L}\\d\\n]+")), words: patterns.map(term) };
  }

  /**
   * Returns where the best match starts and ends: the whole phrase, or else a word in the line that holds most of them.
   * @param {string} folded
   * @param {Query} query
   */
  function bestMatch(folded, { phrase, words }) {
    const match = phrase.whole.exec(folded) ?? phrase.part.exec(folded);
    if (match) return { start: match.index, end: match.index + match[0].length };
    let best = { start: 0, end: 0, weight: 0 };
    for (const line of folded.matchAll(/.+/g)) {
      const matches = words.flatMap(({ whole, part }) => [whole.exec(line[0]), part.exec(line[0])]).filter((each) => each !== null);
      if (matches.length <= best.weight) continue;
      const start = line.index + matches[0].index;
      best = { start, end: start + matches[0][0].length, weight: matches.length };
    }
    return best;
  }

  /**
   * Returns a section's merits, each of which outweighs all those after it, or null unless it holds every word.
   * @param {Section} section
   * @param {Query} query
   */
  function merits({ page, heading, folded }, { phrase, words }) {
    const held = words.filter(({ part }) => part.test(folded));
    if (held.length === 0 || !words.every((word) => held.includes(word) || word.part.test(fold(page)))) return null;
    const own = folded.slice(0, heading.length);
    const isWholeHeading = phrase.whole.test(own) && !/[\p{L}\d]/u.test(own.replace(phrase.whole, ""));
    const mentions = held.reduce((sum, { part }) => sum + folded.split(part, 5).length, 0);
    return [
      isWholeHeading,
      phrase.whole.test(own),
      words.every(({ whole }) => whole.test(own)),
      phrase.whole.test(folded),
      words.filter(({ part }) => part.test(own)).length,
      phrase.part.test(folded),
      mentions,
    ].map(Number);
  }

  // The index

  /** @type {Map<string, Section>} by URL */
  const sections = new Map();

  /** @type {Set<string>} */
  const loaded = new Set();

  /** @type {string[]} the files that hold the rest of long tables and printouts */
  const rests = [];

  /** @param {string} name */
  async function loadIndex(name) {
    const entries = /** @type {Entry[]} */ (await reprint.load(reprint.root + name));
    if (loaded.has(name)) return;
    loaded.add(name);
    let page = { url: "", heading: "" };
    /** @type {Section | undefined} */
    let section;
    for (const entry of entries) {
      if (typeof entry === "string") {
        if (section) Object.assign(section, { text: `${section.text}\n${entry}`, folded: `${section.folded}\n${fold(entry)}` });
      } else if (Array.isArray(entry)) {
        const [address, heading = ""] = entry;
        const isPart = address.startsWith("#");
        const url = isPart ? page.url + address : address;
        if (!isPart) page = { url, heading };
        section = sections.get(url) ?? { url, page: isPart ? page.heading : "", heading, text: heading, folded: fold(heading) };
        sections.set(url, section);
      } else {
        rests.push(entry.rest);
      }
    }
  }

  // The match on its page

  /** Returns the pieces of text from the address's anchor to the next heading, each with its place among them all. */
  function sectionOnPage() {
    const main = document.querySelector("main") ?? document.body;
    const unindexed = ".contents, .turn, .colophon, .number, .graph, .chart, .widget-body, sup.mark, annotation";
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => (
      node instanceof Element && node.matches(unindexed) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT));
    walker.currentNode = reprint.target() ?? main;
    const pieces = [];
    let text = "";
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node instanceof Text) {
        pieces.push({ node, start: text.length });
        text += node.data;
      } else if (node instanceof Element) {
        if (node.matches("article :is(h1, h2, h3, h4, h5, h6)[id]")) break;
        text += node.matches("tr, [role=tab]") ? "\n" : node.matches("td, th, br") ? " " : "";
      }
    }
    return { pieces, text };
  }

  /** @param {Query} query */
  function showMatch(query) {
    for (const mark of document.querySelectorAll("mark.found")) mark.replaceWith(...mark.childNodes);
    const { pieces, text } = sectionOnPage();
    const { start, end } = bestMatch(fold(text), query);
    const marks = pieces.flatMap(({ node, start: offset }) => {
      const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
      if (from >= to) return [];
      const mark = element("mark", { className: "found", tabIndex: -1 });
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      range.surroundContents(mark);
      return [mark];
    });
    const heading = marks[0]?.closest("h1, h2, h3, h4, h5, h6");
    if (marks[0] && !heading) reprint.land(marks[0], "center");
    else reprint.land(heading ?? reprint.target() ?? document.body, "start");
    const focus = () => marks[0]?.focus({ preventScroll: true });
    focus();
    // While it loads, the browser takes the keyboard to the anchor.
    addEventListener("load", () => requestAnimationFrame(() => document.activeElement === document.body && focus()));
  }

  // The dialog

  /**
   * @param {Section} section
   * @param {Query} query
   */
  function result({ url, page, heading, text, folded }, query) {
    const plain = new URL(reprint.root + url, location.href);
    const address = new URL(plain);
    address.searchParams.set(findKey, query.typed);
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      dialog.close();
      if (plain.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(null, "", location.pathname + location.search + plain.hash);
      showMatch(query);
    };
    const body = text.slice(heading.length);
    const { start, end } = bestMatch(folded.slice(heading.length), query);
    const from = Math.max(body.lastIndexOf("\n", start), start > 60 ? body.lastIndexOf(" ", start - 60) : 0);
    const [rest] = body.slice(end || 1).split("\n", 1); // of its line, as the next row would pass for part of this one
    return element("li", {}, element("a", { href: address.href, onclick },
      element("b", {}, page ? `${page} › ${heading}` : heading),
      (body[from] === " " ? "…" : "") + body.slice(from, start),
      element("mark", {}, body.slice(start, end)),
      rest.slice(0, 120) + (rest.length > 120 ? "…" : "")));
  }

  const input = element("input", { type: "search", placeholder: say("Search"), ariaLabel: say("Search"), oninput: search });
  const status = element("p", { role: "status" });
  const list = element("ol");
  const dialog = element("dialog", { className: "search", ariaLabel: say("Search") }, input, status, list);

  /** @param {(count: string) => string} remark */
  function showResults(remark) {
    const query = toQuery(input.value);
    const found = [...sections.values()]
      .flatMap((section) => {
        const rank = merits(section, query);
        return rank ? [{ section, rank }] : [];
      })
      .sort((a, b) => b.rank.map((merit, i) => merit - a.rank[i]).find(Boolean) ?? 0);
    const focused = list.querySelector("a:focus")?.getAttribute("href");
    list.replaceChildren(...found.slice(0, mostResults).map(({ section }) => result(section, query)));
    if (focused) ([...list.querySelectorAll("a")].find((link) => link.href === focused) ?? input).focus();
    const count = [say("No results"), say("1 result")][found.length] ?? say("{} results", found.length);
    status.textContent = query.words.length > 0 ? remark(count) : say("Type a word or a number.");
  }

  async function search() {
    try {
      await loadIndex("search-index.js");
    } catch {
      status.textContent = say("The search index could not be loaded.");
      return;
    }
    const awaited = rests.filter((name) => !loaded.has(name));
    showResults((count) => (awaited.length > 0 ? say("{} so far", count) : count));
    if (awaited.length === 0 || input.value === "") return;
    const loads = await Promise.allSettled(awaited.map(loadIndex));
    const failed = loads.some((load) => load.status === "rejected");
    showResults((count) => (failed ? `${count}. ${say("Some long tables could not be searched.")}` : count));
  }

  function open() {
    document.body.append(dialog);
    dialog.showModal();
    input.select();
    search();
  }

  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  document.querySelector(".open-search")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || dialog.open || document.activeElement?.matches("input, textarea, select")) return;
    event.preventDefault();
    open();
  });

  // The words leave the address before any widget reads its query.
  const address = new URL(location.href);
  const sought = address.searchParams.get(findKey);
  if (sought && address.searchParams.size === 1) {
    history.replaceState(history.state, "", address.pathname + address.hash);
    addEventListener("DOMContentLoaded", () => showMatch(toQuery(sought)));
  }
})();
