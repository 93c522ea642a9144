# A Lobber ruleset. Change anything, then try it:
#   lobber throw room -r ./street.ruleset.yaml
#   lobber check ./street.ruleset.yaml
id: street
title: Street

# What each figure has. A scene may give a figure its own numbers.
stats:
  attack: { about: Its bonus to throw, bySkill: [-2, 1, 3, 6] } # untrained, average, trained, expert
  protection: { about: The damage that its armour stops, byArmor: [0, 2, 4] } # none, light, heavy
  evasion: { about: The d20 that gets it clear, default: 14 }
  hp: { about: The damage that puts it down, default: 10 }

grenades:
  frag: { radius: 5 m, damage: 2d6 }
  smoke: { cloud: { radius: 5 m, rounds: 3 } }

throw:
  range: { 10 m: 0, 30 m: -2 } # no penalty up to 10 m, then -2 up to the longest throw
  roll: d20 + attack + range
  needs: 10

# A miss goes off too: toward the hour on a d12, with 12 straight on.
miss: { direction: d12, distance: d6 m }

# The steps for each figure in the radius, in order.
blast:
  - damage: grenade.damage
  - { save: d20, name: Evasion, needs: evasion, passed: half }
  - armor: protection

outcome:
  down: damage >= hp
  dead: damage >= 2 * hp

# `lobber check` plays these with the dice given. The first figure throws.
tests:
  - name: A save halves the damage
    figures:
      ann: { at: [0, 0], attack: 3 }
      bob: { at: [8, 0] }
    throw: { at: bob }
    dice: [12, 9, 15] # the throw, the damage, the save
    expect:
      figures:
        bob: { damage: 4, outcome: wounded }
