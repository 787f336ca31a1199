# The Heroes & Monsters bestiary, ordered by lowest HD, with the hazards last.
# An attack with no damage key deals the monster's HD damage, and a monster
# with no attacks key makes one such attack.
monsters:
  # HD 1
  - name: Zombie
    hd: 1
    tags: [undead, reeking]
    edges:
      - {edge: advantage, damage: fire}

  - name: Small Centipede
    aliases: [Centipede]
    hd: 1
    hp_die: 2
    attacks:
      - name: Bite
        damage: "0"
        rider: {effect: out-of-action, test: CON, venom: true}

  - name: Dwarf
    plural: Dwarves
    hd: 1
    edges:
      - {edge: disadvantage, tests: [spell]}

  - name: Elf
    plural: Elves
    hd: 1
    tags: [sleepless]
    immune: [undead-paralysis]

  - name: Fire Beetle
    hd: 1
    text: Its glands glow, and /item add has them as Fire beetle gland.

  - name: Giant Fish
    aliases: [Fish]
    plural: Giant Fish
    hd: 1
    tags: [aquatic]
    attacks:
      - {name: Bite, damage: 1d6}

  - name: Goblin
    hd: 1
    hp_die: 6
    tags: [ambusher, evil]
    text: Goblins always prepare a clever ambush.

  - name: Hobgoblin
    hd: 1
    tags: [evil]
    hp_die: 10
    text: Most carry a spare shield in case the first is broken.

  - name: Human Berserker
    aliases: [Berserker]
    hd: 1
    edges:
      - {edge: disadvantage, tests: [defence]}

  - name: Kobold
    hd: 1
    tags: [evil]
    hp_die: 4
    powers:
      - name: Sunlight
        text: Heroes defend against it with Advantage.
        when: told
        steps:
          - {apply: Sunlight, with: {edge: disadvantage, occasions: [attack]}}

  - name: Manes Demon
    aliases: [Manes]
    hd: 1
    tags: [evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d2}
      - {name: Bite, damage: 1d4}
    half_from: mundane

  - name: Nixie
    hd: 1
    tags: [aquatic]
    text: A school of 10 to 100 Giant Fish goes with them.
    limits:
      - {moves: [Charm Person], together: 10}
    powers:
      - {name: Charm Person, spell: Charm, on: one, text: "One victim saves with CHA, or is charmed."}

  - name: Orc
    hd: 1
    tags: [evil]
    powers:
      - name: Sunlight
        when: told
        steps:
          - {apply: Sunlight, with: {stat_bonus: -1, occasions: [attack, defence]}}

  - name: Pixie
    hd: 1
    text: It is invisible, even as it attacks.
    edges:
      - {edge: disadvantage, tests: [attack, defence]}
    ours: true

  - name: Giant Rat
    aliases: [Rat]
    hd: 1
    tags: [keen-nosed]
    hp_die: 6
    attacks:
      - name: Bite
        rider: {effect: disease, test: CON}

  - name: Skeleton
    hd: 1
    tags: [undead]
    attacks:
      - {name: Strike, count: 2}
    edges:
      - {edge: disadvantage, damage: edged}
    powers:
      - name: Shock
        text: Each hero tests WIS, or has Disadvantage in the first round.
        when: met
        steps:
          - {save: WIS}
          - {apply: Shocked, with: {edge: disadvantage}, lasts: 1 round}

  - name: Stirge
    hd: 1
    attacks:
      - name: Bite
        damage: 1d4
        rider: {effect: blood-drain, damage: 1d4}

  - name: Giant Vampire Bat
    aliases: [Vampire Bat]
    hd: 1
    attacks:
      - name: Bite
        rider: {effect: damage, damage: 1d6}

  # HD 2
  - name: Giant Ant Fighter
    aliases: [Giant Ant]
    hd: 2
    attacks:
      - name: Bite
        damage: 1d6
        rider: {effect: damage, test: CON, damage: 2d6, venom: true}

  - name: Carrion Creeper
    hd: 2
    attacks:
      - {name: Bite, damage: "1"}
      - name: Tentacle
        count: 6
        damage: "0"
        rider: {effect: paralysis, test: CON}

  - name: Dryad
    hd: 2
    attacks:
      - {name: Weapon}
    instead:
      - name: Charm
        kind: power
        rider: {effect: charm, test: WIS}

  - name: Ghoul
    hd: 2
    tags: [undead]
    attacks:
      - name: Claw
        count: 2
        damage: 1d3
        rider: {effect: paralysis, test: CON}
      - name: Bite
        damage: 1d4
        rider: {effect: paralysis, test: CON}

  - name: Gnoll
    hd: 2
    tags: [evil]
    armor: 2
    text: Only some gnolls carry a longbow.
    attacks:
      - {name: Spear}
      - {name: Bite}
    instead:
      - {name: Longbow, kind: ranged}

  - name: Giant Leech
    aliases: [Leech]
    plural: Giant Leeches
    hd: 2
    attacks:
      - name: Strike
        rider: {effect: level-drain, if_wounded: true}

  - name: Lizardman
    plural: Lizardmen
    hd: 2
    text: It can stay submerged for an hour on one breath.

  - name: Pegasus
    plural: Pegasi
    hd: 2
    text: It flies.
    attacks:
      - {name: Kick}
    instead:
      - {name: Bite}

  - name: Giant Spider
    aliases: [Spider]
    hd: 2
    attacks:
      - name: Bite
        rider: {effect: out-of-action, test: CON, venom: true}
    limits:
      - {moves: [Web], usage: d6}
    powers:
      - name: Web
        text: Those who fail a DEX test are stuck, and fight with Disadvantage until a STR test frees them.
        on: many
        ours: true
        steps:
          - {save: DEX}
          - apply: Webbed
            with: {condition: webbed, edge: disadvantage, occasions: [attack, defence], test: STR, every: 6}

  - name: Troglodyte
    aliases: [Trogledyte]
    hd: 2
    tags: [ambusher, evil]
    text: Its skin changes colour to match its surroundings.
    attacks:
      - {name: Claw, count: 2, damage: 1d4}
      - {name: Bite, damage: 1d4}
    powers:
      - name: Stench
        text: Each hero tests CON, or has Disadvantage on every roll of the fight.
        when: met
        steps:
          - {save: CON}
          - {apply: Stench, with: {condition: nauseated, edge: disadvantage}, lasts: 10 minutes}

  - name: Horse
    hd: 2
    max_hd: 3
    tags: [mount]
    text: It bears up to 500 pounds, rider and load together.

  # HD 3
  - name: Hippogriff
    hd: 3
    text: It flies.
    attacks:
      - {name: Bite}
    instead:
      - {name: Kick}

  - name: Bugbear
    hd: 3
    max_hd: 4
    tags: [evil]
    edges:
      - {edge: disadvantage, stat: DEX}

  - name: Lemure Demon
    aliases: [Lemure]
    hd: 3
    tags: [evil]
    text: A flask of holy water will do it.
    regenerates: 1
    killed_by: [holy]

  - name: Doppelganger
    aliases: [Doppleganger]
    hd: 3
    tags: [evil]
    edges:
      - {edge: disadvantage, tests: [spell]}
    powers:
      - {name: Change shape, story: true, on: self, text: "It takes a new shape in one round."}

  - name: Grey Ooze
    aliases: [Gray Ooze]
    hd: 3
    immune: [fire, cold, spells, blunt]
    attacks:
      - name: Strike
        text: DEX save, or metal armor is ruined
        steps: [{save: DEX}, {do: ruin armor}]
    powers:
      - name: Corrosion
        text: A metal weapon that hits it is ruined, unless its wielder passes a DEX test.
        when: struck
        steps:
          - {save: DEX}
          - {do: ruin weapon}

  - name: Harpy
    plural: Harpies
    hd: 3
    tags: [evil]
    text: Those under its song do nothing but walk towards it.
    attacks:
      - {name: Strike, count: 2}
    instead:
      - name: Song
        kind: power
        rider: {effect: charm, test: CHA}

  - name: Pegasus
    plural: Pegasi
    hd: 3
    tags: [mount]
    text: It bears up to 500 pounds, rider and load together.

  - name: Screecher
    hd: 3
    powers:
      - {name: Screech, story: true, on: self, text: "It screams loudly when anyone comes near."}

  - name: Shadow
    hd: 3
    tags: [evil]
    attacks:
      - name: Touch
        damage: 1d4
        rider: {effect: strength-drain}
    harmed_by: magic
    powers:
      - name: Daylight
        text: Heroes fight it with Advantage.
        when: told
        steps:
          - {apply: Daylight, with: {edge: disadvantage}}

  - name: Giant Tick
    aliases: [Tick]
    hd: 3
    attacks:
      - name: Bite
        damage: 1d4
        rider: {effect: blood-drain, damage: 1d4}
        also: [{effect: disease, test: CON}]

  - name: Wererat
    hd: 3
    tags: [were, watchful, evil]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    harmed_by: silver
    attacks:
      - {name: Bite, rider: {effect: lycanthropy}}
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}
      - name: Call rats
        text: It calls up 1d6 Giant Rats, which obey it.
        on: self
        daily: 1
        ours: true
        steps:
          - {summon: d6 Giant Rats}

  - name: Wight
    hd: 3
    tags: [undead]
    attacks:
      - name: Touch
        rider: {effect: level-drain, if_wounded: true}
    harmed_by: silver

  # HD 4
  - name: Blink Dog
    hd: 4
    limits:
      - {moves: [Teleport], uses: 1}
    powers:
      - {name: Teleport, story: true, on: self, text: "It vanishes, and appears somewhere Nearby."}

  - name: Centaur
    hd: 4
    attacks:
      - {name: Weapon}
    instead:
      - {name: Kick, damage: 2d6}

  - name: Gargoyle
    hd: 4
    tags: [enchanted]
    attacks:
      - {name: Claw, count: 2, damage: 1d3}
      - {name: Bite, damage: 1d4}
    instead:
      - {name: Horn, damage: 1d6}

  - name: Gelatinous Cube
    hd: 4
    attacks:
      - name: Touch
        rider: {effect: paralysis, test: CON}
    immune: [cold, lightning]
    powers:
      - name: Hard to see
        text: Each hero tests WIS, or has Disadvantage to attack and defend in the first round.
        when: met
        ours: true
        steps:
          - {save: WIS}
          - {apply: Unaware, with: {edge: disadvantage, occasions: [attack, defence]}, lasts: 1 round}

  - name: Grizzly Bear
    aliases: [Grizzly]
    hd: 4
    text: When both claws land, it hugs its victim.
    attacks:
      - {name: Claw, count: 2, all_land: 1d8}

  - name: Ogre
    hd: 4
    tags: [very-large, evil]
    edges:
      - {edge: advantage, stat: CHA}

  - name: Unicorn
    hd: 4
    text: None but a virgin maiden can tame it.
    edges:
      - {edge: disadvantage, tests: [spell]}
    instead:
      - {name: Charge, critical: true}
    powers:
      - {name: Teleport, story: true, on: self, daily: 1, text: "It takes itself and a rider as far as 360 feet."}

  - name: War Horse
    aliases: [Warhorse]
    hd: 4
    tags: [mount, skittish]
    attacks:
      - {name: Kick}
      - {name: Bite, damage: 1d6}

  - name: Wereboar
    hd: 4
    tags: [were]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    attacks:
      - {name: Gore, damage: 2d6, rider: {effect: lycanthropy}}
    harmed_by: silver
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}

  - name: Werewolf
    plural: Werewolves
    hd: 4
    tags: [were, evil]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    harmed_by: silver
    attacks:
      - {name: Bite, rider: {effect: lycanthropy}}
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}

  - name: Worg
    hd: 4
    tags: [evil]
    text: Orcs ride them.

  - name: Wraith
    hd: 4
    tags: [undead]
    attacks:
      - name: Touch
        rider: {effect: level-drain, if_wounded: true}
    harmed_by: silver
    half_from: silver

  - name: Hell Hound
    aliases: [Hellhound]
    hd: 4
    max_hd: 7
    tags: [evil]
    attacks:
      - {name: Bite}
    instead:
      - {name: Fire breath, kind: breath, targets: d3, damage: 2d6, test: DEX}

  # HD 5
  - name: Barbed Devil
    hd: 5
    tags: [evil]
    text: When both claws land, it drags its victim onto its barbs.
    attacks:
      - {name: Claw, count: 2, damage: 1d10, all_land: 1d12}
    instead:
      - {name: Hurled flame, kind: ranged, damage: 2d8, element: fire}
    harmed_by: magic
    edges:
      - {edge: disadvantage, tests: [spell]}

  - name: Cockatrice
    hd: 5
    attacks:
      - name: Bite
        damage: 1d6
        rider: {effect: petrification, test: CON}

  - name: Ochre Jelly
    plural: Ochre Jellies
    hd: 5
    text: It dissolves corpses, so its victims are hard to bring back to life.
    attacks:
      - {name: Acid strike}
    split_by: [lightning]

  - name: Ogre Mage
    hd: 5
    tags: [very-large, evil]
    attacks:
      - {name: Weapon}
    instead:
      - {name: Frost, kind: breath, element: cold, targets: d4+2, damage: 3d6, test: DEX}
    ours: true
    limits:
      - {moves: [Charm Person, Darkness, Fly, Invisibility, Polymorph, Sleep, Frost], usage: d8}
    powers:
      - {name: Charm Person, spell: Charm, on: one, text: "One victim saves with CHA, or is charmed."}
      - {name: Darkness, spell: Darkness, on: many, text: "Those inside it fight with Disadvantage."}
      - {name: Fly, spell: Fly, on: self, text: "It takes to the air."}
      - {name: Invisibility, spell: Invisibility, on: self, text: "It is unseen until it attacks."}
      - {name: Polymorph, spell: Polymorph, on: self, text: "It takes on the looks of another creature."}
      - {name: Sleep, spell: Sleep, on: many, text: "Its victims save with INT, or fall asleep."}

  - name: Owlbear
    hd: 5
    text: It hugs a victim who does not twist free.
    attacks:
      - name: Claw
        count: 2
        damage: 1d8
        rider: {effect: damage, test: DEX, damage: 2d8}
      - name: Bite
        damage: 2d6
        rider: {effect: damage, test: DEX, damage: 2d8}

  - name: Rust Monster
    aliases: [Rustmonster]
    hd: 5
    attacks:
      - name: Touch
        text: all metal that is worn or held rusts away
        steps: [{do: ruin metal}]
    powers:
      - name: Rust
        text: A metal weapon that hits it rusts away.
        when: struck
        steps:
          - {do: ruin weapon}

  - name: Weretiger
    hd: 5
    tags: [were]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    attacks:
      - {name: Claw, count: 2, damage: 1d6}
      - {name: Bite, damage: 1d6, rider: {effect: lycanthropy}}
    harmed_by: silver
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}

  - name: Hydra
    hd: 5
    max_hd: 12
    tags: [very-large]
    text: It has as many heads as HD. Only some kinds breathe fire.
    attacks:
      - {name: Bite, per_hd: true, damage: 1d6}
    instead:
      - {name: Fire breath, kind: breath, targets: d3, damage: 2d6, test: DEX}
    ours: true
    powers:
      - name: Regrowing heads
        text: This one regenerates 3 HP a round.
        when: told
        ours: true
        steps:
          - {apply: Regrowing heads, with: {condition: regenerating}}

  - name: White Dragon
    hd: 5
    max_hd: 7
    tags: [very-large, evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d6}
      - {name: Bite, damage: 1d6}
    instead:
      - {name: Cold breath, kind: breath, targets: d4+2, damage: 2d6, test: DEX}

  # HD 6
  - name: Basilisk
    hd: 6
    text: The gaze works on anyone who meets its eyes.
    instead:
      - name: Gaze
        kind: power
        rider: {effect: petrification, test: CON}

  - name: Manticore
    aliases: [Manicore]
    hd: 6
    tags: [evil]
    text: It flies. Its 24 spikes make four volleys, which reach Far-Away.
    attacks:
      - {name: Claws}
      - {name: Bite}
    instead:
      - {name: Tail spike, count: 6, kind: ranged}
    limits:
      - {moves: [Tail spike], uses: 4}

  - name: Medusa
    hd: 6
    tags: [evil]
    text: The gaze works on anyone who meets its eyes.
    attacks:
      - {name: Weapon}
      - name: Snakebite
        damage: "0"
        rider: {effect: out-of-action, test: CON, venom: true}
    instead:
      - name: Gaze
        kind: power
        rider: {effect: petrification, test: CON}

  - name: Minotaur
    hd: 6
    tags: [evil]
    text: It always knows its way through a maze.

  - name: Mummy
    plural: Mummies
    hd: 6
    tags: [undead]
    text: A Cure Wounds spell lets its victim heal again.
    attacks:
      - name: Strike
        rider: {effect: no-healing}
    harmed_by: magic
    half_from: magic

  - name: Spectre
    hd: 6
    tags: [undead]
    attacks:
      - name: Touch
        damage: 1d8
        rider: {effect: level-drain}
    harmed_by: magic

  - name: Succubus
    aliases: [Incubus]
    plural: Succubi
    hd: 6
    tags: [evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d10}
    instead:
      - name: Kiss
        damage: "0"
        rider: {effect: level-drain}
    harmed_by: magic
    edges:
      - {edge: disadvantage, tests: [spell]}
    limits:
      - {moves: [Charm Person], uses: 1, every: 1 hour}
    powers:
      - {name: Charm Person, spell: Charm, on: one, text: "One victim saves with CHA, or is charmed."}

  - name: Troll
    hd: 6
    tags: [very-large, evil]
    text: It can grow back even its head.
    regenerates: 3
    killed_by: [fire]
    powers:
      - name: Burned
        text: The body has been burned, and stays dead.
        when: told
        steps:
          - {do: destroy}

  - name: Werebear
    hd: 6
    tags: [were]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    attacks:
      - {name: Claw, count: 2, damage: 1d8}
      - {name: Bite, damage: 1d8, rider: {effect: lycanthropy}}
    harmed_by: silver
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}

  - name: Wereshark
    hd: 6
    tags: [were, aquatic]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    attacks:
      - {name: Bite, damage: 3d6, rider: {effect: lycanthropy}}
    harmed_by: silver
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}

  - name: Black Dragon
    hd: 6
    max_hd: 8
    tags: [very-large, evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d6}
      - {name: Bite, damage: 1d6}
    instead:
      - {name: Acid spit, kind: breath, targets: d4+2, damage: 2d6, test: DEX}

  # HD 7
  - name: Banshee
    hd: 7
    tags: [undead]
    instead:
      - name: Shriek
        kind: power
        rider: {effect: paralysis, test: CON, rounds: 2d6}

  - name: Djinni
    plural: Djinn
    hd: 7
    tags: [very-large, enchanted]
    powers:
      - {name: Invisibility, spell: Invisibility, on: self, text: "It is unseen until it attacks."}
      - {name: Gaseous form, story: true, on: self, text: "It becomes a gas."}
      - {name: Create object, story: true, on: self, text: "It conjures a thing."}
      - {name: Illusion, story: true, on: self, text: "It conjures an illusion."}

  - name: Griffon
    hd: 7
    text: It flies.
    attacks:
      - {name: Bite}
    instead:
      - {name: Claw}

  - name: Salamander
    hd: 7
    attacks:
      - {name: Touch, damage: 1d6}
    instead:
      - {name: Constricting tail, damage: 3d6}

  - name: Werebear
    hd: 7
    tags: [were]
    text: Its bite brings lycanthropy in a week, unless Cure Disease is cast.
    harmed_by: silver
    attacks:
      - {name: Bite, rider: {effect: lycanthropy}}
    powers:
      - name: Wolvesbane
        text: It will not come near.
        when: told
        steps:
          - {apply: Wolvesbane, with: {condition: fleeing}}

  - name: Wyvern
    hd: 7
    tags: [very-large]
    text: It flies.
    attacks:
      - {name: Bite}
    instead:
      - name: Tail sting
        rider: {effect: out-of-action, test: CON, venom: true}

  - name: Treant
    hd: 7
    max_hd: 12
    tags: [very-large]
    limits:
      - {moves: [Wake trees], uses: 1}
    powers:
      - name: Wake trees
        text: Two Nearby trees walk, and hit for 2d6.
        on: self
        ours: true
        steps:
          - {summon: 2 Walking Trees}

  - name: Green Dragon
    hd: 7
    max_hd: 9
    tags: [very-large, evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d6}
      - {name: Bite, damage: 1d8}
    instead:
      - {name: Poison breath, kind: breath, venom: true, targets: d4+2, damage: 2d8, test: DEX}

  - name: Vampire
    hd: 7
    max_hd: 9
    tags: [undead]
    text: Those whom it slays rise as vampires that serve it.
    attacks:
      - {name: Bite, steps: [{do: spawn, lasts: 1 day}]}
    instead:
      - name: Gaze
        kind: power
        rider: {effect: charm, test: INT, stat_bonus: -2}
    harmed_by: magic
    regenerates: 3
    powers:
      - name: Summon wolves
        text: It calls up 3d6 wolves.
        on: self
        ours: true
        steps:
          - {summon: 3d6 Wolves}
      - name: Summon bats
        text: It calls up a swarm of bats.
        on: self
        ours: true
        steps:
          - {summon: Bat Swarm}
      - name: Mist
        text: It drifts to its coffin, and is whole again in a day.
        when: falls
        on: self
        ours: true
        steps:
          - {do: return, lasts: 1 day}
      - name: Repelled
        text: Garlic, a mirror or a Lawful holy symbol drives it back.
        when: told
        steps:
          - {apply: Repelled, with: {condition: fleeing}}
      - name: Destroyed
        text: Sunlight, running water or a stake through the heart ends it.
        when: told
        steps:
          - {do: destroy}
      - {name: Change form, story: true, on: self, text: "It becomes a bat or a gas."}

  # HD 8
  - name: Chimera
    hd: 8
    tags: [evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d3}
      - {name: Goat horn, count: 2, damage: 1d4}
      - {name: Lion bite, damage: 2d4}
      - {name: Dragon bite, damage: 3d4}
    instead:
      - {name: Fire breath, kind: breath, targets: d4+2, damage: 3d8, test: DEX}

  - name: Hill Giant
    hd: 8
    tags: [very-large, evil]
    instead:
      - {name: Boulder, kind: ranged}

  - name: Gorgon
    hd: 8
    text: Its breath catches everyone Nearby.
    instead:
      - name: Stone breath
        kind: power
        rider: {effect: petrification, test: CON}

  - name: Invisible Stalker
    hd: 8
    tags: [enchanted]
    text: It flies and cannot be seen.
    edges:
      - {edge: disadvantage, tests: [attack, defence]}
    ours: true

  - name: Specter
    hd: 8
    tags: [undead]
    text: Anyone whom it slays soon rises as another of its kind.
    attacks:
      - {name: Touch, steps: [{do: spawn, lasts: 1d6 turns}]}

  - name: Blue Dragon
    hd: 8
    max_hd: 10
    tags: [very-large, evil]
    attacks:
      - {name: Claw, damage: 1d6}
      - {name: Bite, damage: 1d8}
    instead:
      - {name: Lightning breath, kind: breath, targets: d4+2, damage: 3d10, test: DEX}

  - name: Air Elemental
    hd: 8
    max_hd: 16
    tags: [very-large, enchanted]
    attacks:
      - {name: Strike, damage: 2d6}
    instead:
      - name: Whirlwind
        kind: power
        rider: {effect: out-of-action, test: STR, up_to: 1}

  - name: Earth Elemental
    hd: 8
    max_hd: 16
    tags: [very-large, enchanted]
    text: One turn is enough for it to demolish a castle wall.
    attacks:
      - {name: Fist, damage: 2d6}

  - name: Fire Elemental
    hd: 8
    max_hd: 16
    tags: [very-large, enchanted]
    attacks:
      - name: Strike
        damage: 2d6
        element: fire
        text: DEX save, or burn for 1d4 a round until a DEX test puts it out
        steps:
          - {save: DEX}
          - {apply: Burning, with: {damage: 1d4, every: 6, test: DEX}, lasts: 3 rounds}
    ours: true

  - name: Water Elemental
    hd: 8
    max_hd: 16
    tags: [very-large, enchanted]
    text: It capsizes a small boat at once and a ship in one turn. Given an hour, it breaks a ship to pieces.
    attacks:
      - {name: Strike, damage: 2d6}

  # HD 9
  - name: Balor Demon
    aliases: [Balor]
    hd: 9
    tags: [very-large, evil]
    text: The whip drags its victim Close, into the flames.
    attacks:
      - {name: Sword, damage: 1d12+2}
      - name: Whip
        damage: "0"
        rider: {effect: damage, test: DEX, damage: 3d6, element: fire}

  - name: Stone Giant
    hd: 9
    tags: [very-large]
    instead:
      - {name: Boulder, kind: ranged}

  - name: Hezrou Demon
    aliases: [Hezrou]
    hd: 9
    tags: [evil]
    attacks:
      - {name: Claw, count: 2}
      - {name: Bite, damage: 2d8}
    limits:
      - {moves: [Cause Fear], uses: 1}
      - {moves: [Darkness], uses: 1}
    powers:
      - name: Cause Fear
        text: Those who fail a CHA test flee for 2d4 rounds.
        on: many
        steps:
          - {save: CHA}
          - {apply: fear, lasts: 2d4 rounds}
      - {name: Darkness, spell: Darkness, on: many, text: "Those inside it fight with Disadvantage."}

  - name: Red Dragon
    hd: 9
    max_hd: 11
    tags: [very-large, evil]
    attacks:
      - {name: Claw, count: 2, damage: 1d8}
      - {name: Bite, damage: 1d10}
    instead:
      - {name: Fire breath, kind: breath, targets: d4+2, damage: 3d8, test: DEX}

  # HD 10
  - name: Black Pudding
    hd: 10
    attacks:
      - name: Strike
        text: metal armor melts
        steps: [{do: ruin armor}]
    powers:
      - name: Melt metal
        text: A metal weapon that hits it melts.
        when: struck
        steps:
          - {do: ruin weapon}

  - name: Efreeti
    plural: Efreet
    hd: 10
    tags: [very-large, evil, enchanted]
    attacks:
      - {name: Fist}
    instead:
      - {name: Sword}
    limits:
      - {moves: [Wall of Fire], usage: d6, every: 1 day}
    powers:
      - {name: Wall of Fire, spell: Wall of Fire, on: many, text: "Those Close to it take 3d6, or half on an INT save."}

  - name: Frost Giant
    hd: 10
    tags: [very-large, evil]
    text: It may throw a block of ice in place of a boulder.
    attacks:
      - {name: Great axe, count: 2}
    instead:
      - {name: Boulder, kind: ranged}

  - name: Gold Dragon
    hd: 10
    max_hd: 12
    tags: [very-large]
    text: It is Lawful and talks. It knows one spell for each age category, and these are a sample.
    attacks:
      - {name: Claw, count: 2, damage: 1d8}
      - {name: Bite, damage: 1d12}
    instead:
      - {name: Poison breath, kind: breath, venom: true, targets: d4+2, damage: 3d8, test: CON}
      - {name: Fire breath, kind: breath, targets: d4+2, damage: 3d8, test: CON}
    powers:
      - {name: Sleep, spell: Sleep, on: many, daily: 1, ours: true, text: "Its victims save with INT, or fall asleep."}
      - {name: Magic Missile, spell: Magic Missile, on: one, daily: 1, ours: true, text: "A bolt of 1d4 for each level."}
      - {name: Invisibility, spell: Invisibility, on: self, daily: 1, ours: true, text: "It is unseen until it attacks."}
      - {name: Hold Person, spell: Hold Person, on: many, daily: 1, ours: true, text: "Its victims save with INT, or are paralysed."}

  # HD 11
  - name: Fire Giant
    hd: 11
    tags: [very-large, evil]
    instead:
      - {name: Boulder, kind: ranged}
    immune: [fire]

  # HD 12
  - name: Cloud Giant
    hd: 12
    tags: [very-large, keen-nosed]
    instead:
      - {name: Boulder, kind: ranged}

  - name: Flesh Golem
    hd: 12
    tags: [very-large, enchanted]
    harmed_by: magic
    immune: [spells]
    healed_by: [lightning]
    slowed_by: [fire, cold]

  - name: Stone Golem
    hd: 12
    tags: [very-large, enchanted]
    text: Only a spell that works on rock or stone has any hold on it.
    harmed_by: magic
    needs_bonus: 2
    immune: [spells]
    slowed_by: [stone]
    ours: true

  - name: Pit Fiend
    hd: 12
    tags: [very-large, evil]
    attacks:
      - {name: Claws}
      - {name: Mace}
      - {name: Bite, damage: 1d10}
      - {name: Tail, damage: 1d8}
    powers:
      - {name: Fireball, spell: Fireball, on: many, text: "As often as it likes."}

  - name: Roc
    hd: 12
    tags: [very-large]
    text: It flies.
    attacks:
      - {name: Claws}
      - {name: Bite}

  - name: Giant Slug
    aliases: [Slug]
    hd: 12
    tags: [very-large]
    attacks:
      - {name: Acid spit, kind: breath, targets: d4+2, damage: 1d12, test: DEX}

  - name: Lich
    plural: Liches
    hd: 12
    max_hd: 18
    tags: [undead]
    text: It is a Magic-User, with one spell listed for each level of slot.
    attacks:
      - name: Touch
        rider: {effect: paralysis}
    instead:
      - name: Gaze
        kind: power
        rider: {effect: paralysis, up_to: 4}
    edges:
      - {edge: disadvantage, tests: [banish]}
    powers:
      - name: Phylactery
        text: It returns in 1d10 days, unless its hidden phylactery is broken.
        when: falls
        on: self
        steps:
          - {do: return, lasts: 1d10 days}
      - {name: Magic Missile, spell: Magic Missile, on: one, daily: 4, ours: true, text: "A bolt of 1d4 for each level."}
      - {name: Mirror Image, spell: Mirror Image, on: self, daily: 3, ours: true, text: "Copies of it take the next attacks."}
      - {name: Fireball, spell: Fireball, on: many, daily: 3, ours: true, text: "A blast of 1d6 for each level."}
      - {name: Inflict Fear, spell: Inflict Fear (level 4), on: many, daily: 2, ours: true, text: "Its victims save with CHA, or flee."}
      - {name: Cone of Cold, spell: Cone of Cold, on: many, daily: 2, ours: true, text: "Frost of 1d6 for each level."}
      - {name: Death Spell, spell: Death Spell, on: many, daily: 2, ours: true, text: "Victims up to level 7 save with CON, or die."}
      - {name: "Power Word, Kill", spell: "Power Word, Kill", on: one, daily: 1, ours: true, text: "A victim with at most 50 HP saves with CON, or dies."}

  # HD 13 and above
  - name: Iron Golem
    hd: 13
    tags: [very-large, enchanted]
    text: The gas spreads 10 feet in every direction.
    instead:
      - name: Poison gas
        kind: power
        rider: {effect: out-of-action, test: CON, venom: true}
    harmed_by: magic
    needs_bonus: 3
    immune: [spells]
    healed_by: [fire]
    slowed_by: [lightning]

  - name: Purple Worm
    hd: 15
    tags: [very-large]
    attacks:
      - name: Bite
        rider: {effect: swallow}
    instead:
      - name: Tail sting
        damage: 2d8
        rider: {effect: out-of-action, test: CON, venom: true}
    text: Prey is swallowed whole when a failed defence shows 17 or more, and is digested until the monster falls.
    ours: true

  - name: Storm Giant
    hd: 16
    tags: [very-large]
    instead:
      - {name: Boulder, kind: ranged}
    powers:
      - {name: Control Weather, spell: Control Weather, on: self, text: "The weather Nearby is whatever it wants."}

  - name: Sea Serpent
    hd: 30
    tags: [very-large, aquatic]
    attacks:
      - name: Bite
        rider: {effect: swallow}
    text: Prey is swallowed whole when a failed defence shows 17 or more, and is digested until the monster falls.
    ours: true

  # Hazards
  - name: Green Slime
    tags: [hazard]
    text: It turns flesh and metal into more of itself. Fire or extreme cold kills it.
    attacks:
      - name: Touch
        kind: power
        text: DEX save, or become slime in a minute unless Cure Disease is cast
        steps:
          - {save: DEX}
          - {apply: Turning to slime, with: {condition: diseased}, lasts: 1 minute}
          - {do: ruin metal}
    ours: true

  - name: Yellow Mold
    aliases: [Yellow Mould]
    tags: [hazard]
    text: Its spores fill 10 feet. Fire destroys it.
    attacks:
      - name: Touch
        kind: power
        text: 1d6 acid damage, and half the time its spores
        steps:
          - {damage: 1d6, kind: acid}
          - {save: CON, chance: 1 in 2}
          - {do: fell}
    instead:
      - name: Disturbed
        kind: power
        text: half the time its spores
        steps:
          - {save: CON, chance: 1 in 2}
          - {do: fell}
      - name: Spores
        kind: power
        rider: {effect: out-of-action, test: CON}

# The book names these in spells and powers, but gives no figures for them. They
# come only when they are summoned.
conjured:
  - {name: Snake, hd: 1, hp_die: 4, ours: true}
  - name: Viper
    hd: 1
    hp_die: 4
    ours: true
    attacks:
      - {name: Bite, rider: {effect: poison, test: CON}}
  - {name: Wolf, plural: Wolves, hd: 2, ours: true}
  - {name: Bat Swarm, hd: 3, ours: true, attacks: [{name: Bites, damage: 1d4}]}
  - {name: Animated Object, hd: 3, armor: 1, tags: [enchanted, sleepless], ours: true}
  - {name: Aerial Servant, hd: 8, tags: [enchanted], ours: true, text: It flies.}
  - {name: Walking Tree, hd: 4, tags: [very-large], ours: true, attacks: [{name: Branch, damage: 2d6}]}
