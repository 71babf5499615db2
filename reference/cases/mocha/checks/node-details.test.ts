import { promisify } from 'node:util';
import { expect } from 'chai';

it('promisifies setTimeout', async () => expect(await promisify(setTimeout)(5, 'x')).to.equal('x'));

it('clears a timer by its number', (done) => {
  clearTimeout(+setTimeout(() => done(new Error('fired')), 5));
  setTimeout(done, 20);
});
