# The book gives what a monster guards, and leaves the rest to the GM.
source: The book gives what monsters guard. What it is made of is ours.
levels: [400, 1600, 3600, 6400, 10000, 14400, 19600, 25600, 32400, 40000] # as for four monsters of that HD
magic:
  - {worth: 200, chance: 1, names: [Potion of Healing, Potion of Invisibility, Potion of Changing, Scroll of Sleep]}
  - worth: 1500
    chance: 2
    names: [Potion of Healing, Ring of Protection, Gloves of Knocking, Brush with Death, Dagger +1, Sword +1, Mace +1]
  - {worth: 10000, chance: 3, names: [Ring of Protection, Sword +1, Mail coat +1, Shield +1, Sword +2, Bow +1]}
