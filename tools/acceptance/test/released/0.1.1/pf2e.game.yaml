version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red, rules: {pf2e: {hp: 45}}, state: {outcome: wounded, damage: 3, conditions: [{name: persistent-acid, details: [2d6]}]}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state: {ruleset: pf2e, round: 1, thrown: 1}
