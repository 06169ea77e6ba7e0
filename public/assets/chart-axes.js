// Fits the labels of a panel's axes to the room at hand. No name is left out, and no two read alike.
"use strict";

const chartAxes = (() => {
  const { textWidth } = reprintCharts;

  // In pixels: the usual type, the least room for a name, and the most for slanted ones.
  const fontSize = 12, tightName = 10, slantedHeight = 110;
  /** What the other axis takes of a plot's width or height. */
  const margin = 60;
  const leading = 1.25, mostLines = 5;

  /**
   * Breaks a name between words, or returns null if it then has no room.
   * @param {string} name
   * @param {(line: string) => boolean} fits
   * @param {number} most
   */
  function wrapped(name, fits, most) {
    /** @type {string[]} */
    const lines = [];
    for (const word of name.split(" ")) {
      if (lines.length > 0 && fits(`${lines.at(-1)} ${word}`)) lines[lines.length - 1] += ` ${word}`;
      else if (lines.push(word) > most || !fits(word)) return null;
    }
    return lines.join("\n");
  }

  /**
   * Returns the first of some lists of names that can all be wrapped into a box.
   * @param {string[][]} lists
   * @param {{width: number, lines: number, size: number}} box
   * @param {Chart.Theme} look
   */
  function wrappedAlike(lists, { width, lines, size }, look) {
    const fits = (/** @type {string} */ line) => (textWidth(line, look) * size) / fontSize <= width;
    for (const names of lists) {
      const labels = names.map((name) => wrapped(name, fits, lines));
      if (!labels.includes(null)) return labels;
    }
    return undefined;
  }

  /**
   * Names under a plot are wrapped if they then fit, and else slanted or upright. Those beside it are wrapped.
   * @param {Chart.Scale} scale
   * @param {boolean} across
   * @param {{width: number, height: number}} plot The room that the other axis leaves.
   * @param {Chart.Theme} look
   */
  function nameLabels({ names = [[]], stride = 1 }, across, { width, height }, look) {
    const each = (across ? width : height) / Math.max(names[0].length, 1);
    const size = Math.min(fontSize, Math.max(Math.floor(each), tightName - 2));
    const fitted = (/** @type {number} */ room, /** @type {number} */ lines) =>
      wrappedAlike(names, { width: room, lines: Math.max(Math.floor(lines), 1), size }, look) ?? names[names.length - 1];
    let labels, rotate = 0;
    if (across) {
      const room = Math.min(0.4 * (height + margin), slantedHeight);
      labels = wrappedAlike([names[0]], { width: each - 6, lines: Math.min(room / (leading * size), mostLines), size }, look);
      if (!labels) {
        rotate = (width - room) / names[0].length >= 1.6 * fontSize ? 45 : 90;
        labels = fitted(rotate === 45 ? (room * 4) / 3 : room, 1);
      }
    } else {
      labels = fitted(0.4 * (width + margin), each / (leading * size));
    }
    const shown = labels;
    return {
      interval: stride - 1, hideOverlap: false, rotate, fontSize: size, lineHeight: leading * size,
      formatter: (/** @type {string} */ _, /** @type {number} */ index) => shown[index / stride],
    };
  }

  /**
   * Under a plot, there are as many ticks as leave room for their labels. ECharts' own would include both ends, however odd.
   * @param {Chart.Scale} scale
   * @param {number[]} span
   * @param {boolean} across
   * @param {{width: number, height: number}} plot
   * @param {Chart.Theme} look
   */
  function tickLabels(scale, span, across, { width, height }, look) {
    for (let count = Math.max(4, Math.round(across ? width / 68 : height / 30)); ; count--) {
      const { values, labels } = chartTicks.within(scale, span, count);
      if (!across || count === 1 || (widest(labels, look) + 10) * labels.length <= width) {
        return { customValues: values, lineHeight: leading * fontSize, formatter: (/** @type {number} */ x) => labels[values.indexOf(x)] };
      }
    }
  }

  /**
   * @param {string[]} labels
   * @param {Chart.Theme} look
   */
  const widest = (labels, look) => Math.max(0, ...labels.flatMap((label) => label.split("\n")).map((line) => textWidth(line, look)));

  /**
   * Returns the scales of the horizontal and the vertical axis.
   * @param {Chart.Scene} scene
   */
  const sides = ({ horizontal, panel: { x, y } }) => (horizontal ? [y, x] : [x, y]);

  /**
   * Returns the width below which the names under a plot have no room, so that the plot scrolls.
   * @param {Chart.Scene} scene
   */
  function leastWidth(scene) {
    const [across, down] = sides(scene);
    const needed = tightName * (across.names?.[0].length ?? 0) + margin;
    return needed + (down.names ? Math.min(needed / 1.5, slantedHeight) : 0);
  }

  /**
   * Returns the labels of the horizontal and the vertical axis, for a place of some size.
   * @param {Chart.Scene} scene
   * @param {Chart.Viewport} viewport
   * @param {HTMLElement} place
   * @param {Chart.Theme} look
   * @returns {{customValues?: number[], rotate?: number}[]}
   */
  function labels(scene, viewport, { clientWidth, clientHeight }, look) {
    const [across, down] = sides(scene);
    const [acrossSpan, downSpan] = scene.horizontal ? [viewport.y, viewport.x] : [viewport.x, viewport.y];
    const plot = { width: clientWidth - margin, height: clientHeight - margin };
    /** @type {(scale: Chart.Scale, span: number[], isAcross: boolean, room: typeof plot) => ReturnType<typeof labels>[0]} */
    const of = (scale, span, isAcross, room) => {
      if (scale.names) return nameLabels(scale, isAcross, room, look);
      return scale.ordered ? {} : tickLabels(scale, span, isAcross, room, look);
    };
    const beside = Math.min(widest(down.names?.[0] ?? [], look), 0.4 * clientWidth);
    const under = of(across, acrossSpan, true, { ...plot, width: plot.width - beside });
    const slant = under.rotate ? Math.min(widest(across.names?.[0] ?? [], look), slantedHeight) - fontSize : 0;
    return [under, of(down, downSpan, false, { ...plot, height: plot.height - slant })];
  }

  return { labels, leastWidth };
})();
