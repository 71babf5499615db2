import { assert } from 'chai';
import fc from 'fast-check';
import { Library } from '../src/Library';
import { Member } from '../src/Member';
import { MOON, OWLS, anyDay, onShelf, stockedLibrary } from './helpers';

describe('renew', function () {
  let library: Library;
  let member: Member;

  beforeEach(function () {
    library = stockedLibrary();
    member = new Member('Testy McExample');
    library.lend(MOON, member, 2);
  });

  it('counts from the old due day', function () {
    assert.isTrue(library.renew(MOON, member, 10));
    assert.deepEqual(member.getLoans(), [{ title: MOON, dueDay: 30 }]);
  });

  it('is allowed on the due day', function () {
    assert.isTrue(library.renew(MOON, member, 16));
  });

  it('is refused once the book is late', function () {
    assert.isFalse(library.renew(MOON, member, 17));
    assert.strictEqual(member.findLoan(MOON)?.dueDay, 16);
  });

  it('is refused without a loan', function () {
    assert.isFalse(library.renew(OWLS, member, 3));
  });

  it('leaves the shelf alone', function () {
    library.renew(MOON, member, 10);
    assert.strictEqual(onShelf(library, MOON), 1);
  });

  it('can be repeated', function () {
    fc.assert(
      fc.property(anyDay, fc.integer({ min: 1, max: 4 }), (today, times) => {
        const branch = stockedLibrary();
        const reader = new Member('Fakey Fakerton');
        branch.lend(MOON, reader, today);
        for (let i = 0; i < times; i++) branch.renew(MOON, reader, today);
        assert.strictEqual(reader.findLoan(MOON)?.dueDay, today + 14 * (times + 1));
      }),
    );
  });
});
