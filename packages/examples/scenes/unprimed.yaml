title: An unprimed grenade lies for a round. X runs from it; Y does not.
ruleset: frag
map: |
  #########
  #....Y..#
  #A..X...#
  #.......#
  #########
figures:
  - { id: A, team: blue, skill: expert }
  - { id: X, team: red }
  - { id: Y, team: red }
actions:
  - throw: { by: A, at: [5, 2], rules: { frag: { primed: false } } }
  - wait: 1
  - move: { who: X, to: [7, 3] }
  - wait: 1
