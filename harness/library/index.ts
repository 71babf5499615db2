// What `import … from 'lifegrade'` gives. docs/library.md describes it.
export { InputError } from '../input-error';
export type {
  ClassResult,
  CriterionResult,
  Evidence,
  Result,
  SourceLine,
  StudentResult,
} from '../score/result';
export { check, type CheckOptions } from './check';
export { grade, type GradeOptions } from './grade';
export { bundle, handout, type HandoutOptions } from './handout';
