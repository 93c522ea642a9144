title: A launcher shot up a corridor. A miss bounces off the walls.
ruleset: frag
map: |
  #####
  #...#
  #..Y#
  #...#
  #X..#
  #...#
  #...#
  #...#
  #...#
  #...#
  #...#
  #A..#
  #####
figures:
  - { id: A, team: blue }
  - { id: X, team: red }
  - { id: Y, team: red, armor: light }
throw: { by: A, at: X, delivery: launcher }
