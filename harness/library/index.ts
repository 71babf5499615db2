// What `import … from 'lifegrade'` gives. docs/library.md describes it.
export { InputError } from '../input-error';
export type { ClassResult, CriterionResult, Evidence, Result, SourceLine, StudentResult } from '../result';
export { check, type CheckOptions } from './check';
export { grade, type GradeOptions } from './grade';
export { bundle, handout, type HandoutOptions } from './handout';
export { init, type InitOptions } from './init';
export { verify, type Verification, type VerifyOptions } from './verify';
