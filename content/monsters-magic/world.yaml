# Units and treasure are the quickstart's, in halves and gold. A tier's other
# figures are ours, and serve any monster that does not give its own.
tiers:
  - {name: Easy, halves: 1, treasure: 25, hp: 2, ac: 4, ap: 3, bonus: 0, damage: d6}
  - {name: Medium, halves: 2, treasure: 50, hp: 5, ac: 5, ap: 3, bonus: 1, damage: d10}
  - {name: Hard, halves: 4, treasure: 150, hp: 10, ac: 6, ap: 4, bonus: 2, damage: 2d8}
  - {name: Very Hard, halves: 8, treasure: 300, hp: 20, ac: 8, ap: 6, bonus: 3, damage: 3d8}

monsters:
  - {name: Giant Rat, tier: 1, stats: {Cunning: 1, Focus: -2}, ours: true}
  - {name: Goblin, tier: 1, stats: {Cunning: 2, Power: -1}, ours: true}
  - {name: Skeleton, tier: 1, immune: [poison], ours: true}
  - {name: Bandit, tier: 2, ours: true}
  - {name: Wolf, plural: Wolves, tier: 2, stats: {Cunning: 2, Focus: -1}, condition: Prone, ours: true}
  - {name: Ogre, tier: 3, stats: {Power: 3, Cunning: -1, Focus: -1}, ours: true}
  - {name: Troll, tier: 3, vulnerable: [fire], text: The GM may spend a Doom to heal it 2 HP., ours: true}
  - {name: Young Dragon, tier: 4, resists: [fire], element: fire, condition: Frightened, text: It flies., ours: true}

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
  - {name: Heavy Precipitation, text: All beyond 30 feet is concealed. Rain puts out open flames.}
  - {name: High Altitude, text: "From 10,000 feet, travel is halved until 30 days have passed there. Nobody but a native gets used to 20,000."}
  - {name: Strong Wind, text: "Ranged weapons have disadvantage, flames and fog are gone, and fliers must land each turn. In a sandstorm, all beyond 15 feet is concealed, and beyond 50 hidden."}
