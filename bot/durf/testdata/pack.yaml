name: Oddments
monsters:
  - {name: Wight, skill: 1, hd: 9, morale: 7, damage: 2, nature: [{name: Grave Cold, halves: [silver], stops: [fire]}]}
  - {name: Thornback, skill: 1, hd: 9, morale: 7, damage: 2, powers: [{name: Thorns, when: struck, steps: [{do: stress, amount: 2}]}]}
  - {name: Rust Mite, skill: 1, hd: 9, morale: 7, damage: 1, steps: [{do: wear}]}
items:
  - {name: Null Stone, effect: {stops: [spell]}}
  - {name: Luck Sweet, tags: [potion], effect: {modifier: 3, once: true}}
