name: Oddities
game: sixsiders

monsters:
  - name: Fen Hag
    level: M1
    powers:
      - {name: Spit, on: one, daily: 1, steps: [{apply: Slimed, lasts: 1 hour}]}
      - {name: Sink, on: self, steps: [{apply: Sunken, lasts: 1 hour}]}
      - {name: Moonlight, when: told, steps: [{apply: Moonlight}]}
  - {name: Bog Lurker, level: M1}
  - {name: Mite, level: M0, only: [magic]}

items:
  - {name: Runeblade, kind: weapon, tags: [medium, magic], bonus: 1}
  - {name: Woad, price: 3gp, tags: [potion], steps: [{apply: Painted, lasts: 1 hour}]}
