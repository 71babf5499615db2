import { suite, test } from 'mocha';
suite('a', () => { test('b', () => {}); });
import { isDeepStrictEqual } from 'node:util';
it('a', () => { isDeepStrictEqual(1, 1); });
context('c', () => { specify('s', () => {}); });
xcontext('x', () => { it('a', () => {}); });
xspecify('x', () => {}); it('a', () => {});
describe('a', function () { this.bail(true); it('b', () => {}); });
