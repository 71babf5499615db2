// Your own tests. Run them with "npm run test:own".
import { expect } from 'chai';
import { Wallet } from '../src/Wallet';

it('a new wallet is empty', () => {
  expect(new Wallet().balance()).to.equal(0);
});
