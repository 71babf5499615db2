import { expect } from 'chai';
import { Account } from '../src/Account';

it('knows its owner', () => {
  expect(new Account('Ada').owner()).to.equal('Ada');
});

it('holds nothing at first', () => {
  expect(new Account('Ada').balance()).to.equal(0);
});
