// Holds the file and the line of each comment against the files that were graded.
import { baseName } from '../../files/names';
import { linesIn, type SourceFile } from '../../files/submission';
import { InputError } from '../../input-error';
import { allOf, counted } from '../../words';
import type { OverrideRow } from './overrides';

/** The graded file that a marker means, by its name or by its path. */
function fileCalled(written: string, files: readonly SourceFile[]): SourceFile | undefined {
  const path = written.replaceAll('\\', '/').replace(/^\.\//, '');
  return (
    files.find((file) => [file.name, file.path].includes(path)) ??
    files.find(({ name }) => name.toLowerCase() === baseName(path).toLowerCase())
  );
}

/** The row, with its file as the grader calls it. */
export function withFileNamed(row: OverrideRow, files: readonly SourceFile[]): OverrideRow {
  return row.place
    ? { ...row, place: { ...row.place, file: fileCalled(row.place.file, files)?.name ?? row.place.file } }
    : row;
}

/** @throws {InputError} If the row names a file or a line that the work does not have. */
export function checkPlace({ place, where, student }: OverrideRow, files: readonly SourceFile[]): void {
  if (!place || files.length === 0) return;
  const file = fileCalled(place.file, files);
  if (!file) {
    throw new InputError(
      `${where}: the work of ${student} has no file "${place.file}". It has ${allOf(files.map(({ name }) => name))}.`,
    );
  }
  const lines = linesIn(file).length;
  if ((place.line ?? 0) > lines) {
    throw new InputError(
      `${where}: there is no line ${place.line} in the ${file.name} of ${student}, which has ${counted(lines, 'line')}.`,
    );
  }
}
