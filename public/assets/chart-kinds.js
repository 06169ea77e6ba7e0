// How each kind of chart behaves on a page. A kind's own script, in chart-kinds/, defines that.
"use strict";

const chartKinds = (() => {
  /** @type {Map<string, Chart.Kind>} */
  const byMark = new Map();

  /** @type {Chart.Kind} Of a kind without a script, and of a panel without series. */
  const plain = { zooms: () => [], pointer: "item" };

  return {
    /**
     * @param {string} mark The markName of the kind's Go file.
     * @param {Chart.Kind} kind
     */
    define(mark, kind) {
      byMark.set(mark, kind);
    },
    /**
     * A panel's first series has the mark of its kind.
     * @param {Chart.Scene} scene
     */
    of: ({ series }) => byMark.get(series[0]?.mark) ?? plain,
  };
})();
