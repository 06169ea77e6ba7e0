// What the regime study's scripts in assets/regimes share. Times are minutes since 1970.

declare namespace Regimes {
  /** The `study` of every widget that looks at single hours. */
  interface Study {
    zone: string;
    /** The bars in an hour. */
    length: number;
    publish: "prices" | "relative" | "none";
    index: { file: string; first_hour: string | null }[];
  }

  /** A file of compute/regimes/explorer. */
  interface Shard {
    start: number;
    hours: { minute: number[]; bar: number[]; period: number[]; rv_bp: number[]; next15_bp: Maybe[]; next60_bp: Maybe[] };
    states: Record<string, Maybe[]>;
    bars?: Packed;
  }

  interface Packed extends Record<"minute" | "open" | "close" | "high" | "low", string> {
    origin: number;
    unit: number;
    breaks: number[];
    volume_z?: string;
    volume?: string;
    volume_unit?: number;
  }

  type Maybe = number | null;

  /** Its levels are prices, or blurred basis points from some open. */
  interface Bar {
    time: number;
    open: number;
    high: number;
    low: number;
    close: number;
    /** The close before, even across a break. */
    before: number;
    afterBreak: boolean;
    volumeScore?: number;
    volume?: number;
  }

  interface Facts {
    start: number;
    rv: number;
    next15: Maybe;
  }

  interface Hour extends Facts {
    /** Without bars, where it would end if no minute were missing. */
    end: number;
    period: string;
    next60: Maybe;
    /** By the name of the step that gave them. */
    states: Record<string, Maybe>;
    /** Times at which the archive finds its neighbours. */
    earlier?: number;
    later?: number;
    /** Its bars, and any around them. Empty if none are published. */
    bars: Bar[];
    /** The index there of its own first bar. */
    first: number;
  }

  interface Range {
    low: number;
    high: number;
  }

  /** One of a pipeline's two steps. */
  interface Scaling {
    label: string;
    step: string;
    k: number;
    /** The longest side of a picture. */
    points: number;
    /** For each channel. Without them, each hour is scaled to its own. */
    ranges?: Range[];
  }

  interface Channel {
    name: string;
    unit: string;
    values: number[];
    /** The values from -1 to 1. */
    scaled: number[];
  }

  interface Point {
    x: number;
    y: number;
  }

  interface Dot extends Point, Facts {
    state: number;
    /** On the session's clock, in decimal hours. */
    ofDay: number;
  }

  interface Colouring {
    label: string;
    /** Gives a colour for each dot, and the legend. */
    apply(dots: Dot[], k: number, dark: boolean): { colors: string[]; key: HTMLElement[] };
  }

  /** The part of a plot inside its margins, in CSS pixels. */
  interface Frame {
    left: number;
    top: number;
    width: number;
    height: number;
  }

  /** How a plot is drawn and read. Points are shares of its frame, from the top left. */
  interface Behaviour {
    label: string;
    margins: Partial<Record<"left" | "right" | "top" | "bottom", number>>;
    paint(pen: CanvasRenderingContext2D, frame: Frame, look: Chart.Theme): void;
    /** The reader points at a place, or at none. */
    point(at: Point | null): void;
    /** The reader clicks or taps. */
    pick?(at: Point): void;
    /** The reader presses an arrow key. */
    step(by: Point): void;
  }

  /** Bars to shade, from one index up to another. */
  interface Band {
    from: number;
    to: number;
    color: string;
    label: string;
  }
}
