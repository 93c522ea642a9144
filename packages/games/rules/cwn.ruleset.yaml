id: cwn
title: Cities Without Number
version: 0.1.2
summary: >-
  A d20 against 10 places the grenade. A trauma die can double the damage, and armour soaks it up
  until it is spent.
source: >-
  Cities Without Number, whose SRD is reported to be CC0. Its text was not available, so every rule
  is second-hand, from two Foundry systems under the MIT licence: wintersleepAI/swnr and
  BlueishLeaf/cities-without-number. Unofficial.
rulings:
  - Distances are straight lines, in metres, unrounded. A natural 1 or 20 is nothing special.
  - A miss goes toward the hour on a d12, with 12 along the throw, and stops at a wall.
  - Damage is rolled for each figure. Trauma comes first, then the save, armour class and soak.
  - Damage counts points past soak. Nobody is dead, and losing only soak is no wound.
  - Gas acts once, as it lands, and ignores trauma and armour. Clouds last until the round ends.
  - Being dazzled counts the round of the throw. Its effects are for the table.

hitPoints: { stat: hp, veteran: 15 }
stats:
  attackBonus: { about: Everything added to its throw, bySkill: [-2, 1, 3, 6] }
  hp: { about: Its hit points, default: 10, min: 1, assumed: true }
  evasion: { about: Its Evasion save target, default: 14, assumed: true }
  physical: { about: Its Physical save target, default: 14, assumed: true }
  meleeAc: { about: Its armour class in melee, byArmor: [10, 14, 18] }
  soak:
    { about: The damage that its armour absorbs before it is spent, byArmor: [0, 5, 15], min: 0 }
  traumaTarget: { about: The trauma die that doubles damage to it, byArmor: [6, 7, 9] }
  gasMask: { about: It is immune to gas, default: false }
  flashGuard: { about: It is immune to flash, default: false }
options:
  longPenalty: { about: What comes off a throw beyond normal range, default: 2, assumed: true }

throw:
  range: { 10 m: 0, 30 m: -longPenalty }
  roll: d20 + attackBonus + range
  needs: 10
  launcher:
    range: { 150 m: 0, 350 m: -longPenalty }
miss: { direction: d12, distance: d10 m }

blast:
  - damage: grenade.damage
  - { check: grenade.trauma, name: Trauma, byThrower: true, needs: traumaTarget, passed: double }
  - { save: d20, name: Evasion, needs: evasion, passed: half }
  - { armor: meleeAc - 14, name: armour class }
  - soak: soak
outcome:
  down: damage >= hp

grenades:
  frag: { secondHand: true, radius: 5 m, damage: 2d6, trauma: d8 }
  flash:
    secondHand: true
    radius: 5 m
    duration: d6
    blast:
      - { if: flashGuard, then: [{ note: It is guarded against flash. }, stop] }
      - check: d20
        name: Physical
        needs: physical
        failed: { condition: dazzled, rounds: grenade.duration }
  gas:
    secondHand: true
    radius: 5 m
    damage: d10
    cloud: { label: gas, radius: grenade.radius, rounds: 1 }
    blast:
      - { if: gasMask, then: [{ note: It wears a gas mask. }, stop] }
      - damage: grenade.damage
      - { check: d20, name: Physical, needs: physical, passed: half }
  smoke:
    secondHand: true
    cloud: { radius: 5 m, rounds: 1 }
kinds: { flashbang: flash }
