# Try the other two as well: --at sentry, who is behind the wall, and --at spotter, on the roof.
title: A lob into a trench, with a garden wall and a rooftop beyond it.
ruleset: gurps
cell: 5 ft
ground:
  - { id: trench, from: [3.5, -2.5], to: [4.5, 2.5], elevation: -4 ft }
  - { id: roof, from: [8.5, -2.5], to: [11.5, 2.5], elevation: 12 ft }
walls:
  - { from: [6.5, -2.5], to: [6.5, 2.5], height: 8 ft }
figures:
  - { id: harris, at: [0, 0], team: blue, skill: trained }
  - { id: rifleman, at: [4, 0], team: red }
  - { id: loader, at: [4, 1], team: red, posture: kneeling }
  - { id: sentry, at: [7, 0], team: red }
  - { id: spotter, at: [9, 0], team: red, posture: prone }
throw: { by: harris, at: rifleman }
