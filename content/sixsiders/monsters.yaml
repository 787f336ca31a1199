# A level gives every figure. A hit has tags: weapon, normal (not magic), blade,
# crushing, silver, arrow, silver-arrow, spell, and any element. A monster is
# "immune" to some "despite" others, or hurt "only" by some. Which monsters are
# "large", or "monstrous" and so no humanoid, and the ability that saves against
# a rider, are our reading. A "text" is only for how a monster behaves.
monsters:
  - {name: Android, level: M2, immune: [normal], despite: [crushing]}
  - {name: Basilisk, level: M3, tags: [monstrous], gaze: petrified, text: It is slow to give chase.}
  - name: Black Pudding
    level: M5
    tags: [large, formless]
    element: acid
    immune: [weapon, cold, lightning]
    vulnerable: [fire]
    steps: [{do: corrode}]
    powers:
      - {name: Seep, on: self, story: true, text: "It crosses ceilings, gets through any crack, and eats all but stone."}
  - name: Centaur
    level: M2
    tags: [large, monstrous]
    attacks: 2
    moves: [{name: Charge, double: true, text: "One thrust of its spear, for double damage."}]
  - {name: Chimera, level: M5, tags: [large, monstrous, flying], attacks: 5, breath: {element: fire, half: true}}
  - {name: Cockatrice, level: M3, tags: [monstrous, flying], touch: petrified}
  - {name: Cyclops, plural: Cyclopes, level: M6, tags: [large], text: It judges distance badly.}
  - name: Djinn
    plural: Djinn
    level: M4
    tags: [large, flying]
    powers:
      - name: Whirlwind
        on: many
        ours: true
        text: Those in its path make a DEX save or take 1d6.
        steps: [{save: DEX}, {damage: d6}]
      - &vanish {name: Invisibility, on: self, spell: Invisibility}
      - &mist {name: Gaseous Form, on: self, spell: Gaseous Form}
      - &illusion {name: Illusion, on: self, spell: Illusion}
      - &create {name: Create, on: self, story: true, text: It makes food and trinkets.}
  - {name: White Dragon, level: M3, up_to: M4, tags: &dragon [large, monstrous, flying, dragon], breath: &cold {element: cold, daily: 3, often: true}}
  - {name: Black Dragon, level: M3, up_to: M4, tags: *dragon, breath: {<<: *cold, element: acid}}
  - name: Green Dragon
    level: M4
    up_to: M5
    tags: *dragon
    breath: {<<: *cold, element: poison}
    powers: &first
      - {name: Spells, on: self, story: true, text: "One in six has level 1 spells. Those here are a suggestion."}
      - &charm {name: Charm Person, spell: Charm Person, daily: 1, ours: true}
      - &eyebeam {name: Magic Eyebeam, spell: Magic Eyebeam, daily: 1, ours: true}
      - &sleep {name: Sleep, on: many, spell: Sleep, daily: 1, ours: true}
  - {name: Blue Dragon, level: M4, up_to: M5, tags: *dragon, breath: {<<: *cold, element: lightning}, powers: *first}
  - name: Red Dragon
    level: M5
    up_to: M6
    tags: *dragon
    breath: {<<: *cold, element: fire}
    powers:
      - {name: Spells, on: self, story: true, text: "One in six has spells up to level 2. Those here are a suggestion."}
      - *charm
      - *eyebeam
      - *sleep
      - &fireball {name: Fireball, on: many, spell: Fireball, daily: 1, ours: true}
      - &slow {name: Slow, on: many, spell: Slow, daily: 1, ours: true}
  - name: Gold Dragon
    level: M5
    up_to: M6
    tags: *dragon
    breath: {<<: *cold, element: fire, gas: true}
    powers:
      - {name: Spells, on: self, story: true, text: "Some have spells up to level 3. Those here are a suggestion."}
      - *charm
      - *eyebeam
      - *sleep
      - *fireball
      - *slow
      - {name: Insect Plague, on: many, spell: Insect Plague, daily: 1, ours: true}
      - {name: Restoration, on: self, spell: Restoration, daily: 1, ours: true}
  - {name: Dryad, level: M1, gaze: charmed, gaze_name: Charm Person, harder: 1, text: She fights only for her tree.}
  - {name: Dwarf, plural: Dwarves, level: M1, resists: 1, resists_poison: 1, ac_large: 1}
  - name: Efreet
    plural: Efreet
    level: M5
    tags: [large, flying]
    powers:
      - {name: Wall of Fire, on: many, spell: Wall of Fire, text: Name those whom it burns.}
      - *vanish
      - *mist
      - *illusion
      - *create
  - {name: Air Elemental, level: M4, up_to: M6, tags: [large, formless, elemental, flying], immune: [normal], extra_flying: 1}
  - name: Earth Elemental
    level: M4
    up_to: M6
    tags: &elemental [large, formless, elemental]
    immune: [normal]
    extra: 3
    extra_flying: -3
    powers: [&landbound {name: Landbound, on: self, story: true, text: It cannot cross water.}]
  - name: Fire Elemental
    level: M4
    up_to: M6
    tags: [large, formless, elemental, fiery]
    immune: [normal]
    element: fire
    attacks: 2
    powers:
      - &fire-users
        name: Facing fire users
        when: told
        text: It has only one attack.
        steps: [{apply: Facing fire users, with: {actions: -1}}]
      - &ignite {name: Ignite, on: self, story: true, text: It sets alight whatever will burn.}
      - *landbound
  - name: Water Elemental
    level: M4
    up_to: M6
    tags: *elemental
    immune: [normal]
    powers:
      - {name: In water, when: told, text: It has two attacks., steps: [{apply: In water, with: {actions: 1}}]}
      - {name: Waterbound, on: self, story: true, text: It keeps within 60 feet of water.}
  - name: Elf
    plural: Elves
    level: M1
    unmoved: [charmed, asleep]
    powers:
      - {name: Stealth, on: self, story: true, text: "It hides well, and moves without a sound."}
      - *eyebeam
      - *sleep
  - {name: Gargoyle, level: M2, tags: [monstrous, flying], immune: [normal], text: It passes for a statue.}
  - name: Gelatinous Cube
    level: M3
    tags: [large, formless]
    element: acid
    moves:
      - name: Engulf
        text: On a hit, a STR save or be held inside it, for 1 damage a round.
        steps: [{save: STR}, {apply: Engulfed, with: {condition: held, damage: 1, every: 6}}]
    powers:
      - {name: Transparent, on: self, story: true, text: It is very hard to see.}
      - &lets-go {name: Lets go, when: falls, on: self, text: Those inside it are freed., steps: [{do: release}]}
  - {name: Ghoul, level: M1, tags: [undead], touch: paralysed, steps: [{do: spawn}]}
  - {name: Hill Giant, level: M4, tags: [large, giant], moves: &boulder [{name: Boulder, ranged: true, text: "Thrown from afar, without the doubled bonus."}]}
  - {name: Stone Giant, level: M4, tags: [large, giant], moves: *boulder}
  - {name: Frost Giant, level: M5, tags: [large, giant], immune: [cold], moves: *boulder}
  - {name: Fire Giant, level: M5, tags: [large, giant], immune: [fire], moves: *boulder}
  - {name: Cloud Giant, level: M6, tags: [large, giant], moves: *boulder, text: It has a keen nose.}
  - {name: Gnoll, level: M2, tags: [large]}
  - {name: Gnome, level: M0, resists: 1, resists_poison: 1, ac_large: 1}
  - name: Goblin
    level: M0
    text: It sees in the dark.
    powers:
      - {name: Daylight, when: told, text: It has −1 to hit., steps: [{apply: Daylight, with: {modifier: -1, occasions: [attack]}}]}
  - {name: Flesh Golem, level: M3, tags: [large], immune: [spell], healed_by: lightning}
  - {name: Clay Golem, level: M4, tags: [large], immune: [spell]}
  - {name: Stone Golem, level: M5, tags: [large], immune: [spell]}
  - {name: Iron Golem, level: M6, tags: [large, fuming], immune: [spell], healed_by: fire, gaze: poisoned}
  - {name: Gorgon, level: M4, tags: [large, monstrous, fuming], gaze: petrified}
  - name: Gray Ooze
    aliases: [Grey Ooze]
    level: M2
    tags: [formless]
    only: [blade, lightning]
    steps: [{do: corrode}]
    text: It looks like stone.
  - name: Green Gloopity
    level: M0
    tags: [hazard, formless]
    only: [fire]
    steps:
      - {damage: d6, kind: acid, direct: true}
      - {apply: Slimed, with: {condition: slimed, damage: d6, every: 6}}
    powers:
      - name: Hazard
        on: self
        story: true
        text: "It never moves, and has no AC or HP. Have it strike whoever touches it: 1d6 a round, until fire burns it off. It eats leather and wood too."
  - {name: Griffon, level: M4, tags: &winged [large, monstrous, flying], text: It goes for horses first.}
  - {name: Hippogriff, level: M2, tags: *winged}
  - {name: Hobgoblin, level: M1, text: It goes for elves first.}
  - {name: Horse, level: M1, tags: [large, tame, animal]}
  - {name: Warhorse, level: M2, tags: [large, tame, animal]}
  - {name: Hydra, level: M3, up_to: M5, tags: [large, monstrous, many-headed]}
  - name: Invisible Stalker
    level: M4
    tags: [formless, invisible]
    powers:
      - {name: Tracking, on: self, story: true, text: "It follows any trail. Beaten away from its own plane, it only goes home."}
  - {name: Kobold, level: M0, text: It runs unless the odds are two to one.}
  - name: Wereboar
    level: M2
    tags: [lycanthrope]
    immune: [normal]
    despite: [silver]
    steps: &lycanthropy [{do: infect, lasts: 30 days}]
    powers:
      - {name: Summon boars, on: self, daily: 1, ours: true, steps: [{summon: d2 Boar M1 animal}]}
      - &shape {name: Change shape, on: self, story: true, text: "It is a person, a beast or something between."}
  - name: Wererat
    level: M2
    tags: [lycanthrope]
    immune: [normal]
    despite: [silver]
    steps: *lycanthropy
    powers: [&rats {name: Summon rats, on: self, daily: 1, ours: true, steps: [{summon: d6 Rat M- animal}]}, *shape]
  - name: Weretiger
    level: M3
    tags: [lycanthrope]
    immune: [normal]
    despite: [silver]
    steps: *lycanthropy
    powers: [{name: Summon a tiger, on: self, daily: 1, ours: true, steps: [{summon: Tiger M2 animal}]}, *shape]
  - name: Werewolf
    plural: Werewolves
    level: M3
    tags: [lycanthrope]
    immune: [normal]
    despite: [silver]
    steps: *lycanthropy
    powers: [&wolves {name: Summon wolves, on: self, daily: 1, ours: true, steps: [{summon: d3 Wolf M1 animal}]}, *shape]
  - name: Werebear
    level: M4
    tags: [large, lycanthrope]
    immune: [normal]
    despite: [silver]
    steps: *lycanthropy
    powers: [{name: Summon a bear, on: self, daily: 1, ours: true, steps: [{summon: Bear M2 large animal}]}, *shape]
  - name: Manticore
    level: M3
    tags: *winged
    moves: [{name: Spikes, ranged: true, count: 6, daily: 24, text: "6 shots at once, and 24 in a day."}]
  - {name: Medusa, level: M2, gaze: petrified, touch: poisoned}
  - {name: Man, plural: Men, aliases: [Human], level: M0}
  - {name: Minotaur, level: M3, tags: [large, fearless], text: It never gives up.}
  - {name: Mule, level: M1, tags: [large, tame, animal]}
  - {name: Mummy, plural: Mummies, level: M3, tags: [undead], immune: [normal], vulnerable: [fire], touch: rotting}
  - {name: Ochre Jelly, plural: Ochre Jellies, level: M2, tags: [formless], only: [fire, cold], text: It feeds on flesh and wood.}
  - {name: Ogre, level: M3, tags: [large]}
  - name: Orc
    level: M1
    tags: [orc]
    powers:
      - name: Bright light
        when: told
        ours: true
        text: It has −1 to hit.
        steps: [{apply: Bright light, with: {modifier: -1, occasions: [attack]}}]
  - {name: Pegasus, plural: Pegasi, level: M2, tags: *winged}
  - name: Purple Worm
    level: M6
    up_to: M6+
    tags: [large, monstrous]
    touch: poisoned
    moves:
      - name: Bite
        text: A hit swallows its victim, who is held and takes 1d6 each minute. Its usual attack is the sting.
        steps: [{apply: Swallowed, with: {condition: held, damage: d6, every: 60}}]
    powers: [*lets-go]
  - {name: Robot, level: M1, immune: [normal], despite: [crushing]}
  - {name: Roc, level: M3, tags: *winged}
  - {name: Salamander, level: M3, tags: [monstrous, fiery], element: fire, attacks: 2, powers: [*fire-users, *ignite]}
  - {name: Sea Monster, level: M6+, tags: [large, monstrous], text: &huge "For the greatest of them, type tripled after the name."}
  - {name: Skeleton, level: M0, tags: [undead, fearless], text: &mindless It fights until it is destroyed.}
  - name: Spectre
    aliases: [Specter]
    level: M3
    tags: [undead, formless]
    immune: [normal]
    drains: 1
    powers: [&bodiless {name: Bodiless, on: self, story: true, text: It passes through walls and floors.}]
  - {name: Titan, level: M6+, tags: [large, titanic], text: *huge}
  - name: Treant
    level: M4
    tags: [large, plant]
    powers:
      - {name: Animate trees, on: self, daily: 1, text: Two trees within 60 feet fight as M2., steps: [{summon: 2 Tree M2 large plant}]}
  - {name: Troll, level: M4, tags: [large], regenerates: 3, killed_by: [fire, acid]}
  - name: Unicorn
    level: M2
    tags: [large, monstrous]
    resists: 2
    powers: [{name: Teleport, on: self, spell: Teleport, daily: 1}]
  - name: Vampire
    level: M5
    tags: [undead, flying]
    regenerates: 3
    killed_by: [daylight, running water, stake]
    drains: 1
    gaze: charmed
    powers:
      - *mist
      - {name: Bat form, on: self, story: true, text: It turns into a bat.}
      - *rats
      - {name: Summon bats, on: self, daily: 1, ours: true, steps: [{summon: d6 Bat M- animal flying}]}
      - *wolves
      - {name: Daylight, when: told, text: "It is destroyed, as it is by running water or a stake through the heart.", steps: [{do: destroy}]}
  - {name: Wight, level: M2, tags: [undead], immune: [arrow], despite: [silver], drains: 2, steps: [{do: spawn}]}
  - {name: Wraith, level: M3, tags: [undead, formless], immune: [arrow], despite: [silver], halved: [silver-arrow], drains: 1, powers: [*bodiless]}
  - {name: Wyvern, level: M3, tags: *winged, touch: poisoned}
  - {name: Zombie, level: M0, tags: [undead, fearless], text: *mindless}
