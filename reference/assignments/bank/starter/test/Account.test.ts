import { expect } from 'chai';
import { Account } from '../src/Account';

it('opens with nothing in it', () => {
  expect(new Account('Ada').balance()).to.equal(0);
});
