title: A frag in an alley, at a samurai quick enough to send it back.
ruleset: unit9
grid: none
cell: 2 m
figures:
  - { id: runner, at: [0, 0], team: crew, skill: trained }
  - {
      id: decker,
      at: [-1, 1],
      team: crew,
      rules: { unit9: { instinct: 7, reaction: instinctive } },
    }
  - {
      id: samurai,
      at: [7, 0],
      team: gang,
      skill: expert,
      armor: light,
      rules: { unit9: { reaction: fast-attack } },
    }
  - { id: thug, at: [7.5, 1], team: gang }
walls:
  - { from: [-3, -2], to: [10, -2] }
  - { from: [-3, 2], to: [10, 2] }
  - { from: [5, 0.5], to: [5, 2], kind: low }
throw: { by: runner, at: samurai }
