export type ProgressToken = string | number;

export interface ProgressNotification {
  readonly method: "notifications/progress";
  readonly params: { progressToken: ProgressToken; progress: number; message: string };
}

/** Turns a call's progress messages into notifications, if its request asked for them with a token. */
export function progressSender(
  progressToken: ProgressToken | undefined,
  send: (notification: ProgressNotification) => Promise<void>,
): ((message: string) => void) | undefined {
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return (message) => {
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone away no longer needs to hear.
    send({ method: "notifications/progress", params }).catch(() => {});
  };
}
