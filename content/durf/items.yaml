# The DURF shop, in gold, and the starting belongings. "weight" is in slots, and
# a light's "charges" are turns. The book does not say what the odd things do.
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
  - {name: Spiked shield, kind: shield}
  - {name: Wooden staff, kind: weapon, damage: 2}
  - {name: Dog, weight: 0}
  - {name: Miniature goose, weight: 0}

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
