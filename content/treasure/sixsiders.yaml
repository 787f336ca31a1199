# A lair's hoard pays for about half of one hero's next training.
source: Magic is from the book's tables. The book puts no figure on the rest, so that is ours.
guards: [10, 50, 250, 750, 1500, 3000, 6000, 12000] # by monster level, from M- to M6+
levels: [500, 2500, 7500, 15000, 30000, 45000]
# Where a hoard must be written down as text, its magic item is one of these.
magic:
  - {worth: 100, chance: 1, names: [Healing potion, Potion of invisibility, Potion of levitation, Scroll of Sleep]}
  - {worth: 2000, chance: 2, names: [Healing potion, Potion of flying, Potion of giant strength, Sword +1, Shield +1]}
  - {worth: 10000, chance: 3, names: [Sword +2, Medium armor +1, Shield against missiles, Potion of gaseous form]}
