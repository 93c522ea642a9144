version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red, state: {outcome: wounded, damage: 4}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: street
  round: 1
  thrown: 2
  live: [{grenade: frag, at: [5, 0], order: 2, from: [5, 0], aim: [5, 0], due: 1}]
