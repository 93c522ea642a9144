version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert, state: {rules: {unit9: {ap: 1}}}}
  - {id: X, at: [4, 0], team: red}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: unit9
  round: 1
  thrown: 2
  live: [{grenade: frag, at: [5, 0], order: 2, from: [5, 0], aim: [5, 0], due: 2}]
  clouds:
    - grenade: gas
      at: [4, 0]
      order: 1
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [4, 0]
      carry: {caught: []}
      label: gas
      radius: 2
      throughWalls: false
      rounds: 3
