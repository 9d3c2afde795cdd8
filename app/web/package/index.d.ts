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

interface AnyStep {
  /** Its number among the input's games. */
  game: number;
  step: number;
  action: "start" | "move" | "shot" | "pass" | "undo" | "timeout" | "resign" | "draw" | "award";
  side: Side | null;
  next: Side | null;
  result: { winner: Side | "draw"; reason: string; score?: Pair } | null;
}

export interface OthelloStep extends AnyStep {
  move: string | null;
  flips: string[];
  legal: string[];
  discs: Pair;
}

export interface OmokStep extends AnyStep {
  move: string | null;
  line: string[];
  forbidden: Record<string, "33" | "44" | "overline">;
}

export interface AlkkagiStep extends AnyStep {
  stone: string | null;
  /** As they rest after this event. */
  stones: Record<string, Pair | null>;
  /** The board for the next shot, if this event began a set or a rematch. */
  next_stones?: Record<string, Pair>;
  fell: string[];
  calls: string[];
  tteok: [string, string][];
  collisions: number;
  seconds: number;
  set: number;
  sets: Pair;
  rematch: boolean;
}

/** What `paths` adds to it. */
export interface Motion {
  friction: number;
  drag: number;
  contacts: { seconds: number; at: Pair; stones: [string, string] }[];
  paths: Record<string, { falls: boolean; waypoints: Waypoint[] }>;
}

/** A line of `bokgi replay --json`, of any game. */
export type Step = AnyStep & Partial<OthelloStep & OmokStep & AlkkagiStep & Motion>;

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
  audit: {
    kind: string;
    file: string | null;
    index: number | null;
    subject: string;
    finding: string;
    action: string;
  }[];
  audit_unlisted: number;
}

export interface Calibration {
  /** One of these two, which is the law of motion. */
  friction?: number;
  drag?: number;
  restitution: number;
  shots: number;
  same_falls: number;
  median_error: number;
  good: boolean;
  /** The friction or the drag is the least or the most that bokgi allows. */
  at_limit: boolean;
}

/** Any option of `bokgi render`, in camel case. */
export interface RenderOptions extends ReadOptions {
  format?: "png" | "svg" | "pdf" | "gif";
  /** Which of the input's games, from 1. */
  index?: number;
  /** Several make panels. */
  step?: number | number[] | string;
  caption?: string | string[];
  numbers?: boolean | string;
  mark?: string | string[];
  crop?: string;
  width?: number;
  theme?: "screen" | "dark" | "print";
  [option: string]: unknown;
}

/** Any keys of the notation, such as `size`, `rule`, `stones`, `black` or `"best-of"`. */
export interface Settings extends Pick<ReadOptions, "language" | "onProblem"> {
  [key: string]: string | number | boolean | undefined | ReadOptions["onProblem"];
}

/** Referees every game. Nothing is thrown: it passed if none of `problems` is an error. */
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
  options?: ReadOptions & {
    points?: number[];
    tiebreaks?: string[];
    knockout?: boolean;
    checkPhysics?: boolean;
  },
): Promise<Scores>;

/** The constants of another program's Alkkagi, from its shots. */
export function calibrate(input: Input, options?: ReadOptions): Promise<Calibration>;

/** A referee that writes down what it accepts. */
export interface Recorder<Position = Step> {
  /** Where the game stands, with the paths of the last shot. */
  readonly step: Position;
  /** The game in the notation, which every function here reads. */
  readonly text: string;
  /** Plays "h8", "resign w" or "b3 pull 0,-4". Throws BokgiError to refuse, and then nothing has changed. */
  play(events: string): Position;
}

export const Recorder: {
  start(game: "othello", settings?: Settings): Promise<Recorder<OthelloStep>>;
  start(game: "omok", settings?: Settings): Promise<Recorder<OmokStep>>;
  start(game: "alkkagi", settings?: Settings): Promise<Recorder<AlkkagiStep & Motion>>;
  start(game: Game, settings?: Settings): Promise<Recorder>;
  /** Carries on the input's last game. */
  resume(input: Input, options?: ReadOptions): Promise<Recorder>;
};
