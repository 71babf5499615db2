import type { Plain } from '../driver/contents';
import { A_FUNCTION, type Exchange } from '../driver/recordings';
import type { Exam } from '../exam';
import { positions, sizeOf } from '../life/board';
import { liveNeighbours } from '../life/model';
import { blocked, fail, review, type Finding } from '../verdict';
import {
  answerIn,
  dialoguesIn,
  isFunctionOf,
  isOrder,
  ordersGiven,
  type Dialogue,
  type Recording,
} from './dialogues';
import { outlineOf } from './privacy';

/**
 * A board that leaves the rules to its cells tells each the same things whatever the pattern, or else acts on
 * that cell's own answer. If what it tells a cell varies in any other way, the board is deciding.
 */
export function expectRulesInCell(exam: Exam, recordings: readonly Recording[]): void {
  const all = recordings.flatMap(({ exchanges }) => exchanges);
  const about = findingsFrom(exam, recordings);
  if (all.length === 0) {
    // With no step to watch, a board whose code never mentions the rule's numbers cannot be applying it.
    if (exam.lost('simultaneous-update') && !mentionsRule(exam)) return;
    blocked('simultaneous-update', about('works out each generation without its cells'));
  }
  const counting = all.find((each) => each.onBehalf && typeof each.result === 'boolean');
  if (counting) fail(about("looks at a cell's neighbours for it", [counting.member]));

  const orders = ordersIn(recordings);
  if (orders.varying.length > 0) return expectOrdersToFollowAnswers(exam, recordings, orders);
  const callback = all.find(({ args }) => args.includes(A_FUNCTION));
  if (callback) review(about('hands its cells a function, which may hold the rules', [callback.member]));
  if (recordings.some(({ madeCells }) => madeCells)) review(about('makes new cells in each generation'));
}

/** What a board told its cells, over several patterns. */
interface Orders {
  readonly dialogues: readonly Dialogue[];
  /** The members by which one cell is told different things on different patterns. */
  readonly varying: readonly string[];
  readonly told: (dialogue: Dialogue) => string;
}

function ordersIn(recordings: readonly Recording[]): Orders {
  const dialogues = recordings.flatMap(dialoguesIn);
  const members = membersUsed(recordings, isOrder);
  const told = ordersGiven(dialogues, new Set(members));
  const cellOf = ({ cell }: Dialogue): number => cell;
  const varying = members.filter((member) => !isFunctionOf(dialogues, cellOf, (each) => told(each, member)));
  return { dialogues, varying, told };
}

function membersUsed(recordings: readonly Recording[], test: (exchange: Exchange) => boolean): string[] {
  const exchanges = recordings.flatMap((recording) => recording.exchanges.filter(test));
  return [...new Set(exchanges.map(({ member }) => member))];
}

/** Orders that vary are the board's own decisions, unless the cell's answers, counts apart, account for them. */
function expectOrdersToFollowAnswers(
  exam: Exam,
  recordings: readonly Recording[],
  { dialogues, varying, told }: Orders,
): void {
  const about = findingsFrom(exam, recordings);
  const questions = membersUsed(recordings, ({ result, args }) => result !== null && args.length === 0);
  const verdicts = questions.filter((member) => !givesCount(exam, recordings, member));
  const answers = (each: Dialogue): unknown => [each.cell, verdicts.map((member) => answerIn(each, member))];
  if (isFunctionOf(dialogues, answers, told)) {
    if (verdicts.length > 2) {
      review(about('puts several answers of a cell together to settle its fate', varying));
    }
    return;
  }

  const withArguments = membersUsed(recordings, ({ args }) => args.length > 0);
  const passesValues = varying.some((member) => withArguments.includes(member));
  const settlesFate = isFunctionOf(
    dialogues,
    (each) => [flagsIn(each.before), told(each)],
    ({ after }) => flagsIn(after),
  );
  // It may only be carrying a cell's own count to a static method of the cell's, or sparing cells that have no work.
  const staticCalls = membersUsed(recordings, ({ cell, args }) => cell < 0 && args.length > 0);
  const relaysCount = staticCalls.length > 0 && verdicts.length < questions.length;
  const finding = passesValues
    ? about('works out a count or a state, and passes it to the cell', varying)
    : about('chooses what to do with each cell by its neighbours', varying);
  if ((passesValues || settlesFate || mentionsRule(exam)) && !relaysCount) fail(finding);
  review(finding);
}

/** Makes findings that begin with the board's name, and point at where it first uses some members of a cell. */
function findingsFrom(
  { assignment, subject }: Exam,
  recordings: readonly Recording[],
): (predicate: string, members?: readonly string[]) => Finding {
  const { cell, board } = assignment.classes;
  const traced = recordings.flatMap(({ exchanges }) => exchanges).filter(({ stack }) => stack);
  return (predicate, members = []) => ({
    message: `${board} ${predicate}.`,
    hint: `${board} should only tell each cell when to decide and when to change. The counting and the rules belong in ${cell}.`,
    places: members.flatMap((member) =>
      subject.locate(traced.find((each) => each.member === member)?.stack ?? '').slice(0, 1),
    ),
  });
}

function mentionsRule(exam: Exam): boolean {
  const { birth, survival } = exam.assignment.rule;
  return (
    outlineOf(exam, 'board')?.comparesWith.some((each) => [...birth, ...survival].includes(each)) ?? false
  );
}

/** A number may be a count of neighbours, which leaves the deciding to the board, or a verdict from an enum. */
function givesCount(exam: Exam, recordings: readonly Recording[], member: string): boolean {
  const answersIn = (recording: Recording): number[] =>
    dialoguesIn(recording)
      .map((each) => answerIn(each, member))
      .filter((answer) => typeof answer === 'number');
  const areTrueCounts = (recording: Recording): boolean => {
    const counts = positions(sizeOf(recording.start)).map(({ row, col }) =>
      liveNeighbours(recording.start, row, col),
    );
    return answersIn(recording).every(
      (answer) => counts.includes(answer) && counts.splice(counts.indexOf(answer), 1),
    );
  };
  const values = new Set(recordings.flatMap(answersIn)).size;
  // With a wrong wiring the counts are not the true ones, but there are still too many for an enum.
  return values > 0 && (recordings.every(areTrueCounts) || values > 5 || (values > 3 && mentionsRule(exam)));
}

function flagsIn(fields: Record<string, Plain>): Plain[] {
  return Object.values(fields).filter((value) => typeof value === 'boolean');
}
