# Each column runs from level 1 to 6. "die" is the lowest and highest face that
# a hit die may keep; a race's narrows its class's. "prizes", kits and the
# figures of "knacks" are ours.
races:
  - name: Human
    text: Adaptable, and found everywhere. Takes +2 to one ability, or +1 to two.
    die: [1, 6]
    versatile: true
    languages: [Common, one more to choose]
  - name: Dwarf
    text: Notices traps, slopes and new work in stone, and sees well in poor light. Too short for large weapons.
    die: [2, 6]
    tough: true
    changes: {DEX: -1, CHA: -1}
    ac_large: 1
    resists: 1
    forbids: [large]
    knacks: [{name: Stonework, modifier: 2, occasions: [test], when: "to notice traps, slopes and new work in stone"}]
    languages: [Dwarf, Common, Gnome, Goblin, Kobold]
  - name: Elf
    text: Frail and far-sighted. No magic charms, paralyses or puts an elf to sleep.
    die: [1, 5]
    changes: {STR: -1, CON: -1}
    immune: [charmed, asleep, paralysed]
    knacks: [{name: Keen sight, modifier: 2, occasions: [test], when: to see far or notice a detail}]
    languages: [Elf, Common, Gnoll, Hobgoblin, Orc]
  - name: Halfling
    text: Quiet, and very hard to find when hiding. Needs both hands for a medium weapon, and cannot use bows or large ones.
    die: [1, 6]
    changes: {STR: -2}
    ac: 1
    resists: 1
    small: true
    forbids: [large, bow, crossbow]
    knacks:
      - {name: Hiding, modifier: 4, occasions: [test], when: to hide}
      - {name: Sneaking, modifier: 2, occasions: [test], when: to move silently}
    languages: [Halfling, Common]

classes:
  - name: Fighter
    text: Uses any arms. Damage left over from a killing melee blow goes to another foe, and two weapons reroll a 1.
    die: [2, 6]
    attack: [1, 1, 2, 2, 3, 3]
    damage: [0, 1, 1, 2, 2, 3]
    martial: true
    prizes: [STR, CON, DEX, WIS, CHA, INT]
    kit: [Heavy armor, Helmet, Shield, Sword, Dagger, Backpack, Torches, Iron rations]
  - name: Myrmidon
    text: Fights and casts, in light or medium armor and with both hands free.
    die: [1, 6]
    attack: [0, 1, 1, 2, 2, 2]
    damage: [0, 0, 1, 1, 2, 2]
    slots: [[1, 2, 3, 3, 3, 3], [0, 0, 0, 1, 2, 3]]
    casts_in: 2
    prizes: [INT, STR, CON, DEX, WIS, CHA]
    kit: [Medium armor, Helmet, Sword, Sling, Backpack, Lantern, Oil flask, Iron rations]
  - name: Thief
    text: Has a bonus to anything stealthy, a Backstab, and Fool's Luck once a day. The skills need light armor, and no shield or large weapon.
    die: [1, 6]
    attack: [0, 0, 1, 1, 2, 2]
    damage: [0, 1, 1, 2, 2, 2]
    skills: [1, 1, 2, 2, 3, 3]
    prizes: [DEX, INT, CHA, WIS, CON, STR]
    kit: [Light armor, Helmet, Short sword, Sling, Backpack, Rope, Grappling hook, Iron rations]
  - name: Wizard
    aliases: [Mage, Magic-User]
    text: Has the most spells, and writes scrolls. Casts in light armor at most, with both hands free.
    die: [1, 5]
    slots: [[2, 4, 4, 4, 4, 4], [0, 0, 2, 4, 4, 4], [0, 0, 0, 0, 2, 4]]
    casts_in: 1
    scribes: true
    prizes: [INT, WIS, DEX, CON, CHA, STR]
    kit: [Light armor, Helmet, Dagger, Backpack, Lantern, Oil flask, Iron rations]

# Gold to train for levels 2 to 6, and to write a scroll of each spell level.
training: [1000, 5000, 15000, 30000, 60000]
scroll_costs: [250, 500, 1000]

# These are ours.
names: [Aldric, Brenna, Corvin, Dorna, Elric, Fenna, Gar, Hesper, Ilm, Jory, Kessa, Lorn, Mira, Norb, Orla, Pell, Rook, Sable, Thorn, Wyn]
