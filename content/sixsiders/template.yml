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

items:
  - name: Eel Spear
    kind: weapon # or armor, shield or helmet; leave it out for gear
    tags: [medium]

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
