version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red, state: {outcome: hindered, conditions: [{name: obscured, until: 5}]}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: gurps
  round: 5
  thrown: 2
  live:
    - grenade: frag-tl6
      at: [4, 0]
      order: 2
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [4, 0]
      declared: {cook: 1}
      carry: {landedWith: 3}
      due: 7
  clouds:
    - grenade: chemical
      at: [3, 0]
      order: 1
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [3, 0]
      carry: {}
      label: a cloud
      radius: 1.2
      rounds: 78
      age: 2
