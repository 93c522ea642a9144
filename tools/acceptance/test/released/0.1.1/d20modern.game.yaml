version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red, rules: {d20modern: {hp: 40, fortitude: -3}}, state: {outcome: wounded, damage: 5, conditions: [afterburn, smouldering]}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: d20modern
  round: 1
  thrown: 2
  clouds:
    - grenade: white-phosphorus
      at: [4.5, 0.5]
      order: 1
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [4, 0]
      carry: {facts: {"Damage: grenade.damage": 5}}
      label: smoke
      radius: 1
      rounds: 10
    - grenade: tear-gas
      at: [4.5, 1.5]
      order: 2
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [4, 0]
      carry: {facts: {}}
      label: tear gas
      radius: 3
      rounds: 10
      radii: [1, 2, 3]
