name: Oddities
game: durf

monsters:
  - name: Fen Hag
    skill: 1
    hd: 1
    morale: 7
    damage: 2
    powers:
      - {name: Spit, on: one, daily: 1, steps: [{apply: Slimed, lasts: 1 hour}]}
      - {name: Sink, on: self, steps: [{apply: Sunken, lasts: 1 hour}]}
      - {name: Moonlight, when: told, steps: [{apply: Moonlight}]}
  - {name: Bog Lurker, skill: 1, hd: 1, morale: 7, damage: 2}

items:
  - {name: Woad, price: 3gp, tags: [potion], steps: [{apply: Painted, lasts: 1 hour}]}
