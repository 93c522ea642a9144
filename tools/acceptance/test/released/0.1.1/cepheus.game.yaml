version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: cepheus
  round: 1
  thrown: 2
  live: [{grenade: frag, at: [6, 0], order: 2, from: [6, 0], aim: [6, 0], due: 2}]
  clouds:
    - grenade: smoke
      at: [7.977806973, 2.296587927]
      order: 1
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [4, 0]
      carry: {facts: {}}
      label: smoke
      radius: 3.9370078740157473
      rounds: 12
