// Sorts a table by the column whose header is pressed: rising, falling, then as the author had it.
"use strict";

(() => {
  const language = document.documentElement.lang || "en";
  const collator = new Intl.Collator(language, { numeric: true });
  const missing = /^(|[-–—.]|n\/?a|nan|nat|<na>|null|none)$/i;

  /** @typedef {(number | bigint)[]} Key What a cell is sorted by, the weightiest part first. */
  /** @typedef {(texts: string[]) => (Key | null)[]} Reading Gives null for each cell of a column that it cannot read. */

  /**
   * Returns the text of a cell without footnote marks and the sources of formulas, and with ^ before a power.
   * @param {Node} node
   * @returns {string}
   */
  function textOf(node) {
    if (!(node instanceof Element)) return node.textContent ?? "";
    if (node.matches("sup.mark, annotation")) return "";
    const lead = node.matches("sup, msup > :last-child") ? "^" : node.matches("br") ? " " : "";
    return lead + [...node.childNodes].map(textOf).join("");
  }

  /** @param {string} text */
  const inPlainSigns = (text) => text
    .replace(/[⁻⁺]?[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/(?<=(?<![\d.,])\d{1,3})[ \u00a0\u2009\u202f'’](?=\d{3}(?!\d))/g, "")
    .normalize("NFKC")
    .replace(/[\u2061-\u2064]/g, "") // the invisible operators of formulas
    .replace(/−|(?<![\d\s%])–(?=[\d.])/g, "-")
    .trim();

  // Dates and times

  const monthNames = ["en", language].flatMap((tag) => {
    const format = new Intl.DateTimeFormat(tag, { month: "long" });
    return Array.from({ length: 12 }, (_, month) => format.format(new Date(2000, month)).toLowerCase());
  });

  /** @param {string} name Whole or shortened. Anything else gives 0. */
  const monthOf = (name) => (monthNames.findIndex((month) => month.startsWith(name.toLowerCase())) % 12) + 1;

  /**
   * Returns the seconds that "9:05 pm", "1:02:03.5" or "09:05+02:00" stands for.
   * @param {string} text
   */
  function secondsIn(text) {
    const clock = /(\d+):(\d\d)(?::([\d.]+))? ?(?:([ap])\.?m\.?)?(?: ?(?:UTC|GMT)?([-+])(\d\d):?(\d\d)?)?/i.exec(text) ?? [];
    const [, hours = 0, minutes = 0, seconds = 0, half, sign, zoneHours = 0, zoneMinutes = 0] = clock;
    const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
    const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
    return (hour * 60 + Number(minutes) - zone) * 60 + Number(seconds);
  }

  /**
   * Reads a column of lengths of time, in which 2:10 beside 1:05:00 is minutes and seconds.
   * @type {Reading}
   */
  function asDurations(texts) {
    const clocks = texts.map((text) => /^([-+]?)(\d+):(\d\d(?:\.\d+)?)(?::(\d\d(?:\.\d+)?))?$/.exec(text));
    const areTimesOfDay = clocks.every((clock) => !clock || /^([01]\d|2[0-4]):\d\d(:|$)/.test(clock[0]));
    return clocks.map((clock) => {
      if (!clock) return null;
      const [, sign, first, second, third] = clock;
      const lead = Number(first) * 60 + Number(second);
      const seconds = third || areTimesOfDay ? lead * 60 + Number(third ?? 0) : lead;
      return [sign === "-" ? -seconds : seconds];
    });
  }

  const yearFirst = /^(?<year>\d{4})[-/](?<month>0\d|1[0-2]|\d(?=[-/]))(?:[-/](?<day>\d\d?))?(?!\d)/;
  const dayFirst = /^(?<day>\d\d?)(?:\/|-|\.(?=\d\d?\.\d{4}))(?<month>\d\d?)[-/.](?<year>\d{4}|\d\d)\b/;
  const monthFirst = /^(?<month>\d\d?)[-/](?:(?<day>\d\d?)[-/](?=\d\d)|(?=\d{4}))(?<year>\d{4}|\d\d)\b/;
  const otherDates = [
    /^(?:\p{L}+,? )?(?<day>\d\d?)(?:st|nd|rd|th|\.)?[- ](?<name>\p{L}{3,})\.?(?:,?[- ](?<year>\d{4}|\d\d)\b(?!:)|$)/u,
    /^(?:\p{L}+,? )?(?<name>\p{L}{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?<year>\d{4})|$)/u,
    /^(?<name>\p{L}{3,})\.?(?:[- ](?<year>\d{4}|\d\d))?$/u,
    /^[QH](?<month>[1-4])[- ](?<year>\d{4})$/,
    /^(?<year>[12]\d{3})$/,
    /^(?=\d+:\d\d)/, // only a time
  ];

  /** @type {Reading} */
  function asDates(texts) {
    /** @param {RegExp} pattern */
    const isRuledOut = (pattern) => texts.some((text) => Number(pattern.exec(text)?.groups?.month) > 12);
    const isAmerican = !isRuledOut(monthFirst) && (isRuledOut(dayFirst) || /^en(-US)?$/.test(language));
    const patterns = [yearFirst, ...(isAmerican ? [monthFirst, dayFirst] : [dayFirst, monthFirst]), ...otherDates];
    return texts.map((text) => {
      const pattern = patterns.find((pattern) => pattern.test(text));
      const { year = 2000, month = 1, day = 1, name } = pattern?.exec(text)?.groups ?? {};
      const monthNumber = name ? monthOf(name) : Number(month);
      if (!pattern || monthNumber < 1 || monthNumber > 12) return null;
      const century = Number(year) >= 100 ? 0 : Number(year) < 69 ? 2000 : 1900;
      return [Date.UTC(century + Number(year), monthNumber - 1, Number(day)) / 1000 + secondsIn(text)];
    });
  }

  // Numbers

  /** @type {Record<string, number>[]} Units that can be compared with each other. */
  const unitFamilies = [
    { "": 1, "%": 1e-2, "‰": 1e-3, bp: 1e-4, k: 1e3, K: 1e3, m: 1e6, M: 1e6, mn: 1e6, B: 1e9, G: 1e9, bn: 1e9, T: 1e12, tn: 1e12,
      thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 },
    { ns: 1e-9, μs: 1e-6, us: 1e-6, ms: 1e-3, s: 1, sec: 1, second: 1, m: 60, min: 60, minute: 60, h: 3600, hr: 3600, hour: 3600,
      d: 86400, day: 86400, week: 604800, month: 2629800, year: 31557600 },
    { B: 1, byte: 1, kB: 1e3, KB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40 },
  ];
  /** @type {Record<string, number>} */
  const metricPrefixes = { n: 1e-9, μ: 1e-6, m: 1e-3, c: 1e-2, "": 1, k: 1e3, M: 1e6, G: 1e9, T: 1e12 };

  /**
   * Returns the size of each of a column's units, or nothing if they are not of one family.
   * @param {string[]} units
   */
  function sizesOf(units) {
    const shortest = units.reduce((a, b) => (a.length <= b.length ? a : b), units[0] ?? "");
    const metric = [shortest, shortest.slice(1)].filter(Boolean)
      .map((base) => Object.fromEntries(Object.entries(metricPrefixes).map(([prefix, size]) => [prefix + base, size])));
    return [...unitFamilies, ...metric]
      .map((family) => new Map(Object.entries(family)))
      .find((sizes) => units.every((unit) => sizes.has(unit)));
  }

  const numeral = new RegExp([
    /^(?:\p{L}{1,2} ?(?=[=<>≤≥]))?(?<lead>(?:[-+=<>≤≥≈~±([ ]|[A-Z]{0,3}\p{Sc}|(?:USD|EUR|GBP|CHF|JPY|CNY) )*)/u,
    /(?<digits>\d+(?:\.\d+)?|\.\d+|∞|[Ii]nf(?:inity)?\b)(?!\.\d)/u,
    /(?:(?:[eE]| ?[×x·⋅] ?10\^)(?<power>[-+]?\d+)|\^(?<raised>-\d+|(?<=\b10\^)\d+))?/u,
    /(?!\d) ?(?<unit>[\p{L}%‰]*)(?<rest>.*)/u,
  ].map((part) => part.source).join(""), "su");

  /**
   * Reads the number that a text starts with, as in "−0.091 ± 0.002", "< 0.001***", "[1.5, 2.5]", "12 ms" or "($1200)".
   * @param {string} text
   */
  function numberIn(text) {
    const parts = numeral.exec(text)?.groups;
    if (!parts) return null;
    const { lead, digits, power = "0", raised = "1", unit, rest } = parts;
    const size = /\d/.test(digits) ? Number(`${digits}e${power}`) ** Number(raised) : Infinity;
    const isLong = /^\d{16,}$/.test(digits) && power === "0" && unit === "";
    const next = /(?:(?<![-\d%]|^)-)?\d*\.?\d+/.exec(rest);
    return {
      size: isLong ? BigInt(digits) : size,
      unit: unit.replace(/(?<=..)s$/, ""), // without its plural
      hasMinus: lead.includes("-"),
      isBracketed: lead.includes("(") && /^[ \p{Sc}]*\)/u.test(rest),
      isMoney: /\p{Sc}/u.test(text),
      side: Number(/[>≥]/.test(lead)) - Number(/[<≤]/.test(lead)),
      next: Number(next?.[0] ?? 0),
    };
  }

  /**
   * Spells all the numbers of a column with a decimal point and no commas between thousands.
   * @param {string[]} texts
   */
  function withPoints(texts) {
    const spaced = texts.map((text) => text.replace(/^(\[[^, ]+|\([^, ]+(?=,[^, ]+\])),(?=[^, ]+[\])]$)/, "$1, ")); // as in (0,10]
    const hasDecimalComma = spaced.some((text) => /\d,(\d\d?|\d{4,})(?![\d,])|(?<![\d,])0,\d/.test(text))
      && !spaced.some((text) => /\d\.(?!\d{3}(?!\d))\d/.test(text));
    return spaced.map((text) => (hasDecimalComma
      ? text.replace(/(?<=\d)\.(?=\d{3})/g, "").replace(/(?<=\d),(?=\d)/g, ".")
      : text.replace(/(?<=\d),(?=(\d\d,)*\d{3}(?!\d))/g, "")));
  }

  /** @type {Reading} */
  function asNumbers(texts) {
    const isVersions = texts.some((text) => /^\d+\.\d\d?\.\d/.test(text));
    const numbers = withPoints(texts).map((text) => (isVersions ? null : numberIn(text)));
    const read = numbers.filter((number) => number !== null);
    const sizes = sizesOf([...new Set(read.map(({ unit }) => unit))]);
    const hasUnits = read.some(({ unit }) => unit !== read[0].unit);
    // Accounts bracket a loss, but a column of standard errors brackets every cell.
    const isAccounts = read.some(({ isBracketed, isMoney }) => isMoney || !isBracketed);
    return numbers.map((number) => {
      if (!number) return null;
      const size = hasUnits && sizes ? Number(number.size) * (sizes.get(number.unit) ?? 1) : number.size;
      return [number.hasMinus || (isAccounts && number.isBracketed) ? -size : size, number.side, number.next];
    });
  }

  // The table

  /**
   * @param {Key} a
   * @param {Key} b
   */
  function compareKeys(a, b) {
    const at = a.findIndex((part, i) => part < b[i] || part > b[i]);
    return at < 0 ? 0 : a[at] < b[at] ? -1 : 1;
  }

  /** @param {(Key | null)[]} keys */
  const countRead = (keys) => keys.filter(Boolean).length;

  /**
   * Sorts by the reading that fits the most cells, or by their text if none fits half.
   * @param {HTMLTableRowElement[]} rows
   * @param {number} column
   * @param {number} direction 1 or -1; words among numbers, and then missing cells, come last either way.
   */
  function sorted(rows, column, direction) {
    const all = rows.map((row) => ({ row, text: inPlainSigns(textOf(row.cells[column])) }));
    const cells = all.filter(({ text }) => !missing.test(text));
    const texts = cells.map(({ text }) => text);
    const best = [asDurations, asDates, asNumbers]
      .map((reading) => reading(texts))
      .reduce((a, b) => (countRead(a) >= countRead(b) ? a : b));
    const keys = 2 * countRead(best) >= cells.length ? best : [];
    const ordered = cells.map((cell, i) => ({ ...cell, key: keys[i] })).sort((a, b) => {
      const byKey = a.key && b.key ? direction * compareKeys(a.key, b.key) : Number(!a.key) - Number(!b.key);
      return byKey || direction * collator.compare(a.text, b.text);
    });
    return [...ordered, ...all.filter(({ text }) => missing.test(text))].map(({ row }) => row);
  }

  for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table[data-sortable]"))) {
    const body = table.tBodies[0];
    const rows = [...body.rows];
    const headers = [...table.rows[0].cells].filter((header) => header.tagName === "TH" && !header.querySelector("a"));
    for (const header of headers) {
      const sort = () => {
        const order = header.ariaSort === "descending" ? null : header.ariaSort ? "descending" : "ascending";
        for (const other of headers) other.ariaSort = other === header ? order : null;
        body.replaceChildren();
        for (const row of order ? sorted(rows, header.cellIndex, order === "ascending" ? 1 : -1) : rows) body.append(row);
      };
      header.append(reprint.element("button", { type: "button", title: reprint.say("Sort by {}", header.textContent), onclick: sort }, ...header.childNodes));
    }
  }
})();
