id: d20modern
title: d20 Modern
version: 0.1.2
summary: >-
  Even a hit lands on a random corner of the square aimed at. Everyone near saves for half, and a big
  blow can drop a figure whatever its hit points.
source: >-
  The Modern System Reference Document, published by Wizards of the Coast under the Open Game License
  1.0a, as given in ervynnn/D20-site. Lobber takes mechanics and no text. Unofficial.
rulings:
  - Any cell is one square. A blast's distances count from the corner nearest the grenade, even a placed one.
  - The diagrams of deviation lie along the axis of the grid nearest the throw. A wall stops the grenade.
  - A launcher cannot fire under 40 ft, and beyond five increments it misses as it does at five.
  - One damage roll serves everyone. Only Reflex saves are reactions.
  - A failed save against massive damage leaves a figure at −1, and adds nothing to its reported damage.
  - Cover counts toward the touch Defense of a Molotov cocktail's target.
  - Afterburn, and smouldering until a Reflex save passes, go on only when a wait ends a round.
  - A figure that is immune to fire gets no afterburn.
  - The rounds of nausea count the first that ends out of the gas.

measure: { by: alternating, square: 5 ft, from: corner }
damageTypes:
  [acid, ballistic, bludgeoning, cold, concussion, electricity, fire, piercing, slashing, sonic]
stats:
  attack: { about: Its bonus to throw, bySkill: [0, 1, 3, 6] }
  reflex: { about: Its bonus to Reflex saves, bySkill: [0, 1, 2, 4] }
  fortitude: { about: Its bonus to Fortitude saves, default: 1, assumed: true }
  con: { about: Its Constitution score, default: 12, min: 0, assumed: true }
  hp: { about: Its hit points, default: 10, min: 1, assumed: true }
  touchDefense: { about: Its Defense against a touch attack, default: 11, assumed: true }
  cover: { about: What cover adds to its Reflex save, default: 1 if behindLowWall }
  evasion: { about: A Reflex save for half that it passes leaves it unharmed, default: false }
  immune: { about: The types of damage that do nothing to it, byType: true, default: false }
  resistance:
    about: What it takes off each type of damage. Damage reduction goes under slashing
    byType: true
    default: 0
    min: 0
declarations:
  modifier: { about: Anything else added to the attack, default: 0 }
counters:
  massiveLoss: The hit points that it has lost to massive damage

checks:
  naturals: { 1: failure, 20: success }

throw:
  aim: square
  increments: { of: 10 ft, upTo: 5, each: -2, count: full }
  automatic: band == 1
  roll: d20 + attack + modifier + range
  needs: 10
# Each place is [right, beyond], in squares from the centre of the one aimed at.
hit:
  table: [[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]]
miss:
  - if: band <= 3
    table:
      [
        [0.5, 1.5],
        [1.5, 0.5],
        [1.5, -0.5],
        [0.5, -1.5],
        [-0.5, -1.5],
        [-1.5, -0.5],
        [-1.5, 0.5],
        [-0.5, 1.5],
      ]
  - table:
      [
        [0.5, 2.5],
        [1.5, 1.5],
        [2.5, 0.5],
        [2.5, -0.5],
        [1.5, -1.5],
        [0.5, -2.5],
        [-0.5, -2.5],
        [-1.5, -1.5],
        [-2.5, -0.5],
        [-2.5, 0.5],
        [-1.5, 1.5],
        [-0.5, 2.5],
      ]

blast:
  - { damage: grenade.damage, shared: true }
  - save: d20 + reflex + cover
    name: Reflex save
    needs: grenade.dc
    passed: { if: evasion, then: [{ note: It has Evasion. }, unharmed], else: half }
  - &resist { if: immune, multiply: 0, name: Immunity, else: { armor: resistance } }
  - grenade.effect
injury:
  - if: damage > con and total + massiveLoss < hp
    check: d20 + fortitude
    name: Massive damage
    needs: 15
    failed: [{ note: It drops to −1 hit points. }, { set: { massiveLoss: hp + 1 - total } }]
conditions:
  # These are two conditions so that their dice are two hits, as massive damage counts them.
  afterburn: { type: fire, damage: 1d6, eachRound: [*resist, ends] }
  smouldering:
    type: fire
    eachRound:
      save: d20 + reflex
      name: Reflex save
      needs: 15
      passed: [ends, { ends: burning }]
      failed: [{ damage: 1d6, name: Burning }, *resist, { condition: burning }]
  nauseated: { afterCloud: 1d6 }
outcome:
  down: damage + massiveLoss >= hp
  dead: damage + massiveLoss >= hp + 10

grenades:
  frag:
    radius: 10 ft if launched else 20 ft
    dc: 15
    damage: 3d6 if launched else 4d6
    type: slashing
    throw:
      launcher: { shortest: 40 ft, increments: { of: 70 ft, upTo: 10, each: -2, count: full } }
  dynamite: { radius: 5 ft, dc: 15, damage: 2d6, type: concussion }
  thermite: { radius: 5 ft, dc: 12, damage: 6d6, type: fire }
  white-phosphorus:
    radius: 20 ft
    dc: 12
    damage: 2d6
    type: fire
    effect: { if: damage > 0, then: [{ condition: afterburn }, { condition: smouldering }] }
    cloud: { radius: 5 ft, rounds: 10 }
  smoke:
    cloud: { radius: [5 ft, 10 ft, 15 ft], rounds: 10 }
  tear-gas:
    dc: 15
    cloud:
      label: tear gas
      radius: [5 ft, 10 ft, 15 ft]
      rounds: 10
      effect:
        if: not has(nauseated)
        check: d20 + fortitude
        name: Fortitude save
        needs: grenade.dc
        failed: { condition: nauseated }
        else: { note: It is still nauseated. }
  molotov:
    radius: 5 ft
    damage: 2d6 if critical else 1d6
    type: fire
    splash: 1
    throw:
      automatic: band == 1 and not atFigure
      needs: (target.touchDefense if atFigure else 10) + target.cover
      naturals: { 1: failure, 20: critical }
      confirm: atFigure
    hit:
      if: not atFigure
      table: [[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]]
    blast:
      if: isTarget
      then:
        - damage: grenade.damage
        - *resist
        - { if: not immune, then: [{ condition: afterburn }, { condition: smouldering }] }
      else: [{ damage: grenade.splash, name: Splash }, *resist]
kinds: { concussion: dynamite, gas: tear-gas, incendiary: white-phosphorus }
