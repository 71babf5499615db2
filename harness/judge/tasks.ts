// What a worker can be asked to do.
export { judge } from './judge';
export { specCoverage } from './spec-coverage';

export { problemWithTests } from '../tests/instructor-tests';
