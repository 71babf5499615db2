// What an output folder remembers of its last run, so that "lifegrade grade" alone can make it again.
import { existsSync, readFileSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { realPath } from '../../files/output-guard';
import { InputError } from '../../input-error';
import { marksFilesOf } from './marks-files';
import type { ClassOptions, ClassSettings } from './options';

export const LAST_RUN = '.lifegrade/run.json';

/** The flags that name one file each. */
export const SINGLE_FILES = ['rubric', 'extensions', 'times', 'groups', 'gradebook'] as const;

/** All that says how a class is graded. */
export interface Command extends ClassSettings {
  readonly inputs: readonly string[];
  readonly overrides: readonly string[];
  /** Set if it is the last run's, so that a file which is typed is meant to take the place of its like. */
  readonly isRepeat?: boolean;
}

/** Where one student's score came from. Inputs and overrides files are given by their places in the command. */
const Origin = z.object({
  inputs: z.array(z.number()),
  /** By the row's criterion. */
  overrides: z.record(z.string(), z.array(z.number())),
  /** The flags whose files said something of this student. */
  flags: z.array(z.string()),
  /** The hashes of the attempts before the one that was graded. */
  superseded: z.array(z.string()),
});
export type Origin = z.infer<typeof Origin>;

/** The path from the output folder, and the whole path too if the two need not be moved together. */
const Place = z.tuple([z.string()], z.string());
const Stored = z.object({
  inputs: z.array(Place),
  overrides: z.array(Place),
  files: z.partialRecord(z.enum(SINGLE_FILES), Place),
  settings: z.object({
    assignment: z.string().optional(),
    seed: z.number().optional(),
    column: z.string().optional(),
    comments: z.boolean().optional(),
  }),
  origins: z.array(z.tuple([z.string(), Origin])),
});

export interface LastRun {
  readonly command: Command;
  /** By the student's id. */
  readonly origins: ReadonlyMap<string, Origin>;
}

export function lastRunText(out: string, { command, origins }: LastRun): string {
  const placeOf = (path: string): z.infer<typeof Place> => {
    const near = relative(realPath(out), realPath(path)).replaceAll(sep, '/');
    return near.startsWith('../../') ? [near, realPath(path)] : [near];
  };
  const { assignment, seed, column, comments } = command;
  return JSON.stringify({
    inputs: command.inputs.map(placeOf),
    overrides: command.overrides.map(placeOf),
    files: Object.fromEntries(
      SINGLE_FILES.flatMap((flag) => (command[flag] ? [[flag, placeOf(command[flag])]] : [])),
    ),
    settings: { assignment, seed, column, comments },
    origins: [...origins],
  } satisfies z.infer<typeof Stored>);
}

/** Its paths lead from the current folder. There is none in a folder of version 0.2.0 or before. */
export function readLastRun(out: string): LastRun | undefined {
  const pathOf = (place: readonly string[]): string => {
    const paths = place.map((each) => resolve(realPath(out), each));
    const path = paths.find(existsSync) ?? paths[0];
    const near = relative(realPath('.'), path) || '.';
    return isAbsolute(near) || near.startsWith(join('..', '..')) ? path : near;
  };
  try {
    const { inputs, overrides, files, settings, origins } = Stored.parse(
      JSON.parse(readFileSync(join(out, LAST_RUN), 'utf8')),
    );
    const named = Object.fromEntries(Object.entries(files).map(([flag, place]) => [flag, pathOf(place)]));
    return {
      command: { ...settings, ...named, inputs: inputs.map(pathOf), overrides: overrides.map(pathOf) },
      origins: new Map(origins),
    };
  } catch {
    return undefined;
  }
}

/** The command as it was typed or, with no input, the last run's with the typed flags added. */
export function commandFrom(typed: readonly string[], options: ClassOptions): Command {
  const { out, add = [], forget } = options;
  const flags = [...SINGLE_FILES, 'assignment', 'seed', 'column', 'comments'] as const;
  const given = Object.fromEntries(
    flags.flatMap((flag) => (options[flag] === undefined ? [] : [[flag, options[flag]]])),
  );
  const last = typed.length > 0 ? { inputs: typed, overrides: [] } : lastCommand(out, given, forget);
  const overrides = [...last.overrides, ...[options.overrides ?? []].flat()];
  const marks = out === undefined ? [] : marksFilesOf(out);
  const gone = marks.find(
    (path) => !existsSync(path) && !overrides.some((each) => basename(each) === basename(path)),
  );
  if (gone !== undefined && !forget) {
    throw new InputError(
      `The marks for ${out} were saved in ${gone}, which is no longer there. Put it back, or give its new place with --overrides, or add --forget to do without it.`,
    );
  }
  return {
    ...last,
    ...given,
    isRepeat: typed.length === 0,
    inputs: withoutRepeats([...last.inputs, ...add]),
    overrides: withoutRepeats([...overrides, ...marks.filter(existsSync)]),
  };
}

function lastCommand(out: string | undefined, given: ClassSettings, forget = false): Command {
  const last = out === undefined ? undefined : readLastRun(out)?.command;
  if (!last) {
    throw new InputError(
      out !== undefined && existsSync(join(out, 'results.json'))
        ? `${out} does not say what it was graded from, as an earlier lifegrade wrote it. Type the whole command once more, and it will be remembered.`
        : `Name the work to grade, as in "lifegrade grade submissions.zip"${out === undefined ? '' : `: ${out} has no earlier run to make again`}.`,
    );
  }
  const kept = SINGLE_FILES.filter((flag) => given[flag] === undefined);
  const gone = filesOf(last, kept).find((path) => !existsSync(path));
  const inputs = last.inputs.filter(existsSync);
  if (gone !== undefined && (!forget || inputs.length === 0)) {
    throw new InputError(
      `The last run into ${out} used ${gone}, which is no longer there. Put it back, or type the command with its new place${inputs.length > 0 ? ', or add --forget to do without it' : ''}. The command was: ${commandText(last, out)}`,
    );
  }
  const missing = kept.filter((flag) => !existsSync(last[flag] ?? '.')).map((flag) => [flag, undefined]);
  return {
    ...last,
    ...(Object.fromEntries(missing) as ClassSettings),
    inputs,
    overrides: last.overrides.filter(existsSync),
  };
}

export function filesOf(
  command: Command,
  flags: readonly (typeof SINGLE_FILES)[number][] = SINGLE_FILES,
): string[] {
  return [...command.inputs, ...command.overrides, ...flags.flatMap((flag) => command[flag] ?? [])];
}

function withoutRepeats(paths: readonly string[]): string[] {
  const real = paths.map(realPath);
  return paths.filter((_, index) => real.indexOf(real[index]) === index);
}

/** The command as it would be typed. */
export function commandText(command: Command, out?: string): string {
  const words = [
    ...command.inputs,
    ...(['assignment', ...SINGLE_FILES, 'column', 'seed'] as const).flatMap((flag) =>
      command[flag] === undefined ? [] : [`--${flag}`, String(command[flag])],
    ),
    ...command.overrides.flatMap((path) => ['--overrides', path]),
    ...(command.comments ? ['--comments'] : []),
    ...(out === undefined || out === 'grades' ? [] : ['--out', out]),
  ];
  return ['lifegrade grade', ...words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`))].join(
    ' ',
  );
}
