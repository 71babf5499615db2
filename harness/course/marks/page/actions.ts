// What the marker can do. Each action has a key, and a button.
import type { ListedStudent, MarkRow, StudentView } from '../protocol';
import type { Draft, MarkingSession } from './session';

export interface Action {
  readonly keys: readonly string[];
  readonly label: string;
  run(session: MarkingSession): void | Promise<void>;
}

const NO_PLACE = { file: '', line: '' };

function placeOf({ selected }: MarkingSession): Pick<MarkRow, 'file' | 'line'> {
  return selected ? { file: selected.file, line: String(selected.line) } : NO_PLACE;
}

export function beginDraft(session: MarkingSession, draft: Draft): void {
  // Words that have been typed are kept, whatever the row is now to be.
  const typed =
    session.draft && !session.draft.replaces && !session.draft.everywhere ? session.draft.row.reason : '';
  if (session.student) {
    session.drafts.set(session.student.id, {
      ...draft,
      row: { ...draft.row, reason: draft.row.reason || typed },
    });
  }
}

export async function saveRows(
  session: MarkingSession,
  add: readonly MarkRow[],
  remove?: MarkRow,
): Promise<void> {
  const { id, work } = session.student as StudentView;
  await session.save({ student: id, work, add, remove });
}

export async function saveDraft(session: MarkingSession): Promise<void> {
  const { draft, student } = session;
  if (!draft || !student) return;
  const { row, replaces, everywhere } = draft;
  await (everywhere ? session.save({ everywhere, becomes: row }) : saveRows(session, [row], replaces));
  session.drafts.delete(student.id);
}

export async function reuse(session: MarkingSession, index: number): Promise<void> {
  const row = session.reusables.at(index);
  if (row) {
    await saveRows(session, [
      { criterion: row.criterion, points: row.points, reason: row.reason, ...placeOf(session) },
    ]);
  }
}

async function move(session: MarkingSession, step: number): Promise<void> {
  const { listed, wanted } = session;
  const next = listed[listed.findIndex(({ id }) => id === wanted) + step] as ListedStudent | undefined;
  if (next) await session.open(next.id);
}

async function nextOpen(session: MarkingSession): Promise<void> {
  const { listed, wanted } = session;
  const at = listed.findIndex(({ id }) => id === wanted);
  const next = [...listed.slice(at + 1), ...listed.slice(0, Math.max(at, 0))].find(({ isOpen }) => isOpen);
  if (next) await session.open(next.id);
}

function moveLine(session: MarkingSession, step: number): void {
  const lines = (session.student?.files ?? []).flatMap(({ name, lines: own }) =>
    own.map((_, index) => ({ file: name, line: index + 1 })),
  );
  session.selected =
    lines[Math.max(0, lines.findIndex((each) => isSelected(session, each)) + step)] ?? session.selected;
}

export function isSelected(
  { selected }: MarkingSession,
  { file, line }: { file: string; line: number },
): boolean {
  return selected?.file === file && selected.line === line;
}

function nextSuspect(session: MarkingSession): void {
  const suspects = session.student?.suspects ?? [];
  session.selected = suspects.at(
    (suspects.findLastIndex((each) => isSelected(session, each)) + 1) % suspects.length,
  );
}

/** What has no deduction gets its full points. */
async function finish(session: MarkingSession): Promise<void> {
  const { all, student } = session;
  const marks = (all?.criteria ?? []).filter(({ id }) => student?.unmarked.includes(id));
  if (marks.length > 0) {
    await saveRows(
      session,
      marks.map(({ id, maxPoints }) => ({
        criterion: id,
        points: String(maxPoints),
        reason: '',
        ...NO_PLACE,
      })),
    );
  }
  if (session.student?.isOpen) {
    session.status = { text: 'This student is still listed. Accept the score, or override it.' };
  } else await nextOpen(session);
}

async function accept(session: MarkingSession): Promise<void> {
  const { unmarked = [] } = session.student ?? {};
  if (unmarked.length > 0) {
    throw new Error(
      `${unmarked.join(' and ')} would stand at 0. Give the marks first: f gives full marks, and d deducts.`,
    );
  }
  await saveRows(session, [{ criterion: 'accept', points: '', reason: '', ...NO_PLACE }]);
  await nextOpen(session);
}

function deduct(session: MarkingSession): void {
  const manual = session.all?.criteria.filter(({ isManual }) => isManual) ?? [];
  const criterion = session.student?.unmarked[0] ?? manual.at(0)?.id ?? 'adjustment';
  beginDraft(session, { row: { criterion, points: '-1', reason: '', ...placeOf(session) } });
}

/** It begins with what would settle the first listing. */
function override(session: MarkingSession): void {
  const { concerns = [], unmarked = [], rows = [] } = session.student ?? {};
  const { kind, criterion: about } = concerns.find((each) => each.kind !== 'To mark') ?? {};
  const hasDays = session.all?.criteria.some(({ id }) => id === 'days-late');
  const criterion =
    about ?? (kind === 'Late' && hasDays ? 'days-late' : kind ? 'total' : (unmarked.at(0) ?? 'total'));
  const replaces = rows.find(
    (row) => row.criterion === criterion && !row.source && !row.points.startsWith('-'),
  );
  beginDraft(session, { row: replaces ?? { criterion, points: '', reason: '', ...NO_PLACE }, replaces });
}

export const MOVES: readonly Action[] = [
  { keys: ['k', 'ArrowLeft'], label: 'Previous', run: (session) => move(session, -1) },
  { keys: ['j', 'ArrowRight'], label: 'Next', run: (session) => move(session, 1) },
  { keys: ['n'], label: 'Next to do', run: nextOpen },
  { keys: ['s'], label: 'Suspect line', run: nextSuspect },
];

export const MARKS_TO_GIVE: readonly Action[] = [
  {
    keys: ['c'],
    label: 'Comment',
    run: (session) =>
      beginDraft(session, { row: { criterion: 'comment', points: '', reason: '', ...placeOf(session) } }),
  },
  { keys: ['d'], label: 'Deduct', run: deduct },
  { keys: ['o'], label: 'Override', run: override },
  { keys: ['a'], label: 'Accept', run: accept },
  { keys: ['f'], label: 'Full marks for the rest, and next', run: finish },
];

export const ACTIONS: readonly Action[] = [
  ...MOVES,
  ...MARKS_TO_GIVE,
  { keys: ['ArrowUp'], label: 'Line up', run: (session) => moveLine(session, -1) },
  { keys: ['ArrowDown'], label: 'Line down', run: (session) => moveLine(session, 1) },
  { keys: ['Escape'], label: 'No line', run: (session) => void (session.selected = undefined) },
  ...[...'123456789'].map((key, index): Action => ({
    keys: [key],
    label: 'Use again',
    run: (session) => reuse(session, index),
  })),
];
