# The GM's tables, each on a d6. A row may "reroll" among rows of its own, and
# "then" roll on other tables. With the three spell tables, there are 47.
charts:
  - name: Reaction
    rows:
      - {to: 1, text: "Hatred: they attack, or plot the party's ruin"}
      - {to: 2, text: "Dislike: they want a bribe, or they lie"}
      - {to: 3, text: Deeply suspicious}
      - {to: 4, text: Suspicious}
      - {to: 5, text: "Neutral: a gift could win their help"}
      - {to: 6, text: "Positive: they may offer help or advice"}
  - name: Morale
    rows:
      - {to: 2, text: they flee or surrender}
      - {to: 3, text: "they fight on, shaken: −2 on later checks"}
      - {to: 5, text: they fight on}
      - {to: 6, text: they fight to the death}

  - name: Monster type
    rows: [{to: 2, then: [Humanoid]}, {to: 4, then: [Animal-ish]}, {to: 5, then: [Undead], trait: undead}, {to: 6, then: [Other monster]}]
  - name: Humanoid
    rows: [{to: 1, text: Tiny humanoid}, {to: 3, text: Short humanoid}, {to: 5, text: Man-sized humanoid}, {to: 6, text: Huge humanoid, trait: large}]
  - name: Animal-ish
    rows: [{to: 2, text: Furred beast}, {to: 4, text: Reptile}, {to: 5, text: Bird-like beast}, {to: 6, text: Insectoid}]
  - name: Undead
    rows: [{to: 2, text: Skeletal undead}, {to: 4, text: Rotting undead}, {to: 5, text: Walking corpse}, {to: 6, text: Spirit}]
  - name: Other monster
    rows: [{to: 2, text: Plant}, {to: 4, text: Blob}, {to: 5, text: Imitator}, {to: 6, text: Hybrid of, then: [Monster type, Monster type]}]
  - name: Monster level
    rows: [{to: 3, then: [Low level]}, {to: 5, then: [Mid level]}, {to: 6, then: [High level]}]
  - name: Low level
    rows: [{to: 2, level: M-}, {to: 4, level: M0}, {to: 6, level: M1}]
  - name: Mid level
    rows: [{to: 3, level: M2}, {to: 5, level: M3}, {to: 6, level: M4}]
  - name: High level
    rows: [{to: 1, level: M4}, {to: 3, level: M5}, {to: 5, level: M6}, {to: 6, level: M6+}]
  - name: Number of abilities
    rows:
      - {to: 2, text: none}
      - {to: 4, text: one, count: 1}
      - {to: 5, text: two, count: 2}
      - to: 6
        text: two
        count: 2
        reroll: [{to: 2, text: no more}, {to: 4, text: one more, count: 1}, {to: 5, text: two more, count: 2}, {to: 6, text: three more, count: 3}]
  - name: Ability category
    rows: [{to: 1, then: [Immunity]}, {to: 2, then: [Movement]}, {to: 3, then: [Combat]}, {to: 4, then: [Special attack]}, {to: 5, then: [Utility]}, {to: 6, then: [Magic]}]
  - name: Immunity
    rows: [{to: 3, text: immune to normal weapons, trait: normal}, {to: 5, text: immune to fire or cold}, {to: 6, text: immune to spells, trait: spell}]
  - name: Movement
    rows: [{to: 2, text: flies}, {to: 4, text: climbs walls and ceilings}, {to: 6, text: "leaps, teleports or the like"}]
  - name: Combat
    rows:
      - {to: 2, text: an extra attack, count: 1}
      - {to: 3, text: two extra attacks, count: 2}
      - {to: 5, text: a doubled damage bonus, trait: giant}
      - {to: 6, text: double damage, trait: titanic}
  - name: Special attack
    rows:
      - {to: 2, text: poison, trait: poisoned}
      - {to: 3, text: paralyses or petrifies, trait: paralysed}
      - {to: 4, text: a breath weapon, trait: breath}
      - {to: 5, text: disease, trait: diseased}
      - {to: 6, text: energy drain, trait: drain}
  - name: Utility
    rows: [{to: 2, text: darkvision}, {to: 3, text: invisibility}, {to: 4, text: changes shape}, {to: 5, text: a special weakness}, {to: 6, text: regeneration, trait: regeneration}]
  - name: Magic
    rows: [{to: 2, text: charm, trait: charmed}, {to: 5, text: low-level spells}, {to: 6, text: high-level spells}]

  - name: Magic treasure
    rows:
      - {to: 1, then: [Weapon type]}
      - {to: 2, then: [Armor type]}
      - {to: 3, then: [Potion]}
      - {to: 4, then: [Scroll type]}
      - {to: 5, then: ["Ring, wand or staff"]}
      - {to: 6, then: [Miscellaneous magic]}
  - name: Cursed
    rows: [{to: 5, text: not cursed}, {to: 6, reroll: [{to: 3, text: not cursed}, {to: 6, text: cursed, trait: cursed}]}]
  - name: Weapon type
    rows:
      - {to: 3, item: Sword, then: [Magic sword]}
      # The book does not say which ranged weapon. This choice is ours.
      - {to: 4, then: [Weapon bonus], reroll: [{to: 2, item: Short bow}, {to: 3, item: Long bow}, {to: 4, item: Crossbow}, {to: 5, item: Sling}, {to: 6, item: Dart}]}
      - {to: 6, then: [Miscellaneous weapon, Weapon bonus]}
  - name: Magic sword
    rows: [{to: 5, then: [Weapon bonus]}, {to: 6, then: [Sword power]}]
  - name: Miscellaneous weapon
    rows:
      - {to: 1, reroll: [{to: 3, item: Battle axe}, {to: 6, item: Hand axe}]}
      - {to: 2, item: Spear}
      - {to: 3, item: Dagger}
      - {to: 4, item: Mace}
      - {to: 5, item: War hammer}
      - {to: 6, reroll: [{to: 2, item: Pole arm}, {to: 4, item: Club}, {to: 6, item: Staff}]}
  - name: Weapon bonus
    rows: [{to: 4, bonus: 1}, {to: 5, bonus: 2}, {to: 6, reroll: [{to: 4, bonus: 2}, {to: 6, bonus: 3}]}]
  - name: Sword power
    rows:
      - {to: 2, bonus: 1, trait: bane}
      - {to: 3, bonus: 1, count: 1}
      - {to: 4, bonus: 2, count: 1}
      - {to: 5, bonus: 1, text: It has a mind and a will; going against it takes a save against magic., then: [Intelligent sword]}
      - {to: 6, bonus: 2, text: It has a mind and a will; going against it takes a save against magic., then: [Intelligent sword]}
  - name: Intelligent sword
    rows: [{to: 3, trait: bane, count: 1}, {to: 5, trait: bane, count: 2}, {to: 6, trait: bane, count: 3}]
  - name: Armor type
    rows:
      - {to: 2, then: [Shield type]}
      - {to: 3, item: Helmet, bonus: 1}
      - {to: 4, item: Light armor, then: [Armor size, Body armor power]}
      - {to: 5, item: Medium armor, then: [Armor size, Body armor power]}
      - {to: 6, item: Heavy armor, then: [Armor size, Body armor power]}
  - name: Armor size
    rows: [{to: 4, text: Made for a human.}, {to: 5, text: Made for an elf.}, {to: 6, reroll: [{to: 4, text: Made for a dwarf.}, {to: 6, text: Made for a halfling.}]}]
  - name: Shield type
    rows: [{to: 5, item: Shield, bonus: 1}, {to: 6, item: Shield against missiles}]
  - name: Body armor power
    rows: [{to: 5, text: It hinders as armor one step lighter., trait: lightweight}, {to: 6, trait: special}]
  - name: Potion
    rows:
      - {to: 1, item: Healing potion}
      - {to: 2, reroll: [{to: 3, item: Potion of invisibility}, {to: 6, item: Poison}]}
      - {to: 3, reroll: [{to: 3, item: Potion of levitation}, {to: 5, item: Potion of gaseous form}, {to: 6, item: Potion of flying}]}
      - {to: 4, reroll: [{to: 4, item: Potion of neutralize poison}, {to: 6, item: Potion of remove disease}]}
      - {to: 5, reroll: [{to: 2, item: Potion of growth}, {to: 4, item: Potion of shrinking}, {to: 6, item: Potion of giant strength}]}
      - {to: 6, reroll: [{to: 3, item: Potion of remove paralysis}, {to: 6, item: Healing potion}]}
  - name: Scroll type
    rows: [{to: 3, then: [Scroll with spells]}, {to: 5, item: Treasure map}, {to: 6, item: Protection scroll, trait: ward}]
  - name: Scroll with spells
    rows:
      - {to: 1, spells: [1]}
      - {to: 2, spells: [1], trait: several}
      - {to: 3, spells: [2]}
      - {to: 4, spells: [1, 2], trait: several}
      - {to: 5, spells: [2], trait: several}
      - {to: 6, spells: [3]}
  - name: Ring, wand or staff
    rows: [{to: 2, then: [Rings]}, {to: 5, then: [Wands]}, {to: 6, then: [Staves]}]
  - name: Rings
    rows:
      - {to: 2, item: Ring of protection}
      - {to: 3, item: Ring of feather fall}
      - {to: 4, item: Ring of water walking}
      - {to: 5, item: Ring of fire resistance}
      - {to: 6, reroll: [{to: 3, item: Ring of regeneration}, {to: 5, item: Ring of X-ray vision}, {to: 6, item: Ring of three wishes}]}
  - name: Wands
    rows:
      - {to: 1, item: Wand of detection, reroll: [{to: 2, text: It finds magic.}, {to: 4, text: It finds traps.}, {to: 5, text: It finds secret doors.}, {to: 6, text: It finds poison.}]}
      - {to: 2, reroll: [{to: 2, item: Wand of light}, {to: 6, item: Wand of arcane portal}]}
      - {to: 3, reroll: [{to: 2, item: Wand of charm person}, {to: 4, item: Wand of sleep}, {to: 6, item: Wand of magic eyebeam}]}
      - {to: 4, reroll: [{to: 2, item: Wand of light}, {to: 4, item: Wand of arcane portal}, {to: 6, item: Wand of illusion}]}
      - {to: 5, reroll: [{to: 2, item: Wand of locate object}, {to: 4, item: Wand of web}, {to: 6, item: Wand of dispel magic}]}
      - {to: 6, reroll: [{to: 2, item: Wand of fireball}, {to: 4, item: Wand of lightning bolt}, {to: 6, item: Wand of turn-to-stone}]}
  - name: Staves
    rows:
      - &healing {to: 1, item: Staff of Healing}
      - &striking {to: 2, item: Staff of Striking}
      - &snake {to: 3, item: Snake Staff}
      - &commanding {to: 4, item: Staff of Commanding}
      - &power {to: 5, item: Staff of Power}
      - to: 6
        reroll: [*healing, *striking, *snake, *commanding, *power, {to: 6, reroll: [*healing, *striking, *snake, *commanding, *power, {to: 6, item: Staff of Wizardry}]}]
  - name: Miscellaneous magic
    rows: [{to: 2, then: [Miscellaneous A]}, {to: 4, then: [Miscellaneous B]}, {to: 5, then: [Miscellaneous C]}, {to: 6, then: [Miscellaneous D]}]
  - name: Miscellaneous A
    rows: [{to: 1, item: Bracers of AC +1}, {to: 2, item: Boots of elven kind}, {to: 3, item: Cloak of elven kind}, {to: 4, item: Handy haversack}, {to: 5, item: Rope of climbing}, {to: 6, item: Cloak of resistance}]
  - name: Miscellaneous B
    rows: [{to: 1, item: Helm of comprehend languages}, {to: 2, item: Helm of read magic}, {to: 3, item: Boots of striding and leaping}, {to: 4, item: Folding boat}, {to: 5, item: Boots of levitation}, {to: 6, item: Boots of speed}]
  - name: Miscellaneous C
    rows: [{to: 1, item: Broom of flying}, {to: 2, item: Horn of blasting}, {to: 3, item: Carpet of flying}, {to: 4, item: Cloak of displacement}, {to: 5, item: Cloak of the bat}, {to: 6, item: Gauntlets of ogre power}]
  - name: Miscellaneous D
    rows: [{to: 1, item: Belt of giant strength}, {to: 2, item: Scarab of protection}, {to: 3, item: Crystal ball}, {to: 4, item: Helm of teleportation}, {to: 5, item: Efreeti bottle}, {to: 6, item: Medallion of thoughts}]

  - name: Room contents
    rows:
      - {to: 2, text: Empty, reroll: [{to: 5, text: no treasure}, {to: 6, text: treasure, trait: treasure}]}
      - {to: 4, text: Monsters, trait: monsters, reroll: [{to: 3, text: no treasure}, {to: 6, text: treasure, trait: treasure}]}
      - {to: 5, text: A trap, trait: trap, reroll: [{to: 4, text: no treasure}, {to: 6, text: treasure, trait: treasure}]}
      - {to: 6, text: Something odd, trait: oddity, reroll: [{to: 5, text: no treasure}, {to: 6, text: treasure, trait: treasure}]}

# Where the book gives only examples, the bot picks one of these to finish a result.
examples:
  bane: [lycanthropes, giants, the undead, wizards, dragons, orcs]
  power: [detects magic, detects secret doors, levitates, sheds light, flames, fights by itself for 4 rounds, beheads on a natural 6 for damage, flies, heals 1d6 once a day]
  special: [It turns into clothes and back on command., Its wearer breathes and swims freely in water., It helps its wearer hide., It gives +1 on reaction rolls.]
  ward: [lycanthropes, elementals, the undead, magic, fire]
  cursed: [a huge wart grows on the user's nose, "−2 on the user's saves until it is lifted", the user turns into a toad]
  trap: [a pit, darts from the wall, a poisoned needle, a falling block, a statue that breathes sleep gas]
  oddity: [a statue that talks, gravity upside down, a magic pool, a strange cloud, a lasting illusion, a sound from nowhere, a tapestry that leads elsewhere]
