# A pack to start from. Change what you like, and load it with /homebrew import.
# Every section is optional. An entry with the name of a built-in one changes
# just the fields that it gives, and "like" starts a new one from any other.
name: The Fens
game: sixsiders

monsters:
  - name: Bog Lurker
    level: M3
    attacks: 2
    touch: paralysed
    text: It waits under the duckweed.
  - {name: Fen Goblin, like: Goblin, immune: [poison]}
  - name: Rust Newt
    level: M2
    tags: [animal] # or large, undead, flying, invisible, monstrous, formless, plant
    vulnerable: [cold]
    steps: [{do: corrode}] # after each hit in melee; "do" names one of the game's odd rules
    moves: # attacks in place of its usual one
      - {name: Spit, ranged: true, daily: 3, touch: poisoned}
    powers:
      - {name: Drowse, on: many, spell: Sleep, daily: 1}
      - {name: Call the brood, on: self, daily: 1, steps: [{summon: d3 Newt M- animal}]}
      - {name: Dry ground, when: told, steps: [{apply: Dry ground, with: {armor: -1}}]}

items:
  - name: Eel Spear
    kind: weapon # or armor, shield or helmet; leave it out for gear
    tags: [medium]
  - name: Flask of Marsh Gas
    tags: [potion]
    steps: [{save: CON}, {damage: d6, kind: fire, half: true}, {apply: poison, lasts: d6 rounds}]

spells:
  - name: Wisp Fire
    level: 1
    range: 60 feet
    on: one # or self, allies or many
    damage: d6 + 1/level
    save: DEX
    half: true
    text: A cold flame clings to one foe.

races:
  - name: Frogfolk
    die: [1, 5] # the lowest and highest face that a hit die may keep
    changes: {DEX: 1, CHA: -1}
    knacks: [{name: Leaping, modifier: 2, occasions: [test], when: to jump}]
    languages: [Common, Croak]
    text: Breathes under water.

classes:
  - name: Fen Warden
    like: Fighter
    die: [1, 6]
    attack: [1, 1, 2, 2, 3, 3] # at each level
    damage: [0, 0, 1, 1, 2, 2]
    kit: [Eel Spear, Backpack]
    text: A guide who knows where the ground will bear.

tables:
  - name: Fen encounters
    entries:
      - 1-3 d6 Fen Goblins
      - 4-5 a Bog Lurker, guarding [Fen finds]
      - 6 Only the frogs
  - name: Fen finds
    entries: [2d6x10 gp, an Eel Spear]
