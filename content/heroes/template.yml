# A pack to start from. Change what you like, and load it with /homebrew import.
# Every section is optional. An entry with the name of a built-in one changes
# just the fields that it gives, and "like" starts a new one from any other.
name: The Fens
game: heroes

monsters:
  - name: Bog Lurker
    hd: 3
    armor: 1
    tags: [ambusher]
    attacks:
      - {name: Claw, count: 2, damage: d6}
      - {name: Bite, rider: {effect: poison, test: CON}}
    text: It waits under the duckweed.
  - {name: Fen Goblin, like: Goblin, armor: 1}

items:
  - name: Eel Spear
    kind: weapon # or armor, shield or light; leave it out for gear
    tags: [medium]
    price: 12gp
  - {name: Marsh Tonic, tags: [potion], heals: d6+1, price: 25gp}

spells:
  - name: Wisp Fire
    list: arcane # or cleric
    level: 1
    on: one # or self, allies or many
    steps: # those after a save happen only if it fails
      - {damage: d4 + 1/level, kind: cold}
      - {save: CON}
      - {apply: Chilled, with: {edge: disadvantage}, lasts: d4 rounds}
    text: A cold flame clings to one foe.

classes:
  - name: Fen Warden
    like: Fighter
    start_hp: 9
    level_hp: 4
    damage: d8
    favours: [DEX, WIS]
    features:
      - {name: Sure Feet, stats: [DEX], text: Advantage on DEX in mud or water.}
    kit: [Leather armor, Eel Spear, Backpack, Torches]
    text: A guide who knows where the ground will bear.

trades:
  - name: Punter
    wage: 3gp

tables:
  - name: Fen encounters
    entries:
      - 1-3 d4 Fen Goblins
      - 4-5 a Bog Lurker, guarding [Fen finds]
      - 6 Only the frogs
  - name: Fen finds
    entries: [2d6x10 gp, an Eel Spear]
