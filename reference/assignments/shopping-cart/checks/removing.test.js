import { expect } from 'chai';
import { cartWith } from './helpers.js';

describe('removing', () => {
  let cart;
  const names = () => cart.items().map((line) => line.name);

  beforeEach(() => {
    cart = cartWith(['Widget', 250, 3], ['Gizmo', 1000, 2], ['Doodad', 5, 1]);
  });

  it('removes one unless told otherwise', () => {
    expect(cart.remove('Widget')).to.equal(true);
    expect(cart.quantityOf('Widget')).to.equal(2);
  });

  it('drops a line that reaches zero, and no other', () => {
    cart.remove('Gizmo', 2);
    expect(names()).to.deep.equal(['Widget', 'Doodad']);
  });

  it('drops a line when asked for more than there is', () => {
    expect(cart.remove('Widget', 10)).to.equal(true);
    expect(names()).to.deep.equal(['Gizmo', 'Doodad']);
  });

  it('says false for a name that is not there', () => {
    expect(cart.remove('Thingamajig')).to.equal(false);
    expect(names()).to.have.lengthOf(3);
  });
});
