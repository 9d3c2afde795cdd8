// What the browser stores of a document.

type DocKind = "tournament" | "guide" | "figure" | "study";

/** What a list shows of it, in no language of the page's. */
interface Summary {
  title?: string;
  game?: Kind;
  black?: string;
  white?: string;
  date?: string;
  players?: number;
  round?: number;
  results?: number;
}

/** A file that is stored beside the document, under `key`. */
interface Attachment {
  name: string;
  key: string;
}

/** What one step of its history has. Each kind adds its own fields. */
interface Content {
  summary: Summary;
  attachments?: Attachment[];
}

interface DocHeading {
  id: string;
  kind: DocKind;
  /** As the user named it. Without that it goes by its summary. */
  name: string;
  summary: Summary;
  changedAt: number;
  /** It is in My work only once the user has put something of their own in it. */
  isListed: boolean;
  isBinned: boolean;
  /** Its history, and the step that it is at. Those after that were undone. */
  steps: { id: string; size: number }[];
  at: number;
  /** How it was when it last went into a file. */
  saved: { at: number; step: string; summary: Summary } | null;
  origin: {
    /** Of a study: the games that it was among, its file, and its number there. */
    source?: string;
    file?: string;
    number?: number;
    /** It began as an empty board, so a move at its end is no variation. */
    grows?: boolean;
    isLibrary?: boolean;
    /** Of a figure that is for a guide: the block that it will replace, and which of several alike. */
    target?: { guide: string; block: string; nth: number; words: string[] };
  };
}
