# What the hoards of every game are made of. No book lists these, so all are
# ours. Worth is in gold. Gems and jewellery weigh nothing.

# Each hoard is one of these. They are shares of its worth in hundredths, and gems make up the rest.
mixes:
  - {coins: 30, goods: 30}
  - {coins: 85, goods: 15}
  - {coins: 65}
  - {coins: 15}
  - {coins: 25, goods: 75}
  - {coins: 10, jewellery: 85}
  - {coins: 45, jewellery: 55}
  - {coins: 45, goods: 35, jewellery: 20}
  - {coins: 20, goods: 25, jewellery: 25}

# From the cheapest to the dearest.
gems:
  - {worth: 5, names: [Agate, Rose quartz, Obsidian, Malachite]}
  - {worth: 10, names: [Turquoise, Lapis lazuli, Tiger's eye, Jasper]}
  - {worth: 25, names: [Moonstone, Onyx, Carnelian, Bloodstone]}
  - {worth: 50, names: [Amber, Jade, Garnet, Coral]}
  - {worth: 100, names: [Pearl, Amethyst, Tourmaline]}
  - {worth: 250, names: [Topaz, Aquamarine, Black pearl]}
  - {worth: 500, names: [Opal, Sapphire, Ruby]}
  - {worth: 1000, names: [Emerald, Star sapphire, Diamond]}
  - {worth: 5000, names: [Star ruby, Black diamond]}

# A piece is named from the last row whose worth it reaches.
goods:
  - worth: 0
    names: [Pewter tankard, Carved bone flute, Jar of honey, Brass candlestick, Fox pelt, Copper kettle, Cake of salt,
      Painted toy horse, Horn lantern]
  - worth: 25
    names: [Silver bell, Bolt of dyed wool, Box of pepper, Flask of old brandy, Chased drinking horn, Bronze mirror,
      Otter-fur hat, Walrus tusk, Inlaid lute, Book of sea charts, Embroidered altar cloth, Pot of blue dye]
  - worth: 100
    names: [Silver chalice, Bolt of silk, Ivory chess set, Illuminated psalter, Casket of saffron, Gilded helm,
      Marble bust, Porcelain vase, Brass spyglass, Sable cloak, Portrait of a duchess, Jar of myrrh]
  - {worth: 500, names: [Gold reliquary, Jade idol, Ermine mantle, Clockwork nightingale, Small tapestry]}
  - {worth: 2500, names: [Jewelled sceptre, Gold death mask, Crystal astrolabe, Throne-room tapestry]}
jewellery:
  - {worth: 0, names: [Copper bracelet, Bead necklace, Tin brooch, Shell pendant, Bone hairpin]}
  - {worth: 25, names: [Silver ring, Enamelled pin, Ivory comb, Silver buckle, Jet rosary, Bronze armband]}
  - worth: 100
    names: [Gold signet, Silver torc, Filigree locket, Gold anklet, Cameo brooch, Silver circlet, Dragon-head pin,
      Amber pendant]
  - {worth: 500, names: [Gold armlet, Pearl necklace, Jewelled clasp]}
  - {worth: 2500, names: [Royal diadem, Emerald collar, Chain of office]}

# Adventures for other games count in these. No purse holds them, so they are sold like gems.
foreign:
  - {name: Platinum piece, aliases: [pp, platinum, platinum coin], worth: 10}
  - {name: Electrum piece, aliases: [ep, electrum, electrum coin], worth: 5 sp}
