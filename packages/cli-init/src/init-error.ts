/** The user's mistake, or a file that cannot be changed safely. The message says what to do and holds no secret. */
export class InitError extends Error {
  override readonly name = "InitError";
}
