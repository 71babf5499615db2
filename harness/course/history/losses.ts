// Refuses a run that would lose grades, before anything is written.
import { InputError, OutputError } from '../../input-error';
import { describeChange } from '../../reports/class-facts';
import { type Change, type ClassResult, displayName } from '../../result';
import { counted, firstOf } from '../../words';
import { omissions, type PastRun } from './changes';
import { type Command, commandText, SINGLE_FILES } from './last-run';

const FORGET = 'To accept the loss, add --forget.';

/** @param losses The changes that come from leaving something out. */
export function refuseOmissions(
  out: string,
  earlier: PastRun,
  command: Command,
  losses: readonly Change[],
): void {
  if (losses.length === 0) return;
  const described = losses.map((change) =>
    change.from === change.to
      ? `${displayName(change)}: would be held back, because ${change.cause}`
      : `${displayName(change)}: ${describeChange(change)}`,
  );
  const remedy = earlier.origins
    ? `${wholeCommand(out, earlier, command)}\n"lifegrade grade" with no input makes the last run again, and takes new flags and --add.`
    : `An earlier lifegrade wrote ${out}, and kept no paths. Name all that it was given, as in:\n  ${commandText(withOmissions(earlier, command), out)}`;
  throw new InputError(
    `Nothing was changed in ${out}: this run leaves out something that the last one used, and would change ${counted(losses.length, 'score')}.\n  ${described.slice(0, 5).join('\n  ')}${losses.length > 5 ? `\n  and ${losses.length - 5} more` : ''}\n${remedy}\n${FORGET}`,
  );
}

/** The extensions, in their file or in Moodle's worksheet, are what keeps hidden tests hidden from those who have one. */
export function refuseToReveal(
  out: string,
  earlier: PastRun,
  command: Command,
  { hiddenUntil }: ClassResult,
): void {
  const { extensions, gradebook } = omissions(earlier, { command });
  const omitted = extensions ?? gradebook;
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const wouldBeHidden = earlier.hiddenUntil === null || (earlier.hiddenUntil ?? '') >= yesterday;
  if (!wouldBeHidden || hiddenUntil !== undefined || omitted === undefined) return;
  throw new InputError(
    `Nothing was changed in ${out}: without ${omitted}, feedback would show the hidden tests, though somebody with an extension may still hand in. ${wholeCommand(out, earlier, command)}\nTo show them, add --forget.`,
  );
}

function wholeCommand(out: string, earlier: PastRun, command: Command): string {
  const omitted = omissions(earlier, { command });
  const joins = SINGLE_FILES.filter((flag) => omitted[flag] && command[flag]).map(
    (flag) =>
      `There can be only one ${flag} file, so copy the rows of ${omitted[flag]} into ${command[flag]}. `,
  );
  return `${joins.join('')}The whole command is:\n  ${commandText(withOmissions(earlier, command), out)}`;
}

/** The command with all that it left out. A new input comes straight after the one whose place it took. */
function withOmissions(earlier: PastRun, command: Command): Command {
  const [omitted, last] = [omissions(earlier, { command }), earlier.command];
  const inputs = Array.from({ length: Math.max(last.inputs.length, command.inputs.length) }, (_, place) => [
    ...omitted.inputs.filter((path) => path === last.inputs[place]),
    ...command.inputs.slice(place, place + 1),
  ]);
  const typed = Object.entries(command).filter(([, value]) => value !== undefined);
  const files = SINGLE_FILES.map((flag) => [flag, omitted[flag]]);
  return {
    ...last,
    ...(Object.fromEntries([...files, ...typed]) as Command),
    inputs: inputs.flat(),
    overrides: [...omitted.overrides, ...command.overrides],
  };
}

/** An input of the same name may have been replaced by a download of just a few students. */
export function refuseToDropMost(out: string, earlier: PastRun, { changes }: ClassResult): void {
  const gone = changes.filter(({ from, to }) => typeof from === 'number' && to === undefined);
  if (gone.length * 2 <= earlier.students.filter(({ score }) => score !== null).length) return;
  throw new InputError(
    `Nothing was changed in ${out}: most of its students are no longer in the input (${firstOf(gone.map(displayName))}). To add late work, keep the first download, and use "lifegrade grade --add late-work". ${FORGET}`,
  );
}

export function refuseToFailMost(out: string, earlier: PastRun, { students, changes }: ClassResult): void {
  const failed = new Map(
    students.filter(({ notGraded }) => notGraded?.cause === 'grader').map((each) => [each.id, each]),
  );
  const lost = changes.filter(
    ({ id, from, to }) => failed.has(id) && typeof from === 'number' && to === null,
  );
  if (lost.length * 2 <= earlier.students.length) return;
  throw new OutputError(
    `The earlier grades in ${out} were kept, since this run would have lost ${lost.length} of them. ${failed.get(lost[0].id)?.notGraded?.message}`,
  );
}
