# A pack to start from. Change what you like, and load it with /homebrew import.
# Every section is optional. An entry with the name of a built-in one changes
# just the fields that it gives, and "like" starts a new one from any other.
name: The Fens
game: monsters-magic

monsters:
  - name: Bog Lurker
    tier: 3 # 1 Easy, 2 Medium, 3 Hard, 4 Very Hard; it gives any figure left out
    hp: 12
    ac: 6
    damage: 2d8
    stats: {Power: 3, Cunning: 1}
    condition: Mired # on a strong hit
    steps: [{do: tire, amount: 1}] # after each hit; the odd rules are tire and ease
    resists: [cold] # also vulnerable and immune
    senses: [tremorsense]
    techniques: [Hamstring] # besides the basic ones
    text: It waits under the duckweed.
    powers:
      - name: Marsh Gas
        on: many
        ap: 3
        doom: 1
        steps: [{save: Power}, {damage: 2d6, kind: poison}, {apply: Slowed}]
      - {name: Witchlight, spell: Fire Bolt with Chill, daily: 2} # costs what the spell does
      - {name: Slime, when: struck, steps: [{apply: Prone, chance: 1 in 6}]}
      - {name: Sink, on: self, ap: 1, story: true, text: It slips under the mud.}

items:
  - name: Eel Spear
    kind: weapon # or armor or shield; leave it out for gear
    tags: [simple]
    damage: d10
    weight: 2
    price: 12gp
  - {name: Wisp Jar, spell: Wisp Fire, charges: 3}

conditions:
  - name: Mired
    tier: 2
    effect: {modifier: -1, occasions: [attack]}
    text: Stuck to the knees.

techniques:
  - name: Gaff
    ap: 3
    fatigue: 1
    strikes: true # it is a weapon attack
    damage: d6
    condition: Prone
    text: Hook a foe off its feet.

cantrips:
  - name: Wisp Fire
    school: Evocation
    ap: 2
    damage: d8
    element: cold
    save: Cunning
    text: A cold flame clings to one foe.

charms:
  - name: Miring
    tags: [effect] # or targeting, trigger or metamagic
    fatigue: 1
    condition: Mired
    text: The ground turns to mud.

feats:
  - name: Fen Lore
    ac: 1
    techniques: [Gaff]
    text: You fight best on bad ground.
  - {name: Fen Magic, casts: Focus, prepares: true, text: You pick your charms each day.}

classes:
  - name: Fen Warden
    like: Ranger
    hp: 18
    feats: [Wildcraft, Fen Lore]
    loadouts: [[Eel Spear], [Shortbow]]

lineages:
  - name: Frogfolk
    traits:
      - {name: Long Legs, feature: speed, speed: 5}
      - {name: Slick Skin, feature: resistance, resists: poison}
      - {name: Night Eyes, feature: sense, sense: darkvision}

heritages:
  - name: Eel Catcher
    rare: false
    bonus: 1 # on a check for which it is named
    text: You know traps, tides and patience.

tables:
  - name: Fen encounters
    entries:
      - 1-3 d4 Goblins
      - 4-5 a Bog Lurker, guarding [Fen finds]
      - 6 Only the frogs
  - name: Fen finds
    entries: [2d6x10 gp, an Eel Spear]
