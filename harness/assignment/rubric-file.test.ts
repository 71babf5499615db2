import { expect } from 'chai';
import { builtInRubric } from '../built-ins';
import { fileOf } from '../dev/testing/files';
import { InputError } from '../input-error';
import { total } from '../points';
import { rubricFiles } from './handout/carried-rubric';
import { readRubric } from './rubric-file';

const read = (text: string | Buffer) => readRubric(fileOf('rubric.yaml', text), 'life-board');

describe('a rubric', () => {
  it('keeps the default of whatever it leaves out, however it was saved', () => {
    const asData = (rubric) => JSON.parse(JSON.stringify(rubric));
    const expected = {
      ...builtInRubric('life-board'),
      points: { ...builtInRubric('life-board').points, compiles: 0.5 },
      gate: false,
      seed: 1,
    };
    const text = '\uFEFFgate: no\r\npoints:\r\n  compiles: 0.5\r\n';
    expect(asData(read(text))).to.deep.equal(asData(expected));
    expect(asData(read(Buffer.from(text, 'utf16le')))).to.deep.equal(asData(expected));
    expect(asData(read(rubricFiles(expected, 'platform')[0][1]))).to.deep.equal(asData(expected));
    expect(asData(read(''))).to.deep.equal(asData(builtInRubric('life-board')));
  });

  const mistakes = {
    'points:\n  compiles: 1\n  edge-neighbors: 2':
      'line 3: there is no criterion "edge-neighbors". Did you mean "edge-neighbours"?',
    'seed: 1\npoints:\n  samples: 2,5': 'line 3: samples should be a number from 0 up',
    'points:\n  samples: -1': 'line 2: samples should be a number from 0 up',
    '\ngaet: true': 'line 2: there is no setting "gaet". Did you mean "gate"?',
    'points:\nsamples: 2': 'line 2: "samples" should be indented',
    'assignment: life-grid': 'line 1: assignment should be life-board',
    'seed: 1\nseed: 2': 'line 2: Map keys must be unique',
    'points:\n\tsamples: 2': 'line 2: Tabs are not allowed',
    '\nrule: B03/S23': 'line 2: the rule B03/S23 cannot be graded fairly: with birth at 0',
    'rule: B5/S23': 'a corner has 3 neighbours',
    'rule: 23/3': 'line 1: rule should be written like B36/S23',
    'edges: torus': 'line 1: edges should be bounded or wrap',
    'seed: 1\nnotes: none.md': 'line 2: cannot read the notes',
    'criteria:\n  - { id: a, points: 1, manual: true }\n  - { id: a, points: 1, manual: true }':
      'line 3: the id "a" is taken',
    'criteria:\n  - id: a\n    points: 1\n    test: a.ts':
      'line 4: there is no setting "test". Did you mean "tests"?',
    'criteria:\n  - { id: a, points: 1 }': 'line 2: "a" needs either "tests"',
    'criteria:\n\n  - { id: a, manual: true }': 'line 3: points should be a number',
    'gate: no\ndue: 2026-10-31 20:00': 'line 2: "2026-10-31 20:00" needs a time zone',
    'timezone: EST': 'line 1: there is no time zone "EST"',
    'late:\n  per-day: 10%': 'line 2: per-day should be a percentage',
    '- samples': 'line 1: a rubric should have lines',
  };
  for (const [text, message] of Object.entries(mistakes)) {
    it(`says ${message}`, () => expect(() => read(text)).to.throw(InputError, message));
  }

  it('adds fractions exactly', () => expect(total([0.1, 0.2, 99.699])).to.equal(99.999));
});
