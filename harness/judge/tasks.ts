// What a worker can be asked to do.
export { judge } from './judge';
export { measureCoverage } from './coverage';
export { problemWithTests } from '../tests/instructor-tests';
