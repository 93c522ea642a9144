version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert}
  - {id: X, at: [4, 0], team: red, rules: {dnd5e: {hp: 30, dexSave: -5}}, state: {outcome: wounded, damage: 2, conditions: [burning]}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: dnd5e
  round: 1
  thrown: 2
  clouds:
    - grenade: smoke
      at: [3.5, 0.5]
      order: 2
      by: {id: A, team: blue}
      from: [0, 0]
      aim: [3.5, 0.5]
      carry: {facts: {}}
      label: smoke
      radius: 4
      rounds: 10
