assignment: wallet
title: Wallet
notes: README.md # The statement. The handout's README is this, with the table of points.
starter: starter # What students begin from
solution: solution # Students never get it

# These need no tests: they are worked out from the starter.
points:
  compiles: 5
  signatures: 5
  private-fields: 5

# Wrong solutions. "lifegrade verify" makes sure that each loses points.
mistakes:
  - { in: mistakes/overspends, is: a wallet that spends more than it holds }

criteria:
  - { id: adding, title: Adding money, points: 15, tests: checks/adding.test.ts }
  # With "needs", a slip in add() is charged to "adding" alone.
  - { id: spending, title: Spending money, points: 20, tests: checks/spending.test.ts, needs: [adding] }
