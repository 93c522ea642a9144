id: dnd5e
title: Fifth edition
version: 0.1.2
summary: >-
  Nothing rolls to hit: an explosive lands on the corner aimed at, and everyone near saves for half.
  A flask is dodged whole or not at all.
source: >-
  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the
  Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative
  Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode. We have adapted that material. The explosives
  are not in the SRD, nor under its licence: their figures are second-hand, from fan transcriptions of
  the 2024 game master's book. Unofficial.
rulings:
  - Any cell is one square. A flask aimed at a point is thrown at the first figure on that square.
  - An explosive's aim slides to the nearest corner of the grid, unless a wall stops it short.
  - A figure is caught once, if the centre of any of its squares is in the radius and has a blast line.
  - Saves are reactions. Cover is 2 if every blast line to a figure crosses a low wall.
  - Burning does not stack, falls only when a wait ends a round, and lasts until the table clears it.
  - A figure that is immune to fire does not burn. With advantage or disadvantage, type the d20 that is kept.
  - Damage is reported in full, even past 0 hit points.

measure: { by: squares, square: 5 ft, blast: centres }
damageTypes:
  [
    acid,
    bludgeoning,
    cold,
    fire,
    force,
    lightning,
    necrotic,
    piercing,
    poison,
    psychic,
    radiant,
    slashing,
    thunder,
  ]
hitPoints: { stat: hp, veteran: 65 }
stats:
  dex: { about: Its Dexterity modifier, bySkill: [0, 1, 2, 3] }
  dexSave: { about: Its bonus to Dexterity saves, default: dex }
  proficiency: { about: Its proficiency bonus, default: 2, assumed: true }
  hp: { about: Its hit points, default: 11, min: 1, assumed: true }
  cover:
    { about: "2 for half cover, 5 for three-quarters", default: 2 if behindLowWall, min: 0, max: 5 }
  saveWith: { about: How it rolls its Dexterity saves, choices: [normal, advantage, disadvantage] }
  evasion: { about: "It has Evasion, against an explosive", default: false }
  resistant: { about: The types of damage that it halves, byType: true, default: false }
  vulnerable: { about: The types of damage that it doubles, byType: true, default: false }
  immune: { about: The types of damage that do nothing to it, byType: true, default: false }
  unholy: { about: It is a fiend or undead, default: false }
  diesAtZero: { about: It dies at 0 hit points, default: false }
terms:
  saveDie: 2d20kh1 if saveWith is advantage else 2d20kl1 if saveWith is disadvantage else d20

throw: { aim: corner, range: 60 ft }

blast:
  - { damage: grenade.damage, shared: true }
  - save: saveDie + dexSave + cover
    name: Dexterity save
    needs: grenade.dc
    passed: { if: evasion, then: [{ note: It has Evasion. }, unharmed], else: half }
    failed: { if: evasion and canReact, multiply: 0.5, name: Evasion }
injury:
  - { if: immune, multiply: 0, name: Immunity }
  - { if: resistant, multiply: 0.5, name: Resistance }
  - { if: vulnerable, multiply: 2, name: Vulnerability }
conditions:
  burning: { type: fire, damage: 1d4 }
outcome:
  down: damage >= hp
  dead: diesAtZero and damage >= hp or blow >= max(0, hp - earlier) + hp

grenades:
  frag:
    secondHand: true
    radius: 20 ft
    dc: 15
    damage: 5d6
    type: piercing
    throw: { launcher: { range: 1000 ft } }
  bomb: { secondHand: true, radius: 5 ft, dc: 12, damage: 3d6, type: fire }
  dynamite: { like: bomb, type: force }
  smoke:
    secondHand: true
    cloud: { radius: 20 ft, rounds: 10 }
    throw: { launcher: { range: 1000 ft } }
  acid:
    dc: 8 + thrower.dex + thrower.proficiency
    damage: 2d6
    type: acid
    throw: { aim: figure, range: 20 ft }
    blast:
      - { damage: grenade.damage, shared: true }
      - save: saveDie + dexSave + cover
        name: Dexterity save
        needs: grenade.dc
        passed: unharmed
        failed: grenade.effect
  alchemists-fire:
    like: acid
    damage: 1d4
    type: fire
    effect: { if: not immune, condition: burning }
  holy-water:
    like: acid
    damage: 2d8
    type: radiant
    effect: { if: not unholy, then: [{ note: It is neither fiend nor undead. }, unharmed] }
kinds: { concussion: dynamite, incendiary: alchemists-fire }
