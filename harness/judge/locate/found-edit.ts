import type { Place } from '../compile/places';
import type { Script } from '../compile/script';
import type { Statement } from '../compile/statements';
import type { Edit } from '../repair/edits/edit';
import type { Oddity } from './oddity';

/** An edit that may be the repair, with its place in the student's file. */
export interface Candidate extends Edit {
  readonly script: Script;
  readonly place: Place;
  readonly statement?: Statement;
  /** The oddity that it puts an end to, if that is a sure one. */
  readonly ends?: Oddity;
}

/** An edit that has been found for a failure. It is evidence only if it is proven. */
export interface FoundEdit {
  readonly edit: Candidate;
  readonly isProven: boolean;
  readonly needsMore?: boolean;
}
