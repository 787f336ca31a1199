# Units and treasure are the quickstart's, in halves and gold. A tier's other
# figures are ours, and serve any monster that does not give its own.
tiers:
  - {name: Easy, halves: 1, treasure: 25, hp: 2, ac: 4, ap: 3, bonus: 0, damage: d6}
  - {name: Medium, halves: 2, treasure: 50, hp: 5, ac: 5, ap: 3, bonus: 1, damage: d10}
  - {name: Hard, halves: 4, treasure: 150, hp: 10, ac: 6, ap: 4, bonus: 2, damage: 2d8}
  - {name: Very Hard, halves: 8, treasure: 300, hp: 20, ac: 8, ap: 6, bonus: 3, damage: 3d8}

# A power costs 2 AP, or what its spell does, unless it gives its own "ap".
monsters:
  - {name: Giant Rat, tier: 1, stats: {Cunning: 1, Focus: -2}, senses: [low-light], ours: true}
  - {name: Goblin, tier: 1, stats: {Cunning: 2, Power: -1}, senses: [darkvision], ours: true}
  - {name: Skeleton, tier: 1, immune: [poison], senses: [darkvision], ours: true}
  - {name: Bandit, tier: 2, techniques: [Hamstring], ours: true}
  - {name: Wolf, plural: Wolves, tier: 2, stats: {Cunning: 2, Focus: -1}, condition: Prone, senses: [low-light], ours: true}
  - name: Hedge Mage
    tier: 2
    stats: {Focus: 2, Power: -1}
    damage: d6
    ours: true
    powers:
      - {name: Fire Bolt, spell: Fire Bolt, text: 2 AP. A spell attack for a d10 of fire.}
      - {name: Ward, spell: Ward, on: self, text: 1 AP. It is protected.}
      - {name: Hailstorm, spell: Water Whip with Sphere, on: many, doom: 1, text: 3 AP and a Doom. A Cunning save against a d8 of cold.}
  - {name: Ogre, tier: 3, stats: {Power: 3, Cunning: -1, Focus: -1}, techniques: [Mighty Blow], ours: true}
  - name: Troll
    tier: 3
    vulnerable: [fire]
    senses: [darkvision]
    ours: true
    powers:
      - {name: Regrow, on: self, ap: 1, doom: 1, steps: [{heal: 2}], text: 1 AP and a Doom. It heals 2 HP., ours: true}
  - name: Young Dragon
    tier: 4
    resists: [fire]
    element: fire
    condition: Frightened
    senses: [darkvision]
    ours: true
    powers:
      - name: Breath
        on: many
        ap: 4
        doom: 1
        steps: [{save: Cunning}, {damage: 3d8, kind: fire}]
        text: 4 AP and a Doom. A Cunning save against 3d8 of fire.
        ours: true
      - {name: Flight, on: self, ap: 1, story: true, text: 1 AP. It flies up to its speed., ours: true}

paces:
  - {name: Normal, hexes: 2, exhaustion: 1}
  - {name: Fast, hexes: 3, modifier: -2, exhaustion: 2}
  - {name: Slow, hexes: 1, modifier: 2}

vehicles:
  - {name: Rowboat, hexes: 2, hours: 8, river: true}
  - {name: Keelboat, hexes: 4, hours: 8, river: true}
  - {name: Galley, hexes: 8, hours: 24}
  - {name: Sailing Ship, hexes: 10, hours: 24}
  - {name: Airship, hexes: 16, hours: 24}

# A missed save brings "miss", or else a level of exhaustion; a weak hit brings "weak".
hazards:
  - {name: Deep Water, save: Power, weak: Weakened, text: "Below 100 feet, those with no swimming speed save each hour."}
  - {name: Extreme Cold, save: Power, weak: Weakened, element: cold, text: "At 0 °F or colder, save each hour."}
  - {name: Extreme Heat, save: Power, weak: Weakened, element: fire, worsens: true, text: "At 100 °F or hotter with no water, save each hour, 1 harder each time. Medium or heavy armor is −2."}
  - {name: Frigid Water, save: Power, weak: Weakened, element: cold, grace: true, text: "After as many minutes as your Power, save each minute."}
  - {name: Slippery Ice, save: Cunning, miss: Prone, weak: Slowed, text: "It is difficult ground. Save on entering it, or on starting a turn there."}
  - {name: Thin Ice, roll: 3d10, text: "The roll is the Weight that a 10-foot square bears. Past that, all on it fall into frigid water."}
  - {name: Heavy Precipitation, effect: {modifier: -2, occasions: [attack, test], when: on what is beyond 30 feet}, text: All beyond 30 feet is concealed. Rain puts out open flames.}
  - {name: High Altitude, story: true, text: "From 10,000 feet, travel is halved until 30 days have passed there. Nobody but a native gets used to 20,000."}
  - {name: Strong Wind, effect: {edge: disadvantage, occasions: [attack], when: with ranged weapons}, text: "Ranged weapons have disadvantage, flames and fog are gone, and fliers must land each turn. In a sandstorm, all beyond 15 feet is concealed, and beyond 50 hidden."}
  - {name: Bright Light, light: bright, text: Nothing is concealed or hidden by the light.}
  - {name: Dim Light, light: dim, text: "All is concealed, but from those with low-light vision or darkvision."}
  - {name: Darkness, light: dark, text: "All is hidden, or only concealed from those with darkvision."}
  - {name: Magical Darkness, light: magical, text: "All is hidden, even from darkvision, and no ordinary light helps."}

# The quickstart's rules that the table applies for itself, for /lookup.
terms:
  - {name: Light, text: "Dim light conceals, and darkness hides. Magical darkness defeats ordinary lights and darkvision too."}
  - {name: Low-Light Vision, text: "Dim light counts as bright, at any distance."}
  - {name: Darkvision, text: "Dim light counts as bright and ordinary darkness as dim, at any distance. The dark has no colour."}
  - {name: Tremorsense, text: "Within its range, whatever moves on the same solid ground is neither concealed nor hidden. It shows no detail."}
  - {name: Blindsight, text: "Within its range, poor light neither conceals nor hides. It shows where things are, but no detail."}
  - {name: Truesight, text: "Within its range, no darkness, invisibility or illusion gets in the way."}
  - {name: Concealment, aliases: [Concealed, Hidden, Undetected], text: "Name it in the option using. Concealed is −2 on a roll that needs sight. Hidden is disadvantage (our reading of being blinded), and Undetected is also rolled for the GM's eyes only. An area still catches the undetected."}
  - {name: Cover, aliases: [Partial Cover, Total Cover], text: "Name it in the option using. Half a body or more behind something is partial cover: attacks are −2, and AC is +2. Total cover rules out direct attacks and spells."}
  - {name: Falling, text: "A d6 for every 10 feet: /damage amount:30 feet. A long drop covers 580 feet in one turn, 2315 in two and 5280 in three."}
  - {name: Speed, aliases: [Flying, Climbing, Swimming, Burrowing], text: "Feet in a round of about 6 seconds. Fliers can hover, a climber hangs on with one free hand, and burrowers stop at stone or metal. Once restrained or unconscious, fliers and climbers fall and swimmers sink."}
  - {name: Jumping, text: "From a stand, 5 feet along or 1 foot up for each point of Power. A 10-foot run adds 5 and 1."}
  - {name: Thresholds, aliases: [Armor Class, AC], text: "Damage under the first figure costs a fatigue. Reaching the first, second or third costs 1, 2 or 3 HP, and each full 5 past the third costs 1 more. Resistance and vulnerability move it a band."}
  - {name: Fatigue, aliases: [Exhaustion], text: "A sixth mark of fatigue clears the five and adds an exhaustion. Exhaustion 2 and 3 are −1 on rolls, 4 is −2 and 5 is −3. Past that, you are unconscious until a long rest."}
  - {name: Luck Points, aliases: [Feeling Lucky, Bend Luck, Lucky Find, Change of Luck], text: "The pool is 1 + Luck, and at least 1. A point buys advantage (using:Feeling Lucky), a step after a roll (Bend Luck), a find (/mm lucky-find) or the spotlight. Each gives the GM a Doom, and a long rest brings one back."}
  - {name: Doom, text: "The GM gains one for each Luck Point spent, and for each character at a long rest. It buys a foe advantage (using:Doom), a step after a roll, a monster's power, the spotlight, or whatever else the GM spends it on with /mm doom."}
  - {name: Spotlight, text: "One side acts, in any order, until all have gone, it yields, or an attack misses. A critical miss ends the turn there. Between turns, a Luck Point or a Doom takes it back."}
  - {name: Talents, aliases: [Expertise], text: "On a check, but never an attack or a save, a talent makes one die a d12, and expertise all of them. Name it in the option using."}
  - {name: Rituals, text: "Add Ritual to the option using. It takes 10 minutes for each AP and 5 for each fatigue, and tires nobody. It needs a charm other than Upcast, cannot have a trigger, and moves the clock."}
  - {name: Schools of Magic, aliases: [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation], text: "Abjuration guards, Conjuration moves things, Divination finds out, Enchantment sways, Evocation unleashes energy, Illusion fools, Necromancy deals in life and death, and Transmutation reshapes."}
