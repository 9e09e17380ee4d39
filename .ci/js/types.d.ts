// The parts of Pyodide, and of the object that static/boot.js publishes, that checked scripts use.

export interface Pyodide {
  FS: { writeFile(path: string, data: string | Uint8Array): void };
  makeMemorySnapshot(): Uint8Array;
  runPythonAsync(code: string, options?: object): Promise<unknown>;
  setStderr(options: { batched(line: string): void }): void;
  setStdout(options: { batched(line: string): void }): void;
}

declare global {
  /** Only the page has it. A worker does not. */
  var patience: { python: Promise<Pyodide>; release: { pyodideVersion: string } };
}
