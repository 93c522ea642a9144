title: A corporal against three behind sandbags, 20 yards off.
ruleset: gurps
cell: 1 yd
figures:
  - id: corporal
    at: [0, 0]
    team: blue
    skill: trained
    rules:
      gurps: { st: 12, dx: 11, throwing: 12 }
  - { id: gunner, at: [20, 0], team: red, armor: light, posture: kneeling }
  - { id: loader, at: [20, 2], team: red, posture: kneeling }
  - { id: lookout, at: [21, -2], team: red }
walls:
  - { from: [18.5, -2.5], to: [18.5, 2.5], kind: low }
throw: { by: corporal, at: gunner }
