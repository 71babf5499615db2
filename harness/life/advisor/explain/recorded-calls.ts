// Turns the calls that a failed test made into the advisor's own, which the viewer can replay.
import { blank, type Board, population, type Size, sizeOf } from '../../../../spec/life/board';
import type { Failure } from '../../../judge/verdict';
import { type Call, callsToMake, callToRead } from '../../calls';
import { callsOf } from '../../scenario';
import type { Substitution } from '../../substitution';
import { plainAdapter } from '../infer/adapters';
import { type Subject, type Tryout, wentWrong } from '../subject';

/** A call that the test's substitution replaced is made through the working adapter, as it was there. */
export function recordedCalls(
  subject: Subject,
  { record, crash }: Failure,
  substitution: Partial<Substitution> = {},
): Call[] {
  const { adapter = plainAdapter(subject), replaced = [] } = substitution;
  const objectAt = (code = ''): number => Number(/^§(\d+)§/.exec(code)?.[1]);
  const boardAt = (code: string): Board => JSON.parse(record?.objects[objectAt(code)].code ?? '[]') as Board;
  const boards: { number?: number; size: Size }[] = [];
  const cells = new Map<number | undefined, { slot: number; at: unknown[] }>();
  const calls: Call[] = [];
  let current = 0;
  const add = (slot: number, ...more: Call[]): void => {
    if (slot !== current) calls.push(['use', (current = slot)]);
    calls.push(...more);
  };
  const readOnce = (slot: number): void => {
    if (slot !== current || calls.at(-1)?.[0] !== 'read') add(slot, callToRead(adapter, boards[slot].size));
  };

  for (const call of record?.calls ?? []) {
    const { kind, member, on, args, gives } = call;
    const [slot, numbers] = [boards.findIndex(({ number }) => number === objectAt(on)), args.map(Number)];
    const cell = cells.get(objectAt(on));
    if (kind === 'new' && member === subject.classes.board) {
      const [rows, cols] = subject.isGrid ? numbers : numbers.toReversed();
      const start = args.length === 1 ? boardAt(args[0]) : blank(rows, cols);
      const plainCall: Call = args.length === 1 ? ['createFrom', start] : ['create', ...numbers];
      add(
        boards.push({ number: gives, size: sizeOf(start) }) - 1,
        ...(replaced.includes(args.length === 1 ? 'state' : 'size')
          ? callsToMake(adapter, start)
          : [plainCall]),
      );
    } else if (kind === 'change') {
      calls.push(['changeGiven', ...(member.match(/(?<=\[)\d+/g) ?? []).map(Number)]);
    } else if (cell && member === 'isAlive') readOnce(cell.slot);
    else if (cell) add(cell.slot, [member, ...cell.at]);
    else if (slot < 0) continue;
    else if (member === 'cellAt') {
      cells.set(gives, { slot, at: numbers });
      if (call === record?.calls?.at(-1) && crash) readOnce(slot);
    } else if (member === 'getState') {
      const old = boardAt(args[0]);
      add(
        slot,
        population(old) === 0 || replaced.includes('read')
          ? callToRead(replaced.includes('read') ? adapter : plainAdapter(subject), boards[slot].size)
          : ['getStateOver', old],
      );
    } else if (member === 'setState') add(slot, ['setState', boardAt(args[0])]);
    else if (member === 'act' && calls.at(-1)?.[0] === 'plan') calls[calls.length - 1] = ['step'];
    else add(slot, [{ nextGeneration: 'step', toggleState: 'toggle' }[member] ?? member, ...numbers]);
  }
  return crash && calls.at(-1)?.[0] === 'plan' ? calls.with(-1, ['step']) : calls;
}

/** Leaves out every call that the failure does not need. */
export function shortest(subject: Subject, first: Tryout, showsIt = wentWrong): Tryout {
  let attempt = first;
  for (let index = Math.min(attempt.scenario.lines.length - 2, 40); index > 0; index--) {
    const calls = callsOf(attempt.scenario);
    if (index >= calls.length - 1 || /^(create|use)/.test(calls[index][0])) continue;
    const shorter = subject.attempt(calls.toSpliced(index, 1));
    if (showsIt(shorter)) attempt = shorter;
  }
  return attempt;
}
