import { objectGraphOf, partsOf } from './object-graph';
import { cellSnapshots } from './cell-snapshot';
import type { DriverState } from './driver-state';
import { contentsOf, plainFields } from './contents';
import { recorderOf } from './recorder';
import { recordStep } from './step-log';

/** The operations that are the same for every assignment. */
export const sharedOperations = {
  use(driver: DriverState, slot: number): void {
    driver.slot = slot;
  },

  /** Must come before the board is made, for `cellSnapshots` and `recordStep` to see all. */
  record(driver: DriverState): void {
    recorderOf(driver);
  },

  objectGraph: (driver: DriverState) => objectGraphOf(driver, partsOf(driver)),
  cellSnapshots,
  recordStep,

  /** Gives a field of every cell the other of the two values that it takes. */
  invertField(driver: DriverState, name: string): void {
    const { cells } = partsOf(driver);
    const values = cells.map((cell) => plainFields(driver, cell)[name]);
    cells.forEach((cell, index) => {
      const value = values[index];
      const other = typeof value === 'boolean' ? !value : values.find((each) => each !== value);
      if (other !== undefined) driver.realm.setField(cell, name, other);
    });
  },

  /** The names of the cell's static fields and module variables that hold a state, or other cells. */
  sharedByCells(driver: DriverState): { states: string[]; cells: string[] } {
    const shared = driver.realm.sharedVariables().filter(({ file }) => file === `${driver.classes.cell}.ts`);
    const holdsCells = (holder: unknown): boolean =>
      contentsOf(driver, holder).some(({ value }) => driver.isCell(value));
    return {
      states: shared.filter(({ value }) => typeof value === 'boolean').map(({ name }) => name),
      cells: shared.filter(({ value }) => holdsCells(value)).map(({ name }) => name),
    };
  },
};
