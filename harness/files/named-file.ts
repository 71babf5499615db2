import { closeSync, openSync, readSync } from 'node:fs';
import { fileProblem, InputError } from '../input-error';
import { LARGEST_FILE } from './limits';

/** Reads no further than the limit for that kind of file, since a pipe or a device has no size to ask for. */
export function readNamedFile(path: string, what: keyof typeof LARGEST_FILE): Buffer {
  const bytes = Buffer.allocUnsafe(LARGEST_FILE[what] + 1);
  let length = 0;
  try {
    const file = openSync(path, 'r');
    try {
      for (let read = 1; read > 0 && length < bytes.length; length += read) {
        read = readSync(file, bytes, length, bytes.length - length, null);
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new InputError(`Cannot read the ${what} ${path}: ${fileProblem(error)}. Check the path.`);
  }
  if (length < bytes.length) return Buffer.from(bytes.subarray(0, length));
  throw new InputError(
    `The ${what} ${path} is larger than the limit of ${LARGEST_FILE[what] / 2 ** 20} MiB. Check that it is the right file.`,
  );
}
