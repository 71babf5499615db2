import { expect } from 'chai';
import { examplesIn } from '../dev/measure/labels';
import { itGradesAsLabelled } from '../dev/testing/examples';
import { BOARD_TEMPLATE, GRID_TEMPLATE } from '../dev/testing/files';
import { gradingTests } from '../dev/testing/grading';
import { DIAGNOSES } from './built-in';

describe('the example class', () => {
  const examples = examplesIn();
  // One of each diagnosis. The whole class is in examples.e2e.ts.
  const kindOf = ({ label }) => label.diagnoses[0] ?? (label.kind === 'design' && label.fail[0]);
  itGradesAsLabelled([...new Map(examples.map((each) => [kindOf(each), each])).values()]);

  it('shows every diagnosis', () => {
    expect([...new Set(examples.flatMap(({ label }) => label.diagnoses))]).to.have.members([
      ...Object.keys(DIAGNOSES),
      'not-implemented',
      'never-finishes',
    ]);
  });
});

describe('the templates', () => {
  const grading = gradingTests();
  for (const [template, score] of [
    [BOARD_TEMPLATE, 8],
    [GRID_TEMPLATE, 10],
  ] as const) {
    grading(
      `${Object.keys(template)[1]} untouched earns compiles and signatures, and nothing else`,
      template,
      (result) => {
        expect(result.score).to.equal(score);
        expect(result.criteria.filter(({ points }) => points > 0).map(({ id }) => id)).to.deep.equal([
          'compiles',
          'signatures',
        ]);
        expect(result.gate).to.equal(undefined);
      },
    );
  }
});
