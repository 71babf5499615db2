import type { SourceFile } from '../../../files/submission';
import { type Problem, samePlace } from '../places';
import { withChanges } from '../text-change';
import type { Advice } from './advice-record';
import { bracesIn } from './braces';
import { habitsIn } from './habits';
import { openComment } from './leftovers';
import { adviceFor } from './problems';

const MOST_PROBLEMS = 30;

/** Says what a beginner most likely did to cause the compiler's errors. */
export function adviceOn(files: readonly SourceFile[], problems: readonly Problem[]): Advice[] {
  return files.flatMap((file) => {
    const own = problems
      .filter((each) => each.file === file.name && each.kind !== 'missing')
      .slice(0, MOST_PROBLEMS);
    if (own.length === 0) return [];
    if (own.some(({ text }) => text === "'*/' expected.")) return openComment(file);
    if (own[0].kind === 'syntax') {
      // After its first syntax error the compiler is guessing, so its later ones say little.
      const found = [...habitsIn(file, () => true), ...bracesIn(file)];
      return found.length > 0 ? found : adviceFor(own[0], files);
    }
    // A constructor that is named after its class is a method to the compiler, whose errors then lie elsewhere.
    const namedAfterClass = (line: number): boolean =>
      new RegExp(`^\\s*(public +)?${file.name.replace(/\.[jt]s$|\W/g, '')} *\\(`).test(
        file.text.split('\n')[line - 1],
      );
    const habits = habitsIn(file, (line) => own.some((each) => each.line === line) || namedAfterClass(line));
    const others = own.filter((problem) => !habits.some((habit) => samePlace(habit, problem)));
    return [...habits, ...others.flatMap((problem) => adviceFor(problem, files))];
  });
}

/** The files with the advice followed. */
export function repaired(files: readonly SourceFile[], advice: readonly Advice[]): SourceFile[] {
  return files.map((file) => {
    const changes = advice.filter((each) => each.file === file.name).flatMap((each) => each.changes);
    const distinct = new Map(changes.map((change) => [JSON.stringify(change), change]));
    return { ...file, text: withChanges(file.text, [...distinct.values()]) };
  });
}
