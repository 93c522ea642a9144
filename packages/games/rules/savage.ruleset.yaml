id: savage
title: Savage Worlds
version: 0.1.2
summary: >-
  Dice explode, so anything can happen. An Agility roll evades the whole blast; otherwise damage
  against Toughness shakes a figure or wounds it.
source: >-
  Savage Worlds Adventure Edition, which is not openly licensed. Lobber takes mechanics and no text, all
  second-hand, from the Foundry modules Gazook89/swade, javierriveracastro/betteroll-swade,
  brunocalado/mestre-digital and UmutcanOrug/swade-tools-fix, and the tabletoprpg.quest wiki.
  Unofficial, and not endorsed by the game's publisher.
rulings:
  - Distances are straight lines, unrounded. A throw beyond long range is refused.
  - A grenade goes off at once. The d12 runs clockwise, with 12 along the throw, and a wall stops it.
  - A figure is caught if its base, an inch wide, touches the template and it has a blast line.
  - A figure that evades stays where it is. One that cannot react does not roll.
  - Damage counts Wounds, up to 1 for an Extra and 4 for a Wild Card.
  - Shaken and stunned last until the table clears them.

measure: { inch: 2 yd, base: 1 in }
stats:
  athletics: { about: The faces of its Athletics die, bySkill: [4, 6, 8, 10], min: 2, max: 100 }
  throwBonus: { about: Added to its throw, bySkill: [-2, 0, 0, 0] }
  agility: { about: The faces of its Agility die, default: 6, min: 2, max: 100, assumed: true }
  vigor: { about: The faces of its Vigor die, default: 6, min: 2, max: 100, assumed: true }
  toughness: { about: Its Toughness without armour, default: 2 + floor(vigor / 2) }
  armor: { about: Its armour, byArmor: [0, 2, 4], min: 0 }
  wildCard:
    { about: "It is a Wild Card, and not an Extra", default: false, decisive: [false, true] }
options:
  short: { about: Short range, default: 5 in, assumed: true }
  medium: { about: Medium range, default: 10 in, assumed: true }
  long: { about: Long range, default: 20 in, assumed: true }
terms:
  wounds: min(earlier, 3)
  mostWounds: 4 if wildCard else 1
  evading: 2
  raise: critical

checks:
  needs: 4
  bonus: -wounds
  orRoll: d6! if wildCard
  orRollIs: Wild Die
  # The better die counts, so this fails only when both show 1.
  failsIf: wildCard and natural is 1

throw:
  range: { short: 0, medium: -2, long: -4 }
  roll: d(athletics)! + throwBonus + range
  criticalIf: margin >= 4
  criticalIs: a raise
miss:
  direction: d12
  distance: min(d6 * band, distance / 2)

blast:
  - { save: d(agility)! - evading, name: Agility, passed: unharmed }
  - grenade.effect
  - damage: grenade.damage + (d6! if raise)
  - { threshold: toughness + armor, every: 4 }
  - { if: has(shaken), becomes: "max(damage, 1)", name: Shaken again }
  - { becomes: "min(damage, mostWounds - earlier)", name: All the Wounds that it can take }
  - condition: shaken
injury:
  - if: wildCard and total >= mostWounds
    check: d(vigor)!
    name: Vigor
    naturals: { 1: fumble }
    fumble: dead
outcome:
  down: damage >= mostWounds

grenades:
  frag: { assumed: true, radius: 2 in, damage: 3d6! }
  stun:
    assumed: true
    radius: 3 in
    effect:
      - { check: d(vigor)! - (2 if raise), name: Vigor, failed: { condition: stunned } }
      - stop
  smoke:
    assumed: true
    cloud: { radius: 3 in, rounds: 3 }
kinds: { flashbang: stun }
