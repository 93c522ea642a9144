version: 1
title: Napalm lobbed 40 feet down a low passage, into a cellar.
ruleset: grit
cell: 5 ft
ceiling: 10 ft
map: |
  .....########
  .....#......#
  ######...X..#
  A.......*...#
  ######..Y...#
  .....#.....Z#
  .....########
figures:
  - id: A
    team: party
    rules:
      grit: {nimbality: 12}
  - {id: X, team: creeps, state: {outcome: wounded, damage: 7, conditions: [burning]}}
  - {id: Y, team: creeps}
  - {id: Z, team: creeps, armor: light}
state: {ruleset: grit, round: 1, thrown: 1}
