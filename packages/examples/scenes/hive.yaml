title: Aliens close in on a squad, with one Marine near enough for acid.
ruleset: aliens
map: |
  ############
  #.......v.z#
  #.B...Cw...#
  #A......*x.#
  #....#..~..#
  #....#..y..#
  ############
figures:
  - { id: A, team: marines }
  - { id: B, team: marines }
  - { id: C, team: marines, armor: heavy }
  - { id: v, team: hive, rules: { aliens: { kind: alien } } }
  - { id: w, team: hive, rules: { aliens: { kind: alien } } }
  - { id: x, team: hive, rules: { aliens: { kind: alien } } }
  - { id: y, team: hive, rules: { aliens: { kind: alien } } }
  - { id: z, team: hive, rules: { aliens: { kind: alien } } }
throw: { by: A, delivery: launcher }
