// Adds the work of a further input to the class list.
import { allOf } from '../../spec/words';
import { groupBy } from '../group';
import { InputError } from '../input-error';
import type { Entry } from '../intake/entry';
import { idKey, joinedNames, nameKey } from '../intake/keys';
import { isTypeScript } from '../intake/names';
import { isZip } from '../intake/unpack';
import { idOfRow, type Enrolled } from './enrolled';

/** Every way in which a student could be named, as keys. */
function keysOf({
  id,
  name,
  nameInDownload = name,
  aliases = [],
}: Pick<Enrolled, 'id' | 'name' | 'nameInDownload' | 'aliases'>): string[] {
  const ids = [id, ...aliases].flatMap((each) => [each, each.split('@')[0]]).map(idKey);
  return [...ids, ...[name, nameInDownload].flatMap((each) => [nameKey(each), ...joinedNames(each)])].filter(
    Boolean,
  );
}

/** For one student the later input wins. They keep the id that the earlier one gave them. */
export function withLater(
  list: readonly Enrolled[],
  arrivals: readonly Enrolled[],
  inputs: readonly string[],
): Enrolled[] {
  const [byRow, byId, byKey] = [
    groupBy(list, ({ rows }) => rows),
    groupBy(list, ({ id }) => [idKey(id)]),
    groupBy(list, keysOf),
  ];
  const replaced = new Map<Enrolled, Enrolled>();
  const added = arrivals.filter((arrival) => {
    const byName = [...new Set(keysOf(arrival).flatMap((key) => byKey.get(key) ?? []))];
    // Two downloads of one LMS have the same ids, so there a name alone is somebody else of that name.
    const mayBe = ({ source, rows }: Enrolled): boolean =>
      (source !== arrival.source || source === 'folders') && (rows.length === 0 || arrival.rows.length === 0);
    const same = byRow.get(arrival.rows[0]) ?? byId.get(idKey(arrival.id)) ?? byName.filter(mayBe);
    if (same.length > 1 || replaced.has(same[0])) {
      throw new InputError(
        `${arrival.id} in ${inputs[arrival.input]} could be ${allOf(same.map(({ id }) => id))}${same.length > 1 ? '' : ', who has other work there too'}. Name one folder by the student's id.`,
      );
    }
    if (same.length === 1) replaced.set(same[0], later(same[0], arrival, inputs));
    return same.length === 0;
  });
  const taken = new Set(list.map(({ id }) => id));
  const isFromLms = list.some(({ source }) => source !== 'folders' && source !== 'repositories');
  return [
    ...list.map((each) => replaced.get(each) ?? each),
    ...added.map((each) => (isFromLms ? asInGradebook(each, taken) : each)),
  ];
}

function later(earlier: Enrolled, arrival: Enrolled, inputs: readonly string[]): Enrolled {
  const { entries, submittedAt, minutesLate, hasExtensionInLms, input } = arrival;
  const code = entries.filter(({ path }) => isTypeScript(path) || isZip(path));
  if (code.length === 0) {
    const message = `There is no code in ${inputs[input]}, so the work in ${inputs[earlier.input]} was graded.`;
    return { ...earlier, notes: [...earlier.notes, { message, doubtful: true }] };
  }
  // One corrected file does not take the other away.
  const isPart = code.length === 1 && !isZip(code[0].path);
  const note = {
    message: `The work in ${inputs[input]} was graded, in place of that in ${inputs[earlier.input]}.`,
  };
  // Work that replaces late work, with no time of its own, cannot have been on time.
  const late = arrival.late ?? (submittedAt === undefined ? earlier.late : undefined);
  return {
    ...earlier,
    entries: isPart ? [...asEarlierAttempts(earlier.entries), ...entries] : entries,
    submittedAt,
    minutesLate,
    hasExtensionInLms,
    input,
    late,
    returnTo: arrival.returnTo ?? earlier.returnTo,
    notes: [...arrival.notes, note],
  };
}

/** Somebody who is not in the LMS's download gets the id that the gradebook has for them, as they would from an override. */
function asInGradebook(arrival: Enrolled, taken: ReadonlySet<string>): Enrolled {
  const { id, name, rows, aliases = [], source } = arrival;
  if (source !== 'folders' || rows.length !== 1) return arrival;
  return { ...arrival, id: idOfRow(rows[0], taken), name: rows[0].name || name, aliases: [id, ...aliases] };
}

/** The same entries in the same order, as attempts from before any of another input. */
function asEarlierAttempts(entries: readonly Entry[]): Entry[] {
  const latestFirst = [...new Set(entries.map(({ attempt = 0 }) => attempt))].sort((a, b) => b - a);
  return entries.map((entry) => ({ ...entry, attempt: -1 - latestFirst.indexOf(entry.attempt ?? 0) }));
}
