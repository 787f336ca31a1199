name: Oddments
monsters:
  - {name: Thornback, tier: 2, hp: 20, powers: [{name: Thorns, when: struck, steps: [{do: tire, amount: 2}]}]}
  - {name: Archer, tier: 2, ranged: true}
items:
  - {name: Ember Ring, effect: {halves: [fire]}}
  - {name: Null Stone, effect: {stops: [spell]}}
  - {name: Steady Boots, effect: {stops: [prone]}}
  - {name: Fire Wand, spell: Fire Bolt, charges: 1}
  - {name: Tea Pot, daily: 1, steps: [{do: ease, amount: 2}]}
  - {name: Flask, steps: [{save: Cunning}, {damage: d6, kind: fire}]}
  - {name: Salt, steps: [{cure: [magic]}]}
cantrips:
  - {name: Beguile, ap: 2, save: Focus, condition: Charmed}
feats:
  - {name: Rote Magic, casts: Focus, prepares: true}
