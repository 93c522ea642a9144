version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: timer
  round: 1
  thrown: 1
  live:
    - grenade: frag
      at: [4, 0]
      order: 1
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [4, 0]
      carry: {facts: {hit: 1, margin: 3}}
      due: 2
