name: Oddities
game: heroes

monsters:
  - name: Fen Hag
    hd: 1
    powers:
      - {name: Spit, on: one, daily: 1, steps: [{apply: Slimed, lasts: 1 hour}]}
      - {name: Sink, on: self, steps: [{apply: Sunken, lasts: 1 hour}]}
      - {name: Moonlight, when: told, steps: [{apply: Moonlight}]}
  - {name: Bog Lurker, hd: 1}
  - {name: Glass Knight, hd: 1, armor: 1, harmed_by: magic, needs_bonus: 1}
  - {name: Pudding, hd: 1, immune: [blunt]}
  - {name: Colossus, hd: 1, tags: [very-large], attacks: [{name: Stamp, damage: 2d8}]}
  - {name: Asp, hd: 1, attacks: [{name: Bite, damage: d4, rider: {effect: poison, test: CON, stat_bonus: -5}}]}
  - {name: Hexer, hd: 1, attacks: [{name: Stare, kind: power, rider: {effect: paralysis, test: CON, rounds: d4}}]}
  - {name: Bloodfly, hd: 1, attacks: [{name: Sip, kind: power, rider: {effect: blood-drain, test: CON, damage: d4}}]}
  - {name: Slinger, hd: 1, attacks: [{name: Club, damage: d4}, {name: Maul, damage: d12}]}

spells:
  - {name: Bark Ward, list: arcane, level: 1, on: one, lasts: 1 hour, grants: {armor: 3, when: against feet}, text: Bark turns a stamp.}
  - {name: Doze, list: arcane, level: 1, on: one, lasts: 1 hour, max_hd: 1/level, inflicts: asleep, test: {stat: INT}, text: One foe nods off.}
  - {name: Knit, list: arcane, level: 1, on: one, heals: d8+1, test: {stat: INT}, text: A wound may close.}
  - {name: Zap, list: arcane, level: 1, on: one, damage: d6+2, test: {stat: INT}, text: A spark leaps.}

items:
  - {name: Woad, price: 3gp, tags: [potion], steps: [{apply: Painted, lasts: 1 hour}]}
