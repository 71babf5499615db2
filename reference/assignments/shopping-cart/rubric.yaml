assignment: shopping-cart
title: Shopping cart
notes: README.md
starter: starter
solution: solution
points: { compiles: 5, signatures: 5 }
criteria:
  - { id: prices, title: Showing a price, points: 10, tests: checks/prices.test.js }
  - { id: percent, title: Taking a percentage off, points: 10, tests: checks/percent.test.js }
  - { id: adding, title: Adding items, points: 20, tests: checks/adding.test.js }
  - { id: removing, title: Removing items, points: 15, tests: checks/removing.test.js, needs: [adding] }
  - { id: subtotal, title: The subtotal, points: 10, tests: checks/subtotal.test.js, needs: [adding] }
  - { id: coupons, title: Coupons, points: 15, tests: checks/coupons.test.js, needs: [subtotal, percent] }
  - {
      id: receipt,
      title: The receipt,
      points: 10,
      tests: checks/receipt.test.js,
      needs: [prices, coupons],
      hidden: true,
    }
mistakes:
  - { in: mistakes/empty-lines-stay, is: a cart that keeps a line whose quantity is zero }
  - { in: mistakes/rounds-down, is: a discounted price that is always rounded down }
