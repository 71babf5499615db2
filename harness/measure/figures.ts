export interface Figure {
  readonly name: string;
  readonly value: string;
  readonly target: string;
  readonly isMet: boolean;
  readonly exceptions?: readonly string[];
}

/** With `atLeast` it counts the cases that are no exception, and with `atMost` the exceptions. */
export function share(
  name: string,
  cases: number,
  exceptions: readonly string[],
  target: { atLeast: number } | { atMost: number },
): Figure {
  const count = 'atLeast' in target ? cases - exceptions.length : exceptions.length;
  const percent = (count * 100) / Math.max(cases, 1);
  const value = `${count} of ${cases} (${Math.floor(percent * 10) / 10}%)`;
  return 'atLeast' in target
    ? {
        name,
        value,
        exceptions,
        target: target.atLeast === 100 ? 'all' : `${target.atLeast}% or more`,
        isMet: percent >= target.atLeast,
      }
    : {
        name,
        value,
        exceptions,
        target: target.atMost === 0 ? 'none' : `${target.atMost}% or fewer`,
        isMet: percent <= target.atMost,
      };
}

/** Prints a Markdown table, and fails the process if a target is missed. */
export function printFigures(figures: readonly Figure[]): void {
  console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
  for (const { name, value, target, isMet } of figures)
    console.log(`| ${name} | ${value} | ${target}${isMet ? '' : ' (MISSED)'} |`);
  for (const { name, exceptions = [] } of figures) {
    if (exceptions.length > 0)
      console.log(`\n${name}, exceptions:\n${exceptions.map((each) => `  ${each}`).join('\n')}`);
  }
  if (figures.some(({ isMet }) => !isMet)) process.exitCode = 1;
}
