version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [6, 0], team: red, reacts: false, rules: {grit: {hp: 30}}, state: {outcome: wounded, damage: 6, conditions: [burning]}}
state: {ruleset: grit, round: 1, thrown: 1}
