// TypeScript's ES2022 library is some 60 files, and mostly comments. As one file without them it is read in half the time.
import { writeFileSync } from 'node:fs';
import ts from 'typescript';

export function joinLibrary(outfile) {
  const options = { lib: ['lib.es2022.d.ts'], types: [] };
  const files = ts.createProgram(['none.ts'], options).getSourceFiles();
  const printer = ts.createPrinter({ removeComments: true });
  const [licence] = /^\/\*![^]*?\*\//.exec(files[0].text);
  const texts = files.map((file) =>
    printer.printFile(file).replace(/^\/\/\/ <reference.*|^\/\*![^]*?\*\/|^ +/gm, ''),
  );
  writeFileSync(outfile, [licence, ...texts].join('\n'));
}
