// Sorts a table by the column whose header is pressed: rising, falling, then as the author had it.
"use strict";

(() => {
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const missingSigns = new Set(["", "n/a", "–", "NA", "NaN", "nan", "<NA>", "null", "None"]);

  /**
   * Reads a number as tables spell them, such as "−1,200.5", "$8", "12%" or "< 0.001". Anything else gives NaN.
   * @param {string} text
   */
  function toNumber(text) {
    const bare = text.replace("−", "-").replace("∞", "Infinity").replace(/^[<>≈]|[\s,%\p{Sc}]/gu, "");
    return (bare === "" ? NaN : Number(bare)) * (text.startsWith("<") ? 1 - Number.EPSILON : 1);
  }

  /**
   * @param {HTMLTableRowElement[]} rows
   * @param {number} column
   * @param {number} direction 1 or -1; missing cells come last either way.
   */
  function sorted(rows, column, direction) {
    const cells = rows.map((row) => {
      const text = row.cells[column].textContent.trim();
      return { row, text, number: toNumber(text), missing: missingSigns.has(text) };
    });
    const numeric = cells.every((cell) => cell.missing || !Number.isNaN(cell.number));
    return cells
      .sort((a, b) => Number(a.missing) - Number(b.missing) || direction * (numeric ? a.number - b.number : collator.compare(a.text, b.text)))
      .map((cell) => cell.row);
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
      header.append(reprint.element("button", { type: "button", title: `Sort by ${header.textContent}`, onclick: sort }, ...header.childNodes));
    }
  }
})();
