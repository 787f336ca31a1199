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
  - name: Fen Hag
    hd: 5
    tags: [evil]
    regenerates: 2
    killed_by: [fire] # also healed_by, slowed_by, split_by and immune
    attacks:
      - {name: Claw, count: 2, damage: d6, all_land: d8}
    limits:
      - {moves: [Sleep, Rusting breath], usage: d6} # or uses: 2
    powers:
      - {name: Sleep, spell: Sleep, on: many}
      - name: Rusting breath
        steps: [{save: DEX}, {do: ruin armor}] # "do" names one of the game's odd rules
      - name: Sunlight
        when: told # or met, round, struck or falls; leave it out for an action
        steps: [{apply: Sunlight, with: {edge: disadvantage}}]
      - {name: Mist, on: self, story: true, text: She melts into the fog.}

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
  - name: Call Lurker
    list: cleric
    level: 3
    lasts: 10 minutes
    summons: {kinds: [Bog Lurker], hd: 1/half}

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
