import { expect } from 'chai';
import type { Criterion } from '../assignment/assignment';
import { explainCompileErrors, explainOpenFields, explainSignatures } from '../diagnose/explain-source';
import { calls } from '../observe/calls';
import { compileErrors, fieldsOf, hasAnyField } from '../observe/source';
import { criterion } from '../suite/criterion';

export function checkCompiles(compiles: Criterion): void {
  criterion(compiles, (submission) => {
    it('has no syntax or type errors', () => {
      expect(compileErrors(submission)).to.deep.equal([]);
    });
  }).explainedBy(explainCompileErrors);
}

export function checkSignatures(signatures: Criterion): void {
  criterion(signatures, (submission) => {
    it('loads, and exports both classes with the required constructors and methods', () => {
      submission.loneLog().ask(calls.use(0));
      expect(submission.subject.brokenSignatures).to.deep.equal([]);
    });
  }).explainedBy(explainSignatures);
}

export function checkPrivateFields(privateFields: Criterion): void {
  criterion(privateFields, (submission) => {
    it('has fields, and every instance variable of both classes is private', () => {
      expect(hasAnyField(submission)).to.equal(true);
      for (const { access } of fieldsOf(submission)) expect(access).to.equal('private');
    });
  }).explainedBy(explainOpenFields);
}
