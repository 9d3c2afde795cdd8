/** Why something was not done. Its message is for the user. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status As in HTTP, or 0. */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}
