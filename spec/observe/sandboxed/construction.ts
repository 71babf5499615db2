import { contentsOf } from './contents';
import type { DriverState } from './driver-state';
import { currentStack, recorderOf } from './recorder';

/** What a constructor did, as far as it got. */
export interface Construction {
  /** The stack at each place where it made a cell. */
  readonly builds: readonly string[];
  /** The stack at each place where it handed a cell some other cells. */
  readonly wires: readonly string[];
  readonly finished: boolean;
}

export function recordConstruction(driver: DriverState, construct: () => void): Construction {
  const recorder = recorderOf(driver);
  const [builds, wires]: string[][] = [[], []];
  recorder.onCellMade = () => builds.push(currentStack());
  const holdsCell = (value: unknown, depth = 0): boolean =>
    driver.isCell(value) ||
    (depth < 2 && contentsOf(driver, value).some((entry) => holdsCell(entry.value, depth + 1)));
  recorder.listener = ({ args, nested }, proceed) => {
    if (!nested && args.some((arg) => arg === driver.board || holdsCell(arg))) wires.push(currentStack());
    return proceed();
  };
  const finished = recorder.recording(construct);
  return { builds, wires, finished };
}
