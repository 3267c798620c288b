// The page's own types, beside those that come from Python.

import type { Reply, Request, View } from "./protocol";

export type * from "./protocol";

export type Settings = View["settings"];

export type Entries = Reply["writes"];

export type Saving = "stored" | "full" | "blocked";

export interface Catalogue {
  /** Which of a message's forms each count from 0 to 199 takes. */
  pluralForms: number[];
  /** By their English, in the singular. */
  messages: Record<string, string[]>;
}

/** One page in one language, as `tools/site/pages.py` writes it. */
export interface Translation {
  html: string;
  lang: string;
  dir: string;
  /** Only the table's page has these. The second is a .mo file in base64. */
  forScripts?: Catalogue;
  forPython?: string;
}

/** What `translate-page.js` leaves for the other scripts. */
export interface Translator {
  translation?: Translation;
  use(translation: Translation): void;
  /** This page in the language that a choice in Settings leads to. English has no file. */
  fileFor(choice: string | null): string | undefined;
}

export interface Download {
  url: string;
  bytes: number;
  sha256: string;
}

export interface EngineFile extends Download {
  gzipped: number;
}

export interface EngineFiles {
  /** Whether to do without what earlier starts have kept. */
  afresh: boolean;
  catalogue: Catalogue | undefined;
  locale: string;
  base: string;
  /** What to tell a browser that cannot read the runtime. */
  tooOld: string;
  info: Record<string, string>;
  scripts: Record<"worker" | "loader" | "interpreter", EngineFile>;
  downloads: Record<"wasm" | "stdlib" | "micropip" | "wheel", EngineFile>;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a pointer did while the view could not yet say what it meant. */
export type Gesture =
  /** It means the first of `cards` that is still in the pile. */
  | { how: "tap" | "press" | "choose"; pile: string; cards: number[] }
  /** It goes to the first legal pile of `near`, or else to `under`, to hear why not. */
  | { how: "drop"; card: number; near: string[]; under?: string };

export type Input = Request | Gesture;

export type Send = (request: Request) => Promise<Reply>;
