// Writes the calls of a failed test as code that the student can paste into a test of their own.
import type { LoggedCall, Recording } from '../tests/protocol';
import type { Failure } from '../verdict';

const MOST_LINES = 40;
/** Of calls that share no object with the failing one, as in a loop over a table, this many are still shown. */
const MOST_UNRELATED = 5;

export function pasteableCode({ record, comparison, crash, message }: Failure): string | undefined {
  if (!record?.calls?.length) return undefined;
  const calls = relevantCalls(record.calls, record);
  if (calls.length > MOST_LINES) return undefined;
  const last = calls[calls.length - 1];
  const { checked } = record;
  const wanted = comparison?.wanted && `.to.${comparison.wanted}(${comparison.expected});`;

  const texts = calls.map((call) => [call.on, call.member, ...call.args].join(' '));
  const usesOf = (number: number): number =>
    [...texts, checked, ...record.objects.map(({ code }) => code)].join(' ').split(`§${number}§`).length - 1;
  const [lines, names, taken] = [[] as string[], new Map<number, string>(), new Map<string, number>()];
  const declare = (number: number, code: string): string => {
    const { className } = record.objects[number];
    const base =
      ({ Array: 'list', Object: 'data' } as Record<string, string>)[className] ??
      className.replace(/^./, (first) => first.toLowerCase());
    taken.set(base, (taken.get(base) ?? 0) + 1);
    names.set(number, base + (taken.get(base) === 1 ? '' : taken.get(base)));
    lines.push(`const ${names.get(number)} = ${code};`);
    return names.get(number) as string;
  };
  const filled = (code: string): string =>
    code.replace(/§(\d+)§/g, (_, digits: string) => {
      const [number, { code: own = '…' }] = [Number(digits), record.objects[Number(digits)]];
      return names.get(number) ?? (usesOf(number) > 1 ? declare(number, filled(own)) : filled(own));
    });

  const [, wantedError = ''] =
    /to throw '?([A-Z]\w*)\b(?!:)/.exec(message) ??
    /to throw error including ('.*?') but/.exec(message) ??
    [];
  let isAsserted = false;
  for (const call of calls) {
    const code = (call.isAsync ? 'await ' : '') + filled(expressionOf(call));
    const isLast = call === last && !crash;
    if (call === last && checked === '§last§' && wanted) {
      lines.push(`expect(${code})${wanted}`);
      isAsserted = true;
    } else if (
      isLast &&
      !call.isAsync &&
      /to throw|Missing expected exception/.test(message) &&
      (!call.threw || wantedError)
    ) {
      lines.push(`expect(() => ${code}).to.throw(${wantedError});`);
      isAsserted = true;
    } else if (call.threw && !(call === last && crash)) {
      lines.push(call.isAsync ? `${code}.catch(() => {});` : `expect(() => ${code}).to.throw();`);
    } else if (call.gives !== undefined && !names.has(call.gives) && usesOf(call.gives) > 0) {
      declare(call.gives, code);
    } else lines.push(`${code};`);
  }
  if (checked && checked !== '§last§' && wanted) lines.push(`expect(${filled(checked)})${wanted}`);
  else if (!crash && !isAsserted) lines.push(`// The test then fails: ${message.replace(/\s+/g, ' ')}`);
  return [...(calls.some(({ isAsync }) => isAsync) ? ['// In an async test:'] : []), ...lines].join('\n');
}

function expressionOf({ kind, on, member, args }: LoggedCall): string {
  const name = on ? `${on}.${member}` : member;
  return {
    new: `new ${name}(${args.join(', ')})`,
    call: `${name}(${args.join(', ')})`,
    get: name,
    set: `${name} = ${args[0]}`,
    change: member,
  }[kind];
}

/** The last call, and the earlier ones that are tied to it, or to the checked value, through the objects that they share. */
function relevantCalls(calls: readonly LoggedCall[], { checked = '', objects }: Recording): LoggedCall[] {
  const numbersIn = (code: string): number[] =>
    [...code.matchAll(/§(\d+)§/g)].flatMap(([, digits]) => [
      Number(digits),
      ...numbersIn(objects[Number(digits)]?.code ?? ''),
    ]);
  const touched = calls.map((call) => [
    ...numbersIn(expressionOf(call)),
    ...(call.gives === undefined ? [] : [call.gives]),
  ]);
  const tied = new Set([...numbersIn(checked), ...touched[calls.length - 1]]);
  for (let size = 0; size < tied.size;) {
    size = tied.size;
    for (const numbers of touched) {
      if (numbers.some((each) => tied.has(each))) numbers.forEach((each) => tied.add(each));
    }
  }
  const related = calls.filter(
    (_, index) => index === calls.length - 1 || touched[index].some((each) => tied.has(each)),
  );
  const isOtherFunction = ({ kind, on, member }: LoggedCall): boolean =>
    kind === 'call' && !on?.startsWith('§') && member !== calls.at(-1)?.member;
  const functions = calls.filter((call, index) => isOtherFunction(call) && touched[index].length === 0);
  return calls.filter(
    (call) => related.includes(call) || (functions.length <= MOST_UNRELATED && functions.includes(call)),
  );
}
