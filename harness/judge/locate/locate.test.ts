import { expect } from 'chai';
import { compile } from '../compile/compile';
import { linesToShow } from './lines-to-show';
import { ONLY_METHOD } from './pointers';
import { rankStatements } from './suspects';

const text = `export function total(prices: number[]) {
  let sum = 0;
  for (const price of prices) sum += price;
  return sum;
}
export function discounted(sum: number) {
  if (sum < 100) return sum;
  const off = sum / 5;
  return sum - off;
}`;
const files = [{ name: 'a.ts', path: 'a.ts', text }];
const compilation = compile({ id: 'a', title: 'A', provided: [], stages: [], starter: files }, files);
const on = (...lines: number[]) =>
  new Set(compilation.statements().filter(({ line }) => lines.includes(line)));

const verdict = {
  status: 'fail',
  run: { criterion: { id: 'sale', title: 'Sale' } },
  failure: { title: '', calls: [], trace: new Map([['total', on(2, 3, 4, 7, 8, 9)]]) },
} as never;
const suspects = rankStatements(compilation.statements(), verdict, [
  { criterion: 'sale', hasFailed: true, ran: on(2, 3, 4, 7, 8, 9) },
  { criterion: 'sale', hasFailed: false, ran: on(2, 3, 4, 7) },
]);

describe('finding the line', () => {
  it('ranks first what only the failing test runs', () => {
    expect(suspects.slice(0, 2).map(({ statement }) => statement.line)).to.have.members([8, 9]);
  });

  it('gives the method and no line where nothing sets one line apart', () => {
    expect(linesToShow(compilation, verdict, suspects)).to.deep.equal([
      { file: 'a.ts', line: 6, note: ONLY_METHOD },
    ]);
  });

  it('gives the line of an edit only if that edit is proven', () => {
    const lineFor = (isProven: boolean) =>
      linesToShow(compilation, verdict, suspects, {
        edit: { changes: [], place: { file: 'a.ts', line: 3 } },
        isProven,
      })[0].line;
    expect([lineFor(true), lineFor(false)]).to.deep.equal([3, 6]);
  });

  for (const [ending, line] of [
    ['// then round it', 9],
    ['// console.log(off);', 6],
    ['if (off) {\n  } else {\n  }', 10],
  ] as const) {
    it(`points at line ${line} of a method that ends in ${JSON.stringify(ending)}`, () => {
      const written = [{ ...files[0], text: text.replace('return sum - off;', ending) }];
      const compiled = compile({ id: 'a', title: 'A', provided: [], stages: [], starter: written }, written);
      const [last] = compiled.statements().filter((each) => each.line === 8);
      const [before] = compiled.statements().filter((each) => each.line === 7);
      const ranked = [last, before].map((statement) => ({ statement, weight: 9 }));
      expect(linesToShow(compiled, verdict, ranked)[0].line).to.equal(line);
    });
  }

  it('gives the line that throws, and says so', () => {
    const crashed = {
      ...(verdict as object),
      crash: { kind: 'threw', text: 'RangeError: no', place: { file: 'a.ts', line: 4 } },
    } as never;
    const [first] = linesToShow(compilation, crashed, rankStatements(compilation.statements(), crashed, []));
    expect(first).to.deep.equal({ file: 'a.ts', line: 4, note: 'The error was thrown here.' });
  });
});
