// The page's own types, beside those that come from Python.

import type { Reply, Request, View } from "./protocol";

export type * from "./protocol";

export type Settings = View["settings"];

export type Entries = Reply["writes"];

export type Saving = "stored" | "full" | "blocked";

export interface Catalogue {
  locale: string;
  /** Which of a message's forms each count from 0 to 199 takes. */
  pluralForms: number[];
  /** By their English, in the singular. */
  messages: Record<string, string[]>;
}

export interface Download {
  url: string;
  bytes: number;
  sha256: string;
}

export interface EngineFiles {
  served: boolean;
  catalogue: Catalogue;
  base: string;
  worker: string;
  runtime: string;
  /** What to tell a browser that cannot read the runtime. */
  tooOld: string;
  info: Record<string, string>;
  downloads: Record<"wasm" | "stdlib" | "micropip" | "charsetNormalizer" | "wheel", Download>;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Send = (request: Request) => Promise<Reply>;
