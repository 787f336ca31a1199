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
    tags: [undead]
    steps: [{do: stress, chance: 1 in 6}] # after each hit; the odd rules are stress, douse and wear
    nature: [{name: Sodden, halves: [fire], stops: [poison]}] # always on it
    backlash: # on whoever hits it in close combat
      - {name: Slime, steps: [{save: DEX}, {do: wear}], text: A DEX save against a worn weapon.}
    powers:
      - {name: Marsh Gas, on: many, daily: 1, steps: [{save: STR}, {damage: 2, direct: true}, {do: douse}]}
      - {name: Witchlight, spell: Bolt, on: many}
      - {name: Sink, on: self, story: true, text: It slips under the mud.}
    text: It waits under the duckweed.
  - {name: Fen Hound, like: Dog, morale: 9}

items:
  - name: Eel Spear
    kind: weapon # or armor, shield or light; leave it out for gear
    damage: 4
    weight: 2 # slots
    price: 12gp
  - {name: Wisp Jar, spell: Bolt, charges: 3}
  - {name: Tame Hound, tags: [animal], weight: 0, steps: [{summon: Fen Hound}]}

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
