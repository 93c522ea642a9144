title: A grenade through a doorway, at three defenders.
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
  - { id: A, team: blue, skill: trained }
  - { id: B, team: blue }
  - { id: X, team: red }
  - { id: Y, team: red, armor: light }
  - { id: Z, team: red, posture: kneeling }
throw: { by: A }
