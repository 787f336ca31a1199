# Leather Armor, Hide Armor and supplies have the quickstart's figures. The rest are ours.
items:
  - {name: Leather Armor, aliases: [Leather], kind: armor, tags: [light], armor: 4, weight: 2, price: 10}
  - {name: Hide Armor, aliases: [Hide], kind: armor, tags: [medium], armor: 5, weight: 3, price: 20}
  - {name: Ring Mail, kind: armor, tags: [heavy], armor: 7, weight: 4, price: 40, ours: true}
  - {name: Shield, kind: shield, tags: [shield], armor: 1, price: 10, ours: true}
  - {name: Supplies, aliases: [Supply], tags: [supply], price: 5, text: "Rations and remedies, spent in a rest."}

  - {name: Dagger, kind: weapon, tags: [simple, secondary, agile], damage: d6, price: 2, ours: true}
  - {name: Hand Axe, kind: weapon, tags: [simple, secondary], damage: d8, price: 5, ours: true}
  - {name: Mace, kind: weapon, tags: [simple], damage: d10, price: 5, ours: true}
  - {name: Staff, kind: weapon, tags: [simple, two-handed], damage: d12, price: 1, ours: true}
  - {name: Shortbow, kind: weapon, tags: [simple, ranged, agile, two-handed], damage: d10, price: 20, ours: true}
  - {name: Sword, kind: weapon, tags: [martial], damage: 2d6, price: 15, ours: true}
  - {name: Rapier, kind: weapon, tags: [martial, agile], damage: d10, price: 20, ours: true}
  - {name: Greataxe, kind: weapon, tags: [martial, two-handed], damage: 2d8, weight: 2, price: 30, ours: true}
  - {name: Longbow, kind: weapon, tags: [martial, ranged, precise, two-handed], damage: 2d6, price: 40, ours: true}
  - {name: Wand, tags: [focus], price: 10, ours: true}
  - {name: Charm Bundle, tags: [focus], price: 10, ours: true}

  - {name: Healing Potion, tags: [potion], heals: d4, price: 25, ours: true}
  - {name: Rope, price: 1, ours: true}
  - {name: Lantern, kind: light, price: 5, ours: true}
  - {name: Lockpicks, price: 25, ours: true}
  - {name: Lute, price: 30, ours: true}
