// The build replaces this file, and adds operations.js. write_types.mjs makes both from the library's
// table of operations, with each job's real options.

/** By a job's name. "read" has those that say how to read and select games. */
export type Options = Record<string, Record<string, any>>;

export interface Option {
  name: string;
  type: string;
  repeats: boolean;
  /** Its only value, which `true` stands for. */
  only?: string;
}

/** By a job's name, and then by the option's name in JavaScript. */
export const options: Record<string, Record<string, Option>>;
