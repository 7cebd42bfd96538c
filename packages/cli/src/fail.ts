/** Ends the command with one clear message and no stack trace. */
export function fail(error: unknown): never {
  console.error(`error: ${(error as Error).message}`);
  process.exit(1);
}
