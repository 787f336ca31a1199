# The book values a hoard by its guards' tiers. A fifth of that is things to use up,
# and the rest is split evenly between money and materials.
source: The book gives what monsters guard, and its shares. The things are ours.
levels: [200, 300, 400, 500, 600, 750, 900, 1200, 1500, 1800]
mixes:
  - {coins: 10, goods: 40, consumables: 20}
  - {coins: 20, goods: 40, consumables: 20}
  - {coins: 40, goods: 40, consumables: 20}
consumables: [Healing Potion, Supplies] # the dearest first
goods:
  - worth: 0
    names: [Iron ingot, Cured hide, Bundle of yew staves, Pouch of dried herbs, Coil of copper wire, Cake of beeswax,
      Pot of pitch, Sheaf of goose quills]
  - worth: 40
    names: [Fine steel billet, Spool of spider silk, Vial of quicksilver, Block of heartwood, Lodestone,
      Jar of glowing moss, Slab of clear horn, Bag of volcanic sand]
  - {worth: 200, names: [Star-metal shard, Wyvern scale, Phial of ghost light]}
jewellery:
  - {worth: 0, names: [Pinch of silver dust, Twist of gold wire, Powdered pearl, Griffin feather, Drop of amber resin]}
