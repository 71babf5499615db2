/** The call or its input is wrong. The message names the cause and the remedy, and the exit code is 2. */
export class InputError extends Error {}

/** The machine failed us, as when the output cannot be written. The message says what to do, and the exit code is 3. */
export class OutputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message as part of a sentence of ours. */
export function causeOf(error: unknown): string {
  return messageOf(error).replace(/\.$/, '');
}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program has it open',
};

/** Why a file could not be read or written, in plain words. */
export function fileProblem(error: unknown): string {
  return FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error);
}
