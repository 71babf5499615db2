import { join } from 'node:path';
import { expect } from 'chai';
import { gradingTests } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { tasksIn } from '../reports/feedback';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases');

/** The score, and words of the first thing to fix, of its first line, or of a note. */
const ROWS: Record<string, [number, RegExp?]> = {
  'scores/wiring-off-by-one': [83, /LifeBoard\.ts const lastRow/],
  'scores/wiring-loop-one-too-far': [83, /LifeBoard\.ts if \(i >= 0/],
  'scores/misspelt-method': [87, /Did you mean 'addNeighbour'/],
  'scores/missing-inner-brace': [87, /A } is missing in the constructor/],
  'scores/forgotten-import': [87, /does not import it/],
  'scores/demo-behind-guard': [
    96,
    /move it into a file under test[^]*line 78, was set aside, because it needs Node/,
  ],
  'scores/demo-that-throws': [100, /line 80, was set aside, because it stops with an error/],
  'scores/demo-50x400': [100, /line 59, was set aside, because it runs for too long/],
  'scores/perf-now': [96, /performance belongs to Node/],
  'scores/assert-used': [96, /'assert' belongs to Node/],
  'scores/shebang': [100],
  'scores/intl': [100],
  'scores/two-index': [100],
  'scores/right-cell-no-board': [29, /constructor of LifeBoard is not written/],
  'scores/wrong-cell-no-board': [
    22,
    /A live cell with 5 live neighbours survives[^]*Cell\.ts this\.next = n === 5/,
  ],
  'scores/hollow-cell-no-board': [15],
  'scores/curly-quotes': [87, /‘ is a curly quotation mark/],
  'scores/empty-file': [21, /LifeBoard\.ts is empty/],
  'scores/brace-blamed-on-next-method': [87, /A } is missing in nextGeneration\(\)/],
  'java-habits/for-int': [87, /as in Java[^]*for \(let k/],
  'java-habits/int': [87, /as in Java[^]*let total: number/],
  'java-habits/java-array': [87, /as Java does[^]*string\[\] = \[\]/],
  'java-habits/java-ctor': [87, /as in Java[^]*constructor\(name/],
  'java-habits/java-fields': [11, /as in Java[^]*private total: number/],
  'java-habits/println': [87, /as Java does[^]*console\.log/],
  'java-habits/two-ctors': [87, /as Java allows[^]*constructor\(size: number\);/],
  'java-habits/w-in-ctor': [96, /Unlike in Java, they share one body/],
};

describe('slips, demonstrations, first steps and habits from Java', () => {
  const grading = gradingTests();
  for (const [name, [score, words]] of Object.entries(ROWS)) {
    grading(`${name} scores ${score}`, join(CASES, name), (result) => {
      const { message, hint, evidence } = tasksIn(result)[0]?.criterion ?? {};
      const [first] = evidence?.source ?? [];
      const said = [
        message,
        hint,
        `${first?.file} ${first?.text}`,
        ...result.notes.map((note) => note.message),
      ].join('\n');
      expect(result.score).to.equal(score);
      if (words) expect(said).to.match(words);
      expect(said).not.to.match(/npm i|Do you need/);
    });
  }
});
