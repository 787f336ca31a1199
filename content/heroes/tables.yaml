# The small tables of Heroes & Monsters.

# A monster's damage by HD, from 1. It is also the ladder of damage steps.
ladder: [d4, d6, d8, d10, d12, d6+d8, 2d8, 3d6, 2d10, d10+d12, 2d12]

starts:
  - {name: Standard, level: 1, purse: 200}
  - {name: Heroic, level: 3, purse: 500}
  - {name: Epic, level: 5, purse: 1000}

reactions:
  dice: d8
  rows:
    - {to: 1, text: They run off, again: true}
    - {to: 2, text: They avoid the party}
    - {to: 3, text: They want to trade}
    - {to: 4, text: They offer aid}
    - {to: 5, text: They mistake the party for friends}
    - {to: 6, text: They try a trick, again: true}
    - {to: 7, text: They call for reinforcements}
    - {to: 8, text: "They mean to capture, kill or eat the party"}

# On a d10, for a hero who ends a fight at 0 HP.
out_of_action:
  - {to: 1, name: Knocked out, text: No lasting harm.}
  - {to: 2, name: Fat Head, text: Every test has Disadvantage for an hour., lasts: 1 hour, edge: disadvantage}
  - {to: 3, name: Cracked Bones, text: "STR, DEX and CON are 2 lower for a day.", lasts: 1 day, stats: [STR, DEX, CON], by: 2}
  - {to: 4, name: Crippled, text: "STR or DEX is 2 lower for good, as the player chooses.", stats: [STR, DEX], by: 2, choose: true}
  - {to: 5, name: Disfigured, text: CHA falls to 4., stats: [CHA], down_to: 4}
  - {to: 6, name: Dead, text: The wounds were mortal., fatal: true}
  - {to: 7, name: Disfigured, text: CHA is 4 lower for good., stats: [CHA], by: 4}
  - {to: 9, name: Dead, text: The spirit is at rest., fatal: true}
  - {to: 10, name: Undead, text: "Dead, and restless. Without proper burial rites the hero walks again, with 1 HD for each level.", fatal: true, undead: true}

# Wages are for a week.
trades:
  - {name: Servant, aliases: [Torch bearer, Non-combatant, Porter], wage: 5}
  - {name: Soldier, aliases: [Redshirt], wage: 2}
  - {name: Horseman, wage: 3}
  - {name: Sailor, wage: 3}
  - {name: Blacksmith, wage: 5}
  - {name: Armorer, aliases: [Armourer], wage: 25}
  - {name: Ship Captain, wage: 75}
  - {name: Animal Trainer, wage: 125}
  - {name: Spy, wage: 125}
  - {name: Engineer, wage: 200}
  - {name: Alchemist, wage: 250}
  - {name: Assassin, wage: 500}
  - {name: Sage, wage: 500}

# The book leaves languages and names to the table. These lists are ours.
languages: [Elvish, Dwarvish, Goblin, Orcish, Halfling, Draconic, Giant, Gnomish]
names: [Ansa, Borin, Cael, Dagna, Edda, Fenn, Garrow, Hilde, Ivo, Jessa, Korr, Liss, Marek, Nyra, Odo, Perrin, Quill, Runa, Sorrel, Tove, Ulric, Vesna, Wren, Yara]
