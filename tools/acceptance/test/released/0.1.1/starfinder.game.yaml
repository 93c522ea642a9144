version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert, state: {outcome: hindered, conditions: [{name: choking, until: 1}], rules: {starfinder: {smokeSaves: 1}}}}
  - {id: X, at: [4, 0], team: red, rules: {starfinder: {hp: 48, reflex: -3}}, state: {outcome: wounded, damage: 4, conditions: [{name: burning, details: [1d6]}, {name: choking, until: 1}], rules: {starfinder: {smokeSaves: 1}}}}
walls:
  - {id: hatch, from: [6.5, -1], to: [6.5, 1], kind: door}
state:
  ruleset: starfinder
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
