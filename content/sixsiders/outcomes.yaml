# What a result of the GM's tables does, by the words of its row or example.
# The book names these results without figures, so the figures are ours.
outcomes:
  # A sword's bane.
  lycanthropes: {tags: [bane-lycanthrope]}
  giants: {tags: [bane-giant, bane-titanic]}
  the undead: {tags: [bane-undead]}
  wizards: {tags: [bane-wizard]}
  dragons: {tags: [bane-dragon]}
  orcs: {tags: [bane-orc]}

  # A sword's powers.
  detects magic: {spell: Detection}
  detects secret doors: {spell: Detection}
  levitates: {spell: Levitate}
  sheds light: {spell: Light}
  flames: {tags: [flaming]}
  fights by itself for 4 rounds: {spell: Dancing}
  beheads on a natural 6 for damage: {tags: [vorpal]}
  flies: {spell: Fly, tags: [flying]} # which is a new monster's result too
  heals 1d6 once a day: {spell: Healing}
  It has a mind and a will; going against it takes a save against magic.: {spell: Contest of wills}

  # Body armor.
  Made for a human.: {tags: [for-human]}
  Made for an elf.: {tags: [for-elf]}
  Made for a dwarf.: {tags: [for-dwarf]}
  Made for a halfling.: {tags: [for-halfling]}
  Its wearer breathes and swims freely in water.: {tags: [aquatic]}
  It helps its wearer hide.: {effect: {name: Hiding, modifier: 2, occasions: [test], when: to hide}}
  It gives +1 on reaction rolls.: {tags: [commanding]}

  # Curses.
  "a huge wart grows on the user's nose": {effect: {name: Cursed with a wart, condition: cursed}}
  "−2 on the user's saves until it is lifted": {effect: {name: Cursed, condition: cursed, modifier: -2, occasions: [save]}}
  the user turns into a toad: {effect: {name: Cursed into a toad, condition: toad}}

  # A new monster.
  immune to fire or cold: {immune_to_one: [fire, cold]}
  a special weakness: {vulnerable_to_one: [fire, cold, lightning, silver]}
  invisibility: {tags: [invisible]}
  Furred beast: {tags: [monstrous]}
  Reptile: {tags: [monstrous]}
  Bird-like beast: {tags: [monstrous]}
  Insectoid: {tags: [monstrous]}
  Spirit: {tags: [formless]}
  Blob: {tags: [formless]}
  Plant: {tags: [plant]}
  low-level spells:
    powers:
      - {name: Magic Eyebeam, spell: Magic Eyebeam, daily: 1, ours: true}
      - {name: Sleep, on: many, spell: Sleep, daily: 1, ours: true}
  high-level spells:
    powers:
      - {name: Lightning Bolt, on: many, spell: Lightning Bolt, daily: 1, ours: true}
      - {name: Insect Plague, on: many, spell: Insect Plague, daily: 1, ours: true}
