# The DURF shop, in gold, and the starting belongings. "weight" is in slots, and
# a light's "charges" are turns. What the odd things do is ours, but for the cloak.
items:
  - {name: Dagger, kind: weapon, damage: 3, price: 4}
  - {name: Sword, kind: weapon, damage: 4, weight: 2, price: 10}
  - {name: Axe, kind: weapon, damage: 4, weight: 2, price: 10}
  - {name: Flail, kind: weapon, damage: 4, weight: 2, price: 10}
  - {name: Greatsword, kind: weapon, tags: [two-handed], damage: 5, weight: 3, price: 15}
  - {name: Warhammer, kind: weapon, tags: [two-handed], damage: 5, weight: 3, price: 15}
  - {name: Halberd, kind: weapon, tags: [two-handed], damage: 5, weight: 3, price: 15}
  - {name: Blowpipe, kind: weapon, tags: [ranged], damage: 2, price: 2}
  - {name: Bow, kind: weapon, tags: [ranged, two-handed, shoots], damage: 3, weight: 2, price: 35}
  - {name: Crossbow, kind: weapon, tags: [ranged, two-handed, shoots], damage: 4, weight: 3, price: 30}
  - {name: Pistol, kind: weapon, tags: [ranged, shoots], damage: 5, weight: 2, price: 100}
  - {name: Light armor, aliases: [Light armour], kind: armor, armor: 3, price: 20}
  - {name: Medium armor, aliases: [Medium armour], kind: armor, armor: 5, weight: 2, price: 50}
  - {name: Heavy armor, aliases: [Heavy armour], kind: armor, armor: 7, weight: 3, price: 200}
  - {name: Shield, kind: shield, price: 10, text: "Each hit deals 1 less, but never less than 1."}
  - {name: Ammo, aliases: [Ammunition, Arrows], tags: [ammo], price: 5, text: "After a fight with shooting in it, a 1 on a d6 leaves one last shot."}
  - {name: Supply, aliases: [Supplies], tags: [supply], price: 5, text: "Trade it for simple gear, or for a repair."}
  - {name: Torch, kind: light, tags: [torch], charges: 6, price: 5, text: Priced as the Supply that it is traded for.}
  - {name: Lantern, kind: light, charges: 18, price: 5, text: Priced as the Supply that it is traded for. Another refills it.}

  - {name: Silver axe, kind: weapon, tags: [silver], damage: 4, weight: 2}
  - {name: Spiked shield, kind: shield, damage: 3, ours: true, text: "A shield, which deals 3 damage as a weapon."}
  - {name: Wooden staff, kind: weapon, damage: 2}
  - {name: Dog, tags: [animal], weight: 0, steps: [{summon: Dog}], text: Use it to have it join the party.}
  - {name: Miniature goose, tags: [animal], weight: 0, steps: [{summon: Miniature goose}], text: Use it to have it join the party.}

  - name: Serpent Scale Cloak
    tags: [magic]
    effect: {edge: advantage, occasions: [save], when: against spells and other magic}
    text: A Buff on saves against magic.
  - {name: Tonic of Health, tags: [potion], heals: d6, ours: true, text: It removes d6 Wounds.}
  - name: Bomb
    tags: [single-use]
    steps: [{save: DEX}, {damage: 6, kind: fire, half: true}]
    text: 6 fire damage to each target, or half to one who wins a DEX roll against you.
    ours: true
  - name: Vial of poison
    tags: [single-use]
    steps: [{save: STR, unless: [undead]}, {damage: 3, kind: poison, direct: true}]
    text: 3 direct Wounds to a living creature that loses a STR roll against you.
    ours: true
  - name: Bottle of bees
    tags: [single-use]
    steps: [{save: DEX}, {apply: Swarmed, with: {modifier: -2}, lasts: d4 rounds}]
    text: A creature that loses a DEX roll against you is at −2 for d4 rounds.
    ours: true
  - name: Dream flute
    tags: [magic]
    daily: 1
    steps: [{save: WIL, unless: [undead]}, {apply: sleep, with: {magic: true}, lasts: 1 turn}]
    text: Once a day, the living who lose a WIL roll against you sleep for a turn, or until hurt.
    ours: true
  - name: Hat of the Eye
    tags: [magic]
    effect: {edge: advantage, occasions: [test], when: to notice what is hidden}
    text: A Buff to notice what is hidden.
    ours: true
  - {name: Dramatic cape, effect: {edge: advantage, occasions: [test], when: to impress}, ours: true, text: A Buff to impress.}
  - {name: Make-up set, effect: {edge: advantage, occasions: [test], when: in disguise}, ours: true, text: A Buff to pass in disguise.}
  - {name: Spyglass, effect: {edge: advantage, occasions: [test], when: to see afar}, ours: true, text: A Buff to make out what is far off.}
  - {name: Lyre, effect: {edge: advantage, occasions: [test], when: to perform}, ours: true, text: A Buff to win over an audience.}
  - {name: Outer Planes guide, effect: {edge: advantage, occasions: [test], when: on other worlds}, ours: true, text: A Buff to know of other worlds.}
  - {name: Rings that share sight, tags: [magic], story: true, ours: true, text: Each wearer can see what the other does.}
  - {name: Self-growing soap, tags: [magic], story: true, ours: true, text: Whatever is left of it grows back overnight.}

  # The book's magic items were not to be had, so these are ours.
  - {name: Wand of Bolts, tags: [magic], spell: Bolt, power: 2, charges: 5, ours: true, text: "Five times, it looses two bolts."}
  - {name: Salamander Ring, tags: [magic], weight: 0, effect: {halves: [fire]}, ours: true, text: Fire does half its damage.}
  - {name: Waking Bell, tags: [magic], effect: {stops: [sleep]}, ours: true, text: Nothing puts its bearer to sleep.}
  - {name: Unravelling Salt, tags: [magic, single-use], steps: [{cure: [magic]}], ours: true, text: It ends the spells on one creature.}
  - name: Clay Hound
    tags: [magic]
    daily: 1
    steps: [{summon: Dog, lasts: 1 turn}]
    text: Once a day, it becomes a dog for a turn.
    ours: true

# By a d4 for the tens and a d10 for the units. What is not above is plain gear.
belongings:
  10: [Light armor]
  11: [Pipe and smokeleaf]
  12: [Bow, Ammo]
  13: [Scroll of a spell]
  14: [A known spell]
  15: [Blowpipe]
  16: [Hat of the Eye]
  17: [Dream flute]
  18: [Warhammer]
  19: [Medium armor]
  20: [Wooden staff]
  21: [Dried chicken feet]
  22: [Sword]
  23: [Dog]
  24: [Make-up set]
  25: [Bag of human teeth]
  26: [Pistol, Ammo]
  27: [Vial of poison]
  28: [Glass eye]
  29: [Miniature goose]
  30: [Silver axe]
  31: [Bottle of bees]
  32: [Dramatic cape]
  33: [Lyre]
  34: [Pot of fluorescent paint]
  35: [Bomb]
  36: [Spiked shield]
  37: [Spyglass]
  38: [Crossbow, Ammo]
  39: [Heavy armor]
  40: [Tonic of Health]
  41: [Outer Planes guide]
  42: [Piece of a treasure map]
  43: [Cult leader's diary]
  44: [Halberd]
  45: [Flail]
  46: [Serpent Scale Cloak]
  47: [Self-growing soap]
  48: [Bottle of perfume]
  49: [Rings that share sight]
