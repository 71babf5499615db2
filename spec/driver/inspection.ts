import { anatomyOf, frameOf } from './anatomy';
import { belongings } from './belongings';
import type { Bench } from './bench';
import { contentsOf } from './contents';
import { startRecording } from './recorder';
import { recordGeneration } from './recordings';

/** The operations that are the same for every assignment. */
export const inspection = {
  use(bench: Bench, slot: number): void {
    bench.slot = slot;
  },

  /** Must come before the board is made, for `belongings` and `recordGeneration` to see all. */
  record(bench: Bench): void {
    startRecording(bench);
  },

  anatomy: (bench: Bench) => anatomyOf(bench, frameOf(bench)),
  belongings,
  recordGeneration,

  /** The names of the cell's static fields and module variables that hold a state, or other cells. */
  sharedByCells(bench: Bench): { states: string[]; cells: string[] } {
    const shared = bench.realm.sharedVariables().filter(({ file }) => file === `${bench.classes.cell}.ts`);
    const holdsCells = (holder: unknown): boolean =>
      contentsOf(bench, holder).some(({ value }) => bench.isCell(value));
    return {
      states: shared.filter(({ value }) => typeof value === 'boolean').map(({ name }) => name),
      cells: shared.filter(({ value }) => holdsCells(value)).map(({ name }) => name),
    };
  },
};
