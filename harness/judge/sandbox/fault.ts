/** Something that the student's code threw, or the cause for which it was stopped. */
export interface Fault {
  readonly kind: 'threw' | 'stub' | 'missing' | 'endless' | 'too-deep' | 'out-of-memory';
  readonly text: string;
  readonly stack?: string;
  /** The number of the loop that had turned the most. */
  readonly loop?: number;
  /** Set if the last thing that the code read from an array lay outside it. */
  readonly miss?: {
    readonly index: number;
    readonly length: number;
    readonly holds: 'arrays' | 'objects' | 'other';
  };
}

/** The student has no class or method of the name that is its message. */
export class Missing extends Error {}
