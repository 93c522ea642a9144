version: 1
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
  - {id: A, team: marines, state: {rules: {aliens: {ammo: 3}}}}
  - {id: B, team: marines}
  - {id: C, team: marines, armor: heavy}
  - {id: v, team: hive, rules: {aliens: {kind: alien}}, state: {outcome: hindered, conditions: [{name: stunned, until: 2}]}}
  - {id: w, team: hive, rules: {aliens: {kind: alien}}}
  - {id: x, team: hive, rules: {aliens: {kind: alien}}, state: {outcome: dead}}
  - {id: y, team: hive, rules: {aliens: {kind: alien}}}
  - {id: z, team: hive, rules: {aliens: {kind: alien}}}
state: {ruleset: aliens, round: 1, thrown: 1}
