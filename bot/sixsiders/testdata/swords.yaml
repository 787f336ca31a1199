name: Swords
items:
  - {name: Tiny, kind: weapon, tags: [magic, bane, bane-giant, vorpal], bonus: 1}
  - {name: Ember, kind: weapon, tags: [magic, flaming], spell: "Dancing, Healing"}
monsters:
  - {name: Dozer, level: M1, steps: [{apply: sleep}]}
  - {name: Adder, level: M0, steps: [{save: CON}, {apply: poison}]}
