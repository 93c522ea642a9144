id: starfinder
title: Starfinder
version: 0.1.2
summary: >-
  An easy throw at a corner of the grid, which strays a few squares on a miss. Everyone near saves for
  half, and a long throw makes the save easier.
source: >-
  The first edition of Starfinder, published by Paizo Inc. under the Open Game License 1.0a, as given in
  Obsidian-TTRPG-Community/Starfinder-SRD-Markdown. Lobber takes mechanics and no text. Unofficial, and
  not endorsed by Paizo.
rulings:
  - Any cell is one square. The aim slides to the nearest corner, unless a wall stops it short.
  - A miss keeps to the eight directions of the grid, with a diagonal step as one, and stops at a wall.
  - A figure is caught if any of its squares is in the radius and has a blast line. Its Reflex save is a reaction.
  - One damage roll serves everyone, and a save can halve it to 0. Of figures equally close, the first listed takes a critical.
  - Each penalty comes off the DC once. A placed grenade's DC has neither penalties nor Dexterity.
  - Burning goes on only when a wait ends a round. Fires run separately, five at most.
  - Immunity and resistance apply to each round of burning, and its save is against the damage that is left.
  - A new cloud of smoke starts the count of earlier saves afresh for those that it lands on.
  - Being blinded, and a cloud, count the round of the throw.

measure: { by: alternating, square: 5 ft, lowWalls: near }
damageTypes: [acid, bludgeoning, cold, electricity, fire, force, piercing, slashing, sonic]
hitPoints: { stat: hp, veteran: 48 }
stats:
  attack: { about: Its bonus to throw, bySkill: [1, 3, 5, 8] }
  dex: { about: Its Dexterity modifier, bySkill: [0, 1, 2, 4] }
  reflex: { about: Its bonus to Reflex saves, bySkill: [1, 2, 3, 5] }
  proficient: { about: It is proficient with grenades, bySkill: [false, true, true, true] }
  sealed: { about: Its armour keeps out smoke, byArmor: [false, true, true] }
  fortitude: { about: Its bonus to Fortitude saves, default: 2, assumed: true }
  hp: { about: Its hit points, default: 13, min: 1, assumed: true }
  stamina: { about: Its stamina points, default: 0, min: 0, assumed: true }
  cover: { about: What cover adds to its Reflex save, default: 2 if behindLowWall }
  evasion: { about: A Reflex save that it passes leaves it unharmed, default: false }
  immune: { about: The types of damage that do nothing to it, byType: true, default: false }
  resistance:
    about: What it takes off each type of damage. Damage reduction goes under piercing
    byType: true
    default: 0
    min: 0
  diesAtZero: { about: It dies at 0 hit points, default: false }
declarations:
  penalty: { about: Any other penalty to the attack and the DC, default: 0, min: 0 }
counters:
  smokeSaves: The saves that it has made against this smoke
terms:
  noProficiency: 4 if not (placed or thrower.proficient)
  otherPenalty: penalty if not placed
  damageTaken: max(0, damage - resistance) if not immune

checks:
  naturals: { 1: failure, 20: success }

throw:
  aim: corner
  increments: { of: 20 ft, upTo: 5, each: -2 }
  roll: d20 + attack + range - noProficiency - otherPenalty
  needs: 5
  naturals: { 1: failure, 20: better }
  launcher:
    increments: { of: 60 ft, upTo: 10, each: -2 }
miss: { direction: d8, one: short, distance: d4 squares }

blast:
  - { damage: grenade.damage, shared: true }
  - { if: closest, damage: grenade.damage if critical, shared: true, name: Critical damage }
  - save: d20 + reflex + cover
    name: Reflex save
    needs: 10 + floor(grenade.level / 2) + thrower.dex + range - noProficiency - otherPenalty
    passed: { if: evasion, then: [{ note: It has Evasion. }, unharmed], else: half }
    # Damage that is wholly resisted brings no effect.
    failed: { if: damage is 0 or damageTaken > 0, then: grenade.effect }
injury:
  - { if: immune, multiply: 0, name: Immunity }
  - armor: resistance
conditions:
  burning:
    type: fire
    damage: 1d4
    stacks: true
    eachRound:
      { check: d20 + reflex + 2 * tries, name: Reflex save, needs: 10 + damageTaken, passed: ends }
outcome:
  down: damage >= stamina + hp
  dead: diesAtZero and damage >= stamina + hp or blow - max(0, stamina + hp - earlier) >= hp

# Lists go by grade.
grenades:
  frag:
    level: [1, 4, 8, 10, 14, 16, 18, 20]
    radius: 15 ft
    damage: [1d6, 2d6, 4d6, 6d6, 10d6, 12d6, 16d6, 20d6]
    type: piercing
  incendiary:
    level: [2, 6, 8, 12, 16, 18]
    radius: [5 ft, 10 ft, 10 ft, 15 ft, 15 ft, 15 ft]
    damage: [1d6, 2d6, 3d6, 5d6, 10d6, 12d6]
    type: fire
    burn: [1d4, 1d6, 1d6, 3d6, 5d6, 6d6]
    effect: { condition: burning, damage: grenade.burn }
  shock:
    level: [1, 4, 10, 14, 20]
    radius: 15 ft
    damage: [1d8, 1d12, 3d12, 6d12, 9d12]
    type: electricity
  flash:
    level: [2, 6, 12, 16]
    radius: [5 ft, 10 ft, 15 ft, 20 ft]
    duration: [1d4, 1d4, 1d6, 1d8]
    effect: { condition: blinded, rounds: grenade.duration }
  concussion:
    level: [1, 3, 6, 10, 14]
    radius: 10 ft
    damage: [0, 1d4, 2d6, 4d6, 7d6]
    type: sonic
    effect: prone
  smoke:
    dc: 15
    cloud:
      radius: 20 ft
      rounds: 10
      effect:
        - { if: sealed, then: stop }
        - { if: age == 0, set: { smokeSaves: 0 } }
        - check: d20 + fortitude
          name: Fortitude save
          needs: grenade.dc + smokeSaves
          failed: { condition: choking, rounds: 1 }
        - set: { smokeSaves: smokeSaves + 1 }
kinds: { flashbang: flash, emp: shock }
