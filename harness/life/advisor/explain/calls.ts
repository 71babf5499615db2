// Explains a constructor, an edit or a reading that goes wrong.
import {
  area,
  blank,
  type Board,
  differences,
  inverse,
  liveCells,
  sameBoard,
  type Size,
  sizeOf,
  transposed,
} from '../../../../spec/life/board';
import { FIVE_BY_FIVE, fixedBoards } from '../../../../spec/life/fixed-boards';
import { isWithin, linesIn } from '../../../judge/compile/places';
import type { Explanation } from '../../../judge/verdict';
import { total } from '../../../points';
import { sentences } from '../../../words';
import { sizeName } from '../../board-words';
import { type Call, callsToMake, callToConstruct, callToRead } from '../../calls';
import { callsOf } from '../../scenario';
import { METHOD_OWNERS } from '../charge';
import { CALL_OF } from '../criteria';
import { givesGrid, OBLONGS, plainAdapter, THREE_BY_THREE, workingAdapter } from '../infer/adapters';
import { missedCell } from '../infer/rule';
import { graphAfter } from '../infer/storage';
import { COLUMN_NAME, ROW_NAME } from '../locate/looks';
import { EDITING } from '../members';
import { type Subject, type Tryout, wentWrong } from '../subject';
import { OFF_BOARD, SHARED_CELLS, SWAPPED_AXES } from './claims';
import {
  drawn,
  explainStatic,
  type Found,
  inputOf,
  type Shown,
  withAttempt,
  withCrash,
  withoutPictures,
} from './evidence';
import { recordedCalls, shortest } from './recorded-calls';

/** The cause of every wrong call on a board that no pattern can be put on and read back from. */
const NO_PATTERN = 'no pattern comes back';
const [SAMPLE] = fixedBoards(THREE_BY_THREE, 1);

const NAMES: Readonly<Record<string, string>> = {
  'size-constructor': 'new LifeBoard(w, h)',
  'grid-construction': 'new LifeGrid(rows, cols)',
  'state-constructor': 'new LifeBoard(state)',
  'set-state': 'setState',
  'get-state': 'getState',
  'toggle-state': 'toggleState',
  toggle: 'toggle()',
  die: 'die()',
};

export function explainCall(shown: Shown): Found {
  const { subject, id, run, failure } = shown;
  const { unwritten, statements } = subject.work.compilation;
  // A method that is not written is its own criterion's, whatever the test ran into first.
  const stub = statements().find((each) =>
    unwritten.some((method) => METHOD_OWNERS.get(method.name) === id && isWithin(each, method)),
  );
  if (stub && failure.crash) {
    return withCrash(subject, { kind: 'stub', text: '', place: { file: stub.file, line: stub.line } });
  }
  const calls = recordedCalls(subject, failure, run.substitution);
  const whole = subject.attempt(
    /not change its argument/.test(failure.title) ? [...calls, ['readGiven']] : calls,
  );
  const isOfEdit = EDITING.includes(CALL_OF[id] ?? '') && whole.mismatch;
  const attempt = isOfEdit ? shortest(subject, whole, (each) => endsAlike(each, whole)) : whole;
  const explanation = commonMistake(shown, attempt) ?? ownMistake(shown, attempt);
  const found = wentWrong(attempt)
    ? withAttempt(subject, attempt, explanation)
    : failure.crash
      ? withCrash(subject, failure.crash)
      : {
          ...explanation,
          evidence: { board: drawn(blank(attempt.scenario.size.rows, attempt.scenario.size.cols)) },
        };
  if (found.diagnosis === 'shared-cells' || found.diagnosis === 'not-implemented') return found;

  const own = { 'state-constructor': 'constructor', 'set-state': 'setState', 'toggle-state': 'toggleState' }[
    id
  ];
  const methodsUsed = [...(failure.trace?.get(own ?? '') ?? [])].flatMap(({ within }) =>
    within && METHOD_OWNERS.has(within.name) ? [within.name] : [],
  );
  const size =
    (!found.diagnosis || (found.diagnosis === 'swapped-axes' && id === 'state-constructor')) &&
    wrongSize(shown);
  // With no way to put a pattern on the board and read it back, it cannot be told which call is at fault.
  return {
    ...found,
    // A picture of a board with too few cells shows only what the test had put into its array.
    ...(size &&
      (found.crash
        ? { ...size, message: sentences(size.message, found.message) }
        : {
            ...withoutPictures(found),
            ...size,
            hint: found.diagnosis ? found.hint : size.hint,
            message: sentences(found.diagnosis && found.message, size.message),
          })),
    ...(found.diagnosis === 'swapped-axes' && swappedParameters(shown)),
    methodsUsed: own ? methodsUsed : [],
    cause: workingAdapter(subject) ? undefined : NO_PATTERN,
  };
}

/** Whether the same two calls end both, and leave the same cells wrong. */
function endsAlike(one: Tryout, other: Tryout): boolean {
  const endOf = ({ scenario, mismatch }: Tryout): string =>
    JSON.stringify([
      callsOf(scenario).slice(-2),
      mismatch && differences(mismatch.expected, mismatch.actual),
    ]);
  return endOf(one) === endOf(other);
}

/** For each criterion, its methods that take rows and columns. */
const WITH_TWO_AXES: Readonly<Record<string, readonly string[] | undefined>> = {
  'grid-construction': ['constructor', 'cellAt'],
  'size-constructor': ['constructor'],
  'toggle-state': ['toggleState'],
};
/** A first parameter, with any modifiers, that is named for rows, or for columns. */
const [ROWS_FIRST, COLUMNS_FIRST] = [ROW_NAME, COLUMN_NAME].map(
  (name) => new RegExp(String.raw`\((\w+ )*${name}`, 'i'),
);

/** The heading of a method whose parameters, by their names, come in the other order than the assignment's. */
function swappedParameters({ subject, id }: Shown): Partial<Found> | undefined {
  const names = WITH_TWO_AXES[id];
  const { files, outline } = subject.work.compilation;
  const method = outline.functions.find(({ name, owner, file, line }) => {
    const [heading] = (linesIn(files, file)[line - 1] ?? '').split(')');
    return (
      owner === subject.classes.board &&
      names?.includes(name) &&
      (id === 'size-constructor' ? ROWS_FIRST : COLUMNS_FIRST).test(heading)
    );
  });
  const note = "Compare the order of these parameters with the assignment's.";
  return method && { isLocated: true, places: [{ file: method.file, line: method.line, note }] };
}

function commonMistake(shown: Shown, attempt: Tryout): Explanation | undefined {
  const { crash, scenario } = attempt;
  const { subject } = shown;
  if ((crash && crash.kind !== 'threw') || scenario.lines.length === 0) return undefined;
  if (
    !crash &&
    SHARED_CELLS.isTrueOf(subject, attempt) &&
    !(subject.isGrid && givesGrid(subject, FIVE_BY_FIVE))
  ) {
    return SHARED_CELLS;
  }
  if (swapsAxes(shown)) {
    const hint = {
      'size-constructor':
        'Check each place that uses one of the two sizes. The width, w, comes first, and is the number of columns.',
      'grid-construction':
        'Check each place that uses the number of rows or of columns. LifeGrid and cellAt should both take the row first.',
    }[shown.id];
    return { ...SWAPPED_AXES, hint: hint ?? SWAPPED_AXES.hint };
  }
  if (
    crash &&
    shown.id !== 'size-constructor' &&
    missedCell(crash) &&
    // On a board that lacks some of its cells, even a right call reaches for one that is not there.
    (crash.miss?.length ?? 0) >= scenario.size[crash.miss?.holds === 'arrays' ? 'rows' : 'cols'] &&
    workingAdapter(subject) &&
    scenario.lines.length > 1
  ) {
    return {
      ...OFF_BOARD,
      hint: 'Which row or column does it ask for, and where does that number come from? They count from 0, also those that a method is given.',
    };
  }
  return crash || workingAdapter(subject)
    ? undefined
    : (explainStatic(subject, [['create', 5, 5]]) as Explanation | undefined);
}

/** A square board comes out right or mirrored, and if right, then both a wide and a tall one go wrong. */
function swapsAxes({ subject, id }: Shown): boolean {
  const adapter = workingAdapter(subject);
  if (id === 'grid-construction') {
    return givesGrid(subject, FIVE_BY_FIVE) && OBLONGS.some((size) => !givesGrid(subject, size));
  }
  if (!adapter) return false;
  const callsFor = (pattern: Board): Call[] => {
    const size = sizeOf(pattern);
    const [dead, read] = [callsToMake(adapter, blank(size.rows, size.cols)), callToRead(adapter, size)];
    return {
      size: [callToConstruct(plainAdapter(subject), size), read],
      state: [['createFrom', pattern], read],
      setState: [...dead, ['setState', pattern], read],
      read: [...callsToMake(adapter, pattern), ['getStateOver', inverse(pattern)]],
      toggle: [...dead, ...liveCells(pattern).map(({ row, col }) => ['toggle', row, col]), read],
      die: [],
    }[CALL_OF[id] ?? 'die'] as Call[];
  };
  const failuresOn = (size: Size): Tryout[] =>
    fixedBoards(size, 4)
      .map((pattern) => subject.attempt(callsFor(pattern)))
      .filter(wentWrong);
  const isStoredSwapped = (size: Size): boolean => {
    const [own, other] = [
      [callToConstruct(adapter, size)],
      callsToMake(adapter, blank(size.cols, size.rows)),
    ].map((made) => graphAfter(subject, made, size)?.grid?.map(({ length }) => length));
    return (
      id === 'size-constructor' &&
      adapter.make === 'state' &&
      own !== undefined &&
      String(own) === String(other)
    );
  };
  const squares = failuresOn({ rows: 4, cols: 4 });
  return squares.length > 0
    ? squares.every(({ mismatch }) => mismatch && sameBoard(mismatch.actual, transposed(mismatch.expected)))
    : OBLONGS.every((size) => failuresOn(size).length > 0 || isStoredSwapped(size));
}

function ownMistake({ subject, id, failure }: Shown, attempt: Tryout): Explanation {
  const { title, message, comparison } = failure;
  const name = NAMES[id];
  const keeps = (what: string): Explanation => ({
    diagnosis: 'keeps-argument',
    message: `${name} ${what}`,
    hint: 'The array belongs to the caller, who may use it again. Only read from it, and keep no part of it.',
  });
  if (/not change its argument/.test(title)) return keeps('changes the array that it is given.');
  if (message.startsWith('it keeps the array')) {
    return keeps('keeps hold of the array that it is given, or of its rows.');
  }
  if (callsOf(attempt.scenario).some(([operation]) => operation === 'changeGiven')) {
    return id === 'get-state' &&
      !subject.attempt(callsOf(attempt.scenario).filter(([operation]) => operation !== 'changeGiven'))
        .mismatch === false
      ? {
          message:
            'Calling getState a second time gives another answer. It should leave the board as it was.',
        }
      : keeps('ties the board to the array that it is given: changing the array changes the board.');
  }
  if (id === 'get-state') {
    const found = whatGetStateDoes(subject, attempt);
    const wasFilled = attempt.mismatch && callsOf(attempt.scenario).at(-1)?.[0] === 'getStateOver';
    const pictures =
      'The test had filled that array with other values, so an entry that is not written shows as wrong.';
    return wasFilled ? { ...found, hint: sentences(pictures, found.hint) } : found;
  }

  const size = inputOf<Size>(failure);
  if (message.startsWith('each is a LifeCell')) {
    return { message: 'cellAt should give a LifeCell, and gives something else.' };
  }
  if (message.startsWith('each is the same')) {
    return { message: 'cellAt gives a different cell each time that it is asked for the same place.' };
  }
  if (message.startsWith('different cells') && size) {
    return {
      message: `On a grid of ${sizeName(size)}, cellAt gives only ${comparison?.actual} different cells.`,
    };
  }
  const { expected = [], actual = [] } = attempt.mismatch ?? {};
  const wrong = new Set(differences(expected, actual).map(({ row, col }) => actual[row]?.[col]));
  const effect =
    wrong.size !== 1 || wrong.has(undefined as never)
      ? 'the board is not as it should be'
      : wrong.has(true)
        ? 'some cells are alive that should be dead'
        : 'some cells are dead that should be alive';
  return {
    message: `After ${name}, ${effect}.`,
    hint:
      CALL_OF[id] === 'toggle'
        ? 'It should flip one cell, whether that cell is alive or dead, and no other.'
        : CALL_OF[id] === 'setState'
          ? 'It should set every cell, whatever that cell was before.'
          : undefined,
  };
}

function whatGetStateDoes(subject: Subject, { scenario, mismatch, crash }: Tryout): Explanation {
  if (!mismatch) return { message: crash ? '' : 'getState writes values other than true and false.' };
  if (differences(mismatch.expected, mismatch.actual).length === 0) {
    return { message: 'getState changes the size of the array that it is given.' };
  }
  const [size, adapter] = [sizeOf(SAMPLE), workingAdapter(subject) ?? plainAdapter(subject)];
  const made = callsToMake(adapter, SAMPLE);
  const leavesAlone = (old: Board): boolean =>
    sameBoard(subject.read([...made, ['getStateOver', old]], size) ?? [], old);
  if (![SAMPLE, inverse(SAMPLE)].every(leavesAlone)) {
    if (!workingAdapter(subject)) {
      return {
        message: 'A pattern does not come back from getState as it was put on the board.',
        hint: 'The mistake may be in putting it on, or in reading it.',
      };
    }
    const keepsOldValues = sameBoard(mismatch.actual, inverse(blank(scenario.size.rows, scenario.size.cols)));
    return {
      message: 'getState does not write the right value into every entry.',
      hint: keepsOldValues ? 'The array may hold old values, so every entry must be written.' : undefined,
    };
  }
  const after = subject.read([...made, ['getStateOver', inverse(SAMPLE)], callToRead(adapter, size)], size);
  if (typeof adapter.read === 'object' && sameBoard(after ?? [], inverse(SAMPLE))) {
    return {
      message:
        'getState should fill the array from the board, and yours changes the board to match the array.',
    };
  }
  const returned = subject.read([...made, ['returned', size.rows, size.cols]], size) ?? [];
  const asked = subject.probe([], size, 'cellsAskedByGetState', adapter, SAMPLE) ?? 0;
  if (returned.length === 0 && asked < area(size)) {
    return { message: 'getState should fill the array that it is given, and writes nothing into it.' };
  }
  return {
    diagnosis: 'returns-new-array',
    message: `getState ${returned.length > 0 ? 'returns a new array' : 'reads the cells'}, but leaves the array that it is given as it was.`,
    hint: `This test looks only at the array that it hands in, and never sees ${returned.length > 0 ? 'what is returned' : 'what is assigned to a parameter or a variable'}.`,
  };
}

/** Set if a constructor of `LifeBoard` makes no cells, or too many or too few. */
function wrongSize({ subject, id, failure }: Shown): Explanation | undefined {
  const input = inputOf<Size | Board>(failure);
  if (!/^(size|state)-constructor$/.test(id) || !input) return undefined;
  const isSized = 'rows' in input;
  const size = isSized ? input : sizeOf(input);
  const hint =
    'Follow the two sizes to the loops that make the cells. Where do those begin and end, and is each new cell stored?';
  const grid = graphAfter(
    subject,
    [isSized ? ['create', size.cols, size.rows] : ['createFrom', input]],
    size,
  );
  const should = `new LifeBoard(${isSized ? `${size.cols}, ${size.rows}` : 'state'}) should have ${sizeName(size)}${isSized ? '' : ' here'}`;
  if (
    grid &&
    isSized &&
    grid.cells.length === 0 &&
    (!workingAdapter(subject) || graphAfter(subject, [['createFrom', SAMPLE]], size)?.cells.length)
  ) {
    return { message: `${should}, and yours ends without any cells.`, hint };
  }
  const lengths = grid?.grid?.map(({ length }) => length);
  const extra = total(lengths ?? []) - area(size);
  // Cells too many are the size constructor's to be charged for.
  const isOther =
    lengths && (extra < 0 || (isSized && (extra > 0 || /no row or column more/.test(failure.title))));
  return isOther
    ? {
        message: `${should}, and your array of cells is ${lengths.length} by ${[...new Set(lengths)].join(' or ')}.`,
        hint,
      }
    : undefined;
}
