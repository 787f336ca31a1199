# The Heroes & Monsters spells, in the book's order. A spell is identified by
# its list, level and name together, because some names occur more than once.
# In an amount, "/level" multiplies that term by the caster's level.

spells:
  # Cleric, level 1

  - name: Cure Light Wounds
    list: cleric
    level: 1
    text: Someone Nearby gets 1d8 HP back.
    on: one
    heals: 1d8

  - name: Detect Evil
    list: cleric
    level: 1
    text: A glow gives away anything evil Nearby.
    lasts: 5 minutes
    story: true

  - name: Detect Magic
    list: cleric
    level: 1
    text: A glow gives away anything magical Nearby.
    lasts: 5 minutes
    story: true

  - name: Light
    list: cleric
    level: 1
    text: Pick a Nearby object or place. It shines dimly.
    lasts: 1 hour
    story: true

  - name: Protection from Chaos
    list: cleric
    level: 1
    text: Enchanted beings are kept off you, and you have Advantage when something Chaotic (or Lawful, if reversed) makes you test.
    lasts: 1 hour
    on: self
    grants:
      edge: advantage
      tests: [test, save, defence]
      when: against Chaotic (or Lawful) sources
      stops: [enchanted-beings]

  - name: Purify Food and Drink
    list: cleric
    level: 1
    text: Whatever there is to eat or drink Nearby no longer carries any disease.
    story: true

  - name: Remove Fear
    list: cleric
    level: 1
    text: Pass a WIS test and someone Nearby stops being afraid.
    on: one
    test: {stat: WIS}
    cures: [fear]

  - name: Resist Cold
    list: cleric
    level: 1
    text: Ordinary cold can't hurt you, and you have Advantage when attacked with cold.
    lasts: 5 minutes
    on: self
    grants:
      edge: advantage
      tests: [save, defence]
      when: against cold
      stops: [ordinary-cold]

  # Cleric, level 2

  - name: Bless
    list: cleric
    level: 2
    text: For attacks and saves, each ally Nearby counts their stat as 1 higher.
    lasts: 1 hour
    on: allies
    grants:
      stat_bonus: 1
      tests: [attack, save]

  - name: Control Snakes
    list: cleric
    level: 2
    text: Nearby snakes do your bidding, up to a total of 1 HD per caster level.
    lasts: 10 minutes
    on: many
    hd_budget: 1/level
    inflicts: controlled

  - name: Find Traps
    list: cleric
    level: 2
    text: No Nearby trap stays hidden from you.
    lasts: 10 minutes
    on: self
    story: true

  - name: Hold Person
    list: cleric
    level: 2
    text: 1d4 targets Nearby are paralysed. Keeping them that way takes a WIS test every turn.
    on: many
    count: 1d4
    upkeep: {stat: WIS, every: turn}
    inflicts: paralysed
    mind: true

  - name: Resist Fire
    list: cleric
    level: 2
    text: Ordinary fire can't hurt you, and you have Advantage when attacked with fire.
    lasts: 5 minutes
    on: self
    grants:
      edge: advantage
      tests: [save, defence]
      when: against fire
      stops: [ordinary-fire]

  - name: Silence
    list: cleric
    level: 2
    text: Pick a target. Nothing within Nearby range of it makes a sound.
    lasts: 1 hour
    story: true

  - name: Speak with Animals
    list: cleric
    level: 2
    text: You can hold a conversation with animals.
    lasts: 1 hour
    on: self
    story: true

  # Cleric, level 3

  - name: Daylight
    list: cleric
    level: 3
    text: Sunlight fills an area Nearby.
    lasts: 1 hour
    steps:
      - {do: sunlight, lasts: 1 hour, self: true}

  - name: Cure Disease
    list: cleric
    level: 3
    text: Someone Nearby recovers from every disease they have.
    on: one
    cures: [disease]

  - name: Locate Object
    list: cleric
    level: 3
    text: Think of an object you know. You can feel which way it lies.
    lasts: 1/level minutes
    on: self
    story: true

  - name: Prayer
    list: cleric
    level: 3
    text: Each ally Nearby has Advantage on defence tests.
    lasts: 1d4 rounds
    on: allies
    grants:
      edge: advantage
      tests: [defence]

  - name: Remove Curse
    list: cleric
    level: 3
    text: One curse on someone or something Nearby is lifted.
    on: one
    cures: [curse]

  - name: Speak with Dead
    list: cleric
    level: 3
    text: You may put 3 questions to a dead body Nearby.
    story: true

  - name: Warding
    list: cleric
    level: 3
    text: Mark a spot. Foes who get Close to it take 1d4 damage per caster level.
    on: many
    damage: 1d4/level
    wielded: true

  # Cleric, level 4

  - name: Control Plants
    list: cleric
    level: 4
    text: Nearby plants do your bidding, up to a total of 1 HD per caster level.
    lasts: 10 minutes
    on: many
    hd_budget: 1/level
    inflicts: controlled

  - name: Create Food/Water
    list: cleric
    level: 4
    aliases: [Create Food, Create Water]
    text: A day's food or water appears for every creature Nearby.
    on: allies
    steps:
      - {do: feed}

  - name: Cure Serious Wounds
    list: cleric
    level: 4
    text: Someone Nearby gets 3d8+3 HP back.
    on: one
    heals: 3d8+3

  - name: Neutralize Poison
    list: cleric
    level: 4
    text: Someone Nearby is rid of poison, or immune to it while the spell lasts.
    lasts: 10 minutes
    on: one
    cures: [poison]

  - name: Protection from Chaos
    list: cleric
    level: 4
    text: Each ally Nearby has 6 extra Armor Points when an evil creature strikes them.
    lasts: 10 minutes
    on: allies
    grants:
      armor: 6
      when: against evil creatures

  - name: Speak with Plants
    list: cleric
    level: 4
    text: You can hold a conversation with plants.
    lasts: 1 hour
    on: self
    story: true

  - name: Sticks to Snakes
    list: cleric
    level: 4
    text: 2d6 sticks come alive as snakes. Half of them have venom.
    lasts: 1 hour
    summons: {kinds: [Snake, Viper], count: 2d6, mixed: true}
    ours: true

  - name: Tongues
    list: cleric
    level: 4
    text: You are fluent in whatever languages those Nearby use.
    lasts: 5 minutes
    on: self
    story: true

  # Cleric, level 5

  - name: Commune
    list: cleric
    level: 5
    text: Put 3 questions to your god, who will not lie.
    lasts: 10 minutes
    on: self
    story: true

  - name: Create Food and Drink
    list: cleric
    level: 5
    text: A day's meals appear for every person Nearby.
    on: allies
    steps:
      - {do: feed}

  - name: Dispel Chaos
    list: cleric
    level: 5
    text: One Divine (Chaotic) spell at work Nearby comes to an end.
    on: one
    steps:
      - {do: dispel divine}

  - name: Finger of Death
    list: cleric
    level: 5
    text: Pass a WIS test to put one creature Nearby Out of Action.
    on: one
    test: {stat: WIS}
    inflicts: out-of-action

  - name: Flame Strike
    list: cleric
    level: 5
    text: Fire hits a Nearby spot of your choice. Everyone Close to it takes 6d8 damage.
    on: many
    damage: 6d8
    element: fire

  - name: Plague
    list: cleric
    level: 5
    text: Make a WIS test against each target Nearby. Those you pass against sicken and lose 2d8 HP every minute.
    lasts: 1d6 minutes
    on: many
    damage: 2d8
    recurs: true
    test: {stat: WIS}

  - name: Quest
    list: cleric
    level: 5
    text: Give one command to a creature Nearby. It has to carry it out.
    on: one
    inflicts: controlled
    mind: true

  - name: Raise Dead
    list: cleric
    level: 5
    text: Someone Nearby who has been dead no more than 7 days lives again, if they want to.
    on: one
    cures: [death]

  # Cleric, level 6

  - name: Animate Object
    list: cleric
    level: 6
    text: An object Nearby can move about and think a little.
    lasts: 10 minutes
    summons: {kinds: [Animated Object]}
    ours: true

  - name: Blade Barrier
    list: cleric
    level: 6
    text: Blades wall off an area Nearby. Pass a WIS test to strike those Close to them for 3d8 damage.
    lasts: 10 minutes
    on: many
    damage: 3d8
    test: {stat: WIS}
    wielded: true

  - name: Conjure Elemental
    list: cleric
    level: 6
    text: You call up an elemental that has 1 HD per caster level.
    lasts: 1 hour
    summons: {kinds: [Earth Elemental, Air Elemental, Fire Elemental, Water Elemental], hd: 1/level}
    note: Name another kind as the target, such as fire.

  - name: Find Path
    list: cleric
    level: 6
    text: Name a place. You see the shortest and safest way there.
    lasts: 10 minutes
    on: self
    story: true

  - name: Heal
    list: cleric
    level: 6
    text: A living creature Close to you gets all its HP back and is rid of disease, poison and the like.
    on: one
    cures: [damage, disease, poison]

  - name: Lightning Strike
    list: cleric
    level: 6
    text: Lightning hits a Far-Away spot of your choice. Everyone within Nearby range of it takes 6d8 damage.
    on: many
    damage: 6d8
    element: lightning

  - name: Speak with Monsters
    list: cleric
    level: 6
    text: You can hold a conversation with monsters.
    lasts: 1 hour
    on: self
    story: true

  - name: Word of Recall
    list: cleric
    level: 6
    text: Whoever receives this spell can later teleport to where you cast it.
    lasts: 1 year
    on: one
    story: true

  # Cleric, level 7

  - name: Aerial Servant
    list: cleric
    level: 7
    text: You call up a helper that fetches one Distant object.
    summons: {kinds: [Aerial Servant]}
    ours: true

  - name: Astral Spell
    list: cleric
    level: 7
    text: Pick a plane of existence. Your avatar appears there.
    lasts: 1 hour
    on: self
    story: true

  - name: Control Weather
    list: cleric
    level: 7
    text: Nearby, the weather is whatever you want, however extreme.
    lasts: 10 minutes
    story: true

  - name: Earthquake
    list: cleric
    level: 7
    text: The ground heaves. Make a WIS test against each creature Nearby; every pass puts that one Out of Action.
    on: many
    test: {stat: WIS}
    inflicts: out-of-action

  - name: Holy Word
    list: cleric
    level: 7
    text: Your word kills every Nearby creature of up to 4 HD. Those of 5 to 10 HD are paralysed instead.
    lasts: 1d4 minutes
    on: many
    max_hd: 4
    inflicts: dead
    lesser: {max_hd: 10, inflicts: paralysed}

  - name: Projection
    list: cleric
    level: 7
    text: You send out an avatar. Each minute it covers 100 miles per caster level.
    lasts: 10 minutes
    on: self
    rolls:
      - {amount: 100/level, of: miles a minute}
    story: true

  - name: Wind Walk
    list: cleric
    level: 7
    text: You can switch between mist and your own form whenever you like.
    lasts: 1 day
    on: self
    story: true

  - name: Restoration
    list: cleric
    level: 7
    text: The target gets back every level that monsters drained, or the stat points they have lost.
    on: one
    cures: [drain]

  # Arcane, level 1

  - name: Burn
    list: arcane
    level: 1
    text: Flames fan out across 90°, dealing 1d4 damage per caster level to those Nearby in their path.
    on: many
    damage: 1d4/level
    element: fire

  - name: Charm
    list: arcane
    level: 1
    text: Someone Nearby does as you say. Keeping your hold takes a WIS test every turn.
    on: one
    upkeep: {stat: WIS, every: turn}
    inflicts: charmed
    mind: true

  - name: Detect Magic
    list: arcane
    level: 1
    text: A glow gives away anything magical Nearby.
    lasts: 5 minutes
    story: true

  - name: Enlarge
    list: arcane
    level: 1
    text: Someone about as big as a human grows twice as large. Their damage die goes up one step.
    lasts: 2 minutes
    on: one
    grants:
      damage_steps: 1

  - name: Feather Fall
    list: arcane
    level: 1
    text: The target's fall slows to a soft drift.
    lasts: 1 minute
    on: one
    grants:
      stops: [fall]

  - name: Floating Disc
    list: arcane
    level: 1
    text: A hovering disc bears a load of up to 500 pounds.
    lasts: 12 minutes
    story: true

  - name: Hold Portal
    list: arcane
    level: 1
    text: You jam a gate or door Nearby, open or shut as you choose.
    lasts: 2d6 minutes
    story: true

  - name: Light
    list: arcane
    level: 1
    text: Pick a Nearby object or place. It shines dimly.
    lasts: 1 hour
    story: true

  - name: Magic Missile
    list: arcane
    level: 1
    text: A bolt deals 1d4 damage per caster level to one target. It reaches Nearby, Far-Away or Distant.
    on: one
    damage: 1d4/level

  - name: Protection from Chaos
    list: arcane
    level: 1
    text: Enchanted beings are kept off you, and you have Advantage when something Chaotic (or Lawful, if reversed) makes you test.
    lasts: 1 hour
    on: self
    grants:
      edge: advantage
      tests: [test, save, defence]
      when: against Chaotic (or Lawful) sources
      stops: [enchanted-beings]

  - name: Read Language
    list: arcane
    level: 1
    text: Writing in any language makes sense to you.
    lasts: 10 minutes
    on: self
    story: true

  - name: Read Magic
    list: arcane
    level: 1
    text: Any magical writing makes sense to you.
    lasts: 10 minutes
    on: self
    story: true

  - name: Shield
    list: arcane
    level: 1
    text: You have 1 extra Armor Point per caster level.
    lasts: 1/level rounds
    on: self
    grants:
      armor: 1/level

  - name: Sleep
    list: arcane
    level: 1
    text: Monsters totalling 1d6 HD per caster level fall asleep, weakest first. Undead, elves and anything with more HD than you have levels stay awake.
    lasts: 8 hours
    on: many
    hd_budget: 1d6/level
    max_hd: 1/level
    inflicts: asleep
    mind: true

  - name: Ventriloquism
    list: arcane
    level: 1
    text: Your voice seems to come from another spot, Far-Away at most.
    lasts: 1 round
    on: self
    story: true

  # Arcane, level 2

  - name: Blur
    list: arcane
    level: 2
    text: Your outline smears, giving you Advantage whenever you defend.
    lasts: 1 minute
    on: self
    grants:
      edge: advantage
      tests: [defence]

  - name: Continual Light
    list: arcane
    level: 2
    text: Sunlight fills an area Nearby.
    note: The book seems to have swapped this spell with arcane Daylight, which is the permanent one. Both are kept as printed.
    lasts: 1 hour
    steps:
      - {do: sunlight, lasts: 1 hour, self: true}

  - name: Darkness
    list: arcane
    level: 2
    text: An area Nearby goes so black that no kind of sight works in it. Any targets that you name are inside, and fight with Disadvantage.
    lasts: 1 hour
    grants:
      edge: disadvantage
      tests: [attack, defence]
    ours: true

  - name: Daylight
    list: arcane
    level: 2
    text: Pick a Nearby object or place. It shines brightly forever.
    note: The book seems to have swapped this spell with Continual Light, which lasts only an hour. Both are kept as printed.
    story: true

  - name: Detection
    list: arcane
    level: 2
    text: Choose evil, hostile or invisible. A glow gives away every Nearby creature of that kind.
    lasts: 5 minutes
    story: true

  - name: Inflict Fear
    list: arcane
    level: 2
    text: Every foe Nearby panics and runs.
    lasts: 5 minutes
    on: many
    inflicts: fleeing
    mind: true

  - name: Invisibility
    list: arcane
    level: 2
    text: Someone Nearby can't be seen, and has Advantage to attack and defend. This ends when they attack or it is dispelled.
    on: one
    grants:
      condition: invisible
      edge: advantage
      tests: [attack, defence]
      fragile: true
    ours: true

  - name: Knock
    list: arcane
    level: 2
    text: One lock or door Nearby springs open.
    story: true

  - name: Levitate
    list: arcane
    level: 2
    text: You hover, as much as 6 feet high.
    lasts: 10/level minutes
    on: self
    story: true

  - name: Magic Weapon
    list: arcane
    level: 2
    text: A weapon you touch counts as a +1 magic weapon. Its wielder adds 1 to their stat when attacking and 1 to each damage die.
    lasts: 1 hour
    on: one
    grants:
      weapon_bonus: 1

  - name: Mirror Image
    list: arcane
    level: 2
    text: False copies of you appear, 1 per caster level. Each attack on you finds a copy instead, and destroys it.
    lasts: 5 minutes
    on: self
    grants:
      condition: mirrored
      count: 1/level

  - name: Phantasmal Force
    list: arcane
    level: 2
    text: An illusion appears Nearby and stays until something touches it. Pass a WIS test and it can deal 1d6 damage to someone who sees it.
    on: one
    damage: 1d6
    test: {stat: WIS}

  - name: Read Thoughts
    list: arcane
    level: 2
    text: You can tell what anyone Nearby is thinking.
    lasts: 10 minutes
    on: self
    story: true

  - name: Web
    list: arcane
    level: 2
    text: Webs fill an area Nearby. Those in them cannot move, and fight with Disadvantage. Keeping them there takes a WIS test every hour.
    upkeep: {stat: WIS, every: hour}
    on: many
    inflicts: webbed
    grants:
      edge: disadvantage
      tests: [attack, defence]
    ours: true

  - name: Wizard Lock
    list: arcane
    level: 2
    text: You jam a gate or door Nearby, open or shut, until the spell is dispelled. Knock gets through without ending it, and so does a Magic-User 3 levels above you.
    story: true

  # Arcane, level 3

  - name: Alter Time
    list: arcane
    level: 3
    text: 4d6 allies Nearby get two actions a round. Or pass an INT test to make 4d6 foes lose every second turn instead.
    lasts: 5 minutes
    on: many
    count: 4d6
    grants:
      extra_actions: 1
    on_foes: {test: INT, inflicts: slowed}

  - name: Blink
    list: arcane
    level: 3
    text: You can spend an action to vanish and reappear somewhere Nearby.
    lasts: 5 minutes
    on: self
    story: true

  - name: Clairvoyance
    list: arcane
    level: 3
    text: Pick a Distant spot. You see what your ordinary eyes would see from there.
    lasts: 10 minutes
    on: self
    story: true

  - name: Darkvision
    list: arcane
    level: 3
    text: You need no light at all to see.
    lasts: 10/level minutes
    on: self
    story: true

  - name: Dispel Magic
    list: arcane
    level: 3
    text: One Arcane spell on someone Nearby comes to an end, or other magic if there is none.
    on: one
    steps:
      - {do: dispel}

  - name: Fireball
    list: arcane
    level: 3
    text: A blast of fire deals 1d6 damage per caster level to 1d6 creatures Nearby.
    on: many
    count: 1d6
    damage: 1d6/level
    element: fire

  - name: Fly
    list: arcane
    level: 3
    text: Someone Close takes to the air, covering 120 feet a round.
    lasts: 1d6 + 1/level minutes
    on: one
    story: true

  - name: Haste
    list: arcane
    level: 3
    text: You act twice each round.
    lasts: 2 minutes
    on: self
    grants:
      extra_actions: 1

  - name: Hold Person
    list: arcane
    level: 3
    text: 1d4 people Nearby are paralysed. Keeping them that way takes an INT test every turn.
    on: many
    count: 1d4
    upkeep: {stat: INT, every: turn}
    inflicts: paralysed
    mind: true

  - name: Lightning Bolt
    list: arcane
    level: 3
    text: Lightning shoots straight out as far as Nearby, dealing 1d6 damage per caster level to everyone Close to its path. Test DEX to hit; a miss still deals half.
    on: many
    damage: 1d6/level
    element: lightning
    test: {stat: DEX, half: true}

  - name: Magic Circle
    list: arcane
    level: 3
    text: Draw a ring and name one kind of summoned being. That kind can't pass it.
    lasts: 1 hour
    story: true

  - name: Magic Mouth
    list: arcane
    level: 3
    text: A phantom mouth says the same few words over again for everyone Nearby to hear.
    story: true

  - name: Protection from Missiles
    list: arcane
    level: 3
    text: Small missiles can't hurt one ally Nearby, unless they are magical.
    lasts: 2 hours
    on: one
    grants:
      stops: [small-missiles]

  - name: Read
    list: arcane
    level: 3
    text: Any writing makes sense to you, whether magical or in a language you don't know.
    lasts: 10 minutes
    on: self
    story: true

  - name: Suggestion
    list: arcane
    level: 3
    text: Propose something simple. The target goes along with it, unless it means hurting themselves.
    lasts: 1 week
    on: one
    inflicts: controlled
    mind: true

  - name: Water Breathing
    list: arcane
    level: 3
    text: Water is as good as air to one ally Nearby.
    lasts: 2 hours
    on: one
    story: true

  # Arcane, level 4

  - name: Charm Monster
    list: arcane
    level: 4
    text: Pass an INT test and 3d6 creatures Nearby, each of up to 3 HD, do as you say. Only dispelling frees them.
    on: many
    count: 3d6
    max_hd: 3
    test: {stat: INT}
    inflicts: charmed
    mind: true

  - name: Confusion
    list: arcane
    level: 4
    text: 2d6 creatures Nearby lose their bearings. The Reaction table decides, right now, what they do.
    on: many
    count: 2d6
    inflicts: confused
    mind: true

  - name: Dimension Door
    list: arcane
    level: 4
    text: One target vanishes and reappears somewhere Distant.
    on: one
    story: true

  - name: Enchant Weapon
    list: arcane
    level: 4
    text: Whoever wields the weapon has Advantage on every roll they make with it.
    lasts: 5 minutes
    on: one
    grants:
      edge: advantage
      tests: [attack]
      condition: keen

  - name: Illusionary Terrain
    list: arcane
    level: 4
    text: The land looks exactly like whatever landscape you choose.
    lasts: 1 week
    story: true

  - name: Inflict Fear
    list: arcane
    level: 4
    text: Foes Nearby panic and run, up to a total of 1 HD per caster level.
    lasts: 5 minutes
    on: many
    hd_budget: 1/level
    inflicts: fleeing
    mind: true

  - name: Magic Eye
    list: arcane
    level: 4
    text: You see a full 360° from an unseen, hovering point, which can be as far off as Distant.
    lasts: 5 minutes
    on: self
    story: true

  - name: Massmorph
    list: arcane
    level: 4
    text: Up to 100 people look like trees until the spell is dispelled.
    on: many
    count: 100
    story: true

  - name: Plant Growth
    list: arcane
    level: 4
    text: A thicket that nobody can get through springs up, as far off as Far-Away.
    story: true

  - name: Polymorph
    list: arcane
    level: 4
    text: One creature takes on the looks of a different one.
    on: one
    story: true

  - name: Remove Curse
    list: arcane
    level: 4
    text: One curse on someone or something Nearby is lifted.
    on: one
    cures: [curse]

  - name: Stone Shape
    list: arcane
    level: 4
    text: You mould stone that is already there, up to 5 cubic feet per caster level.
    rolls:
      - {amount: 5/level, of: cubic feet of stone}
    element: stone
    story: true

  - name: Spell Shield
    list: arcane
    level: 4
    text: You are safe from spells of levels 1 to 4.
    note: The book gives no duration, so the GM decides how long it lasts.
    on: self
    grants:
      stops: [spells-up-to-level-4]

  - name: Wall of Fire/Ice
    list: arcane
    level: 4
    aliases: [Wall of Fire, Wall of Ice]
    text: Fire or ice walls off an area Nearby. Pass a WIS test to strike those Close to it for 3d6 damage.
    lasts: 10 minutes
    on: many
    damage: 3d6
    test: {stat: WIS}
    wielded: true
    element: fire
    forms: [{alias: Wall of Ice, element: cold}]
    note: It is fire, unless you cast it as Wall of Ice.

  - name: Wall of Stone/Iron
    list: arcane
    level: 4
    aliases: [Wall of Stone, Wall of Iron]
    text: Stone or iron walls off an area Nearby.
    lasts: 1 hour
    story: true

  - name: Wizard Eye
    list: arcane
    level: 4
    text: You watch through an unseen eye that travels 120 feet a minute and can go as far as Distant.
    on: self
    story: true

  # Arcane, level 5

  - name: Animal Growth
    list: arcane
    level: 5
    text: 1d6 ordinary animals Nearby become giants of their kind. Their damage goes up two steps, and they gain 1 Armor Point.
    lasts: 2 hours
    count: 1d6
    on: many
    grants:
      damage_steps: 2
      armor: 1
    ours: true

  - name: Animate Dead
    list: arcane
    level: 5
    text: Corpses Nearby rise as 2d4 skeletons or zombies, with 1 HD per caster level.
    summons: {kinds: [Skeleton, Zombie], count: 2d4, hd: 1/level}
    note: Name another kind as the target, such as zombie.

  - name: Cloudkill
    list: arcane
    level: 5
    text: A deadly cloud forms. Make an INT test against each creature of up to 4 HD that touches it; every pass puts that one Out of Action.
    lasts: 1 hour
    on: many
    max_hd: 4
    test: {stat: INT}
    inflicts: out-of-action

  - name: Cone of Cold
    list: arcane
    level: 5
    text: Frost fans out ahead of you as far as Far-Away, dealing 1d6 damage per caster level. Liquids in its path turn to ice.
    on: many
    damage: 1d6/level
    element: cold

  - name: Conjure Elemental
    list: arcane
    level: 5
    text: You call up a 3d4 HD elemental of whichever kind you like.
    summons: {kinds: [Earth Elemental, Air Elemental, Fire Elemental, Water Elemental], hd: 3d4}
    note: Name another kind as the target, such as fire.

  - name: Contact Higher Plane
    list: arcane
    level: 5
    text: You may put 1 question per caster level to the powers beyond.
    on: self
    rolls:
      - {amount: 1/level, of: questions}
    story: true

  - name: Feeblemind
    list: arcane
    level: 5
    text: Someone Nearby has their INT drop to 4.
    lasts: 10/level minutes
    on: one
    inflicts: feebleminded
    mind: true

  - name: Hold Monster
    list: arcane
    level: 5
    text: 1d4 creatures Nearby are paralysed, each if you pass an INT test. Aim at just one and your INT counts as 2 higher.
    on: many
    count: 1d4
    test: {stat: INT, single_bonus: 2}
    inflicts: paralysed
    mind: true

  - name: Passwall
    list: arcane
    level: 5
    text: A person-sized tunnel opens 10 feet into anything solid.
    lasts: 5 minutes
    element: stone
    story: true

  - name: Rock-Mud
    list: arcane
    level: 5
    text: Earth or rock becomes mud, 300 feet square and 10 feet deep. It also works the other way round.
    element: stone
    story: true

  - name: Telekinesis
    list: arcane
    level: 5
    text: You can shift things Nearby by thought alone.
    lasts: 1 hour
    on: self
    story: true

  - name: Teleport
    list: arcane
    level: 5
    text: One target Nearby vanishes and reappears anywhere you know.
    on: one
    story: true

  - name: Wall of Stone or Iron
    list: arcane
    level: 5
    aliases: [Wall of Stone, Wall of Iron]
    text: Stone or iron walls off an area Nearby.
    lasts: 1 hour
    story: true

  # Arcane, level 6

  - name: Anti Magic Shell
    list: arcane
    level: 6
    text: No spell works on you or those Nearby, and none of you can cast one.
    lasts: 10 minutes
    on: allies
    grants:
      stops: [spell, harmful-magic]

  - name: Death Spell
    list: arcane
    level: 6
    text: You kill 2d8 creatures Nearby, each of up to 7 HD.
    on: many
    count: 2d8
    max_hd: 7
    inflicts: dead

  - name: Disintegrate
    list: arcane
    level: 6
    text: A single creature or thing Nearby crumbles to dust.
    on: one
    inflicts: dead

  - name: Invisible Stalker
    list: arcane
    level: 6
    text: You call a monster from another dimension, and it does a single job for you.
    summons: {kinds: [Invisible Stalker]}

  - name: Flesh to Stone
    list: arcane
    level: 6
    text: A creature Nearby becomes a statue, gear and all.
    on: one
    inflicts: petrified

  - name: Geas
    list: arcane
    level: 6
    text: Give the target one brief command. They have to carry it out.
    on: one
    inflicts: controlled
    mind: true

  - name: Move Earth
    list: arcane
    level: 6
    text: You reshape the land however you like, as far as Far-Away.
    lasts: 5 minutes
    element: stone
    story: true

  - name: Part Water
    list: arcane
    level: 6
    text: Water no deeper than 50 feet draws aside, leaving a dry path.
    lasts: 5 minutes
    story: true

  - name: Reincarnation
    list: arcane
    level: 6
    text: The soul of someone dead moves into the body of a living creature Nearby.
    on: one
    cures: [rebirth]

  - name: Spell Ward
    list: arcane
    level: 6
    text: You and your Nearby allies are safe from spells of levels 1 to 4.
    lasts: 1 day
    on: allies
    grants:
      stops: [spells-up-to-level-4]

  - name: Stone to Flesh
    list: arcane
    level: 6
    text: Someone who was turned to stone lives again. Cast on plain rock, it makes that rock flesh.
    on: one
    cures: [petrification]
    element: stone

  # Arcane, level 7

  - name: Clone
    list: arcane
    level: 7
    text: You make a perfect copy of the target, body and mind. The copy wants the real one dead.
    on: one
    steps:
      - {do: clone}

  - name: Conjure Demons
    list: arcane
    level: 7
    text: You call up a demon that has 2 HD per caster level.
    summons: {kinds: [Hezrou Demon, Balor Demon, Lemure Demon, Manes Demon], hd: 2/level}
    note: Name another kind as the target, such as balor.

  - name: Control Undead
    list: arcane
    level: 7
    text: Nearby undead do your bidding, up to a total of 2 HD per caster level.
    lasts: 10 minutes
    on: many
    hd_budget: 2/level
    inflicts: controlled
    only: undead

  - name: Crystaliron
    list: arcane
    level: 7
    text: One thing made of iron becomes see-through and weighs half as much.
    story: true

  - name: Dispel Enchantment
    list: arcane
    level: 7
    aliases: [Dispel Enchanment]
    text: An item Nearby loses all its magic forever.
    on: one
    cures: [enchantment]
    note: Name the item as the target.

  - name: Immunity
    list: arcane
    level: 7
    text: No magic can harm the target.
    lasts: 5 minutes
    on: one
    grants:
      stops: [harmful-magic]

  - name: Limited Wish
    list: arcane
    level: 7
    text: Your wish comes true, but only in a small way or for a while.
    story: true

  - name: Meteor Swarm
    list: arcane
    level: 7
    text: You hurl 4 Fireballs. Each deals 1d6 damage per caster level to 1d6 creatures Nearby.
    on: many
    count: 1d6
    damage: 1d6/level
    element: fire
    times: 4

  - name: Permanence
    list: arcane
    level: 7
    text: The newest spell of level 1, 2 or 3 on the target never runs out.
    on: one
    steps:
      - {do: permanence, amount: 3}

  - name: "Power Word, Kill"
    list: arcane
    level: 7
    text: One word slays a creature Nearby that has at most 50 HP. Nothing can bring it back.
    on: one
    max_hp: 50
    inflicts: dead
    final: true

  - name: Time Stop
    list: arcane
    level: 7
    text: Time stands still throughout an area Nearby. Those in it can neither act nor defend.
    lasts: 1d4+1 rounds
    on: many
    inflicts: frozen

  - name: Undeath
    list: arcane
    level: 7
    text: You turn the target into the kind of undead you name. It has half as many HD as you have levels.
    on: one
    steps:
      - {do: undeath, amount: 1/half}
