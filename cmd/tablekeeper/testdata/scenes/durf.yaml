name: Oddities
game: durf

monsters:
  - {name: Bog Lurker, skill: 1, hd: 1, morale: 7, damage: 2}
