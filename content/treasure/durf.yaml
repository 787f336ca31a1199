source: The book has no table of treasure, so this one is ours.
guards: [10, 50, 100, 200, 300, 400, 500, 650, 800, 1000, 1200, 1500, 2000] # by HD, from 0
levels: [400, 800, 1200, 1600, 2000, 2400, 2800, 3200, 3600, 4000, 4400, 4800]
magic:
  - {worth: 100, chance: 1, names: [Unravelling Salt, Self-growing soap, Rings that share sight, Waking Bell]}
  - {worth: 800, chance: 2, names: [Wand of Bolts, Salamander Ring, Clay Hound, Dream flute, Hat of the Eye]}
