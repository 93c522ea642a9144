ruleset: pf2e
plugins: [./street.ruleset.yaml]
rules:
  pf2e: { splashOnMiss: true, house: { throw: { increments: { of: 10 ft } } } }
  dnd5e: { catalogue: { frag: { damage: 6d6 } }, defaults: { hp: 20 } }
figures:
  A: { team: party, rules: { pf2e: { attack: 12, ac: 20, hp: 48 }, gurps: { st: 12, throwing: 14 } } }
