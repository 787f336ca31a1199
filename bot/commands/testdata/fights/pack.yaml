name: Trinkets

monsters:
  - {name: Brute, $monster}
  - {name: Mastiff, $monster}
  - {name: Hag, $monster, powers: [
      {name: Wail, daily: 1, steps: [{damage: d12, direct: true}]},
      {name: Flame, steps: [{damage: d12, kind: fire, direct: true}]},
      {name: Chill, steps: [{damage: d12, kind: cold, direct: true}]},
      {name: Spores, steps: [{apply: Mouldy, chance: 2 in 6}]},
      {name: Call, on: self, steps: [{summon: Mastiff $hp}]},
      {name: In sunlight, when: told, steps: [{apply: In sunlight, with: {modifier: -1}}]},
      {name: Dread, when: met, steps: [{apply: Shaken}]},
      {name: Last curse, when: falls, steps: [{apply: Hexed}]}]}

tables:
  - {name: Omens, entries: [1-6 a raven, 7-12 a dove]}

items:
  - {name: Keen Ring, effect: {name: Keen, modifier: 2, occasions: [test]}}
  - {name: Keen Draught, tags: [potion], effect: {name: Keen, modifier: 2, occasions: [test]}}
  - {name: Ember Charm, effect: {name: Fireproof, armor: 2, when: against fire}}
  - {name: Ash Charm, effect: {name: Wary, modifier: 2, occasions: [save], when: against fire}}
  - {name: Salamander Ring, effect: {stops: [fire], halves: [cold]}}
  - {name: Lure, steps: [{apply: Lured, with: {condition: charmed}}]}
  - {name: Horn, steps: [{summon: Mastiff $hp, lasts: 10 minutes}]}
  - {name: Flare, steps: [{save: $stat}, {damage: d12, kind: fire}]}
  - {name: Frost, steps: [{damage: d12, kind: cold}]}
  - {name: Scorch, steps: [{damage: d12, kind: fire}]}
  - {name: Sting, steps: [{damage: d12, direct: true}]}
  - {name: Mend, steps: [{heal: d12}]}
  - {name: Lull, steps: [{apply: sleep, lasts: d12 rounds}]}
  - {name: Hone, steps: [{apply: Honed, with: {modifier: 2}}]}
  - {name: Blight, steps: [{apply: Blighted, with: {damage: 3, every: 3600}, lasts: 2 hours}]}
  - {name: Rouse, steps: [{cure: [sleep]}]}
  - {name: Blast, steps: [{save: $stat}, {damage: d12, half: true, direct: true}, {apply: Singed}]}
  - {name: Wither, steps: [{drain: $stat}]}
  - {name: Whistle, steps: [{summon: Mastiff $hp}]}
  - {name: Augur, steps: [{draw: Omens}]}
  - {name: Leech, steps: [{apply: Bitten}, {apply: Sated, self: true}]}
  - {name: Judge, steps: [{apply: Blessed, if: [friend]}, {apply: Marked, unless: [friend]}, {apply: Pinned, if: [enemy, helpless]}]}

$spells:
  - {name: Scorch, $spell, steps: [{damage: d12, kind: fire}]}
  - {name: Sting, $spell, steps: [{damage: d12, direct: true}]}
  - {name: Mend, $spell, steps: [{heal: d12}]}
  - {name: Lull, $spell, steps: [{apply: sleep, lasts: d12 rounds}]}
  - {name: Hone, $spell, steps: [{apply: Honed, with: {modifier: 2}}]}
  - {name: Blight, $spell, steps: [{apply: Blighted, with: {damage: 3, every: 3600}, lasts: 2 hours}]}
  - {name: Rouse, $spell, steps: [{cure: [sleep]}]}
  - {name: Blast, $spell, steps: [{save: $stat}, {damage: d12, half: true, direct: true}, {apply: Singed}]}
  - {name: Wither, $spell, steps: [{drain: $stat}]}
  - {name: Whistle, $spell, steps: [{summon: Mastiff $hp}]}
  - {name: Augur, $spell, steps: [{draw: Omens}]}
  - {name: Leech, $spell, steps: [{apply: Bitten}, {apply: Sated, self: true}]}
  - {name: Judge, $spell, steps: [{apply: Blessed, if: [friend]}, {apply: Marked, unless: [friend]}, {apply: Pinned, if: [enemy, helpless]}]}
