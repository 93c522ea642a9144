title: A veteran throws the first grenade back. The second is cooked, and he cannot.
ruleset: gurps
cell: 1 yd
figures:
  - { id: rookie, at: [0, 0], team: blue, skill: trained, rules: { gurps: { reaction: flee } } }
  - { id: sergeant, at: [3, 16], team: blue, skill: expert }
  - {
      id: veteran,
      at: [13, 0],
      team: red,
      skill: trained,
      rules: { gurps: { reaction: throw-back } },
    }
actions:
  - throw: { by: rookie, at: veteran }
  - wait: 4
  - throw: { by: sergeant, at: veteran, rules: { gurps: { cook: 2 } } }
