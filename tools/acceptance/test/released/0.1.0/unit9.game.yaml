version: 1
title: A grenade through a doorway, at three defenders. All five rulesets take it.
cell: 5 ft
ceiling: 10 ft
map: |
  #############
  #...#.......#
  #.B.#....X..#
  #A../...*.Y.#
  #...#...Z.~.#
  #...#.....~.#
  #############
figures:
  - {id: A, team: blue, skill: trained, state: {rules: {unit9: {ap: 1}}}}
  - {id: B, team: blue}
  - {id: X, team: red}
  - {id: Y, team: red, armor: light}
  - {id: Z, team: red, posture: kneeling}
state:
  ruleset: unit9
  round: 1
  thrown: 1
  clouds:
    - grenade: gas
      at: [8, 3]
      order: 1
      by: {id: A, team: blue}
      from: [1, 3]
      aim: [8, 3]
      carry: {caught: []}
      label: gas
      radius: 2
      throughWalls: false
      rounds: 3
