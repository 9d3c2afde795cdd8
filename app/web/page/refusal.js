/** Why something was not done. Its message is for the user. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status As in HTTP, or 0. @param {Record<string, any>} details What else the service said. */
  constructor(message, status = 0, details = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}
