assignment: life-board
due: 2026-10-30 20:00
timezone: America/New_York
late: { per-day: 10, most-days: 3 }
