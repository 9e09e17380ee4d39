// The part of Pyodide that the scripts use, and the globals that they share.

export interface Pyodide {
  FS: { writeFile(path: string, data: Uint8Array): void };
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  runPython(code: string): unknown;
}

declare global {
  /** From static/site.js, which game/site/files.py writes. */
  var SITE: {
    /** The version of a built site. A checkout has none, and no hashes of its own files. */
    stamp: string;
    files: Record<string, string>;
    runtimeStamp: string;
    runtime: Record<string, string>;
    pyscript: string;
    pyodide: string;
    pyodideVersion: string;
    pyodideInfo: object;
    library: string;
    downloadBytes: number;
  };

  // Only the page has the rest. A worker does not.

  /** From index.html. */
  function _(message: string, values?: Record<string, unknown>): string;
  var startupError: {
    show(title: string, advice: string): void;
    blame(url: string): void;
    watch(awaited: (() => string | undefined) | null): void;
  };

  /** From static/language.js. */
  var language: {
    code: string;
    catalogue: ArrayBuffer | null;
    messages: Record<string, string>;
    hasFailed: boolean;
    ready: Promise<void>;
    choose(setting?: string): void;
    retry(): void;
    firstWeekday(): number;
  };

  /** From static/boot.js. */
  var patience: {
    addressOf(path: string): string;
    applySettings(settings: Record<string, string>): void;
    cardFaces: Promise<void>;
    countBytes(count: number): void;
    started(): void;
  };
}
