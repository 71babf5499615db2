// What a person has said of the work, as the student reads it.
import type { Grade } from '../result';

export interface Said {
  /** The criterion and its points, where it is about one. */
  readonly heading?: string;
  readonly text: string;
  readonly file?: string;
  readonly line?: number;
  /** The student's own text on that line. */
  readonly code?: string;
}

/** Each mark with its reason, and then the comments and deductions in the order of their lines. */
export function markersWords({ criteria, comments = [], files }: Grade): Said[] {
  const marks = criteria
    .filter(({ override }) => override?.was === null)
    .map((each) => ({
      heading: `${each.title}: ${each.points}/${each.maxPoints}`,
      text: each.override?.reason ?? '',
    }));
  const placed = comments
    .toSorted((a, b) =>
      a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? '') < (b.file ?? '') ? -1 : 1,
    )
    .map(({ criterion, points, text, file, line }) => ({
      heading: criterion && `${criteria.find(({ id }) => id === criterion)?.title ?? criterion}, ${points}`,
      text,
      file,
      line,
      code:
        line === undefined
          ? undefined
          : files
              .find(({ name }) => name === file)
              ?.text.split('\n')
              .at(line - 1)
              ?.trim()
              .slice(0, 200),
    }));
  return [...marks, ...placed];
}

export function placeOfSaid({ file, line }: Said): string | undefined {
  return file && (line ? `${file}:${line}` : file);
}

export function saidInWords({ heading, text }: Said): string {
  return heading && text ? `${heading}. ${text}` : (heading ?? text);
}
