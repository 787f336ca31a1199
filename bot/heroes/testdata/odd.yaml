monsters:
  - name: Adder
    hd: 1
    powers:
      - {name: Spit, steps: [{save: CON}, {apply: poison}]}
items:
  - {name: Anvil, weight: 5}
  - {name: Great Spork, kind: weapon, damage: d12}
  - {name: Balm, charges: 1, heals: d4}
  - {name: Bell, daily: 1, steps: [{apply: Heartened, with: {edge: advantage, once: true}}]}
