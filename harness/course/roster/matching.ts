// Who a student of a download could be, among the people who are known already.
import type { Identity, Source } from '../intake/downloads/download';
import { nameKey } from '../intake/keys';
import type { Person } from '../lms/layout';
import { type Enrolled, isLms } from './enrolled';
import type { People } from './people';

/** The numbers in these downloads are private to the LMS, and could equal anybody's student number. */
const PRIVATE_IDS: readonly Source[] = ['brightspace', 'moodle', 'canvas'];

export function candidatesFor(student: Identity, source: Source, people: People): readonly Enrolled[] {
  const { id, name, aliases = [] } = student;
  if (!isLms(source)) return firstFound([id, ...aliases].map((word) => people.called(word)));
  const known = people.withLmsId(source, id);
  if (known.length > 0) {
    return known.filter(
      ({ rows: [row] }) => source !== 'moodle' || !row?.anonymousName || isParticipant(name, row),
    );
  }
  const ids = PRIVATE_IDS.includes(source) ? aliases : [id, ...aliases];
  // An LMS gives one person one id, so whoever has another id there is somebody else. So is one of another name.
  const mayBe = (other: Enrolled): boolean =>
    other.lmsIds[source] === undefined &&
    (name === id || other.name === other.id || mayBeOne(other.name, name));
  return firstFound(
    [
      ...ids.map((each) => people.withId(each)),
      ...[name, ...aliases].map((each) => people.withName(each)),
    ].map((some) => some.filter(mayBe)),
  );
}

/**
 * Whether a folder is only like the folder that somebody is known by, as "Wei_Li" is like "Li_Wei". With no gradebook or
 * download to go by, the two may be namesakes.
 */
export function isOnlyAlike(folder: Identity, { id, aliases = [], rows, lmsIds }: Enrolled): boolean {
  const plain = (word: string): string =>
    word
      .split('@')[0]
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const own = [folder.id, ...(folder.aliases ?? [])].map(plain);
  const isKnown = rows.length > 0 || Object.keys(lmsIds).length > 0;
  return !isKnown && ![id, ...aliases].some((each) => own.includes(plain(each)));
}

function firstFound(lists: readonly (readonly Enrolled[])[]): readonly Enrolled[] {
  return lists.find(({ length }) => length > 0) ?? [];
}

/** In a Moodle download a group's number looks like a participant's, so the name has to fit too. */
function isParticipant(name: string, { name: own, groups = [], anonymousName = '' }: Person): boolean {
  if ([anonymousName, 'Participant'].some((word) => nameKey(word) === nameKey(name))) return true;
  if (own === '') return groups.length === 0 && !/\d/.test(name);
  const words = nameKey(name).split(' ');
  const hasWholeName = nameKey(own)
    .split(' ')
    .every((word) => words.includes(word));
  return hasWholeName || (groups.length === 0 && mayBeOne(own, name));
}

/** Two names with no word in common are two people, unless a word of one is part of the other. */
function mayBeOne(a: string, b: string): boolean {
  const hasWordOf = (whole: string, other: string): boolean =>
    nameKey(other)
      .split(' ')
      .some((word) => nameKey(whole).includes(word));
  return hasWordOf(a, b) || hasWordOf(b, a);
}
