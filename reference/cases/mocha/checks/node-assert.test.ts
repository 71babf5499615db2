import assert from 'node:assert';
import { Shelf, ShelfFullError, shelfOf } from '../src/Shelf';

const missing = () => new Shelf().remove('Emma');
const full = () => new Shelf(0).add('Emma');
const refused = () => new Shelf().borrow('Emma');

describe('comparing', () => {
  it('passes: ok', () => { assert(1); assert.ok([]); });
  it('fails: ok on zero', () => assert.ok(new Shelf().count));
  it('passes: legacy is loose', () => { assert.equal(1, '1'); assert.equal(NaN, NaN); assert.deepEqual([1], ['1']); });
  it('fails: strict equal', () => assert.strict.equal(1, '1'));
  it('fails: strict deepEqual', () => assert.strict.deepEqual([1], ['1']));
  it('fails: strictEqual on zeros', () => assert.strictEqual(0, -0));
  it('passes: deepStrictEqual', () => assert.deepStrictEqual(shelfOf('Emma').titles(), ['Emma']));
  it('passes: the negations', () => { assert.notEqual(1, 2); assert.notStrictEqual([], []); assert.notDeepEqual([1], [2]); assert.notDeepStrictEqual([1], ['1']); });
  it('fails: notEqual is loose', () => assert.notEqual(null, undefined));
  it('passes: match', () => { assert.match('Emma', /^E/); assert.doesNotMatch('Emma', /x/); });
  it('fails: match on a number', () => assert.match(1 as any, /1/));
  it('fails: doesNotMatch', () => assert.doesNotMatch('Emma', /mm/));
  it('passes: ifError', () => { assert.ifError(null); assert.ifError(undefined); });
  it('fails: ifError on zero', () => assert.ifError(0));
  it('fails: fail', () => assert.fail('to do'));
  it('passes: the fields of the error', () => assert.throws(() => assert.strictEqual(1, 2), { code: 'ERR_ASSERTION', actual: 1, expected: 2, operator: 'strictEqual' }));
  it('passes: an error as the message', () => assert.throws(() => assert.ok(false, new RangeError('mine')), RangeError));
  it('skipped: more to come');
});
describe('throwing', () => {
  it('passes: a class', () => { assert.throws(full, ShelfFullError); assert.throws(full, Error); });
  it('fails: another class', () => assert.throws(missing, ShelfFullError));
  it('passes: a regex sees the name', () => assert.throws(missing, /^RangeError: No such/));
  it('fails: a regex anchored on the message', () => assert.throws(missing, /^No such/));
  it('passes: an object', () => assert.throws(full, { name: 'ShelfFullError', message: /only 0/, capacity: 0 }));
  it('fails: another object', () => assert.throws(full, { capacity: '0' }));
  it('passes: an error object', () => assert.throws(missing, new RangeError('No such book: Emma')));
  it('passes: a function', () => assert.throws(missing, (e) => e instanceof RangeError));
  it('fails: a function that returns nothing', () => assert.throws(missing, (e) => { assert.ok(e); }));
  it('passes: a string is only a label', () => assert.throws(missing, 'anything'));
  it('fails: a string equal to the message', () => assert.throws(missing, 'No such book: Emma'));
  it('fails: nothing thrown', () => assert.throws(() => shelfOf('Emma')));
  it('passes: doesNotThrow', () => assert.doesNotThrow(() => shelfOf('Emma')));
  it('fails: doesNotThrow with a regex', () => assert.doesNotThrow(missing, /Emma/));
  it('passes: doesNotThrow lets other classes out', () => assert.throws(() => assert.doesNotThrow(missing, TypeError), RangeError));
});
describe('rejecting', () => {
  it('passes: rejects four ways', async () => {
    await assert.rejects(refused, RangeError);
    await assert.rejects(refused(), /Emma/);
    await assert.rejects(refused, { name: 'RangeError' });
    await assert.rejects(refused, (e) => e instanceof Error);
  });
  it('fails: rejects with another class', () => assert.rejects(refused, TypeError));
  it('fails: rejects on success', () => assert.rejects(shelfOf('Emma').borrow('Emma')));
  it('fails: rejects on a plain throw', () => assert.rejects(missing as any, RangeError));
  it('passes: doesNotReject', () => assert.doesNotReject(shelfOf('Emma').borrow('Emma')));
  it('fails: doesNotReject', () => assert.doesNotReject(refused));
});
