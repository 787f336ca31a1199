# A pack to start from. Change what you like, and load it with /homebrew import.
# Every section is optional. An entry with the name of a built-in one changes
# just the fields that it gives, and "like" starts a new one from any other.
name: The Fens
game: durf

monsters:
  - name: Bog Lurker
    skill: 4
    hd: 2
    armor: 3
    morale: 8
    damage: 4
    text: It waits under the duckweed.
  - {name: Fen Hound, like: Dog, morale: 9}

items:
  - name: Eel Spear
    kind: weapon # or armor, shield or light; leave it out for gear
    damage: 4
    weight: 2 # slots
    price: 12gp

spells:
  - name: Wisp Fire
    on: many # or self, one or allies
    bolts: 2 # the damage of each of X ranged attacks
    text: X cold flames seek out your foes.

trades:
  - name: Punter
    wage: 2gp

tables:
  - name: Fen encounters
    entries:
      - 1-3 d4 Fen Hounds
      - 4-5 a Bog Lurker, guarding [Fen finds]
      - 6 Only the frogs
  - name: Fen finds
    entries: [2d6x10 gp, an Eel Spear]
