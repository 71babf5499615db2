import { expect } from 'chai';
import { halfTypedLine, textsThatParse } from './syntax-repairs';

const file = (body: string) => ({
  name: 'a.ts',
  path: 'a.ts',
  text: `export class A {\n  one(n: number) {\n${body}\n  }\n\n  two() {\n    return 2;\n  }\n}\n`,
});

describe('repairs of syntax', () => {
  it('leave out a half-typed line, name it, and keep all else on its line', () => {
    const broken = file('    n++;\n    if (this.\n    return n;');
    expect(textsThatParse(broken)[0]).to.equal(broken.text.replace('if (this.', ''));
    expect(halfTypedLine(broken)).to.deep.equal({ file: 'a.ts', line: 4 });
  });

  it('take a method whose only line is half typed as not written', () => {
    expect(textsThatParse(file('    if (this.'))[0]).to.match(
      /one\(n: number\) \{ throw new Error\('Not implemented'\); \}\s+two/,
    );
  });

  it('close a brace, and blame no line of code for it', () => {
    const broken = file('    if (n > 0) {\n      n--;\n    return n;');
    expect(textsThatParse(broken)[0]).to.match(/n--;\s*\}\s*return n;/);
    expect(halfTypedLine(broken)).to.equal(undefined);
  });
});
