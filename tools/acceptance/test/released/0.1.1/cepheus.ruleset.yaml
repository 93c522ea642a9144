id: cepheus
title: Cepheus Engine
version: 0.1.1
summary: >-
  2d6 against 8 places the grenade, and a miss goes wide. Damage falls off in rings, and anyone alert
  may dive or dodge without a roll.
source: >-
  The Cepheus Engine System Reference Document (orffen/cepheus-srd), published by Samardan Press under
  the Open Game License 1.0a. Cepheus Engine is a trademark of Jason Kemp. Lobber takes mechanics and
  no text. Unofficial, and not affiliated with either.
rulings:
  - Distances are straight lines, in metres, unrounded. Throws under 1.5 m are allowed.
  - >-
    Read literally, a worse throw lands closer. So a miss goes 6 m plus the amount failed by, unless
    the option scatter is signed. A d12 gives the hour, with 12 along the throw.
  - Each figure has its own damage roll. A dive halves it, rounded down, and armour comes off last.
  - A prone figure can neither dodge nor dive. The least damage of 1 at Effect 6 is not for blasts.
  - Of strength and dexterity, the higher drains first.
  - A stun grenade goes through reactions and armour.
  - A cloud's rounds count that of the throw. Its effects on attacks are for the table.

stats:
  athletics: { about: Its Athletics skill, bySkill: [-3, 0, 1, 3] }
  strength: { about: Its Strength score, default: 7, min: 0, assumed: true }
  dexterity: { about: Its Dexterity score, default: 7, min: 0, assumed: true }
  endurance: { about: Its Endurance score, default: 7, min: 0, assumed: true }
  armor: { about: Its armour rating, byArmor: [0, 5, 11], min: 0 }
  reaction:
    {
      about: What it does about a blast,
      choices: [dive, dodge, none],
      decisive: [dive, dodge, none],
    }
options:
  scatter:
    about: A miss goes 6 m plus the amount failed by (margin), or 6 m plus the negative Effect (signed)
    choices: [margin, signed]
terms:
  dexterityDm: floor(dexterity / 3) - 2
  enduranceDm: floor(endurance / 3) - 2

throw:
  range: { 3 m: 0, 50 m: -2 }
  roll: 2d6 + athletics + dexterityDm + range
  needs: 8
miss:
  direction: d12
  distance: 6 m - margin if scatter is margin else 6 m + margin

blast:
  - damage: grenade.damage
  - if: canReact and not prone
    then:
      - { if: reaction is dodge, armor: 1d6, name: Dodge }
      - { if: reaction is dive, then: [{ note: It dives. }, half, prone] }
  - armor: armor
  - grenade.effect
outcome:
  down: damage >= endurance + max(strength, dexterity)
  dead: damage >= endurance + strength + dexterity

grenades:
  frag:
    damage: { 3 m: 5d6, 6 m: 3d6, 9 m: 1d6 }
  stun:
    radius: 6 m
    damage: 3d6
    effect:
      - if: damage > 0
        check: 2d6 + enduranceDm - damage
        name: Stun
        needs: 8
        failed: [{ condition: unconscious }, down]
      - unharmed
  smoke:
    cloud: { radius: 6 m, rounds: 1d6 * 3 }
  aerosol:
    cloud: { label: aerosol, radius: 6 m, rounds: 1d6 * 3 }
kinds: { flashbang: stun, concussion: stun }
