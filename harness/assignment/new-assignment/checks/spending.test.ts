import { expect } from 'chai';
import { Wallet } from '../src/Wallet';

let wallet: Wallet;

beforeEach(() => {
  wallet = new Wallet();
  wallet.add(500);
});

it('takes out what is spent', () => {
  expect(wallet.spend(200)).to.equal(true);
  expect(wallet.balance()).to.equal(300);
});

it('can spend all that it holds', () => {
  expect(wallet.spend(500)).to.equal(true);
  expect(wallet.balance()).to.equal(0);
});

it('refuses to spend more than it holds', () => {
  expect(wallet.spend(501)).to.equal(false);
  expect(wallet.balance()).to.equal(500);
});
