import { expect } from 'chai';
import { Shelf, shelfOf } from '../src/Shelf';

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

describe('promises', () => {
  it('passes: awaits', async () => { expect(await shelfOf('Emma').borrow('Emma')).to.equal('Emma'); });
  it('passes: catches a rejection', () => new Shelf().borrow('Emma').catch((e) => expect(e).to.be.instanceOf(RangeError)));
  it('passes: returns a thenable', () => ({ then: (resolve: () => void) => resolve() }));
  it('passes: allSettled', async () => {
    const shelf = shelfOf('Emma');
    const results = await Promise.allSettled([shelf.borrow('Emma'), shelf.borrow('Emma')]);
    expect(results.map((r) => r.status)).to.eql(['fulfilled', 'rejected']);
  });
  it('fails: returns a rejection', () => new Shelf().borrow('Emma'));
  it('fails: rejects with nothing', () => Promise.reject());
  it('fails: rejects with a string', () => Promise.reject('no'));
  it('fails: forgets await', () => { expect(shelfOf('Emma').borrow('Emma')).to.equal('Emma'); });
  it('skipped: decides after a wait', async function () { await sleep(1); this.skip(); });
});
describe('timers', () => {
  it('passes: queues run in order', (done) => {
    const order: string[] = [];
    setTimeout(() => {
      setImmediate(() => { expect(order).to.eql(['tick', 'promise', 'microtask']); done(); });
      Promise.resolve().then(() => order.push('promise'));
      queueMicrotask(() => order.push('microtask'));
      process.nextTick(() => order.push('tick'));
    }, 1);
  });
  it('passes: the shorter wait wins', async () => { expect(await Promise.race([sleep(1).then(() => 'short'), sleep(80).then(() => 'long')])).to.equal('short'); });
  it('passes: the clock moves', async () => { const start = Date.now(); await sleep(30); expect(Date.now() - start).to.be.at.least(20); });
  it('passes: a cleared timer', async () => { clearTimeout(setTimeout(() => expect.fail(), 1)); await sleep(10); });
  it('passes: an interval', (done) => { let n = 0; const id = setInterval(() => { if (++n === 3) { clearInterval(id); done(); } }, 2); });
  it('fails: throws in setImmediate', (done) => { setImmediate(() => new Shelf().remove('Emma')); });
});
describe('limits', function () {
  this.timeout(1500);
  let lucky = 0;
  let unlucky = 0;
  it('passes: inherits the limit', function () { expect(this.timeout()).to.equal(1500); });
  it('passes: no limit', async function () { this.timeout(0); await sleep(20); });
  it('fails: too slow', async function () { this.timeout(20); await sleep(200); });
  it('fails: never settles', () => new Promise(() => {})).timeout(30);
  it('fails: busy past the limit', function () { this.timeout(10); const end = Date.now() + 60; while (Date.now() < end); });
  it('passes: on the third try', function () { this.retries(2); expect(++lucky).to.equal(3); });
  it('fails: out of tries', async function () { this.retries(1); expect(++unlucky).to.equal(3); });
  it('passes: counted the tries', () => { expect([lucky, unlucky]).to.eql([3, 2]); });
});
