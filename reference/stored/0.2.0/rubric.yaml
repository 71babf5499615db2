assignment: life-board
due: 2026-10-31 20:00
timezone: America/New_York
late: { per-day: 2 }
criteria:
  - { id: style, title: Style, points: 10, manual: true }
