// What the server sends. Pairs have Black first.

type Side = "black" | "white";
type Kind = "othello" | "omok" | "alkkagi";
type Language = "en" | "ko";
type Message = Record<Language, string>;
type Pair = [number, number];
/** By name. A watched game may not say where a stone is. */
type Stones = Record<string, Pair | null>;

/** A line of `replay --json`, as far as the page uses it. */
interface Step {
  step: number;
  action: string;
  next: Side | null;
  result: { winner: Side | "draw" } | null;
}

interface Path {
  falls: boolean;
  waypoints: { seconds: number; at: Pair; velocity: Pair }[];
}

interface Mark {
  shape: string;
  at: string;
  to: string;
  text: string;
  colour: string;
}

interface AnyScene {
  size: number;
  timeouts: Pair;
  commentary: Message;
  call?: Message;
  result?: Message;
  comment: string;
  marks: Mark[];
}

interface OthelloScene extends AnyScene {
  kind: "othello";
  step: Step & { move: string | null; flips: string[]; legal: string[]; discs: Pair };
  pieces: Record<string, Side>;
}

interface OmokScene extends AnyScene {
  kind: "omok";
  step: Step & { move: string | null; forbidden: Record<string, string>; line: string[] };
  pieces: Record<string, Side>;
  undos: number;
}

interface Measures {
  length: number;
  margin: number;
  radius: number;
  least_pull: number;
  full_pull: number;
}

interface AlkkagiScene extends AnyScene {
  kind: "alkkagi";
  step: Step & {
    stones: Stones;
    paths: Record<string, Path>;
    friction: number;
    drag: number;
    seconds: number;
    tteok: [string, string][];
    sets: Pair;
    rematch: boolean;
  };
  measures: Measures;
  is_watched: boolean;
  set_winner: Side | null;
  standing: Stones;
}

type Scene = OthelloScene | OmokScene | AlkkagiScene;

interface Heading {
  kind: Kind | null;
  black: string;
  white: string;
  event: string;
  date: string;
  best_of: number;
}

/** In seconds, from when it was sent. */
interface Clock {
  whole: number;
  allowance: number;
  starts_in: number;
}

interface Sitting extends Heading {
  serial: number;
  computer: Side | null;
  text: string;
  scene: Scene;
  story: Message[];
  due_in: number | null;
  clock?: Clock;
}

interface Table {
  log: string;
  language: Language;
  game?: Sitting;
}

interface Line extends Heading {
  text: string;
  declared: Message;
  scenes: Scene[];
  problems: Message[];
  forks: { step: number; variation: number; move: string }[];
}

interface ReviewedMove {
  step: number;
  lead: number;
  is_proof: boolean;
  is_turning_point: boolean;
  remark: Message;
  better: string[];
}

interface Analysis {
  opening: Message | null;
  verdict: Message | null;
  obstacle: Message | null;
  physics: Message | null;
  turns: ReviewedMove[];
}

interface Listed extends Heading {
  number: number;
  moves: number;
  result: Message;
  is_invalid: boolean;
}

interface Listing {
  games: Listed[];
  next: number | null;
  problems: Message[];
}

/** How a board is to show a scene. */
interface Showing {
  /** The side to move may be played. */
  active: boolean;
  /** It follows the scene before, so stones move. */
  animated?: boolean;
  /** White sits at the near edge. */
  flipped?: boolean;
}

interface Board<Of extends Scene> {
  /** Settles when nothing moves any more. `onRest` is called when the stones of a shot stop. */
  show(scene: Of, showing: Showing, onRest: () => void): Promise<void>;
}
