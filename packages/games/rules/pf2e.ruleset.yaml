id: pf2e
title: Pathfinder 2e
version: 0.1.2
summary: >-
  A bomb is an attack on one figure, in four degrees of success. Its neighbours take only a little
  splash, and nothing scatters.
source: >-
  The Pathfinder Second Edition remaster, published by Paizo Inc. under the ORC License. Alchemist's fire,
  the acid flask and the blasting stone are from the data of foundryvtt/pf2e. The rest is second-hand,
  from aschenbrenera/pf2e_AA_Vault and Obsidian-TTRPG-Community/Pathfinder-2E-SRD-Markdown. Lobber takes
  mechanics and no text. Unofficial, and not endorsed by Paizo.
rulings:
  - Any cell is one square, and distances run between the nearest squares.
  - A point targets the first figure on its square. A placed bomb is a success, with no roll, against the figure that it was placed on if that is still there.
  - A target that cannot react is off its guard, as one that is prone or down is. That counts once.
  - Splash needs a blast line, and counts toward a blow that kills outright.
  - A blasting stone's saves are not reactions. The target makes one too, unless the throw is a critical failure.
  - Persistent damage falls only when a wait ends a round, ten times at most. The higher of a type stays.
  - A figure that is immune to a type of damage is not given persistent damage of that type.
  - Other conditions lapse as the round ends, and their effects are for the table.

measure: { by: alternating, square: 5 ft }
damageTypes:
  [
    acid,
    bleed,
    bludgeoning,
    cold,
    electricity,
    fire,
    force,
    mental,
    physical,
    piercing,
    poison,
    precision,
    slashing,
    sonic,
    spirit,
    vitality,
    void,
  ]
hitPoints: { stat: hp, veteran: 45 }
stats:
  attack: { about: Its bonus to throw bombs, bySkill: [3, 7, 9, 10] }
  ac: { about: Its armour class, byArmor: [13, 16, 18] }
  fortitude: { about: Its bonus to Fortitude saves, default: 7, assumed: true }
  hp: { about: Its hit points, default: 20, min: 1, assumed: true }
  cover: { about: What cover adds to its armour class, default: 2 if behindLowWall }
  immune: { about: The types of damage that do nothing to it, byType: true, default: false }
  weakness: { about: What it adds to each type of damage, byType: true, default: 0, min: 0 }
  resistance: { about: What it takes off each type of damage, byType: true, default: 0, min: 0 }
  diesAtZero: { about: It dies at 0 hit points, default: false }
options:
  splashOnMiss:
    { about: "A failure splashes the neighbours too, as before the remaster", default: false }
  squareAc: { about: The armour class of an empty square, default: 10, assumed: true }
declarations:
  modifier: { about: Anything else added to the attack, default: 0 }
terms:
  armorClass: target.ac if atFigure else squareAc
  offGuard: 2 if atFigure and (target.prone or target.has(off-guard) or not target.canReact)
  unconscious: 4 if target.isDown
  lyingProne: 2 if prone
  # The target of a bomb with a fuse may have left its square.
  struck: isTarget and hit and distance <= 0 ft
  itemBonus: grade - 1
  doubling: 2 if critical else 1

checks:
  criticalIf: margin >= 10
  fumbleIf: margin <= -10
  naturals: { 1: worse, 20: better }

throw:
  aim: figure or square
  increments: { of: 20 ft, upTo: 6, each: -2 }
  roll: d20 + attack + itemBonus + modifier + range - lyingProne
  needs: armorClass + target.cover - offGuard - unconscious

# The damage is shared so that it is rolled before any neighbour's save.
blast:
  - { if: fumble, then: stop }
  - if: struck
    then: [{ damage: grenade.damage if hit, shared: true }, { multiply: doubling }]
  - if: distance <= 5 ft and (isTarget or hit or splashOnMiss)
    damage: grenade.splash
    name: Splash
  - grenade.effect
injury:
  - { if: immune, multiply: 0, name: Immunity }
  - { if: not immune, damage: weakness }
  - armor: resistance
conditions:
  persistent-fire:
    type: fire
    damage: 1
    eachRound: &flat-check
      - { check: d20, name: Flat check, plain: true, needs: 15, passed: ends }
      - { if: tries >= 9, then: ends }
  persistent-acid: { type: acid, damage: 1d6, eachRound: *flat-check }
outcome:
  down: damage >= hp
  dead: diesAtZero and damage >= hp or blow >= 2 * hp

# Lists go by grade: lesser, moderate, greater, major.
grenades:
  alchemists-fire:
    radius: 5 ft
    damage: [1d8, 2d8, 3d8, 4d8]
    type: fire
    splash: grade
    persistent: grade
    effect:
      {
        if: struck and not immune,
        condition: persistent-fire,
        damage: grenade.persistent,
        times: doubling,
      }
  acid-flask:
    radius: 5 ft
    damage: 1
    type: acid
    splash: grade
    persistent: [1d6, 2d6, 3d6, 4d6]
    effect:
      {
        if: struck and not immune,
        condition: persistent-acid,
        damage: grenade.persistent,
        times: doubling,
      }
  frost-vial:
    secondHand: true
    radius: 5 ft
    damage: [1d6, 2d6, 3d6, 4d6]
    type: cold
    splash: grade
    effect:
      if: struck
      then:
        - { condition: chilled, rounds: 1 }
        - { if: grade == 1, note: Its speed falls by 5 ft. }
        - { if: grade == 2 or grade == 3, note: Its speed falls by 10 ft. }
        - { if: grade == 4, note: Its speed falls by 15 ft. }
  bottled-lightning:
    like: frost-vial
    type: electricity
    effect: { if: struck, condition: off-guard, rounds: 1 }
  blasting-stone:
    radius: 10 ft
    damage: [1d4, 2d4, 3d4, 4d4]
    type: sonic
    splash: grade
    dc: [17, 20, 28, 36]
    effect:
      check: d20 + fortitude
      name: Fortitude save
      needs: grenade.dc
      failed: { condition: deafened, rounds: 1 }
kinds:
  {
    frag: alchemists-fire,
    incendiary: alchemists-fire,
    concussion: blasting-stone,
    flashbang: blasting-stone,
  }
