# The Heroes & Monsters bestiary, ordered by lowest HD, with the hazards last.
# An attack with no damage key deals the monster's HD damage, and a monster
# with no attacks key makes one such attack.
monsters:
  # HD 1
  - name: Zombie
    hd: 1
    tags: [undead]
    text: Sleep and Charm fail on it. Heroes have Advantage on fire damage rolls against it, and on noticing it, since it reeks.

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
    text: Ghouls cannot paralyse it.

  - name: Fire Beetle
    hd: 1
    text: Its glands give light, on a d8 usage die.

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
    tags: [ambusher]
    text: Goblins always prepare a clever ambush, which puts their foes at Disadvantage.

  - name: Hobgoblin
    hd: 1
    hp_die: 10
    text: Most carry a spare shield in case the first is broken.

  - name: Human Berserker
    aliases: [Berserker]
    hd: 1
    edges:
      - {edge: disadvantage, tests: [defence]}

  - name: Kobold
    hd: 1
    hp_die: 4
    text: In sunlight, heroes have Advantage on defence against it.

  - name: Manes Demon
    aliases: [Manes]
    hd: 1
    attacks:
      - {name: Claw, count: 2, damage: 1d2}
      - {name: Bite, damage: 1d4}
    half_from: mundane

  - name: Nixie
    hd: 1
    tags: [aquatic]
    text: Ten of them together can cast Charm Person. A school of 10-100 Giant Fish goes with them.

  - name: Orc
    hd: 1
    text: In sunlight, a hero's stat counts as 1 higher when attacking it or defending against it.

  - name: Pixie
    hd: 1
    text: It turns invisible whenever it likes, and attacking does not reveal it.

  - name: Giant Rat
    aliases: [Rat]
    hd: 1
    hp_die: 6
    text: Sneaking past it is at Disadvantage wherever it could catch a hero's scent.
    attacks:
      - name: Bite
        rider: {effect: disease, test: CON}

  - name: Skeleton
    hd: 1
    tags: [undead]
    text: A hero who fails a WIS test on meeting it is shaken, with Disadvantage in round one. Damage from edged weapons is rolled with Disadvantage, and Sleep and Charm fail on it.
    attacks:
      - {name: Strike, count: 2}

  - name: Stirge
    hd: 1
    attacks:
      - name: Bite
        damage: 1d4
        rider: {effect: blood-drain, damage: 1d4}

  - name: Giant Vampire Bat
    aliases: [Vampire Bat]
    hd: 1
    text: The extra damage comes one Moment after the bite.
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
    text: Anyone it charms does as it orders.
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
    text: The level is lost one Moment after the wound.
    attacks:
      - name: Strike
        rider: {effect: level-drain}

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
    text: It spins webs that work like the Web spell, on a d6 usage die. A hero who fails a DEX test is caught in them.
    attacks:
      - name: Bite
        rider: {effect: out-of-action, test: CON, venom: true}

  - name: Troglodyte
    aliases: [Trogledyte]
    hd: 2
    text: Its skin changes colour to match its surroundings. A hero who fails a CON test against its stink has Disadvantage on every roll.
    attacks:
      - {name: Claw, count: 2, damage: 1d4}
      - {name: Bite, damage: 1d4}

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
    edges:
      - {edge: disadvantage, stat: DEX}

  - name: Lemure Demon
    aliases: [Lemure]
    hd: 3
    text: Nothing but holy water destroys it for good.
    regenerates: 1

  - name: Doppelganger
    aliases: [Doppleganger]
    hd: 3
    text: It needs just one Moment to take a new shape.
    edges:
      - {edge: disadvantage, tests: [spell]}

  - name: Grey Ooze
    aliases: [Gray Ooze]
    hd: 3
    text: A metal weapon or metal armour that touches it is ruined unless the owner passes a DEX test. No kind of heat harms it.
    attacks:
      - {name: Strike}
    immune: [fire, cold, spells, blunt]

  - name: Harpy
    plural: Harpies
    hd: 3
    text: The song's only hold on a hero is to make them move towards the harpy.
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
    text: It screams loudly when anyone comes near.

  - name: Shadow
    hd: 3
    text: Each touch costs 1 STR. In daylight, heroes fight it with Advantage.
    attacks:
      - name: Touch
        damage: 1d4
        rider: {effect: strength-drain}
    harmed_by: magic

  - name: Giant Tick
    aliases: [Tick]
    hd: 3
    text: A bitten hero also catches a disease on a failed CON test.
    attacks:
      - name: Bite
        damage: 1d4
        rider: {effect: blood-drain, damage: 1d4}

  - name: Wererat
    hd: 3
    tags: [were]
    text: Rats obey it, and no attempt to surprise it can have Advantage. It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    harmed_by: silver

  - name: Wight
    hd: 3
    tags: [undead]
    text: The level is lost one Moment after the wound.
    attacks:
      - name: Touch
        rider: {effect: level-drain}
    harmed_by: silver

  # HD 4
  - name: Blink Dog
    hd: 4
    text: Once in each fight it can teleport to somewhere Nearby.

  - name: Centaur
    hd: 4
    attacks:
      - {name: Weapon}
    instead:
      - {name: Kick, damage: 2d6}

  - name: Gargoyle
    hd: 4
    attacks:
      - {name: Claw, count: 2, damage: 1d3}
      - {name: Bite, damage: 1d4}
    instead:
      - {name: Horn, damage: 1d6}

  - name: Gelatinous Cube
    hd: 4
    text: Spotting it takes a WIS test.
    attacks:
      - name: Touch
        rider: {effect: paralysis, test: CON}
    immune: [cold, lightning]

  - name: Grizzly Bear
    aliases: [Grizzly]
    hd: 4
    text: When both claws land, it hugs the victim for another 1d8.
    attacks:
      - {name: Claw, count: 2}

  - name: Ogre
    hd: 4
    tags: [very-large]
    edges:
      - {edge: advantage, stat: CHA}

  - name: Unicorn
    hd: 4
    text: Its charge deals critical damage, and once a day it can teleport itself and a rider as far as 360 feet. None but a virgin maiden can tame it.
    edges:
      - {edge: disadvantage, tests: [spell]}

  - name: War Horse
    aliases: [Warhorse]
    hd: 4
    tags: [mount]
    text: It attacks on command only if its handler passes a CHA test.
    attacks:
      - {name: Kick}
      - {name: Bite, damage: 1d6}

  - name: Wereboar
    hd: 4
    tags: [were]
    text: It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    attacks:
      - {name: Gore, damage: 2d6}
    harmed_by: silver

  - name: Werewolf
    plural: Werewolves
    hd: 4
    tags: [were]
    text: It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    harmed_by: silver

  - name: Worg
    hd: 4
    text: Orcs ride them.

  - name: Wraith
    hd: 4
    tags: [undead]
    text: The level is lost one Moment after the wound.
    attacks:
      - name: Touch
        rider: {effect: level-drain}
    harmed_by: silver
    half_from: silver

  - name: Hell Hound
    aliases: [Hellhound]
    hd: 4
    max_hd: 7
    attacks:
      - {name: Bite}
    instead:
      - {name: Fire breath, kind: breath, targets: d3, damage: 2d6, test: DEX}

  # HD 5
  - name: Barbed Devil
    hd: 5
    text: When both claws land, it drags the victim onto its barbs for another 1d12.
    attacks:
      - {name: Claw, count: 2, damage: 1d10}
    instead:
      - {name: Hurled flame, kind: ranged, damage: 2d8}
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
    text: Lightning splits it apart. It dissolves corpses, so its victims are hard to bring back to life.
    attacks:
      - {name: Acid strike}

  - name: Ogre Mage
    hd: 5
    tags: [very-large]
    text: It casts Charm Person, Darkness, Fly, Invisibility, Polymorph and Sleep, on a d8 usage die. It can also blast d4+2 Nearby targets with frost for 3d6.
    attacks:
      - {name: Weapon}

  - name: Owlbear
    hd: 5
    text: The extra damage is its hug.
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
    text: Any iron it touches turns to rust.
    attacks:
      - {name: Touch}

  - name: Weretiger
    hd: 5
    tags: [were]
    text: It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    attacks:
      - {name: Claw, count: 2, damage: 1d6}
      - {name: Bite, damage: 1d6}
    harmed_by: silver

  - name: Hydra
    hd: 5
    max_hd: 12
    tags: [very-large]
    text: It has as many heads as HD. Some kinds have fiery breath, and some regrow lost heads.

  - name: White Dragon
    hd: 5
    max_hd: 7
    tags: [very-large]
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
    text: It flies. Its tail holds 24 spikes, which reach Far-Away in volleys of six or fewer.
    attacks:
      - {name: Claws}
      - {name: Bite}
    instead:
      - {name: Tail spike, count: 6, kind: ranged}

  - name: Medusa
    hd: 6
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
    text: Once an hour it can cast Charm Person.
    attacks:
      - {name: Claw, count: 2, damage: 1d10}
    instead:
      - name: Kiss
        damage: "0"
        rider: {effect: level-drain}
    harmed_by: magic
    edges:
      - {edge: disadvantage, tests: [spell]}

  - name: Troll
    hd: 6
    tags: [very-large]
    text: It stays dead only if burned, and can grow back even its head.
    regenerates: 3

  - name: Werebear
    hd: 6
    tags: [were]
    text: It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    attacks:
      - {name: Claw, count: 2, damage: 1d8}
      - {name: Bite, damage: 1d8}
    harmed_by: silver

  - name: Wereshark
    hd: 6
    tags: [were, aquatic]
    text: It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    attacks:
      - {name: Bite, damage: 3d6}
    harmed_by: silver

  - name: Black Dragon
    hd: 6
    max_hd: 8
    tags: [very-large]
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
    tags: [very-large]
    text: As an action it can become a gas, conjure an object or an illusion, or cast Invisibility.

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
    text: It shuns wolvesbane, and its bite brings lycanthropy in a week without Cure Disease.
    harmed_by: silver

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
    text: It can wake one or two Nearby trees, which walk at its command and hit for 2d6.

  - name: Green Dragon
    hd: 7
    max_hd: 9
    tags: [very-large]
    attacks:
      - {name: Claw, count: 2, damage: 1d6}
      - {name: Bite, damage: 1d8}
    instead:
      - {name: Poison breath, kind: breath, venom: true, targets: d4+2, damage: 2d8, test: DEX}

  - name: Vampire
    hd: 7
    max_hd: 9
    tags: [undead]
    text: >-
      It can become a bat or a gas at will and call a swarm of bats or 3d6 wolves; humans it slays rise as vampires that serve it.
      Garlic, mirrors and Good or Lawful holy symbols drive it back, and when slain it drifts to its coffin as mist,
      unless sunlight, a staked heart or immersion in running water has destroyed it.
    instead:
      - name: Gaze
        kind: power
        rider: {effect: charm, test: INT, stat_bonus: -2}
    harmed_by: magic
    regenerates: 3

  # HD 8
  - name: Chimera
    hd: 8
    attacks:
      - {name: Claw, count: 2, damage: 1d3}
      - {name: Goat horn, count: 2, damage: 1d4}
      - {name: Lion bite, damage: 2d4}
      - {name: Dragon bite, damage: 3d4}
    instead:
      - {name: Fire breath, kind: breath, targets: d4+2, damage: 3d8, test: DEX}

  - name: Hill Giant
    hd: 8
    tags: [very-large]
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
    text: It flies and cannot be seen.

  - name: Specter
    hd: 8
    tags: [undead]
    text: Anyone it slays rises as another of its kind 1d6 turns later.

  - name: Blue Dragon
    hd: 8
    max_hd: 10
    tags: [very-large]
    attacks:
      - {name: Claw, damage: 1d6}
      - {name: Bite, damage: 1d8}
    instead:
      - {name: Lightning breath, kind: breath, targets: d4+2, damage: 3d10, test: DEX}

  - name: Air Elemental
    hd: 8
    max_hd: 16
    tags: [very-large]
    text: The whirlwind flings only Nearby creatures of 1 HD.
    attacks:
      - {name: Strike, damage: 2d6}
    instead:
      - name: Whirlwind
        kind: power
        rider: {effect: out-of-action, test: STR}

  - name: Earth Elemental
    hd: 8
    max_hd: 16
    tags: [very-large]
    text: One turn is enough for it to demolish a castle wall.
    attacks:
      - {name: Fist, damage: 2d6}

  - name: Fire Elemental
    hd: 8
    max_hd: 16
    tags: [very-large]
    text: When a hero fails a test against it, anything flammable catches fire.
    attacks:
      - {name: Strike, damage: 2d6}

  - name: Water Elemental
    hd: 8
    max_hd: 16
    tags: [very-large]
    text: It capsizes a small boat at once and a ship in one turn. Given an hour, it breaks a ship to pieces.
    attacks:
      - {name: Strike, damage: 2d6}

  # HD 9
  - name: Balor Demon
    aliases: [Balor]
    hd: 9
    tags: [very-large]
    text: A hero who fails the test against the whip is dragged Close, and the extra damage is fire.
    attacks:
      - {name: Sword, damage: 1d12+2}
      - name: Whip
        damage: "0"
        rider: {effect: damage, test: DEX, damage: 3d6}

  - name: Stone Giant
    hd: 9
    tags: [very-large]
    instead:
      - {name: Boulder, kind: ranged}

  - name: Hezrou Demon
    aliases: [Hezrou]
    hd: 9
    text: In each fight it can cast Darkness once and cause fear once. The fear works like Banish.
    attacks:
      - {name: Claw, count: 2}
      - {name: Bite, damage: 2d8}

  - name: Red Dragon
    hd: 9
    max_hd: 11
    tags: [very-large]
    attacks:
      - {name: Claw, count: 2, damage: 1d8}
      - {name: Bite, damage: 1d10}
    instead:
      - {name: Fire breath, kind: breath, targets: d4+2, damage: 3d8, test: DEX}

  # HD 10
  - name: Black Pudding
    hd: 10
    text: Metal dissolves one Moment after touching it.

  - name: Efreeti
    plural: Efreet
    hd: 10
    tags: [very-large]
    text: It casts Wall of Fire, on a d6 usage die that renews each day.
    attacks:
      - {name: Fist}
    instead:
      - {name: Sword}

  - name: Frost Giant
    hd: 10
    tags: [very-large]
    text: It may throw a block of ice in place of a boulder.
    attacks:
      - {name: Great axe, count: 2}
    instead:
      - {name: Boulder, kind: ranged}

  - name: Gold Dragon
    hd: 10
    max_hd: 12
    tags: [very-large]
    text: It is Lawful and talks. It knows one spell for each age category, of a level no higher than half that category.
    attacks:
      - {name: Claw, count: 2, damage: 1d8}
      - {name: Bite, damage: 1d12}
    instead:
      - {name: Poison breath, kind: breath, venom: true, targets: d4+2, damage: 3d8, test: CON}
      - {name: Fire breath, kind: breath, targets: d4+2, damage: 3d8, test: CON}

  # HD 11
  - name: Fire Giant
    hd: 11
    tags: [very-large]
    instead:
      - {name: Boulder, kind: ranged}
    immune: [fire]

  # HD 12
  - name: Cloud Giant
    hd: 12
    tags: [very-large]
    text: It has a very keen nose.
    instead:
      - {name: Boulder, kind: ranged}

  - name: Flesh Golem
    hd: 12
    tags: [very-large]
    text: Fire and cold slow it and lightning heals it, even when they come from a spell.
    harmed_by: magic
    immune: [lightning, spells]

  - name: Stone Golem
    hd: 12
    tags: [very-large]
    text: Spells that act on rock or stone do work on it.
    harmed_by: magic
    needs_bonus: 2
    immune: [spells]

  - name: Pit Fiend
    hd: 12
    tags: [very-large]
    text: It casts Fireball as often as it likes.
    attacks:
      - {name: Claws}
      - {name: Mace}
      - {name: Bite, damage: 1d10}
      - {name: Tail, damage: 1d8}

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
    text: It casts as a Magic-User whose level equals its HD, and its gaze holds only creatures of at most 4 HD. Once destroyed, it returns 1d10 days later beside the phylactery it has hidden.
    attacks:
      - name: Touch
        rider: {effect: paralysis}
    instead:
      - name: Gaze
        kind: power
        rider: {effect: paralysis}
    edges:
      - {edge: disadvantage, tests: [banish]}

  # HD 13 and above
  - name: Iron Golem
    hd: 13
    tags: [very-large]
    text: The gas spreads 10 feet in every direction. Lightning spells do slow it, and fire spells heal it.
    instead:
      - name: Poison gas
        kind: power
        rider: {effect: out-of-action, test: CON, venom: true}
    harmed_by: magic
    needs_bonus: 3
    immune: [fire, spells]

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

  - name: Storm Giant
    hd: 16
    tags: [very-large]
    text: It casts Control Weather.
    instead:
      - {name: Boulder, kind: ranged}

  - name: Sea Serpent
    hd: 30
    tags: [very-large, aquatic]
    attacks:
      - name: Bite
        rider: {effect: swallow}

  # Hazards
  - name: Green Slime
    tags: [hazard]
    text: On contact, flesh, other organic matter and metal start to become slime unless the hero passes a DEX test; Cure Disease halts the change. Fire or extreme cold kills it.

  - name: Yellow Mold
    aliases: [Yellow Mould]
    tags: [hazard]
    text: Touching it deals 1d6 acid damage, and fire destroys it. Disturbing it has a 50% chance of filling a 10-foot area with spores.
    attacks:
      - name: Spores
        kind: power
        rider: {effect: out-of-action, test: CON}
