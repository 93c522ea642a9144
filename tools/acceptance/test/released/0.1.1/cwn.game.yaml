version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red, armor: heavy, state: {outcome: hindered, conditions: [{name: dazzled, until: 4}]}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: cwn
  round: 1
  thrown: 3
  live: [{grenade: frag, at: [5, 0], order: 3, from: [5, 0], aim: [5, 0], due: 1}]
