// The build writes this module: where the large files are, relative to this folder.

export const FILES: Record<"wasm" | "library" | "game" | "catalogues" | "numpy", { path: string; size: number }>;
export const PYODIDE: string;
export const STRATEGY: string;
export const COUNTER: string;
