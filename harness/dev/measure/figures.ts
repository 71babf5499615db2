export interface Figure {
  readonly name: string;
  readonly value: string;
  readonly target: string;
  readonly isMet: boolean;
  readonly exceptions?: readonly string[];
}

type Bound = { readonly atLeast: number } | { readonly atMost: number };

/** With `atLeast` it counts the cases that are no exception, and with `atMost` the exceptions. */
export function share(name: string, cases: number, exceptions: readonly string[], target: Bound): Figure {
  const count = 'atLeast' in target ? cases - exceptions.length : exceptions.length;
  const percent = (count * 100) / Math.max(cases, 1);
  const value = `${count} of ${cases} (${Math.floor(percent * 10) / 10}%)`;
  const figure = { name, value, exceptions, isMet: meets(percent, target) };
  return 'atLeast' in target
    ? { ...figure, target: target.atLeast === 100 ? 'all' : `${target.atLeast}% or more` }
    : { ...figure, target: target.atMost === 0 ? 'none' : `${target.atMost}% or fewer` };
}

export function ratio(name: string, ours: number, other: number, unit: string, bound: Bound): Figure {
  const digits = (value: number): string => value.toFixed(value < 100 ? 2 : 0);
  const value = `${digits(ours)} ${unit} against ${digits(other)}: ${(ours / other).toFixed(2)} times`;
  const target = 'atLeast' in bound ? `${bound.atLeast} times or more` : `within ${bound.atMost} times`;
  return { name, value, target, isMet: meets(ours / other, bound) };
}

export function memory(name: string, megabytes: number, limit: number): Figure {
  return { name, value: `${megabytes.toFixed(0)} MB`, target: `under ${limit} MB`, isMet: megabytes < limit };
}

function meets(value: number, bound: Bound): boolean {
  return 'atLeast' in bound ? value >= bound.atLeast : value <= bound.atMost;
}

/** Prints a Markdown table, and fails the process if a target is missed. */
export function printFigures(figures: readonly Figure[]): void {
  console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
  for (const { name, value, target, isMet } of figures) {
    console.log(`| ${name} | ${value} | ${target}${isMet ? '' : ' (MISSED)'} |`);
  }
  for (const { name, exceptions = [] } of figures) {
    if (exceptions.length > 0) {
      console.log(`\n${name}, exceptions:\n${exceptions.map((each) => `  ${each}`).join('\n')}`);
    }
  }
  if (figures.some(({ isMet }) => !isMet)) process.exitCode = 1;
}
