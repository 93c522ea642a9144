id: timer
title: Timed charges
stats: { hp: 20 }
grenades:
  frag: { radius: 5 m, damage: 2d6 }
throw: { range: 30 m, roll: d20, needs: 5, fuse: 2 }
blast:
  - { damage: grenade.damage, shared: true }
  - damage: margin if hit
outcome:
  down: damage >= hp
