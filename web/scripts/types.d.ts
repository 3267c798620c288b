// The shapes that cross between the page and Python. game/table/view.py writes them.

export interface Request {
  type: string;
  [argument: string]: unknown;
}

export interface Card {
  id: number;
  face: string;
  name: string;
}

export interface Pile {
  name: string;
  label: string;
  home: boolean;
  mark: string;
  caption: string;
  action: string;
  slot: boolean;
  key: string;
  cards: Card[];
}

export interface Grab {
  /** The move that dropping on each pile would be. */
  drops: Record<string, string>;
  tap: "send" | "lift";
  press: "send" | "lift";
}

export interface Place {
  x: number;
  y: number;
  room: number;
  sink: number;
  grow: number;
  tilt: number;
  shown: number;
  layer: number;
}

export interface Layout {
  places: Place[];
  width: number;
  height: number;
  card_height: number;
  pitch: number;
  min_card: number;
  max_card: number;
  max_stretch: number;
  max_spare: number;
}

export interface Control {
  id: string;
  label: string;
  place: "bar" | "wide" | "menu" | "offer" | "none";
  icon: string;
  keys: string[];
  enabled: boolean;
  badge: string;
  opens: string;
  repeats: boolean;
  request: Request;
}

export type Settings = Record<string, boolean | string>;

export interface View {
  game: string;
  title: string;
  caveat: string;
  counters: Record<string, number>;
  winnable: string | null;
  /** While a playback runs: how long until its next move. */
  tick_ms: number | null;
  how_to: string;
  links: Record<string, string>;
  deal: string;
  address: string;
  /** Every address that leads to this view. */
  answers: string[];
  run: string;
  attempt: string;
  in_progress: boolean;
  moves: number;
  clock: { ms: number; runs: boolean };
  best_ms: number | null;
  solvable: string;
  status: string;
  piles: Pile[];
  grabs: Record<number, Grab>;
  layouts: Layout[];
  controls: Control[];
  shortcuts: { key: string; help: string }[];
  deal_field: { label: string; help: string; option: string };
  settings: Settings;
}

export interface Hint {
  move: string;
  cards: number[];
  pile: string;
  seconds: number;
}

export interface Result {
  deal: number;
  won: boolean;
  elapsed_ms: number;
  moves: number;
  home: number;
  ended: number;
}

export interface Statistics {
  played: number;
  won: number;
  win_rate: number | null;
  streak: number;
  longest_streak: number;
  best_ms: number | null;
  fewest_moves: number | null;
  most_home: number | null;
  recent: Result[];
}

export interface Review {
  done: boolean;
  /** How many positions of each kind there were, in the order they came. */
  timeline: Record<string, number>;
  verdict: string;
  turning_point: { turn: number; played: string; better: string } | null;
  your_moves: number;
  solver_moves: number | null;
}

export interface ListedGame {
  key: string;
  name: string;
  facts: string[];
  resumes: boolean;
}

export interface GameList {
  title: string;
  note: string;
  games: ListedGame[];
  /** What to call them all, if they can be discarded together. */
  all: string;
}

export type Entries = Record<string, string | null>;

export type Saving = "stored" | "full" | "blocked";

export interface Reply {
  view: View;
  jobs: { key: string }[];
  writes: Entries;
  warnings: string[];
  announcement?: string;
  refusal?: string;
  cue?: string;
  /** The cards that moved, a group to each move, in the order they went. */
  order?: number[][];
  hint?: Hint;
  file?: string;
  imported?: string;
  link?: string;
  my_games?: GameList[];
  calendar?: { won: string[]; streak: number };
  review?: Review;
  /** Present on a win. */
  bests?: string[];
  statistics?: Statistics;
}

export interface Download {
  url: string;
  bytes: number;
  sha256: string;
}

export interface EngineFiles {
  served: boolean;
  base: string;
  worker: string;
  runtime: string;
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
