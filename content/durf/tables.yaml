reactions:
  dice: 2d6
  rows:
    - {to: 3, text: Hostile}
    - {to: 5, text: Unfriendly}
    - {to: 8, text: Indifferent}
    - {to: 10, text: Friendly}
    - {to: 12, text: Helpful}

# A day's wage for each point of Skill.
trades:
  - {name: Helper, aliases: [Porter, Guide, Torch bearer, Hireling], wage: 1}
  - {name: Fighter, aliases: [Mercenary, Soldier], wage: 1, shares: true}

# These are ours.
supplies: [Torch, Lantern, Ammo, Rope, Crowbar, Chalk, Rations, Bedroll, Grappling hook, Iron spikes, Mirror, Pole, Sack, Shovel, Tinderbox, Waterskin]
names: [Bim, Corb, Dunna, Esk, Fribble, Gulch, Hob, Izzet, Jork, Lumpkin, Mott, Nib, Oona, Pim, Quab, Rusk, Snee, Tulp, Umber, Vetch]
