title: Clearing a farmhouse. A grenade through the window, a charge on the door, then the launcher.
ruleset: gurps
cell: 1 yd
figures:
  - {
      id: sergeant,
      at: [17, -3],
      team: blue,
      skill: expert,
      armor: light,
      rules: { gurps: { reaction: flee } },
    }
  - { id: grenadier, at: [0, 2], team: blue, rules: { gurps: { guns: 14 } } }
  - {
      id: veteran,
      at: [26, -3],
      team: red,
      skill: trained,
      rules: { gurps: { reaction: throw-back } },
    }
  - { id: lookout, at: [29, 3], team: red, posture: kneeling }
walls:
  - { from: [23.5, -4.5], to: [31.5, -4.5] }
  - { from: [31.5, -4.5], to: [31.5, 4.5] }
  - { from: [31.5, 4.5], to: [23.5, 4.5] }
  - { from: [23.5, 4.5], to: [23.5, -4.5] }
  - { from: [23.5, -0.5], to: [31.5, -0.5] }
  - { id: window, kind: window, from: [23.5, -3.5], to: [23.5, -2.5] }
  - { id: door, kind: door, from: [23.5, 1.5], to: [23.5, 2.5], rules: { gurps: { dr: 1, hp: 9 } } }
actions:
  - throw: { by: sergeant, at: veteran, smash: true }
  - wait: 4
  - move: { who: sergeant, to: [22, 2], posture: standing }
  - throw: { placed: true, at: [23.4, 2], grenade: concussion-tl7, fuse: 4 }
  - wait: 4
  - throw: { by: grenadier, at: [28, 2], delivery: launcher, rules: { gurps: { aim: 2 } } }
