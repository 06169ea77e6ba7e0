// The global of assets/vendor/echarts.min.js, and the data file that internal/typeset/chart/script.go writes.

declare const echarts: Pick<typeof import("echarts"), "color" | "connect" | "getInstanceByDom" | "graphic" | "init" | "version">;

declare namespace Chart {
  type Option = import("echarts").EChartsOption;
  type Instance = import("echarts").ECharts;
  type RenderItem = import("echarts").CustomSeriesRenderItem;
  type RenderAPI = import("echarts").CustomSeriesRenderItemAPI;
  type SeriesOption = import("echarts").SeriesOption;

  /** The page's look, where an element stands. */
  interface Theme {
    dark: boolean;
    font: string;
    /** The colour of the text, at an opacity from 0 to 1. */
    ink(opacity: number): string;
  }

  /** An ECharts instance that follows the page's theme and its element's size. */
  interface Live {
    chart: Instance;
    /** Asks for the option again, and draws it afresh. */
    redraw(): void;
    /** Asks for the option again, and merges it into what is drawn. */
    update(): void;
    dispose(): void;
  }

  interface Format {
    format?: string;
    digits?: number;
  }

  interface Description {
    height: number;
    horizontal: boolean;
    controls?: Control[];
    views: View[];
  }

  interface Control {
    label: string;
    choices: string[];
    slider: boolean;
    initial: number;
  }

  interface View {
    legendTitle?: string;
    legend?: Swatch[];
    ramp?: Ramp;
    columns: number;
    panels: Panel[];
  }

  interface Swatch {
    name: string;
    color: string;
  }

  interface Scale extends Format {
    range: [number, number];
    ordered?: boolean;
    whole?: boolean;
    ticks?: number[];
    timeLength?: number;
  }

  interface Ramp extends Scale {
    title: string;
    brief: Format;
    colors: string[];
  }

  interface Panel {
    title?: string;
    x: Scale;
    y: Scale;
    rules?: { along?: "x" | "y"; value: number; label?: string }[];
    series?: Series[];
    option: { xAxis: [Axis]; yAxis: [Axis]; series: Drawn[] | null };
  }

  interface Axis {
    type: "value" | "log" | "time" | "category";
    data?: string[];
    splitLine?: object;
  }

  /** An ECharts series. Several may draw one Series: its marks, and its intervals. */
  interface Drawn {
    type: string;
    datasetIndex?: number;
    stack?: string;
    itemStyle?: object;
    renderItem?: "dot" | "bins" | "boxes" | "cell" | "strip" | "band" | "whisker";
  }

  interface Series extends Swatch {
    mark: "line" | "area" | "bars" | "dots" | "bins" | "boxes" | "cells" | "candles" | "strip";
    /** Whether the third and fourth fields are the ends of an interval about the second. */
    interval?: boolean;
    dotSize: number;
    opacity: number;
    offset: number;
    width: number;
    fields: { title?: string; role?: "x" | "y" | "color" }[];
    dataset: number;
  }

  /** A value for each field of a series: a place on its scale, null if missing, or a note's text. */
  type Row = (number | string | null)[];

  /** The part of each zoomed axis that shows, in percent. */
  type Windows = { x?: number[]; y?: number[] };

  /** The values at the ends of both axes, and whether the reader is changing them now. */
  interface Viewport {
    x: number[];
    y: number[];
    moving: boolean;
  }

  /** All that one panel shows. */
  interface Scene {
    horizontal: boolean;
    ramp?: Ramp;
    panel: Panel;
    series: Series[];
    /** The rows of each series; none of one that the reader has hidden. */
    rows: Row[][];
  }
}
