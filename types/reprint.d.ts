// The global `reprint`, from assets/reprint.js, assets/page.js and assets/widget.js.

declare namespace Reprint {
  /** What a widget's script is given, once for each block that names it. */
  interface Widget<Data> {
    /** An empty element to draw in. It has its width already. */
    element: HTMLElement;
    /** The block's `data`, by name. A table is a list of rows, and a missing value is null. */
    data: Data;
    /** The names that `load` takes: those of the block's `shards`, then the paths of its `files`. */
    shards: string[];
    /** Loads a shard once, and shows the wait or the failure. */
    load<Shard>(name: string): Promise<Shard>;
    /** Shows the wait for any other work, or its failure. */
    busy<Result>(work: Promise<Result>): Promise<Result>;
    /** The URL of a page, written as in a Markdown link: "hour.md?at=9", or "/index.md" from the site's root. */
    url(path: string): string;
    dark(): boolean;
    onTheme(listener: () => void): void;
  }

  /** If it throws or rejects, the page shows why, and the fallback. */
  type Start<Data> = (widget: Widget<Data>) => void | Promise<void>;

  interface Core extends Pick<Widget<never>, "dark" | "onTheme"> {
    /** The way from this page to the site's root, such as "../". */
    root: string;
    switchTheme(): void;
    /** Gives one of the theme's English phrases in the page's language, with the values in place of each {}. */
    say(english: string, ...values: (string | number)[]): string;
    /** Makes an element. Strings among its children are text, never markup. */
    element<Tag extends keyof HTMLElementTagNameMap>(
      tag: Tag, properties?: Partial<HTMLElementTagNameMap[Tag]>, ...children: (Node | string)[]
    ): HTMLElementTagNameMap[Tag];
    /** Loads a script that calls `deliver`, and gives what it delivered. Unlike fetch, this works under file://. */
    load(url: string): Promise<unknown>;
    deliver(data: unknown): void;
  }

  interface Global extends Core {
    /** The element that the address points at. */
    target(): HTMLElement | null;
    /** Opens the tabs and folds around an element, and keeps it in view until the reader moves. */
    land(target: Element, block: ScrollLogicalPosition): void;
    /** Registers the calling script as a widget. */
    widget<Data>(start: Start<Data>): void;
  }
}
