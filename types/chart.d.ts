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
    /** A currency sign, on either side. */
    before?: string;
    after?: string;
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
    /** Of a log scale. */
    ticks?: number[];
    clock?: Clock;
    /** Every nth category is named. */
    stride?: number;
    /** The names of those, in full and then ever shorter. */
    names?: string[][];
  }

  /** Turns places on a scale into times. All lengths are in milliseconds. */
  interface Clock {
    /** The Unix time of place 0. */
    origin: number;
    /** The longest unit in which all times are whole. */
    grain: number;
    /** The offsets from UTC, each from a place on. The first holds before its place too. */
    zones?: { from: number; offset: number; name: string }[];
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
    type: "value" | "log" | "category";
    data?: string[];
    splitLine?: object;
  }

  /** An ECharts series. Several may draw one Series: its marks, and its intervals. */
  interface Drawn {
    type: string;
    datasetIndex?: number;
    stack?: string;
    itemStyle?: object;
    large?: boolean;
    /** The name of one of chartMarks' renderers. */
    renderItem?: string;
  }

  /** A Drawn with its function, and with any further keys that ECharts knows. */
  interface Completed extends Omit<Drawn, "renderItem"> {
    /** The view's ramp colours only a series that has one. */
    id?: string;
    renderItem?: RenderItem;
    [key: string]: unknown;
  }

  interface Series extends Swatch {
    mark: string;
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

  /** How a kind of chart behaves on a page. */
  interface Kind {
    /** Returns the axes that the reader can zoom in a crowded panel. */
    zooms(scene: Scene): ("x" | "y")[];
    /** Whether a tooltip tells of the item under the pointer, or of all at its x, which a line or a shadow marks. */
    pointer: "item" | "line" | "shadow";
    /** Whether whiskers have the colour of the text, because they lie on marks. */
    inkWhiskers?: boolean;
    /** Returns the functions that draw a series, by the names that the kind's Go file gives them. */
    renderers?(pen: Pen, series: Series, scene: Scene): Record<string, RenderItem>;
    /** Returns what takes the place of an ECharts series. */
    finish?(drawn: Completed, context: Context): Completed[];
    /** Returns further ECharts series for the nth series of a scene whose rows are thinned. */
    extras?(scene: Scene, n: number, viewport: Viewport): Completed[];
    /** Returns the rows of a crowded panel that the screen can show. */
    thin?(scene: Scene, viewport: Viewport): Row[][];
    /** Returns the values in a span of x, if y is to follow them as the reader zooms. */
    valuesWithin?(scene: Scene, span: number[]): number[];
    /** Returns the x at which the keyboard's cursor stands on a row, if that is not its first field. */
    middle?(row: Row): number;
  }

  /** What an ECharts series draws, and where. */
  interface Context {
    scene: Scene;
    /** The number of its Series in the scene. */
    n: number;
    /** That series' rows, thinned. */
    rows: Row[];
    /** The field that holds the shade, or -1. */
    shadeField: number;
    place: HTMLElement;
    look: Theme;
  }

  interface Line {
    type: "line";
    shape: { x1: number; y1: number; x2: number; y2: number };
    style: { stroke: string; lineWidth: number };
  }

  interface Polygon {
    type: "polygon";
    shape: { points: number[][] };
    style: { fill: string; opacity: number };
  }

  /** Draws in the slot of one series, whether the chart is upright or horizontal. */
  interface Pen {
    value(api: RenderAPI, field: number): number;
    /** The pixels of one category on each axis. */
    bands(api: RenderAPI): number[];
    /** The pixels of the slot along x. */
    slotWidth(api: RenderAPI): number;
    /** The item's shade, or else the colour of the series. */
    paint(api: RenderAPI): string;
    /** The pixel of a place in the slot, moved some pixels along x. */
    at(api: RenderAPI, x: number, y: number, aside?: number): number[];
    between(a: number[], b: number[]): { x: number; y: number; width: number; height: number };
    line(from: number[], to: number[], stroke: string, lineWidth?: number): Line;
    /** A line across the item at some y, half pixels to each side. */
    crossbar(api: RenderAPI, y: number, half: number, stroke: string, lineWidth?: number): Line;
  }
}
