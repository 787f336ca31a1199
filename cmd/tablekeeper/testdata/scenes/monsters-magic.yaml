name: Oddities
game: monsters-magic

monsters:
  - name: Fen Hag
    tier: 1
    powers:
      - {name: Spit, on: one, daily: 1, steps: [{apply: Slimed, lasts: 1 hour}]}
      - {name: Sink, on: self, steps: [{apply: Sunken, lasts: 1 hour}]}
      - {name: Moonlight, when: told, steps: [{apply: Moonlight}]}
  - {name: Bog Lurker, tier: 1}

items:
  - {name: Woad, price: 3gp, tags: [potion], steps: [{apply: Painted, lasts: 1 hour}]}
