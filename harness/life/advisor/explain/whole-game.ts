// Explains a failure of `samples` or `any-sequence`.
import { type Board, differences, picture, placed, sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { nameOf, SAMPLES } from '../../../../spec/life/samples';
import type { Explanation, Failure, Run } from '../../../judge/verdict';
import type { Picture } from '../../../result';
import { sentences } from '../../../words';
import { type Call, callsToMake, callToRead, onASquare } from '../../calls';
import { callsOf } from '../../scenario';
import type { BoardCall, Substitution } from '../../substitution';
import { RIGHT_STEP } from '../criteria';
import { asSubstitution } from '../excuse';
import { keepsState, plainAdapter, referencesOn, stepping, workingAdapter } from '../infer/adapters';
import { carryOver, isWrongOnNewBoardToo } from '../infer/carry-over';
import { inferredRule } from '../infer/rule';
import { referencesAfter } from '../infer/storage';
import { isWiredOtherwise } from '../infer/wiring';
import { EDITING } from '../members';
import { type Subject, type Tryout, wentWrong } from '../subject';
import { SHARED_BOARDS, STALE, WITHOUT_A_CLAIM } from './claims';
import { drawn, type Found, inputOf, type Shown, withAttempt, withCrash } from './evidence';
import { recordedCalls, shortest } from './recorded-calls';

const CLOSE_UP = { rows: 7, cols: 9 };

export function explainSample({ subject, run, failure }: Shown): Found {
  const { board = BUSY_BOARDS[0] } =
    SAMPLES.find((sample) => nameOf(sample, subject.game) === failure.title) ?? {};
  const { adapter = plainAdapter(subject), usesSquares } = (run.substitution ?? {}) as Partial<Substitution>;
  const generation = Number(/^generation (\d+)/.exec(failure.message)?.[1] ?? 1);
  const start = usesSquares ? onASquare(board) : board;
  const attempt = subject.attempt(stepping(adapter, start, generation), start);
  const found = wentWrong(attempt)
    ? withAttempt(subject, attempt, { message: '' })
    : failure.crash
      ? withCrash(subject, failure.crash)
      : {};
  const before = attempt.scenario.lines.slice(0, -1).findLast(({ expected }) => expected)?.expected ?? start;
  const closeUp = attempt.mismatch && closeUpOf(before, attempt.mismatch.expected, attempt.mismatch.actual);
  const message = sentences(
    `The sample "${failure.title}" goes wrong${failure.crash ? '' : ` in generation ${generation}`}.`,
    !closeUp && found.message,
  );
  const hint = sentences(closeUp?.message, found.hint) || undefined;
  return { ...found, message, hint, evidence: { ...closeUp?.evidence, board: drawn(start) } };
}

function closeUpOf(start: Board, expected: Board, actual: Board): Found {
  const whole = sizeOf(expected);
  const [first = { row: 0, col: 0 }] = differences(expected, actual);
  const size = { rows: Math.min(CLOSE_UP.rows, whole.rows), cols: Math.min(CLOSE_UP.cols, whole.cols) };
  const from = (axis: 'row' | 'col', length: 'rows' | 'cols'): number =>
    Math.max(0, Math.min(first[axis] - Math.floor(size[length] / 2), whole[length] - size[length]));
  const [top, left] = [from('row', 'rows'), from('col', 'cols')];
  const cut = (board: Board): Picture => picture(placed(board, size, { row: -top, col: -left }));
  return {
    message: `The pictures show rows ${top} to ${top + size.rows - 1} and columns ${left} to ${left + size.cols - 1}.`,
    evidence: { start: cut(start), expected: cut(expected), actual: cut(actual) },
  };
}

export async function explainSequence(shown: Shown): Promise<Found> {
  const { subject, run, failure, lost } = shown;
  const adapter = workingAdapter(subject);
  if (!RIGHT_STEP.some((id) => lost.has(id))) return explainCalls(subject, run, failure);

  // With the step taken as it is, whatever still fails is a further mistake.
  const substitution = asSubstitution(subject, { adapter, ...run.substitution, isAsItIs: true });
  const isSteady =
    inferredRule(subject) && !carryOver(subject) && !isWiredOtherwise(subject) && !failure.crash;
  const tests = [1, 2];
  const again = isSteady ? await subject.work.run(run.criterion, { substitution, tests }) : undefined;
  const [further] = again?.failures.filter(({ crash }) => !crash) ?? [];
  const own =
    again &&
    further &&
    explainCalls(
      subject,
      again,
      await subject.work.inDetail(again, further),
      (each) => !isWrongOnNewBoardToo(subject, each),
    );
  if (own?.diagnosis) return { ...own, cause: 'its own' };
  const attempt = subject.attempt(recordedCalls(subject, failure, run.substitution), inputOf(failure));
  return withAttempt(subject, attempt, WITHOUT_A_CLAIM);
}

/** @param isOwn Says of calls that go wrong whether that is by this mistake, where the step has one too. */
function explainCalls(
  subject: Subject,
  { substitution }: Run,
  failure: Failure,
  isOwn: (tryout: Tryout) => boolean = () => true,
): Found {
  // An edit that the test has gone round would show its own mistake, and not this one.
  const { replaced = [] }: Partial<Substitution> = substitution ?? {};
  const recorded = recordedCalls(subject, failure, substitution).filter(
    ([operation]) => !replaced.some((call) => call === operation && EDITING.includes(call)),
  );
  // A call that a stand-in has gone round may crash when it is really made.
  const showsIt = (each: Tryout): boolean =>
    wentWrong(each) && (!each.crash || failure.crash !== undefined) && isOwn(each);
  const calls = [recorded, ...otherSequences(subject, recorded, replaced)].find((each) =>
    showsIt(subject.attempt(each)),
  );
  if (!calls) {
    return failure.crash
      ? withCrash(subject, failure.crash)
      : keepsState(subject)
        ? SHARED_BOARDS
        : { message: 'A mix of calls goes wrong.' };
  }
  const attempt = shortest(subject, subject.attempt(calls), (each) => wentWrong(each) && isOwn(each));
  return withAttempt(subject, attempt, explanationOf(subject, attempt));
}

/** The fault may need a board that an earlier test has made, or show only on that board. Or it needs an edit, and those were left out. */
function otherSequences(
  subject: Subject,
  recorded: readonly Call[],
  replaced: readonly BoardCall[],
): Call[][] {
  const adapter = workingAdapter(subject) ?? plainAdapter(subject);
  const earlier = recorded.filter(([operation]) => operation.startsWith('create')).length + 1;
  const [made, read] = [callsToMake(adapter, BUSY_BOARDS[0]), callToRead(adapter, FIVE_BY_FIVE)];
  const besideAnother = (calls: readonly Call[]): Call[] => [
    ['use', earlier],
    ...callsToMake(adapter, BUSY_BOARDS[1]),
    ['use', 0],
    ...calls,
    ['use', earlier],
    read,
  ];
  const afterSetting: Call[] = [...made, ['setState', BUSY_BOARDS[1]], read, ['step'], read];
  const canSet = !subject.isGrid && !replaced.includes('setState');
  return [
    ...[recorded, made].filter(({ length }) => length > 0).map(besideAnother),
    ...(canSet ? [afterSetting] : []),
  ];
}

function explanationOf(subject: Subject, attempt: Tryout): Explanation & Pick<Found, 'rewiredBy'> {
  const made = callsOf(attempt.scenario);
  if (made.some(([operation]) => operation === 'use') && SHARED_BOARDS.isTrueOf(subject, attempt)) {
    return SHARED_BOARDS;
  }
  const changes = made.filter(([operation]) => [...EDITING, 'step'].includes(operation));
  if (changes.length === 1 && changes[0][0] === 'step') return WITHOUT_A_CLAIM;
  const message = 'Some calls go wrong when one is made after another.';
  const lastStep = made.findLastIndex(([operation]) => operation === 'step');
  if (!attempt.mismatch || lastStep < 0 || lastStep < made.length - 2) return { message };
  const size = sizeOf(attempt.mismatch.expected);
  const rewire = (calls: readonly Call[]): boolean => {
    const wired = referencesAfter(subject, calls, size);
    return (
      !wired?.areInFields && JSON.stringify(wired?.neighbours) !== JSON.stringify(referencesOn(subject, size))
    );
  };
  if (rewire(made.slice(0, lastStep))) {
    const [first = ''] = made.find((_, index) => rewire(made.slice(0, index + 1))) ?? [];
    const edit = first === 'toggle' && !subject.isGrid ? 'toggleState' : first;
    const rewiredBy = EDITING.includes(edit) ? edit : undefined;
    return {
      message,
      rewiredBy,
      failedAs: "calls change the cells' neighbours",
      hint: `${rewiredBy ? `A call of ${rewiredBy} changes` : 'The calls change'} the cells' neighbours. Does ${rewiredBy ? 'it' : 'one'} make new cells in place of the old, or touch a cell's list?`,
    };
  }
  return STALE.isTrueOf(subject, attempt)
    ? { ...STALE, message: `A step goes wrong after other calls. ${STALE.message}` }
    : { message };
}
