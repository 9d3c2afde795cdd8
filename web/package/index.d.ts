// bokgi's referee, physics and pictures for Othello, Omok and Alkkagi. The manual's json.md
// describes each field of what these return.

export type Game = "othello" | "omok" | "alkkagi";
export type Side = "black" | "white";
/** Black's first; or x and y. */
export type Pair = [number, number];

type Content = string | ArrayBuffer | ArrayBufferView | Blob;
/** Records in any format that bokgi reads, or an archive of them. A string is no path. */
export type Input = Content | { name: string; content: Content } | Input[];

export interface Problem {
  file: string;
  line: number | null;
  game: number;
  step: number;
  variation: number;
  severity: "error" | "warning";
  code: string;
  message: string;
}

export class BokgiError extends Error {
  /** Empty if the call as a whole was refused. */
  problems: Problem[];
}

/** What a file may leave unsaid. */
export interface ReadOptions {
  /** The format, which is otherwise detected. */
  from?: string;
  encoding?: string;
  game?: Game;
  rule?: Rule;
  size?: number;
  /** Of messages, and of words in pictures. */
  language?: "en" | "ko";
  /**
   * Gets each problem, and the call goes on with what it can. Without it, an error is thrown and a
   * warning goes to the console.
   */
  onProblem?: (problem: Problem) => void;
}

export type Rule = "renju" | "freestyle" | "exact-five" | "korean";

export interface Waypoint {
  seconds: number;
  at: Pair;
  velocity: Pair;
}

/** A line of `bokgi replay --json`. */
export interface Step {
  /** Its number among the input's games. */
  game: number;
  step: number;
  action: "start" | "move" | "shot" | "pass" | "undo" | "timeout" | "resign" | "draw" | "award";
  side: Side | null;
  next: Side | null;
  result: { winner: Side | "draw"; reason: string; score?: Pair } | null;

  /** Othello and Omok. */
  move?: string | null;
  /** Othello. */
  flips?: string[];
  legal?: string[];
  discs?: Pair;
  /** Omok. */
  line?: string[];
  forbidden?: Record<string, "33" | "44" | "overline">;
  /** Alkkagi. */
  stone?: string | null;
  stones?: Record<string, Pair | null>;
  fell?: string[];
  calls?: string[];
  tteok?: [string, string][];
  collisions?: number;
  seconds?: number;
  set?: number;
  sets?: Pair;
  rematch?: boolean;
  /** Alkkagi, with `paths`. */
  friction?: number;
  drag?: number;
  contacts?: { seconds: number; at: Pair; stones: [string, string] }[];
  paths?: Record<string, { falls: boolean; waypoints: Waypoint[] }>;
}

export interface Validation {
  games: number;
  invalid: number;
  finished: number;
  moves: number;
  skipped: number;
  problems: Problem[];
}

export interface Output {
  bytes: Uint8Array;
  text(): string;
}

export interface Standing {
  rank: number;
  player: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  points: number;
  tiebreaks: Record<string, number>;
  elo: number | null;
  [field: string]: unknown;
}

export interface Scores {
  standings: Standing[];
  tables: Record<string, unknown>[];
  /** What was not counted, or was counted on a guess. */
  audit: { kind: string; subject: string; finding: string; action: string }[];
}

export interface Calibration {
  friction: number | null;
  drag: number | null;
  restitution: number;
  shots: number;
  [field: string]: unknown;
}

/** Any option of `bokgi render`, in camel case. An array repeats it. */
export interface RenderOptions extends ReadOptions {
  format?: "png" | "svg" | "pdf" | "gif";
  /** Which of the input's games. */
  index?: number;
  step?: number | string;
  caption?: string | string[];
  numbers?: boolean | string;
  mark?: string | string[];
  crop?: string;
  width?: number;
  theme?: "screen" | "dark" | "print";
  [option: string]: unknown;
}

/** Any keys of the notation, such as `size`, `rule`, `stones`, `black` or `"best-of"`. */
export interface Settings {
  language?: "en" | "ko";
  [key: string]: string | number | undefined;
}

/** Referees every game. Its problems are in what it returns, and none is thrown. */
export function validate(
  input: Input,
  options?: ReadOptions & { checkPhysics?: boolean },
): Promise<Validation>;

/** Each game's start, and each step after it. */
export function replay(
  input: Input,
  options?: ReadOptions & { variation?: number; paths?: boolean },
): Promise<Step[]>;

/** What the format cannot hold is a warning. WTHOR's name files are `companions`, by extension. */
export function convert(
  input: Input,
  options: ReadOptions & { to: string },
): Promise<Output & { companions: Record<string, Uint8Array> }>;

/** A diagram of one game. Only this loads Cairo and the fonts. */
export function render(input: Input, options?: RenderOptions): Promise<Output>;

/** Standings, from games or a table of results. `points` are for a win, a draw and a bye. */
export function score(
  input: Input,
  options?: ReadOptions & { points?: number[]; tiebreaks?: string[]; knockout?: boolean },
): Promise<Scores>;

/** The constants of another program's Alkkagi, from its shots. */
export function calibrate(input: Input, options?: ReadOptions): Promise<Calibration>;

/** A referee that writes down what it accepts. */
export interface Recorder {
  /** Where the game stands, with the paths of the last shot. */
  readonly step: Step;
  /** The game in the notation, which every function here reads. */
  readonly text: string;
  /** Plays "h8", "resign w" or "b3 pull 0,-4". Throws BokgiError to refuse, and then nothing has changed. */
  play(events: string): Step;
}

export const Recorder: {
  start(game: Game, settings?: Settings): Promise<Recorder>;
  /** Carries on the input's last game. */
  resume(input: Input, options?: ReadOptions): Promise<Recorder>;
};
