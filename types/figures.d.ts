// What the scripts of interactive figures use of others' libraries.

declare namespace Plotly {
  interface Figure {
    data?: object[];
    layout?: { width?: number; height?: number; template?: { layout?: { width?: number } } };
    frames?: object[];
    config?: object;
  }
  function newPlot(element: HTMLElement, figure: Figure): Promise<unknown>;
}

declare function vegaEmbed(element: HTMLElement, spec: object, options: object): Promise<unknown>;
