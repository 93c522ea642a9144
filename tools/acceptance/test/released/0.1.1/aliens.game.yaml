version: 1
figures:
  - {id: A, at: [0, 0], team: blue, skill: expert, state: {rules: {aliens: {ammo: 3}}}}
  - {id: X, at: [9, 0], team: red}
state:
  ruleset: aliens
  round: 1
  thrown: 2
  live: [{grenade: frag, at: [10, 0], order: 2, from: [10, 0], aim: [10, 0], due: 1}]
