// Explains a failure of `survival-rule` or `birth-rule`.
import {
  area,
  type Board,
  fromPicture,
  placed,
  population,
  type Position,
  positions,
  sizeOf,
} from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { countLive, liveNeighbours, livesNext } from '../../../../spec/life/game';
import { middleLivesNext, NEIGHBOURHOODS, statesAround } from '../../../../spec/life/neighbourhoods';
import { pasteableCode } from '../../../judge/explain/pasteable';
import type { Explanation, Failure } from '../../../judge/verdict';
import { counted, sentences } from '../../../words';
import type { Adapter, CellMember, CellUse } from '../../calls';
import { STEP_OF_BOARD } from '../criteria';
import { CENTRE, stepped, stepping, THREE_BY_THREE, workingAdapter } from '../infer/adapters';
import { isWrongOnlyAtFirst } from '../infer/carry-over';
import { cellUse, outcomesOf } from '../infer/cell-use';
import { type FoundRule, type ObservedStep, wrongCounts } from '../infer/inference';
import { decidesRightlyAlone, inferredRule, inferredWithoutBoard, ruleOfCellAlone } from '../infer/rule';
import type { Subject } from '../subject';
import { STALE } from './claims';
import { type Found, inputOf, type Shown, withAttempt, withCrash, withoutPictures } from './evidence';
import { explainLifeCell } from './life-cell';
import { recordedCalls } from './recorded-calls';
import { explainFixedStates, explainRule } from './rule-mistakes';
import {
  type CellsShowing,
  cellsWrongIn,
  liveReferences,
  outcomeInWords,
  simplest,
  wrongStep,
} from './wrong-step';

export function explainWrongRule(shown: Shown): Found {
  const { subject, id, run, failure } = shown;
  const alive = id === 'survival-rule';
  const isOnBoard = !subject.isGrid && !(run.substitution && 'cell' in run.substitution);
  if (failure.crash) {
    const attempt = isOnBoard
      ? subject.attempt(recordedCalls(subject, failure, run.substitution), inputOf(failure))
      : undefined;
    return attempt?.crash
      ? withAttempt(subject, attempt, { message: '' })
      : subject.isGrid
        ? explainLifeCell(shown)
        : withCrash(subject, failure.crash);
  }
  const withoutBoard = isOnBoard ? undefined : inferredWithoutBoard(subject);
  const inferred = withoutBoard ?? inferredRule(subject);
  const explanation = withoutBoard?.fixedStates
    ? explainFixedStates(withoutBoard.fixedStates, true)
    : inferred && wrongCounts(inferred.rule, subject.game.rule, alive).length > 0
      ? checkedOnBoards(subject, inferred.rule, alive)
      : { message: `A ${alive ? 'live' : 'dead'} cell does not always do the right thing.` };
  const onBoard = shownOnBoard(shown, alive, explanation);
  // A cell by itself shows its rule to a student whose board does not work yet.
  const square =
    (onBoard?.meetsOtherMistake || STEP_OF_BOARD.some((other) => shown.lost.has(other))) &&
    onBoard &&
    (subject.isGrid ? squareTriedIn(failure) : squareThatShows(subject, alive));
  const alone = square ? shownOnCellAlone(shown, alive, explanation, square) : undefined;
  const found = alone?.evidence?.code
    ? { ...alone, cause: onBoard?.cause }
    : (onBoard ?? shownOnCellAlone(shown, alive, explanation, squareTriedIn(failure)));
  // A cell that never takes another state has one mistake. With one cause, only one of the rules is charged.
  const { live, dead } = withoutBoard?.fixedStates ?? {};
  return live && !dead ? { cause: 'a cell that never changes', ...found } : found;
}

/** A rule is inferred from a cell with eight right neighbours. Where other cells do not follow it, the words allow for that. */
function checkedOnBoards(subject: Subject, rule: FoundRule, alive: boolean): Explanation {
  const { game } = subject;
  const [named, counts] = [explainRule(rule, game.rule, alive), wrongCounts(rule, game.rule, alive)];
  const hasException = (start: Board): boolean => {
    const end = stepped(subject, start);
    return positions(sizeOf(start)).some((at) => {
      const count = liveNeighbours(start, at, game.edges);
      const isMeant = start[at.row][at.col] === alive && counts.includes(count);
      return end && isMeant && end[at.row]?.[at.col] !== rule(alive, count);
    });
  };
  if (decidesRightlyAlone(subject)) {
    const hint =
      'Tried by itself, with eight neighbours, your cell decides rightly. Does a step treat every cell alike?';
    return { ...named, hint };
  }
  return named.diagnosis && inferredRule(subject) && BUSY_BOARDS.some(hasException)
    ? { ...named, message: `${named.message} On a whole board, an edge or another mistake can hide this.` }
    : named;
}

function shownOnBoard(
  { subject, failure, lost }: Shown,
  alive: boolean,
  explanation: Explanation,
): Found | undefined {
  const { game } = subject;
  const inferred = inferredRule(subject);
  if (!inferred) return undefined;
  const counts = wrongCounts(inferred.rule, game.rule, alive);
  // Under a wrong wiring, only a cell that has the right count all the same shows the rule.
  const hasRightCount = (start: Board, at: Position): boolean =>
    !lost.has('edge-neighbours') ||
    [undefined, liveNeighbours(start, at, game.edges)].includes(liveReferences(subject, start, at));
  const cellsShowing: CellsShowing = (start) =>
    cellsWrongIn(subject)(start).filter(
      (at) =>
        start[at.row][at.col] === alive &&
        hasRightCount(start, at) &&
        (counts.length === 0 || counts.includes(liveNeighbours(start, at, game.edges))),
    );
  const isWrong = (step: ObservedStep): boolean =>
    step[CENTRE] === alive &&
    step[area(FIVE_BY_FIVE) + CENTRE] !== livesNext(game.rule, alive, countLive(step, inferred.sources));
  const examples = [
    ...(subject.isGrid ? [] : [inputOf(failure) ?? BUSY_BOARDS[0]]),
    ...[...inferred.steps].filter(([, step]) => isWrong(step)).map(([start]) => start),
  ];
  const first = examples.find((each) => cellsShowing(each).length > 0);
  if (examples.length === 0 || (!first && subject.isGrid)) return undefined;
  const start = first ? simplest(subject, first, (each) => cellsShowing(each).length > 0) : examples[0];
  const step = wrongStep(subject, start, cellsShowing, explanation);
  const found = first || !lost.has('edge-neighbours') ? step : withoutPictures(step);
  const isStale =
    !found.cause &&
    isWrongOnlyAtFirst(subject) &&
    STALE.isTrueOf(subject, subject.attempt(stepping(workingAdapter(subject) as Adapter, start), start));
  return isStale ? { ...found, ...STALE, message: sentences(found.message, STALE.message) } : found;
}

function squareTriedIn(failure: Failure): Board {
  const input = inputOf(failure) ?? NEIGHBOURHOODS[0];
  return input.length > 3 ? placed(input, THREE_BY_THREE, { row: -1, col: -1 }) : input;
}

/** The emptiest neighbourhood in which a cell by itself counts rightly, and decides wrongly. */
function squareThatShows(subject: Subject, alive: boolean): Board | undefined {
  const { game } = subject;
  const alone = ruleOfCellAlone(subject);
  if (!alone?.countsRightly) return undefined;
  const [count] = wrongCounts(alone.rule, game.rule, alive);
  return NEIGHBOURHOODS.find((each) => each[1][1] === alive && population(each) - Number(alive) === count);
}

function shownOnCellAlone(
  { subject, failure }: Shown,
  alive: boolean,
  explanation: Explanation,
  square: Board,
): Found {
  const use = cellUse(subject) as CellUse;
  // A cell that was born keeps a next state of "alive", which one that was made alive does not have.
  const [born, made] = ['...', '.O.'].map(
    (middle, index) => outcomesOf(subject, use, [fromPicture(['OOO', middle, '...'])], 2 - index)?.[0],
  );
  const named =
    alive && born && made === false
      ? { ...STALE, message: sentences(explanation.message, STALE.message) }
      : explanation;
  const count = counted(statesAround(square).filter(Boolean).length, 'live neighbour');
  const lives = middleLivesNext(square, subject.game);
  const code = subject.isGrid ? pasteableCode(failure) : codeForCell(use, square, lives);
  const message = sentences(
    named.message,
    named.diagnosis !== 'wrong-rule' &&
      `For example, a ${alive ? 'live' : 'dead'} cell with ${count} should ${outcomeInWords(alive, lives)}.`,
    !subject.isGrid &&
      code === undefined &&
      'This was seen on a cell by itself, whose fields the grader set.',
  );
  return { ...named, message, evidence: { code }, meetsOtherMistake: subject.isGrid ? undefined : false };
}

/** The calls by which a `life-board` `Cell` was tried, unless some of them wrote its fields. */
function codeForCell(
  { make, set, field, read, link, around, step, inverted, next }: CellUse,
  square: Board,
  lives: boolean,
): string | undefined {
  if (field ?? around ?? next?.startsWith('#')) return undefined;
  const using = ({ name, kind }: CellMember, args = ''): string =>
    kind === 'method' ? `cell.${name}(${args})` : `cell.${name}${args && ` = ${args}`}`;
  const state = inverted[0] ? '!alive' : 'alive';
  const given: Record<string, string | undefined> = {
    boolean: set ? String(inverted[0]) : state,
    number: '0',
    objects: 'around',
  };
  const linking = link?.takes.includes('object')
    ? `neighbours.forEach((other, slot) => ${using(link, link.takes.map((kind) => (kind === 'object' ? 'other' : 'slot')).join(', '))});`
    : link && `${using(link, link.takes[0] === 'rest' ? '...neighbours' : 'neighbours')};`;
  const steps = step.reduce<string[]>(
    (lines, each) =>
      each.takes.length > 0 ? lines.with(-1, using(each, lines.at(-1))) : [...lines, using(each)],
    [],
  );
  return [
    "// This needs, at the top of the file: import { Cell } from '../src/Cell';",
    `function cellThatIs(alive: boolean${make.includes('objects') ? ', around: Cell[] = []' : ''}): Cell {`,
    `  const cell = new Cell(${make.map((kind) => given[kind] ?? 'undefined').join(', ')});`,
    ...(set ? [set.takes.length > 0 ? `  ${using(set, state)};` : `  if (alive) ${using(set)};`] : []),
    '  return cell;',
    '}',
    `const neighbours = [${statesAround(square).join(', ')}].map((alive) => cellThatIs(alive));`,
    `const cell = cellThatIs(${square[1][1]}${link ? '' : ', neighbours'});`,
    ...(linking ? [linking] : []),
    ...steps.map((line) => `${line};`),
    `expect(${next ? `cell['${next}']` : using(read)}).to.equal(${lives !== inverted[1]});`,
  ].join('\n');
}
