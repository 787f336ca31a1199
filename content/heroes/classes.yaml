# The Heroes & Monsters classes. "uses" lists the item tags that a class is
# trained with. A feature with "stats" gives Advantage on those tests when a
# player names it, and by itself against the threats that it "resists".
# The order of "prizes", the first spells and the kits are our suggestions.
classes:
  - name: Cleric
    aliases: [Priest]
    text: An armored priest who heals, protects and drives off the undead.
    start_hp: 8
    level_hp: 4
    hit_die: 8
    damage: d6
    unarmed: d4
    uses: [blunt, unnamed, leather, mail, plate, shield]
    favours: [STR, WIS]
    prizes: [WIS, STR, CON, CHA, DEX, INT]
    devout: true
    features:
      - {name: Faithful, stats: [STR, DEX, CON, INT, WIS, CHA], text: Advantage within one field that your god holds dear.}
      - {name: Blessed, stats: [CON], resists: [poison, paralysis], text: Advantage on CON against poison and paralysis.}
      - {name: Banish Undead, power: banish, text: "Test WIS, made harder by their HD, and undead of up to three times your level in HD run for 2d4 rounds."}
    casting:
      list: cleric
      stat: WIS
      book: Sacred text
      knows: d4
      up_to: 2
      first: &prayers [Cure Light Wounds, Light, Protection from Chaos, Bless]
      slots:
        - [1]
        - [2]
        - [2, 1]
        - [2, 2]
        - [2, 2, 1]
        - [2, 2, 2]
        - [2, 2, 2, 1]
        - [2, 2, 2, 2, 1]
        - [3, 3, 2, 2, 2, 1]
        - [3, 3, 3, 2, 2, 2, 1]
    kit: [Mail coat, Shield, Mace, Silver holy symbol, Backpack, Preserved rations, Torches]

  - name: Fighter
    aliases: [Warrior]
    text: A soldier who hits hardest, lasts longest and can use any arms.
    start_hp: 10
    level_hp: 5
    hit_die: 10
    damage: d8
    unarmed: d6
    uses: [light, medium, heavy, leather, mail, plate, shield]
    attacks_every: 2
    favours: [STR, DEX]
    prizes: [STR, CON, DEX, WIS, CHA, INT]
    features:
      - {name: Brute Force, stats: [STR], text: "Advantage on STR to shove, haul or smash."}
      - {name: Hard to Kill, stats: [CON], resists: [poison, death], text: Advantage on CON against poison and death.}
      - {name: Weapon Mastery, power: mastery, text: Every attack you make has Advantage.}
      - {name: Parry, power: parry, text: Give up this round's action for Advantage against one melee or thrown attack.}
    kit: [Mail coat, Shield, Sword, Bow, Quiver of arrows, Backpack, Preserved rations, Torches]

  - name: Magic-User
    aliases: [Wizard, Mage]
    text: A frail scholar whose spells grow into the strongest in the game.
    start_hp: 4
    level_hp: 2
    hit_die: 4
    damage: d4
    unarmed: 1
    uses: [dagger, sling, staff]
    favours: [INT, WIS]
    prizes: [INT, DEX, WIS, STR, CON, CHA]
    features:
      - {name: Loremaster, stats: [INT], resists: [mystery], text: "Advantage on INT with old writings, foreign tongues and magic items."}
      - {name: Strong Mind, stats: [INT], resists: [magic], text: Advantage on INT against spells and magical devices.}
      - {name: Magic Scrolls, power: scribe, text: "Copy a spell you know onto a single-use scroll, for a day and 100 gp per spell level."}
      - &enchanter {name: Enchanter, power: enchant, text: "Bind a spell into an item, for a week and 100 gp per spell level. From level 5, make magic arms."}
    casting:
      list: arcane
      stat: INT
      book: Spellbook
      knows: d4+2
      up_to: 2
      first: &spells [Magic Missile, Sleep, Shield, Light, Detect Magic, Charm]
      slots:
        - [1]
        - [2]
        - [3, 1]
        - [3, 2]
        - [4, 2, 1]
        - [4, 3, 2]
        - [4, 3, 2, 1]
        - [4, 3, 3, 2, 1]
        - [4, 3, 3, 2, 2, 1]
        - [4, 3, 3, 2, 2, 2, 1]
    kit: [Dagger, Backpack, Preserved rations, Lantern, Flask of oil]

  - name: Thief
    aliases: [Rogue]
    text: A sneak who deals with locks and traps, and strikes from behind.
    start_hp: 6
    level_hp: 3
    hit_die: 6
    damage: d6
    unarmed: d4
    uses: [light, medium, heavy, leather]
    favours: [DEX, WIS]
    prizes: [DEX, WIS, STR, CON, CHA, INT]
    features:
      - &skills {name: "Thieves' Skills", stats: [DEX, WIS, STR], text: "Advantage on DEX for locks, traps, pockets and stealth, on WIS to listen, and on STR to scale walls."}
      - {name: Quick Reflexes, stats: [DEX], text: Advantage on DEX to dodge a trap or a magical device.}
      - {name: Lucky, power: lucky, daily: [1], text: "Once a day, make a test again and keep the better result."}
      - {name: Quick Draw, power: quick-draw, text: "Before initiative, pass a DEX test for a free attack with a light weapon."}
      - {name: Sneak Attack, power: sneak, text: "From behind, attack with Advantage, and add a second damage die and your level."}
    kit: [Leather armor, Shortsword, Bow, Quiver of arrows, Backpack, Preserved rations, Hemp rope]

  - name: Dwarf
    text: A tough axe fighter who reads stonework and sees in the dark.
    tongue: Dwarvish
    start_hp: 10
    level_hp: 5
    hit_die: 10
    damage: d8
    unarmed: d6
    uses: &dwarven [light, medium, battle-axe, leather, mail, plate, shield]
    attacks_every: 2
    favours: [STR, CON]
    prizes: [STR, CON, WIS, DEX, INT, CHA]
    features:
      - {name: Axe Fighter, power: mastery, with: [axe], text: Your attacks with an axe have Advantage.}
      - &fortitude {name: Fortitude, stats: [CON, INT], resists: [poison, disease, magic], text: "Advantage on CON against poison and disease, and on INT against magic."}
      - &miner {name: Miner, stats: [INT, WIS], text: "Advantage on INT to mine, and on WIS to notice traps and oddities in stonework."}
      - &small {name: Small Stature, power: small, text: Very large foes deal you half damage.}
      - &darkvision {name: Darkvision, text: Natural darkness hides nothing Nearby from you.}
    kit: [Mail coat, Shield, Axe, Backpack, Preserved rations, Torches]

  - name: Elf
    text: Half warrior and half wizard, and slower to gain levels.
    tongue: Elvish
    start_hp: 6
    level_hp: 3
    hit_die: 6
    damage: d8
    unarmed: d6
    uses: [light, medium, heavy, leather, mail, plate, shield]
    attacks_every: 3
    favours: [STR, INT]
    prizes: [INT, STR, DEX, WIS, CON, CHA]
    slow: true
    features:
      - {name: Strong Mind, power: sleepless, stats: [WIS], text: "No spell puts you to sleep, and you have Advantage on WIS against illusions."}
      - {name: Resist Paralysis, stats: [CON], resists: [undead-paralysis], text: Advantage on CON when the undead would paralyse you.}
      - {name: Keen Senses, stats: [WIS], text: Advantage on WIS to listen or to find a hidden door.}
      - *darkvision
      - *enchanter
    casting:
      list: arcane
      stat: INT
      book: Spellbook
      knows: d4
      up_to: 1
      first: *spells
      slots: &elven
        - [1]
        - [2]
        - [3, 1]
        - [4, 2]
        - [4, 2, 1]
        - [4, 2, 2]
        - [4, 3, 2, 1]
        - [4, 3, 3, 2]
        - [4, 3, 3, 2, 1]
        - [4, 3, 3, 2, 2]
    kit: [Mail coat, Sword, Bow, Quiver of arrows, Backpack, Preserved rations]

  - name: Halfling
    text: A small, quiet marksman who shrugs off fear and magic.
    tongue: Halfling
    start_hp: 8
    level_hp: 3
    hit_die: 6
    damage: d6
    unarmed: d4
    uses: [light, medium, ranged, leather, mail, plate, shield]
    attacks_every: 3
    favours: [DEX, CHA]
    prizes: [DEX, STR, CHA, CON, WIS, INT]
    features:
      - {name: Magic Resistance, stats: [CHA, INT], resists: [magic, fear], text: "Advantage on CHA against fear, and on INT against magic."}
      - {name: Sharpshooter, power: mastery, with: [ranged], text: Your ranged attacks have Advantage.}
      - *small
      - &stealth {name: Stealth, stats: [DEX], text: Advantage to hide or to move unheard.}
    kit: [Mail coat, Bow, Quiver of arrows, Shortsword, Backpack, Preserved rations, Torches]

  - name: Runepriest
    aliases: [Rune priest]
    text: A dwarf who is both fighter and cleric, but cannot banish.
    tongue: Dwarvish
    start_hp: 8
    level_hp: 4
    hit_die: 8
    damage: d6
    unarmed: d4
    uses: *dwarven
    attacks_every: 3
    favours: [STR, WIS]
    prizes: [WIS, STR, CON, DEX, INT, CHA]
    slow: true
    features:
      - {name: Axe Fighter, power: mastery, with: [axe, hammer], text: Choose axes or hammers. Your attacks with them have Advantage.}
      - *fortitude
      - *miner
      - *small
      - *darkvision
    casting: {list: cleric, stat: WIS, book: Sacred text, knows: d4, up_to: 2, first: *prayers, slots: *elven}
    kit: [Mail coat, Shield, Axe, Backpack, Preserved rations, Torches]

  - name: Nightshade
    text: An elf who is both mage and thief.
    tongue: Elvish
    start_hp: 6
    level_hp: 3
    hit_die: 6
    damage: d6
    unarmed: d4
    uses: [light, medium, heavy, leather]
    prizes: [DEX, INT, STR, WIS, CON, CHA]
    slow: true
    features:
      - *skills
      - {name: Strong Mind, power: sleepless, stats: [WIS, INT], text: "No spell puts you to sleep, and you have Advantage against illusions."}
      - {name: Steal Spell, power: steal, daily: [1, 4, 8], text: Declare it before an attack to try for one of the foe's magical powers. The GM says what you get.}
      - *darkvision
    casting:
      list: arcane
      stat: INT
      book: Spellbook
      knows: 2
      up_to: 1
      first: *spells
      slots:
        - [1]
        - [2]
        - [2, 1]
        - [2, 2]
        - [2, 1, 1] # as printed; 2, 2, 1 was probably meant
        - [2, 2, 1]
        - [2, 2, 2]
        - [3, 2, 2]
        - [3, 3, 3]
        - [4, 3, 3]
    kit: [Leather armor, Shortsword, Bow, Quiver of arrows, Backpack, Preserved rations]

  - name: Master
    aliases: [Druid]
    text: A halfling who is both fighter and druid.
    tongue: Halfling
    start_hp: 6
    level_hp: 3
    hit_die: 6
    damage: d6
    unarmed: d4
    uses: [light, medium, heavy, leather]
    attacks_every: 3
    prizes: [WIS, STR, DEX, CON, CHA, INT]
    slow: true
    features:
      - name: Blessing of Nature
        power: gift
        spells: [Purify Food and Drink]
        daily: [1, 1, 1]
        text: Outdoors you see Nearby in the dark. Three times a day, Purify Food and Drink needs no slot.
      - *small
      - *stealth
    casting:
      list: cleric
      stat: WIS
      book: Pouch of spices
      knows: d4
      up_to: 2
      first: *prayers
      slots:
        - [1]
        - [2]
        - [2, 1]
        - [2, 2]
        - [2, 2, 1]
        - [3, 2, 2]
        - [3, 3, 2, 1]
        - [3, 3, 2, 2]
        - [4, 3, 3, 2, 1]
        - [4, 3, 3, 2, 2]
    kit: [Leather armor, Spear, Sling, Pouch of sling stones, Backpack, Preserved rations]

  - name: Puppeteer
    aliases: [Gnome]
    text: A gnome illusionist.
    tongue: Gnomish
    start_hp: 6
    level_hp: 3
    hit_die: 6
    damage: d6
    unarmed: d4
    uses: [light, medium]
    prizes: [INT, DEX, STR, CHA, WIS, CON]
    slow: true
    features:
      - {name: Burrowing Animals, text: You can talk with any animal that digs a burrow.}
      - name: Master Illusionist
        power: illusionist
        spells: [Ventriloquism, Blur, Mirror Image, Phantasmal Force, Alter Time, Illusionary Terrain, Feeblemind]
        text: Advantage to keep the slot after one of your seven signature spells.
      - *small
      - *darkvision
    casting: {list: arcane, stat: INT, book: Spellbook, knows: d4, up_to: 1, first: [Sleep, Ventriloquism, Charm, Magic Missile], slots: *elven}
    kit: [Shortsword, Sling, Pouch of sling stones, Backpack, Preserved rations]
