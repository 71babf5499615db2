import type { Crash, Run } from '../../spec/observe/subject';
import type { Module } from '../compile/program';

/** Runs a `Session` on a program. An engine that has run out of anything but steps is not used again. */
export interface Engine {
  /** Answers a `Request`, or stops after that many steps. */
  run(request: string, steps: number): EngineReply;
  /** The `Reply` for a run that was stopped, if one can still be had. */
  aftermath(): string | undefined;
  coverage(): string;
  /** Puts other code in place of a module's. @throws {Unparsable} */
  define(module: Module): void;
  /** Ends its work on this program. */
  close(): void;
  readonly isSpent: boolean;
}

/** Supplies engines. They can only be made ready asynchronously, and checks are synchronous. */
export interface Engines {
  /** Makes two or more ready. */
  stock(): Promise<void>;
  /** @throws {OutOfStock} */
  start(modules: readonly Module[]): Engine;
  /** Starts some runs on another thread. @returns A function that waits for the replies of those that finish. */
  startElsewhere?(modules: readonly Module[], runs: readonly Run[]): () => readonly EngineReply[];
}

export class OutOfStock extends Error {}

export interface EngineReply {
  readonly steps: number;
  readonly reply?: string;
  /** What it ran out of. */
  readonly exhausted?: Extract<Crash['kind'], 'endless' | 'too-deep' | 'out-of-memory'>;
  readonly stack?: string;
}

/** A module is not JavaScript that the engine accepts, as after a syntax error that the compiler passed on. */
export class Unparsable extends Error {}
