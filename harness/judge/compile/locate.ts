import {
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type SourceMapInput,
  TraceMap,
} from '@jridgewell/trace-mapping';
import type { Place } from './places';

/** Lines count from 1, and columns from 0. */
export type Locator<Found = Place> = (line: number, column: number) => Found | undefined;

/** The map is made only when it is first needed, which for a right solution is seldom. */
export function positionFinder(makeMap: () => SourceMapInput): Locator<{ line: number; column: number }> {
  let map: TraceMap | undefined;
  return (line, column) => {
    const traced = (map ??= new TraceMap(makeMap()));
    const before = originalPositionFor(traced, { line, column });
    const found =
      before.line === null ? originalPositionFor(traced, { line, column, bias: LEAST_UPPER_BOUND }) : before;
    return found.line === null ? undefined : found;
  };
}

export function lineFinder(file: string, makeMap: () => SourceMapInput): Locator {
  const find = positionFinder(makeMap);
  return (line, column) => {
    const position = find(line, column);
    return position && { file, line: position.line };
  };
}

/** Reads QuickJS's stack traces and browsers' alike. Both name a module by a path that ends `student/<file>`. */
export function locate(stack: string, locators: ReadonlyMap<string, Locator>): Place[] {
  return [...stack.matchAll(/student\/([^\n:]+):([1-9]\d{0,6})(?::(\d{1,7}))?/g)].flatMap(
    ([, file, line, column = '1']) => {
      const [, locator] =
        [...locators].find(([name]) => file === name || file === encodeURIComponent(name)) ?? [];
      return locator?.(Number(line), Math.max(Number(column) - 1, 0)) ?? [];
    },
  );
}
